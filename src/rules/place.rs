//! The places on a board where pebbles lie.

use super::{Pit, Player};

/// A pit in one player's row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Hole {
    pub row: Player,
    pub pit: Pit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    Hole(Hole),
    /// Where a player keeps what they have won: a kazan, or the home of a six-cup board.
    Store(Player),
}
