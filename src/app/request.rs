//! What the [`App`](super::App) wants done. The host carries each out, and brings back any answer as an input.

use std::sync::Arc;

use serde::Serialize;

use super::{OpenPage, PageRefusal, TableStatus, ViewerId};
use crate::basics::settings::Language;
use crate::boxes::DesiredState;
use crate::controls::{BoxEvent, Links, TaughtPads};
use crate::game::{GameEvent, Ledger, Saved, VisitNews};
use crate::job::Job;
use crate::players::PlayerChange;
use crate::storage::SettingsFile;
use crate::study::{ChangedStudy, Study};
use crate::table::TableId;
use crate::viewer::{Exit, Ticket, Transfer, View};

#[derive(Clone, Debug)]
pub enum Request {
    /// How the tables stand, for the page's server. It comes before the events that led there, so that
    /// whoever has read one of those finds it true.
    Post(Bulletin),
    Tell(TableId, Event),
    Keep(Keep),
    Transfer(Ticket, Transfer),
    /// To be answered by [`Input::PastGames`](super::Input) and [`Input::People`](super::Input).
    ReadHistory,
    /// In place of whatever this thinker was thinking about. What was found is of use only while the
    /// `subject` stays the same.
    Think {
        thinker: Thinker,
        subject: u64,
        job: Option<Box<Job>>,
    },
    SetBoxes(DesiredState),
    ServePage(bool),
    /// The program is to end. Only [`Exit::IfSaved`] may be answered, by [`Input::NotSaved`](super::Input).
    Exit(Exit, WorkInHand),
    /// The [view](super::App::view) of the window or the terminal may have changed.
    Show,
    /// What each open page shows. One with no view has lost its seat.
    ShowPages(Vec<(OpenPage, Option<View>)>),
    /// To the page's call of this number.
    Reply(u64, Result<(), PageRefusal>),
}

/// A line of `--events`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Event {
    Game(GameEvent),
    Box(BoxEvent),
    Links(Links),
}

#[derive(Clone, Debug)]
pub struct Bulletin {
    pub tables: Vec<TableStatus>,
    /// Of the first table, since the last bulletin.
    pub events: Vec<Event>,
    /// The window's.
    pub language: Language,
}

/// What is to be written to the data folder.
#[derive(Clone, Debug)]
pub enum Keep {
    Game(Box<ChangedGame>),
    Study(ChangedStudy),
    /// The user has saved it in a file of their own.
    StudyCopied(Arc<Study>),
    Settings(Box<SettingsFile>),
    Pads(TaughtPads),
    Player(PlayerChange),
    Visit(VisitNews),
}

#[derive(Clone, Debug)]
pub struct ChangedGame {
    pub table: TableId,
    /// It tells a table's games apart.
    pub number: u64,
    pub saved: Saved,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Thinker {
    Table(TableId),
    Viewer(ViewerId),
}

/// A disk that hangs cannot tell what it lacks, so all of this is then taken to be unsaved.
#[derive(Clone, Debug, Default)]
pub struct WorkInHand {
    pub games: Vec<Ledger>,
    pub changed_study: Option<Arc<Study>>,
}
