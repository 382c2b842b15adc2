//! All that the search knows of a game: the [`Node`] trait.

use crate::rules::{Pit, Pits, Player};

/// Values are in hundredths of a pebble.
pub const PEBBLE: i32 = 100;

/// A position. Every figure is from the side of the player to move.
pub trait Node: Copy + Send {
    /// Whether the estimate is good enough to search unpromising moves less deeply.
    const REDUCES_LATE_MOVES: bool = false;

    fn mover(&self) -> Player;

    /// The legal moves. With none, the game is over and the rows are swept.
    fn moves(&self) -> Pits;

    /// The position after one of [`Self::moves`]. The mover may keep the turn.
    fn play(&self, pit: Pit) -> Self;

    fn stores(&self) -> Stores;

    /// The lead in pebbles if the rows were swept now.
    fn swept_lead(&self) -> i32;

    /// A guess at the final lead, in hundredths of a pebble.
    fn estimate(&self) -> i32;

    /// A hash of the rows and the tuzdyks, the mover's first. The stores are left out.
    fn key(&self) -> u64;
}

/// The pebbles that each player has won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stores {
    pub mover: i32,
    pub opponent: i32,
}

impl Stores {
    /// The mover's lead.
    pub fn lead(self) -> i32 {
        self.mover - self.opponent
    }

    pub fn total(self) -> i32 {
        self.mover + self.opponent
    }

    pub fn greater(self) -> i32 {
        self.mover.max(self.opponent)
    }
}

/// Where a key's hash starts. Any number with mixed bits would do; these are the digits of π.
pub const HASH_SEED: u64 = 0x243f_6a88_85a3_08d3;

/// Folds a word into a hash: a wide multiplication, with its two halves xored.
pub fn mix(hash: u64, word: u64) -> u64 {
    const GOLDEN_RATIO: u128 = 0x9e37_79b9_7f4a_7c15;
    let product = u128::from(hash ^ word) * GOLDEN_RATIO;
    let high = (product >> 64) as u64;
    let low = product as u64;
    high ^ low
}
