//! The positions of a game so far, for the two rules that make every game end.

use super::{Ending, Position};

/// Moves in a row that may add nothing to a store.
pub const QUIET_MOVES: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History(Vec<Position>);

impl History {
    pub fn new(start: Position) -> Self {
        Self(vec![start])
    }

    pub fn position(&self) -> &Position {
        &self.0[self.0.len() - 1]
    }

    pub fn previous(&self) -> Option<&Position> {
        self.0.iter().nth_back(1)
    }

    pub fn push(&mut self, position: Position) {
        self.0.push(position);
    }

    /// The positions since a store last grew, the present one last. No earlier one can come again.
    pub fn quiet_run(&self) -> &[Position] {
        let stored = self.position().stored();
        let length = self
            .0
            .iter()
            .rev()
            .take_while(|earlier| earlier.stored() == stored)
            .count();
        &self.0[self.0.len() - length..]
    }

    pub fn ending(&self, chance: bool) -> Option<Ending> {
        let (position, run) = (self.position(), self.quiet_run());
        position.ending(chance).or_else(|| {
            if run
                .iter()
                .filter(|earlier| position.repeats(earlier))
                .count()
                >= 3
            {
                Some(Ending::Repetition)
            } else {
                (run.len() > QUIET_MOVES).then_some(Ending::NoProgress)
            }
        })
    }
}
