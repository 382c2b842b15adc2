//! The entries of a ledger. Saves store [`Act`] and [`Due`] under these names.

use serde::{Deserialize, Serialize};

use super::Card;
use crate::rules::{Move, Pit, Player};

/// One thing that happens in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Act {
    Move(Pit),
    Roll,
    Skip,
    /// The card at this place, from 0 on the left.
    Card(u8),
    Resign(Player),
    /// The player's time ran out.
    Forfeit(Player),
    Draw,
    /// An end that only a record tells of, so no save has it.
    #[serde(skip)]
    Recorded {
        winner: Option<Player>,
        cause: RecordedCause,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordedCause {
    /// The record gives the result alone.
    Unknown,
    /// After some moves.
    Forfeit,
    /// With no winner, neither player came.
    NotPlayed,
    /// Other programs end Oware there, and each player takes their own row.
    SecondOccurrence,
}

impl Act {
    /// The kind of choice that it answers. An act that ends the game answers none.
    ///
    /// ```
    /// use togyz::internals::{Act, Due, Pit, Player};
    ///
    /// assert_eq!(Act::Move(Pit::FIRST).answers(), Some(Due::Move));
    /// assert_eq!(Act::Skip.answers(), Some(Due::Die));
    /// assert_eq!(Act::Resign(Player::South).answers(), None);
    /// ```
    pub fn answers(self) -> Option<Due> {
        match self {
            Self::Move(_) => Some(Due::Move),
            Self::Roll | Self::Skip => Some(Due::Die),
            Self::Card(_) => Some(Due::Cards),
            Self::Resign(_) | Self::Forfeit(_) | Self::Draw | Self::Recorded { .. } => None,
        }
    }

    pub fn is_chance(self) -> bool {
        matches!(self.answers(), Some(Due::Die | Due::Cards))
    }

    pub fn pit(self) -> Option<Pit> {
        if let Self::Move(pit) = self {
            Some(pit)
        } else {
            None
        }
    }
}

/// The kinds of choice, in the order that they come in a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ts_rs::TS)]
#[serde(rename_all = "lowercase")]
pub enum Due {
    Move,
    Die,
    Cards,
}

/// What an act did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Happening {
    Move(Move),
    Die {
        player: Player,
        /// None if it was skipped.
        value: Option<i8>,
    },
    Cards {
        player: Player,
        cards: [Card; 3],
        picked: usize,
    },
    /// Any end that is not a move's or a die's.
    End,
}
