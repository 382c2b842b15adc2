//! What the world tells the [`App`](super::App), and what it tells the world.

use std::path::PathBuf;
use std::sync::Arc;

use serde::Serialize;

use crate::controls::{
    BoxEvent, BoxNews, Direction, Heartbeat, Links, PadNews, PageNews, Port, Press, Source,
    UntriedPort,
};
use crate::game::{BestGames, Command, GameEvent, PastGame};
use crate::rules::{Pit, Player};
use crate::screens::{Answer, Arrival, JobId, Saving, Target, TextEdit, Ticket, Tool};
use crate::words::Notice;

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Press(Press),
    Box(Port, BoxNews),
    Pad(Port, PadNews),
    Page(PageNews),
    /// A box or a page is still there.
    Heard(Source, Heartbeat),
    /// All the ports that may be boxes, and wait for somebody to agree.
    Untried(Vec<UntriedPort>),
    Shortcut(Shortcut),
    /// For the game itself, from a front end that has no buttons to press.
    Command(Player, Command),
    /// The pointer has moved to something else.
    Point(Target),
    /// The window lost the keyboard, so no release will come.
    KeysLost,
    Answer(JobId, Answer),
    /// What has come of a transfer.
    Arrival(Ticket, Arrival),
    /// A file was dropped on the window.
    Dropped(PathBuf),
    /// The newest first.
    PastGames(Vec<PastGame>),
    /// Today's, at a kiosk.
    BestGames(BestGames),
    /// For a kiosk's staff.
    WipeBestGames,
    /// The machine stood still since the app was last called.
    Slept,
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

/// What a keyboard or a mouse can do besides standing in for three buttons.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shortcut {
    /// A pit's number was typed.
    Pit(Pit),
    /// Up or down in a dialog, as left or right along its items.
    Walk(Direction),
    /// The mouse's wheel, or Page Up and Page Down. Right is down.
    Scroll(Direction),
    Tool(Tool),
    Escape,
    Text(TextEdit),
    Click(Target),
}

impl From<Shortcut> for Input {
    fn from(shortcut: Shortcut) -> Self {
        Self::Shortcut(shortcut)
    }
}

/// A line of `--events`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Event {
    Game(GameEvent),
    Box(BoxEvent),
    Links(Links),
}
