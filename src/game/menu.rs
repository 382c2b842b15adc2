//! The dialogs, as data: each is a row of items that three buttons can walk.

use super::Field;
use crate::rules::Player;

/// Why the pause menu opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cause {
    Asked,
    /// Time-outs followed each other with no press between them.
    Away,
    Slept,
}

/// What one player asks of the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Request {
    TakeBack,
    Draw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Page {
    NewGame,
    Pause(Cause),
    Missing(Player),
    Rules,
    Resign(Player),
    Agree {
        asker: Player,
        request: Request,
    },
    /// The computer will not take a draw.
    Declined,
    GameOver,
    Settings,
    Names,
    Spell(Player),
    /// From this one on, the newest being 0.
    PastGames(usize),
    Replay,
    Lesson,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    Start,
    Back,
    Resume,
    /// "No", or "Cancel".
    Refuse,
    /// "Yes" to what the page asks.
    Confirm,
    Ask(Request),
    Open(Page),
    OpenMenu,
    Continue,
    Hint,
    Resign,
    SwapBoxes,
    Rematch,
    UseKeyboard,
    UseOtherBox,
    Letter(char),
    OtherLetters,
    Erase,
    Done,
    /// The first lesson, or the next.
    Learn,
    /// A past game.
    Watch(usize),
    Replay,
    Review,
    PlayOn,
    NextTurningPoint,
    ToStart,
    ToEnd,
    Leave,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Item {
    Do(Action),
    Set(Field),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Menu {
    pub page: Page,
    pub selected: Item,
    /// Left and right change the selected field instead of leaving it.
    pub editing: bool,
}
