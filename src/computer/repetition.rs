//! The search's own record of the positions that lead to the node in hand, for the two rules that make
//! every game end. It does what `rules::History` does, with hashes in place of positions.
//!
//! Each [`Path::enter`] that succeeds is followed by a [`Path::leave`].

use super::node::Node;
use crate::rules::{MAX_QUIET_MOVES, OCCURRENCES_TO_END, Player};

/// More than the deepest search needs, so that a search never has to allocate.
const SPARE_CAPACITY: usize = 512;

/// A position takes at least two moves to come again, and has to do so twice.
const FEWEST_MOVES_TO_REPETITION: usize = 4;

#[derive(Clone, Copy)]
struct Visit {
    key: u64,
    mover: Player,
    /// The pebbles in both stores.
    stored: i32,
    /// Moves since a store last grew.
    quiet_moves: usize,
    /// How often the same position stands earlier on the path.
    earlier_occurrences: u8,
}

pub struct Path {
    visits: Vec<Visit>,
    /// The visits to a position that had been visited before.
    repeats: usize,
}

/// The game ends at a node, by repetition or for lack of progress.
pub struct GameEnds;

impl Path {
    /// A path that begins with the positions of an unfinished game.
    pub fn after<N: Node>(past: &[N]) -> Self {
        let mut path = Self {
            visits: Vec::with_capacity(past.len() + SPARE_CAPACITY),
            repeats: 0,
        };
        for node in past {
            if path.enter(node, node.key()).is_err() {
                break;
            }
        }
        path
    }

    /// Steps on to a node, unless the game ends there.
    #[inline]
    pub fn enter(&mut self, node: &impl Node, key: u64) -> Result<(), GameEnds> {
        let visit = self.visit(node, key)?;
        self.repeats += usize::from(visit.earlier_occurrences);
        self.visits.push(visit);
        Ok(())
    }

    #[inline]
    pub fn leave(&mut self) {
        if let Some(visit) = self.visits.pop() {
            self.repeats -= usize::from(visit.earlier_occurrences);
        }
    }

    /// Whether the game goes on at a node that will not be entered. Mostly that needs no key.
    #[inline]
    pub fn goes_on_at(&self, node: &impl Node) -> bool {
        let too_soon_to_end = match self.visits.last() {
            Some(last) => last.quiet_moves + 1 < FEWEST_MOVES_TO_REPETITION,
            None => true,
        };
        too_soon_to_end || self.visit(node, node.key()).is_ok()
    }

    /// Whether a position stands twice on the path. Below it, values found on other paths may be wrong.
    pub fn has_repeats(&self) -> bool {
        self.repeats > 0
    }

    /// The visit that a node would be, if it came next.
    #[inline]
    fn visit(&self, node: &impl Node, key: u64) -> Result<Visit, GameEnds> {
        let mover = node.mover();
        let stored = node.stores().total();
        let quiet_moves = match self.visits.last() {
            Some(last) if last.stored == stored => last.quiet_moves + 1,
            Some(_) | None => 0,
        };
        // Stores never shrink, so no position from before one grew can come again.
        let quiet_run = &self.visits[self.visits.len() - quiet_moves..];
        let is_same = |earlier: &&Visit| earlier.key == key && earlier.mover == mover;
        let earlier_occurrences = quiet_run.iter().filter(is_same).count();
        if earlier_occurrences + 1 >= OCCURRENCES_TO_END || quiet_moves >= MAX_QUIET_MOVES {
            return Err(GameEnds);
        }
        Ok(Visit {
            key,
            mover,
            stored,
            quiet_moves,
            earlier_occurrences: earlier_occurrences as u8,
        })
    }
}
