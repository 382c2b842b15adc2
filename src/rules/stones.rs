//! The number of pebbles that each pit starts with.

use std::fmt;
use std::str::FromStr;

/// Pebbles in each pit at the start. At most 216 in all, so that any count fits a byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stones(u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("give a number from {} to {}", Stones::FEWEST, Stones::MOST)]
pub struct InvalidStones;

impl Stones {
    const FEWEST: u8 = 1;
    pub const MOST: u8 = 12;

    pub fn new(count: u8) -> Result<Self, InvalidStones> {
        if (Self::FEWEST..=Self::MOST).contains(&count) {
            Ok(Self(count))
        } else {
            Err(InvalidStones)
        }
    }

    /// From the fewest to the most.
    pub fn all() -> impl Iterator<Item = Self> {
        (Self::FEWEST..=Self::MOST).map(Self)
    }

    pub fn get(self) -> u8 {
        self.0
    }
}

impl FromStr for Stones {
    type Err = InvalidStones;

    fn from_str(text: &str) -> Result<Self, InvalidStones> {
        let count = text.parse().map_err(|_| InvalidStones)?;
        Self::new(count)
    }
}

impl fmt::Display for Stones {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}
