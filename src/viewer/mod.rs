//! A viewer: what one screen shows, and what the gestures made at it do. The window or the terminal is
//! one, each seat's page is another, and so are a table's watchers. None knows of another.
//!
//! At the bottom of its stack is an [`Activity`]: the game at the table that it faces, or a lesson, a
//! replay, a study or a problem of its own. Over that lie its dialogs, each a [`Screen`](screen::Screen).
//! The top one gets the input, and answers with an [`Effect`]. Front ends draw a [`View`] of it all.

mod activities;
mod contest;
mod context;
mod dialogs;
mod effect;
mod files;
mod following;
mod input;
mod library;
mod next_game;
mod opening;
mod performing;
mod rights;
mod screen;
mod surprise;
mod target;
mod view;

use std::time::Duration;

pub use activities::study::{
    AnalysisView, Below, Beside, EditorCommand, EditorView, Listed, ListedKind, OtherGames,
    OtherMove, PitScore, Quality, StudyCommand, StudyView, Tool, ToolButton, ToolFace,
};
pub use activities::{Activity, HurriedBy, Showing};
#[cfg(feature = "internals")]
pub use activities::{lesson::*, study::StudyBoard};
pub use contest::Contest;
pub use context::Surroundings;
pub use effect::{Exit, Order, SeatChange};
pub use files::{Arrival, Content, Folder, FolderEntry, Location, Ticket, Transfer};
pub use input::{Shortcut, ViewerInput};
pub use library::{Library, Saving};
pub use opening::Opening;
pub use rights::{Rights, Role};
pub use screen::{FieldValue, Options, TextEdit};
pub use surprise::Intent;
#[cfg(feature = "internals")]
pub use target::EntryId;
pub use target::{DialogId, EntryPart, ItemKey, Target};
pub use view::*;

use crate::basics::time::{Moment, earliest};
use crate::controls::{Edge, Source};
use crate::job::{Job, JobId};
use crate::table::{Table, TableId};
use crate::words::Notice;
use activities::play::AtTable;
use context::Standpoint;
use following::Seen;
use screen::DialogStack;
use surprise::Surprise;

const NOTICE_TIME: Duration = Duration::from_secs(12);
/// For one that only answers a press.
const SHORT_NOTICE_TIME: Duration = Duration::from_secs(3);

/// What the buttons act on. When it changes, a press from before is no longer meant for it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Focus {
    phase: PhaseId,
    dialog: Option<DialogId>,
    is_editing: bool,
}

#[derive(Clone, Debug)]
struct ShownNotice {
    notice: Notice,
    until: Moment,
}

/// It reads its [`Surroundings`], and changes nothing but itself. All else it asks for by [`Order`]s.
///
/// Give it each input by [`handle`](Self::handle), and a tick at its [`deadline`](Self::deadline). After
/// anything has changed, in it or around it, have it [`follow`](Self::follow).
#[derive(Clone, Debug)]
pub struct Viewer {
    table: TableId,
    standpoint: Standpoint,
    /// The last activity that [asked to be kept](Activity::is_kept), while another is on the board.
    parked: Option<Box<dyn Activity>>,
    dialogs: DialogStack,
    seen: Seen,
    /// Where whoever gave the last input is, if their buttons tell.
    last_edge: Option<Edge>,
    notice: Option<ShownNotice>,
    surprise: Surprise,
    /// The slow transfers that have not come back.
    slow_transfers: usize,
    orders: Vec<Order>,
}

impl Viewer {
    pub fn new(table: TableId, role: Role, rights: Rights) -> Self {
        Self {
            table,
            standpoint: Standpoint {
                role,
                rights,
                activity: Box::new(AtTable),
                activity_number: 0,
                started_from: None,
            },
            parked: None,
            dialogs: DialogStack::default(),
            seen: Seen::default(),
            last_edge: None,
            notice: None,
            surprise: Surprise::default(),
            slow_transfers: 0,
            orders: Vec::new(),
        }
    }

    /// The one that it faces.
    pub fn table(&self) -> TableId {
        self.table
    }

    pub fn role(&self) -> Role {
        self.standpoint.role
    }

    /// A page goes with its link when the players change sides.
    pub fn set_role(&mut self, role: Role) {
        self.standpoint.role = role;
    }

    pub fn rights(&self) -> Rights {
        self.standpoint.rights
    }

    /// None while it shows its table.
    pub fn own_activity(&self) -> Option<&dyn Activity> {
        let activity = &*self.standpoint.activity;
        activity.downcast::<AtTable>().is_none().then_some(activity)
    }

    /// Rises whenever something else is put on its board.
    pub fn activity_number(&self) -> u64 {
        self.standpoint.activity_number
    }

    /// On its board or not.
    #[cfg(feature = "internals")]
    pub fn study_board(&self) -> Option<&StudyBoard> {
        self.standpoint
            .activity
            .downcast()
            .or_else(|| self.parked.as_ref()?.downcast())
    }

    pub fn showing<'a>(&'a self, table: &'a Table) -> Showing<'a> {
        self.standpoint.activity.showing(table)
    }

    /// Whether somebody is in the middle of something here, so that its table must not go on.
    pub fn is_busy(&self) -> bool {
        self.own_activity().is_some() || self.dialogs.is_busy()
    }

    pub fn has_dialog(&self) -> bool {
        self.dialogs.top().is_some()
    }

    /// Whether its top dialog tells of the ports that have not been tried.
    pub fn offers_ports(&self) -> bool {
        self.dialogs.top_as::<dialogs::NewGame>().is_some()
    }

    /// Whether its top dialog goes on by itself, or waits for these buttons.
    pub fn takes_steps_from(&self, source: &Source, table: &Table) -> bool {
        match (self.dialogs.top(), self.showing(table).live) {
            (Some(top), _) => top.obeys(source, &table.seats),
            (None, Some(live)) => live.choice_for(source, &table.seats).is_some(),
            (None, None) => true,
        }
    }

    /// What would only hurry the running animation, and do nothing else.
    pub fn hurried_by(&self, table: &Table) -> HurriedBy {
        let showing = self.showing(table);
        match showing.animation {
            Some(_) if !self.has_dialog() => showing.hurried_by,
            Some(_) | None => HurriedBy::Nothing,
        }
    }

    /// A whole replay or study is one phase, so that a held button runs on through it.
    pub fn focus(&self, table: &Table) -> Focus {
        let top = self.dialogs.top();
        Focus {
            phase: PhaseId {
                activity: self.activity_number(),
                phase: self
                    .showing(table)
                    .live
                    .map_or(0, |live| live.phase_number()),
            },
            dialog: top.map(|top| top.id),
            is_editing: top.is_some_and(|top| top.is_editing()),
        }
    }

    /// The thinking that its own activity wants done now, if any.
    pub fn job(&self) -> Option<Job> {
        let (task, work) = self.standpoint.activity.job()?;
        let id = JobId {
            subject: self.activity_number(),
            phase: 0,
            task,
        };
        Some(Job { id, work })
    }

    pub fn deadline(&self, table: &Table) -> Option<Moment> {
        let showing = self.showing(table);
        earliest([
            showing
                .animation
                .and_then(|running| showing.stopwatch.moment_of(running.end())),
            self.dialogs.top().and_then(|top| top.chooses_at),
            self.notice.as_ref().map(|shown| shown.until),
        ])
    }

    /// For long enough to be read by somebody who did not expect it.
    pub fn show_notice(&mut self, notice: Notice, now: Moment) {
        let until = now + NOTICE_TIME;
        self.notice = Some(ShownNotice { notice, until });
    }

    /// In answer to a press.
    pub fn show_short_notice(&mut self, notice: Notice, now: Moment) {
        let until = now + SHORT_NOTICE_TIME;
        self.notice = Some(ShownNotice { notice, until });
    }

    /// It leaves the table as it is. Those that the table's state calls for come up again.
    pub fn close_dialogs(&mut self) {
        self.seen.has_shown_result = false;
        self.dialogs.close_opened();
    }
}
