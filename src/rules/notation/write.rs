//! Writes a position as text, for `Display` and for JSON.

use std::fmt;

use serde::{Serialize, Serializer};

use super::Cell;
use crate::rules::{Hole, Place, Player, Position};

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let north_row = row_text(self, self.holes(Player::North).rev());
        let south_row = row_text(self, self.holes(Player::South));
        let south_store = self.store(Player::South);
        let north_store = self.store(Player::North);
        let mover = match self.mover() {
            Player::South => 'S',
            Player::North => 'N',
        };
        let number = self.move_number();
        write!(
            f,
            "{north_row}/{south_row} {south_store} {north_store} {mover} {number}"
        )
    }
}

impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

fn row_text(position: &Position, holes: impl Iterator<Item = Hole>) -> String {
    let cells: Vec<Cell> = holes.map(|hole| cell(position, hole)).collect();
    // Empty pits side by side make one word, and any other pit a word of its own.
    let runs = cells.chunk_by(|&left, &right| left == Cell::EMPTY && right == Cell::EMPTY);
    let words: Vec<String> = runs.map(word).collect();
    words.join(",")
}

fn cell(position: &Position, hole: Hole) -> Cell {
    if position.is_tuzdyk(hole) {
        Cell::Tuzdyk
    } else {
        Cell::Pebbles(position.count(Place::Hole(hole)))
    }
}

fn word(run: &[Cell]) -> String {
    match run[0] {
        Cell::Tuzdyk => "t".to_owned(),
        Cell::Pebbles(0) => run.len().to_string(),
        Cell::Pebbles(count) => format!("{count}S"),
    }
}
