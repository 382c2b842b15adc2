//! The places where pebbles lie.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Player;

/// The longest row of any board.
pub const MAX_PITS: usize = 9;

/// A pit of a row, counted from its owner's left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub struct Pit(u8);

impl Pit {
    /// The pit that players call `number`, from 1.
    pub fn numbered(number: u8) -> Option<Self> {
        (1..=MAX_PITS as u8)
            .contains(&number)
            .then(|| Self(number - 1))
    }

    pub fn at(index: usize) -> Self {
        debug_assert!(index < MAX_PITS);
        Self(index as u8)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn number(self) -> u8 {
        self.0 + 1
    }
}

impl From<Pit> for u8 {
    fn from(pit: Pit) -> Self {
        pit.number()
    }
}

impl TryFrom<u8> for Pit {
    type Error = String;

    fn try_from(number: u8) -> Result<Self, String> {
        Self::numbered(number).ok_or_else(|| format!("there is no pit {number}"))
    }
}

impl fmt::Display for Pit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.number().fmt(f)
    }
}

/// A set of pits of one row. It iterates from the lowest number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pits(pub u16);

impl Pits {
    pub fn contains(self, pit: Pit) -> bool {
        self.0 >> pit.0 & 1 == 1
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl Iterator for Pits {
    type Item = Pit;

    fn next(&mut self) -> Option<Pit> {
        let lowest = (self.0 != 0).then(|| Pit(self.0.trailing_zeros() as u8))?;
        self.0 &= self.0 - 1;
        Some(lowest)
    }
}

impl FromIterator<Pit> for Pits {
    fn from_iter<I: IntoIterator<Item = Pit>>(pits: I) -> Self {
        Self(pits.into_iter().fold(0, |set, pit| set | 1 << pit.0))
    }
}

impl fmt::Display for Pits {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(
            &self
                .map(|pit| pit.to_string())
                .collect::<Vec<_>>()
                .join(", "),
        )
    }
}

/// A pit in one player's row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Hole {
    pub row: Player,
    pub pit: Pit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    Hole(Hole),
    Store(Player),
}
