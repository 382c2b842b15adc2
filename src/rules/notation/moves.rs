//! Writes moves as a record does: `76(10)`, `68X`, `4... 25 5. 79`.

use std::fmt;

use crate::rules::{Move, Pit, Place, Player, Position};

/// The pit played and the pit where the last pebble fell, or `0` for a home. Then `X` for a tuzdyk,
/// or else the mover's store after a capture.
impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.last {
            Place::Hole(last) => write!(f, "{}{}", self.from.pit, last.pit)?,
            Place::Store(_) => write!(f, "{}0", self.from.pit)?,
        }
        if self.makes_tuzdyk() {
            f.write_str("X")
        } else if self.captures() {
            write!(f, "({})", self.after.store(self.from.row))
        } else {
            Ok(())
        }
    }
}

impl Position {
    /// What stands before the next move: `4.` for South's, and `4...` for North's.
    pub fn numbering(&self) -> String {
        let number = self.move_number();
        match self.mover() {
            Player::South => format!("{number}."),
            Player::North => format!("{number}..."),
        }
    }

    /// The moves that these pits make from here, as far as they are legal.
    ///
    /// ```
    /// use togyz::internals::{Pit, Rules};
    ///
    /// let pits = [7, 9].map(|number| Pit::numbered(number).unwrap());
    /// let moves = Rules::default().start().play_line(&pits);
    /// assert_eq!(moves.len(), 2);
    /// assert_eq!(moves[1].after.move_number(), 2);
    /// ```
    pub fn play_line(&self, pits: &[Pit]) -> Vec<Move> {
        let mut position = *self;
        let play_next = |&pit: &Pit| {
            let played = position.play(pit).ok()?;
            position = played.after;
            Some(played)
        };
        pits.iter().map_while(play_next).collect()
    }

    /// Those moves with their numbers.
    pub fn line_text(&self, pits: &[Pit]) -> String {
        let mut words = Vec::new();
        let mut last_number = None;
        for played in self.play_line(pits) {
            let number = played.before.move_number();
            if last_number != Some(number) {
                last_number = Some(number);
                words.push(played.before.numbering());
            }
            words.push(played.to_string());
        }
        words.join(" ")
    }
}
