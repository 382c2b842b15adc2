//! What the world tells the [`App`](super::App).

use std::path::PathBuf;
use std::sync::Arc;

use super::{PageNews, Thinker};
use crate::controls::{BoxNews, Heartbeat, PadNews, Port, Press, Source, TaughtPads, UntriedPort};
use crate::game::{BestGames, Command, PastGame, Saved};
use crate::job::{Answer, JobId};
use crate::players::People;
use crate::rules::Player;
use crate::storage::SettingsFile;
use crate::study::ListedGame;
use crate::viewer::{Arrival, Opening, Saving, Shortcut, Target, Ticket};
use crate::words::Notice;

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// Before anything is opened.
    Loaded(Loaded),
    /// The first screen.
    Open(Opening),
    /// Only time has passed.
    Tick,
    Press(Press),
    Box(Port, BoxNews),
    Pad(Port, PadNews),
    Page(PageNews),
    /// A box is still there.
    Heard(Port, Heartbeat),
    /// All the ports that may be boxes, and wait for somebody to agree.
    Untried(Vec<UntriedPort>),
    Shortcut(Shortcut),
    /// For the game itself, from a front end that has no buttons to press.
    Command(Player, Command),
    /// The pointer has moved to something else.
    Point(Target),
    /// The window has drawn for the first time.
    FirstFrame,
    /// The window lost the keyboard, so no release will come.
    KeysLost,
    /// The program stood still for a moment, in which any button may have been let go.
    Stalled,
    /// The machine stood still since the last input.
    Slept,
    Answer(Thinker, JobId, Answer),
    /// What has come of a transfer.
    Arrival(Ticket, Arrival),
    /// A file was dropped on the window.
    Dropped(PathBuf),
    /// The newest first.
    PastGames(Vec<PastGame>),
    /// As the data folder has them.
    People {
        people: Box<People>,
        /// How many of the app's own changes are in that.
        changes_taken: u64,
    },
    /// Today's, at a kiosk.
    BestGames(BestGames),
    /// For a kiosk's staff.
    WipeBestGames,
    Notice(Notice),
    /// The only way to teach a pad in a kiosk.
    TeachPad,
    /// The live page's.
    ShowCodes,
    Saving(Saving),
    /// Answers a wish to quit, with the records that the disk has not taken.
    NotSaved(Arc<str>),
    /// Ends the program, unless work would be lost.
    AskToQuit,
    Quit,
}

/// What the data folder and the command line hold at the start.
#[derive(Clone, Debug, PartialEq)]
pub enum Loaded {
    UnfinishedGame(Box<Saved>),
    LastStudy(Arc<ListedGame>),
    Settings(Box<SettingsFile>),
    Pads(TaughtPads),
    /// South's, then North's.
    NamedPorts(Vec<Port>),
}

impl From<Shortcut> for Input {
    fn from(shortcut: Shortcut) -> Self {
        Self::Shortcut(shortcut)
    }
}

impl From<Loaded> for Input {
    fn from(loaded: Loaded) -> Self {
        Self::Loaded(loaded)
    }
}

impl Input {
    /// Whose doing it is, if it is that of somebody at this machine.
    pub(super) fn source(&self) -> Option<Source> {
        match self {
            Self::Press(press) => Some(press.source.clone()),
            Self::Box(port, _) => Some(Source::Box(port.clone())),
            Self::Pad(port, _) => Some(Source::Pad(port.clone())),
            Self::Command(..) => Some(Source::Script),
            Self::Shortcut(_)
            | Self::Point(_)
            | Self::Dropped(_)
            | Self::TeachPad
            | Self::ShowCodes
            | Self::AskToQuit => Some(Source::Shared),
            _ => None,
        }
    }
}
