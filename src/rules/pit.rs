//! A pit of a row, and a set of them. Neither can name a pit that no board has.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The longest row of any board.
pub const MAX_PITS: usize = 9;

/// A pit of a row, counted from its owner's left. Files and players know it by its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub struct Pit(u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no pit {0}")]
pub struct NoSuchPit(u8);

impl Pit {
    pub const FIRST: Self = Self(0);

    /// The pit that players call `number`, from 1.
    pub fn numbered(number: u8) -> Option<Self> {
        let index = number.checked_sub(1)?;
        if usize::from(index) < MAX_PITS {
            Some(Self(index))
        } else {
            None
        }
    }

    /// The pit at an index into a row, from 0. A number from outside goes to [`Self::numbered`].
    ///
    /// # Panics
    /// As indexing does, if no row is so long.
    #[inline]
    pub fn at(index: usize) -> Self {
        assert!(index < MAX_PITS, "no row has so many pits");
        Self(index as u8)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn number(self) -> u8 {
        self.0 + 1
    }

    /// Its bit in [`Pits`].
    fn bit(self) -> u16 {
        1 << self.0
    }
}

impl From<Pit> for u8 {
    fn from(pit: Pit) -> Self {
        pit.number()
    }
}

impl TryFrom<u8> for Pit {
    type Error = NoSuchPit;

    fn try_from(number: u8) -> Result<Self, NoSuchPit> {
        Self::numbered(number).ok_or(NoSuchPit(number))
    }
}

impl fmt::Display for Pit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.number().fmt(f)
    }
}

/// A set of pits of one row. It iterates from the lowest number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pits(u16);

impl Pits {
    pub const NONE: Self = Self(0);

    /// The lowest bit is the first pit. Bits past the longest row are dropped.
    #[inline]
    pub fn from_bits(bits: u16) -> Self {
        const EVERY_PIT: u16 = (1 << MAX_PITS) - 1;
        Self(bits & EVERY_PIT)
    }

    #[inline]
    pub fn contains(self, pit: Pit) -> bool {
        self.0 & pit.bit() != 0
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline]
    pub fn insert(&mut self, pit: Pit) {
        self.0 |= pit.bit();
    }

    #[inline]
    pub fn remove(&mut self, pit: Pit) {
        self.0 &= !pit.bit();
    }
}

impl Iterator for Pits {
    type Item = Pit;

    #[inline]
    fn next(&mut self) -> Option<Pit> {
        if self.0 == 0 {
            return None;
        }
        let lowest = Pit(self.0.trailing_zeros() as u8);
        // Clears the lowest bit that is set.
        self.0 &= self.0 - 1;
        Some(lowest)
    }
}

impl FromIterator<Pit> for Pits {
    fn from_iter<I: IntoIterator<Item = Pit>>(pits: I) -> Self {
        let mut set = Self::NONE;
        for pit in pits {
            set.insert(pit);
        }
        set
    }
}

/// As in `1, 4, 9`.
impl fmt::Display for Pits {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let numbers: Vec<String> = self.map(|pit| pit.to_string()).collect();
        f.write_str(&numbers.join(", "))
    }
}
