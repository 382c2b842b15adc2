//! Where the highlight begins and goes, on a board with no running game.

use crate::controls::Direction;
use crate::rules::{Pit, Position};

/// The legal pit that is nearest to the middle of the row.
pub fn middle_pit(position: &Position) -> Pit {
    let from_middle = |pit: &Pit| pit.index().abs_diff(position.width() / 2);
    position
        .legal()
        .min_by_key(from_middle)
        .unwrap_or(Pit::FIRST)
}

/// The next legal pit, where right is to a higher number. It wraps.
pub fn pit_beside(position: &Position, pit: Pit, direction: Direction) -> Pit {
    let legal: Vec<Pit> = position.legal().collect();
    match legal.iter().position(|&other| other == pit) {
        Some(index) => legal[direction.beside(index, legal.len())],
        None => pit,
    }
}
