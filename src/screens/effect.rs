//! What a screen can ask for. [`Screens`](super::Screens) carries it out.

use std::sync::Arc;

use super::open_screen::{AnyScreen, OpenScreen};
use super::screen::Screen;
use super::table::StudyText;
use super::transfer::{Content, Transfer};
use super::{Exit, Options, Tool};
use crate::controls::PadRequest;
use crate::game::{BestGame, Command, Ledger, Setup, Who};
use crate::rules::{Both, Player, Position};
use crate::study::{Collection, ListedGame, Problem, Study};
use crate::words::Notice;

pub enum Effect {
    Nothing,
    /// Puts a dialog on top, which pauses a running game. Make it with [`Effect::open`].
    Open(Box<dyn AnyScreen>),
    /// Closes the top dialog. When the last one closes, a paused game goes on.
    Close,
    CloseAll,
    /// One and then the other. Make it with [`Effect::then`].
    Both(Box<[Effect; 2]>),
    Notice(Notice),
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
    /// Starts a game from where a study or a replay stands.
    PlayOn(Both<Who>),
    StartLesson(usize),
    StartReplay(Box<Ledger>),
    /// Has the coach review the game on the table.
    Review,
    /// Goes to a stop of the replay.
    Seek(usize),
    /// Clears the table, and opens the New Game dialog or a kiosk's welcome.
    Leave,

    /// Goes to the study that was on the board last, or else to an empty one.
    ReturnToStudy,
    /// Takes the replay or the problem on the table to the study board.
    StudyWhatIsShown,
    /// With so many of its moves on the board.
    OpenStudy(Box<ListedGame>, usize),
    /// Saves the study that has just been opened, since no file holds it.
    KeepStudy,
    OpenCollection(Arc<Collection>),
    Tool(Tool),
    SetStudyText(StudyText, String),
    Transfer(Transfer),
    /// Asks where to write it.
    SaveAs(Content),
    /// The one with this index, in a run of them.
    StartProblem(Arc<[Problem]>, usize),
    NextProblem,
    GiveAnswer,

    SwapSeats,
    /// Opens the untried port of this number.
    TryPort(u64),
    /// A seat goes on without its missing box or page.
    UseKeyboard(Player),
    ShareOtherBox(Player),
    Pads(PadRequest),
    ServePage,
    StopServingPage,
    /// The seat's link stops working, and it gets another.
    WithdrawPage(Player),
    /// Lists the game on the table among the day's best, and closes the top dialog.
    Sign(BestGame),
    /// A kiosk forgets its visitors at once.
    EndVisit,
    Quit(Exit),
}

impl Effect {
    pub fn open(screen: impl Screen) -> Self {
        Self::Open(Box::new(OpenScreen::new(screen)))
    }

    pub fn study(study: Study) -> Self {
        Self::OpenStudy(Box::new(study.into()), 0)
    }

    pub fn study_position(position: Position) -> Self {
        Self::study(Study::from_position(position)).then(Self::KeepStudy)
    }

    pub fn then(self, next: Self) -> Self {
        Self::Both(Box::new([self, next]))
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
