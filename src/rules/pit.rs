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
    ///
    /// ```
    /// use togyz::internals::Pit;
    ///
    /// assert_eq!(Pit::numbered(1), Some(Pit::FIRST));
    /// assert_eq!(Pit::numbered(9).unwrap().index(), 8);
    /// assert_eq!(Pit::numbered(10), None);
    /// ```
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
///
/// ```
/// use togyz::internals::{Pit, Pits};
///
/// let pits: Pits = [9, 1, 4].into_iter().filter_map(Pit::numbered).collect();
/// assert!(pits.contains(Pit::FIRST));
/// assert_eq!(pits.to_string(), "1, 4, 9");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pits(u16);

impl Pits {
    pub const NONE: Self = Self(0);

    /// The pits that hold pebbles, from a row's first eight counts as little-endian bytes, and its ninth.
    /// The search asks this of every position, so it has no loop and no branch.
    #[inline]
    pub fn occupied(first_eight: u64, ninth: u8) -> Self {
        const LOW_SEVEN_BITS: u64 = 0x7f7f_7f7f_7f7f_7f7f;
        // Multiplying by this brings the top bits of all eight bytes side by side in the top one.
        const GATHER_TOP_BITS: u64 = 0x0002_0408_1020_4081;
        // The addition carries into the top bit of each byte that has any lower bit set.
        let carried = (first_eight & LOW_SEVEN_BITS) + LOW_SEVEN_BITS;
        let top_bit_if_filled = (carried | first_eight) & !LOW_SEVEN_BITS;
        let eight_bits = (top_bit_if_filled.wrapping_mul(GATHER_TOP_BITS) >> 56) as u8;
        let ninth_bit = u8::from(ninth > 0);
        Self(u16::from_le_bytes([eight_bits, ninth_bit]))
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
