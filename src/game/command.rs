//! What a player can tell the game, and why the game may refuse.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Act, Setup};
use crate::rules::{IllegalMove, Player};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Marks the option that is chosen if time runs out.
    Highlight(Act),
    /// Marks an aid, until an option is highlighted. Time that runs out still plays the highlight.
    AimAt(Aid),
    /// Plays a pit, rolls or skips the die, or picks a card.
    Choose(Act),
    Pause,
    Resume,
    Resign,
    /// The computer answers at once. A person answers with `Accept` or `Decline`.
    Ask(Proposal),
    Accept,
    /// The asker may give it too, to withdraw.
    Decline,
}

/// What one player asks of the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Proposal {
    TakeBack,
    Draw,
    /// The sure winner of a game asks the other to resign it.
    Finish,
    Hint,
}

/// The proposals that have a button beside the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Aid {
    Hint,
    Undo,
}

impl Aid {
    pub const ALL: [Self; 2] = [Self::Hint, Self::Undo];

    pub fn ask(self) -> Command {
        Command::Ask(match self {
            Self::Hint => Proposal::Hint,
            Self::Undo => Proposal::TakeBack,
        })
    }
}

impl Proposal {
    /// Whether it waits for a person's Yes. Without a game clock, a hint is anybody's to take.
    pub fn needs_answer(self, asker: Player, setup: &Setup) -> bool {
        let is_free = self == Self::Hint && setup.clock.game_time().is_none();
        setup.is_human(asker.opponent()) && !is_free
    }
}

/// Why a command or an act cannot happen now. Nothing has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the game is over")]
    GameOver,
    #[error("the game is paused")]
    Paused,
    #[error("the players have not paused the game")]
    NotPaused,
    #[error("it is the other player's choice")]
    NotYourTurn,
    #[error("that is not to be chosen now")]
    NotDue,
    #[error(transparent)]
    IllegalMove(#[from] IllegalMove),
    #[error("that player has made no move to take back")]
    NothingToTakeBack,
    #[error("the game is not decided for that player")]
    NotDecided,
    #[error("this game is played without hints")]
    NoHints,
    #[error("the opponent has asked for nothing")]
    NothingAsked,
    #[error("the computer plays on")]
    Declined,
}
