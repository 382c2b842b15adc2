//! How a move, a chance game and a result are written.
//!
//! The writer prints these forms, and the check compares what it has read with them.

use std::fmt;

use crate::game::{Happening, Outcome};
use crate::rules::{Move, Place, Player};

/// Stands for the landing pit when the last pebble fell in a home.
const HOME: u8 = 0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameResult {
    Won(Player),
    Drawn,
    Unfinished,
}

impl GameResult {
    pub fn of(outcome: Option<&Outcome>) -> Self {
        let Some(outcome) = outcome else {
            return Self::Unfinished;
        };
        match outcome.winner {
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
        }
    }
}

/// A move such as `76(10)` or `68X`. One that was read may name pits that no board has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrittenMove {
    pub pit: u8,
    /// The pit where the last pebble fell, or [`HOME`].
    pub landing: u8,
    pub tuzdyk: bool,
    /// The mover's store after the move.
    pub score: Option<u32>,
}

impl WrittenMove {
    /// As PlayOK writes it: with a score after a capture, unless that made a tuzdyk.
    pub fn of(played: &Move) -> Self {
        let landing = match played.last {
            Place::Hole(hole) => hole.pit.number(),
            Place::Store(_) => HOME,
        };
        let tuzdyk = played.makes_tuzdyk();
        let score = if played.captures() && !tuzdyk {
            Some(movers_store(played))
        } else {
            None
        };
        Self {
            pit: played.from.pit.number(),
            landing,
            tuzdyk,
            score,
        }
    }

    /// Whether this is true of a move from its pit. People give the score after any move, or none.
    pub fn describes(&self, played: &Move) -> bool {
        let actual = Self::of(played);
        self.landing == actual.landing
            && self.tuzdyk == actual.tuzdyk
            && self.score.is_none_or(|score| score == movers_store(played))
    }
}

fn movers_store(played: &Move) -> u32 {
    played.after.store(played.from.row).into()
}

impl fmt::Display for WrittenMove {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.pit, self.landing)?;
        if self.tuzdyk {
            f.write_str("X")?;
        }
        if let Some(score) = self.score {
            write!(f, "({score})")?;
        }
        Ok(())
    }
}

/// What a chance game's comment says: the `die +2` of `{[%die +2]}`.
pub fn chance_text(happening: &Happening) -> Option<String> {
    match happening {
        Happening::Die { value, .. } => match value {
            Some(value) => Some(format!("die {value:+}")),
            None => Some("die skipped".into()),
        },
        Happening::Cards { cards, picked, .. } => {
            let place = picked + 1;
            let card = cards[*picked].name();
            Some(format!("card {place} {card}"))
        }
        Happening::Move(_) | Happening::End => None,
    }
}
