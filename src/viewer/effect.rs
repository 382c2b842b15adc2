//! What a screen can ask of its viewer, and a viewer of the app.

use super::activities::Entrance;
use super::screen::Screen;
use super::{Activity, Options, Surroundings, Ticket, Transfer};
use crate::controls::PadRequest;
use crate::game::{BestGame, Command, Setup};
use crate::players::PlayerChange;
use crate::rules::Player;
use crate::study::{ChangedStudy, Problem};
use crate::table::{NextOnTable, TableCommand};
use crate::words::Notice;

type MakeActivity = Box<dyn FnOnce(&mut Entrance) -> Box<dyn Activity>>;
type ChangeActivity = Box<dyn FnOnce(&mut dyn Activity, &Surroundings) -> Effect>;
type ChangeDialog = Box<dyn FnOnce(&mut dyn Screen)>;

pub enum Effect {
    Nothing,
    /// One and then the other. Make it with [`Effect::then`].
    Both(Box<[Effect; 2]>),
    /// Puts a dialog on top, which pauses a running game. Make it with [`Effect::open`].
    Open(Box<dyn Screen>),
    /// Closes the top dialog. When the last one closes, a paused game goes on.
    Close,
    CloseAll,
    /// Of whatever is on the board.
    OpenMenu,
    /// Make it with [`Effect::in_dialog`].
    InDialog(ChangeDialog),
    /// Clears the table, and puts an activity on the board. Make it with [`Effect::begin`].
    Begin(MakeActivity),
    /// Make it with [`Effect::in_activity`].
    InActivity(ChangeActivity),
    /// Clears the table and the board, which brings up the first dialog.
    Leave,
    Notice(Notice),
    Transfer(Transfer),
    Order(Order),
}

/// What a viewer cannot do by itself. The app carries it out.
#[derive(Clone, Debug)]
pub enum Order {
    Table(TableCommand),
    Seats(SeatChange),
    SetOptions(Box<Options>),
    /// The table's next game is offered again at the next start of the program.
    RememberNextGame,
    Pads(PadRequest),
    ServePage(bool),
    Transfer(Ticket, Transfer),
    KeepStudy(ChangedStudy),
    /// For whoever is learning.
    KeepSolved(Box<Problem>),
    /// By its id, for whoever is learning.
    KeepLesson(String),
    ChangePlayer(PlayerChange),
    /// Another copy of the program may have changed the players.
    ReadHistory,
    /// Lists the game on the table among the day's best.
    Sign(BestGame),
    /// A kiosk forgets its visitors at once.
    EndVisit,
    Quit(Exit),
}

#[derive(Clone, Copy, Debug)]
pub enum SeatChange {
    Swap,
    /// Opens the untried port of this number.
    TryPort(u64),
    /// A seat goes on without its missing box or page.
    UseKeyboard(Player),
    ShareOtherBox(Player),
    /// The seat's link stops working, and it gets another.
    WithdrawPage(Player),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    /// Somebody has asked to quit. The host may yet answer that work is not saved.
    IfSaved,
    Now,
    /// What the data folder has not taken is in a file elsewhere.
    Rescued,
}

impl Effect {
    pub fn then(self, next: Self) -> Self {
        Self::Both(Box::new([self, next]))
    }

    pub fn open(screen: impl Screen) -> Self {
        Self::Open(Box::new(screen))
    }

    /// Changes the top dialog, if that is an `S`.
    pub fn in_dialog<S: Screen>(change: impl FnOnce(&mut S) + 'static) -> Self {
        Self::InDialog(Box::new(|screen| {
            if let Some(own) = screen.downcast_mut() {
                change(own);
            }
        }))
    }

    pub fn begin<A: Activity>(make: impl FnOnce(&mut Entrance) -> A + 'static) -> Self {
        Self::Begin(Box::new(|entrance| Box::new(make(entrance))))
    }

    /// Changes what is on the board, if that is an `A`.
    pub fn in_activity<A: Activity>(
        change: impl FnOnce(&mut A, &Surroundings) -> Self + 'static,
    ) -> Self {
        Self::InActivity(Box::new(|activity, around| {
            activity
                .downcast_mut()
                .map_or(Self::Nothing, |own| change(own, around))
        }))
    }

    pub fn command(player: Player, command: Command) -> Self {
        TableCommand::Play(player, command).into()
    }

    pub fn start_game(setup: Setup) -> Self {
        NextOnTable::Game(Box::new(setup)).into()
    }

    pub fn set_options(options: Options) -> Self {
        Order::SetOptions(Box::new(options)).into()
    }
}

impl From<Order> for Effect {
    fn from(order: Order) -> Self {
        Self::Order(order)
    }
}

impl From<PlayerChange> for Effect {
    fn from(change: PlayerChange) -> Self {
        Order::ChangePlayer(change).into()
    }
}

impl From<TableCommand> for Effect {
    fn from(command: TableCommand) -> Self {
        Order::Table(command).into()
    }
}

impl From<NextOnTable> for Effect {
    fn from(next: NextOnTable) -> Self {
        TableCommand::Replace(next).into()
    }
}

impl From<SeatChange> for Effect {
    fn from(change: SeatChange) -> Self {
        Order::Seats(change).into()
    }
}
