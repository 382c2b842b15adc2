//! The positions of a game so far, for the two rules that make every game end.
//!
//! Push each move's position, and then ask [`History::ending`].

use super::{Ending, Player, Position};

/// A quiet move adds nothing to a store. So many in a row end the game.
pub const MAX_QUIET_MOVES: usize = 200;

/// The game ends when a position has come so many times.
pub const OCCURRENCES_TO_END: usize = 3;

/// A game as the rules see it: one position after another.
///
/// ```
/// use togyz::internals::{History, Pit, Player, Rules};
///
/// let mut history = History::new(Rules::default().start());
/// let next = history.position().after(Pit::FIRST).unwrap();
/// history.push(next);
///
/// assert_eq!(history.position().mover(), Player::North);
/// assert_eq!(history.ending(false), None);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    /// From the start to the present one. Never empty.
    positions: Vec<Position>,
}

impl History {
    pub fn new(start: Position) -> Self {
        Self {
            positions: vec![start],
        }
    }

    pub fn position(&self) -> &Position {
        &self.positions[self.positions.len() - 1]
    }

    /// The position before the last move.
    pub fn previous(&self) -> Option<&Position> {
        self.positions.iter().nth_back(1)
    }

    /// Who made each move.
    pub fn movers(&self) -> impl Iterator<Item = Player> {
        let played_from = &self.positions[..self.positions.len() - 1];
        played_from.iter().map(Position::mover)
    }

    pub fn push(&mut self, position: Position) {
        self.positions.push(position);
    }

    /// The positions since a store last grew, the present one last. No earlier one can come again.
    pub fn quiet_run(&self) -> &[Position] {
        let stored = self.position().stored();
        let last_with_other_stores = self
            .positions
            .iter()
            .rposition(|earlier| earlier.stored() != stored);
        match last_with_other_stores {
            Some(index) => &self.positions[index + 1..],
            None => &self.positions,
        }
    }

    /// Forgets what can no longer end the game, for a history that is kept only to search from.
    pub fn keep_only_quiet_run(&mut self) {
        self.positions = self.quiet_run().to_vec();
    }

    /// How often the present position has come, this time included.
    pub fn occurrences(&self) -> usize {
        let position = self.position();
        let run = self.quiet_run().iter();
        run.filter(|earlier| position.repeats(earlier)).count()
    }

    /// How the game has ended, if it has. `chance` tells whether the game has dice.
    pub fn ending(&self, chance: bool) -> Option<Ending> {
        if let Some(ending) = self.position().ending(chance) {
            return Some(ending);
        }
        let quiet_moves = self.quiet_run().len() - 1;
        if self.occurrences() >= OCCURRENCES_TO_END {
            Some(Ending::Repetition)
        } else if quiet_moves >= MAX_QUIET_MOVES {
            Some(Ending::NoProgress)
        } else {
            None
        }
    }
}
