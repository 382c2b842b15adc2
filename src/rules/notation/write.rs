//! Writes a position as text, for `Display` and for JSON.

use std::fmt;

use serde::{Serialize, Serializer};

use super::PitText;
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
    let cells: Vec<PitText> = holes.map(|hole| cell(position, hole)).collect();
    // Empty pits side by side make one word, and any other pit a word of its own.
    let runs = cells.chunk_by(|&left, &right| left == PitText::EMPTY && right == PitText::EMPTY);
    let words: Vec<String> = runs.map(word).collect();
    words.join(",")
}

fn cell(position: &Position, hole: Hole) -> PitText {
    if position.is_tuzdyk(hole) {
        PitText::Tuzdyk
    } else {
        PitText::Pebbles(position.count(Place::Hole(hole)))
    }
}

fn word(run: &[PitText]) -> String {
    match run[0] {
        PitText::Tuzdyk => "t".to_owned(),
        PitText::Pebbles(0) => run.len().to_string(),
        PitText::Pebbles(count) => format!("{count}S"),
    }
}
