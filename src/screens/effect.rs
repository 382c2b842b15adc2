//! What a screen can ask for. [`Screens`](super::Screens) carries it out.

use super::Options;
use super::open_screen::{AnyScreen, OpenScreen};
use super::screen::Screen;
use crate::controls::PadRequest;
use crate::game::{BestGame, Command, Ledger, Setup};
use crate::rules::Player;

pub enum Effect {
    Nothing,
    /// Puts a dialog on top, which pauses a running game. Make it with [`Effect::open`].
    Open(Box<dyn AnyScreen>),
    /// Closes the top dialog. When the last one closes, a paused game goes on.
    Close,
    CloseAll,
    /// Pauses, and opens the menu of whatever is on the table.
    OpenMenu,
    /// Gives the game a player's command, and goes on according to its answer.
    Command {
        player: Player,
        command: Command,
        if_done: Box<Effect>,
        if_refused: Box<Effect>,
    },
    SetOptions(Box<Options>),

    /// Starts the game that the options describe.
    StartGame,
    /// Starts this one, with the next seed, and leaves the options as they are.
    StartGameWith(Box<Setup>),
    /// The quick game against beginner that the lessons end in.
    StartFirstGame,
    /// Takes up the game that was set aside.
    ContinueGame,
    Rematch,
    /// Starts a game from where a replay stands.
    PlayOn,
    StartLesson(usize),
    StartReplay(Box<Ledger>),
    /// Has the coach review the game on the table.
    Review,
    /// Goes to a stop of the replay.
    Seek(usize),
    /// Clears the table, and opens the New Game dialog or a kiosk's welcome.
    Leave,

    SwapSeats,
    /// A seat goes on without its missing box.
    UseKeyboard(Player),
    ShareOtherBox(Player),
    Pads(PadRequest),
    /// Lists the game on the table among the day's best, and closes the top dialog.
    Sign(BestGame),
    /// A kiosk forgets its visitors at once.
    EndVisit,
    Quit,
}

impl Effect {
    pub fn open(screen: impl Screen) -> Self {
        Self::Open(Box::new(OpenScreen::new(screen)))
    }

    pub fn command(player: Player, command: Command, if_done: Self, if_refused: Self) -> Self {
        Self::Command {
            player,
            command,
            if_done: Box::new(if_done),
            if_refused: Box::new(if_refused),
        }
    }
}
