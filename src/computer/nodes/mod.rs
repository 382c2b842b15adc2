//! All that a search knows of a game: the [`Node`] trait.
//!
//! [`General`] plays any rule set by the rules' own code. The others are faster forms of one game each.

mod general;
mod kalah;
mod togyzkumalak;

pub use general::General;
pub use kalah::Kalah;
pub use togyzkumalak::{Togyzkumalak, TogyzkumalakSide};

use crate::rules::{Pit, Pits, Player, Position, Variation};

/// Values are in hundredths of a pebble.
pub const PEBBLE: i32 = 100;

/// The fastest node for a game.
#[derive(Clone, Copy)]
pub enum NodeKind {
    Togyzkumalak,
    Kalah,
    General,
}

impl NodeKind {
    pub fn of(variation: &Variation) -> Self {
        match variation.name {
            "togyzkumalak" => Self::Togyzkumalak,
            "kalah" => Self::Kalah,
            _ => Self::General,
        }
    }
}

/// A position. Every figure is from the side of the player to move.
pub trait Node: Copy + Send + Sync {
    /// For a position whose rules the node plays.
    fn new(position: &Position) -> Self;

    fn mover(&self) -> Player;

    /// The legal moves. With none, the game is over and the rows are swept.
    fn moves(&self) -> Pits;

    /// The position after one of [`Self::moves`]. The mover may keep the turn.
    fn play(&self, pit: Pit) -> Self;

    fn stores(&self) -> Stores;

    /// The lead in pebbles if the rows were swept now.
    fn swept_lead(&self) -> i32;

    /// A hash of one player's row alone.
    fn row_key(&self, player: Player) -> u64;

    /// False if no position can come again before a store has grown, which spares looking for one.
    fn can_repeat(&self) -> bool {
        true
    }

    /// For the table of Kalah's endings.
    fn as_kalah(&self) -> Option<&Kalah> {
        None
    }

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
#[inline]
pub fn mix(hash: u64, word: u64) -> u64 {
    const GOLDEN_RATIO: u128 = 0x9e37_79b9_7f4a_7c15;
    let product = u128::from(hash ^ word) * GOLDEN_RATIO;
    let high = (product >> 64) as u64;
    let low = product as u64;
    high ^ low
}
