//! All that the search knows of a game.

use crate::rules::{Pit, Pits, Player};

/// Values are in hundredths of a pebble.
pub const PEBBLE: i32 = 100;

/// A position. Every figure is from the side of the player to move.
pub trait Node: Copy + Send {
    /// Whether the estimate is good enough to search unpromising moves less deeply.
    const REDUCES: bool = false;

    fn mover(&self) -> Player;

    /// The legal moves. With none, each player takes their own row.
    fn moves(&self) -> Pits;

    /// The position after a move. The mover may keep the turn.
    fn play(&self, pit: Pit) -> Self;

    /// The mover's store and the opponent's.
    fn stores(&self) -> (i32, i32);

    /// The lead in pebbles if each player took their own row now.
    fn swept_lead(&self) -> i32;

    /// A guess at the final lead, in hundredths of a pebble.
    fn estimate(&self) -> i32;

    /// A hash of everything but the stores.
    fn key(&self) -> u64;
}

/// Folds a word into a hash.
pub fn mix(hash: u64, word: u64) -> u64 {
    let product = u128::from(hash ^ word) * 0x9e37_79b9_7f4a_7c15;
    (product >> 64) as u64 ^ product as u64
}
