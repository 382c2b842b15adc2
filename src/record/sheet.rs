//! One game as it is written, before any rule has been applied to it.

use super::Fault;
use crate::game::Outcome;
use crate::rules::{Move, Place, Player};

/// More than the rules allow: 200 quiet moves for each of 216 pebbles.
pub const MAX_MOVES: usize = 50_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameResult {
    Won(Player),
    Drawn,
    Unfinished,
}

impl GameResult {
    pub fn of(outcome: Option<&Outcome>) -> Self {
        outcome.map_or(Self::Unfinished, |outcome| {
            outcome.winner.map_or(Self::Drawn, Self::Won)
        })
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

/// A move in the notation of records.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Written {
    pub pit: u8,
    /// 0 is a home.
    pub landing: u8,
    pub tuzdyk: bool,
    pub score: Option<u32>,
}

impl Written {
    pub fn of(played: &Move) -> Self {
        Self {
            pit: played.from.pit.number(),
            landing: if let Place::Hole(hole) = played.last {
                hole.pit.number()
            } else {
                0
            },
            tuzdyk: played.makes_tuzdyk(),
            score: (played.captures() && !played.makes_tuzdyk())
                .then(|| played.after.store(played.from.row).into()),
        }
    }
}

impl std::fmt::Display for Written {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(
            f,
            "{}{}{}",
            self.pit,
            self.landing,
            if self.tuzdyk { "X" } else { "" }
        )?;
        self.score.map_or(Ok(()), |score| write!(f, "({score})"))
    }
}

#[derive(Clone, Debug)]
pub enum Entry {
    Move(Written),
    /// What stands after `[%`.
    Chance(String),
}

/// The entries under one move number, each with its line.
#[derive(Clone, Debug)]
pub struct Group {
    pub number: Option<u32>,
    pub line: u64,
    pub entries: Vec<(u64, Entry)>,
}

#[derive(Clone, Debug, Default)]
pub struct Sheet {
    /// Name, value and line.
    pub tags: Vec<(String, String, u64)>,
    pub groups: Vec<Group>,
    pub result: Option<(GameResult, u64)>,
    /// The first thing that could not be read. Nothing after it is kept.
    pub fault: Option<Fault>,
}

impl Sheet {
    pub fn tag(&self, name: &str) -> Option<(&str, u64)> {
        self.tags
            .iter()
            .find(|(other, ..)| other.eq_ignore_ascii_case(name))
            .map(|(_, value, line)| (value.as_str(), *line))
    }
}
