//! How a game ended.

use super::RecordedCause;
use crate::rules::{Both, Ending, Player, Position, Step};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// With the dice.
    pub scores: Both<i32>,
    pub winner: Option<Player>,
    pub reason: Reason,
    /// The board after the final sweep.
    pub board: Position,
    /// The steps of that sweep.
    pub sweep: Vec<Step>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Board(Ending),
    /// A score has reached the goal of a quick game.
    Goal,
    Resignation,
    Timeout,
    Agreement,
    Recorded(RecordedCause),
}

impl Reason {
    /// Whether the moves and the dice show the ending by themselves.
    pub fn is_played_out(self) -> bool {
        match self {
            Self::Board(_) | Self::Goal => true,
            Self::Resignation | Self::Timeout | Self::Agreement | Self::Recorded(_) => false,
        }
    }

    /// As in the `end` event and in records.
    pub fn name(self) -> &'static str {
        match self {
            Self::Board(Ending::Target) => "target",
            Self::Board(Ending::NoMove) => "no-move",
            Self::Board(Ending::Repetition) => "repetition",
            Self::Board(Ending::NoProgress) => "no-progress",
            Self::Goal => "goal",
            Self::Resignation => "resignation",
            Self::Timeout => "timeout",
            Self::Agreement => "agreement",
            Self::Recorded(RecordedCause::Unknown) => "unknown",
            Self::Recorded(RecordedCause::Forfeit) => "forfeit",
            Self::Recorded(RecordedCause::NotPlayed) => "not-played",
            Self::Recorded(RecordedCause::SecondOccurrence) => "repetition",
        }
    }
}

/// As a record gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameResult {
    Won(Player),
    Drawn,
    Unfinished,
    /// With the player who gets the point.
    NotPlayed(Option<Player>),
}

impl GameResult {
    pub fn of(outcome: Option<&Outcome>) -> Self {
        let Some(outcome) = outcome else {
            return Self::Unfinished;
        };
        if outcome.reason == Reason::Recorded(RecordedCause::NotPlayed) {
            return Self::NotPlayed(outcome.winner);
        }
        Self::of_winner(outcome.winner)
    }

    pub fn of_stores(stores: Both<u32>) -> Self {
        Self::of_winner(stores.higher())
    }

    fn of_winner(winner: Option<Player>) -> Self {
        match winner {
            Some(winner) => Self::Won(winner),
            None => Self::Drawn,
        }
    }

    pub fn text(self) -> &'static str {
        match self {
            Self::Won(Player::South) => "1-0",
            Self::Won(Player::North) => "0-1",
            Self::Drawn => "1/2-1/2",
            Self::Unfinished => "*",
            Self::NotPlayed(Some(Player::South)) => "+/-",
            Self::NotPlayed(Some(Player::North)) => "-/+",
            Self::NotPlayed(None) => "0-0",
        }
    }
}
