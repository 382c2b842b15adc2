//! The search's own record of the positions that lead to the node in hand, for the two rules that make
//! every game end. It does what `rules::History` does, with hashes in place of positions.
//!
//! Each [`SearchPath::enter`] that succeeds is followed by a [`SearchPath::leave`].

use super::nodes::Node;
use crate::rules::{MAX_QUIET_MOVES, OCCURRENCES_TO_END, Pit, Player};

/// More than most searches need, so that they seldom have to allocate.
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
    /// Some position has come twice in those moves.
    follows_repeat: bool,
}

#[derive(Clone)]
pub struct SearchPath {
    visits: Vec<Visit>,
}

/// The game ends at a node, by repetition or for lack of progress.
pub struct GameEnds;

impl SearchPath {
    /// A path that begins with the positions of an unfinished game.
    pub fn after<N: Node>(past: &[N]) -> Self {
        let mut path = Self {
            visits: Vec::with_capacity(past.len() + SPARE_CAPACITY),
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
        self.visits.push(visit);
        Ok(())
    }

    #[inline]
    pub fn leave(&mut self) {
        self.visits.pop();
    }

    /// Leaves out those of a line's moves that would come after the end of the game.
    pub fn cut_at_end<N: Node>(&self, mut node: N, moves: &mut Vec<Pit>) {
        let mut path = self.clone();
        let last = moves.iter().position(|&pit| {
            node = node.play(pit);
            path.enter(&node, node.key()).is_err()
        });
        if let Some(last) = last {
            moves.truncate(last + 1);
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

    /// Whether a verdict from another path holds for the node in hand, if it rests on so many quiet moves.
    /// What can be forced at all can be forced without coming to any position twice. So it needs each
    /// at most once more, which ends the game only if that has come twice already.
    #[inline]
    pub fn has_room_for(&self, quiet_moves: u8) -> bool {
        self.visits.last().is_none_or(|last| {
            !last.follows_repeat && last.quiet_moves + usize::from(quiet_moves) < MAX_QUIET_MOVES
        })
    }

    /// The visit that a node would be, if it came next.
    #[inline]
    fn visit(&self, node: &impl Node, key: u64) -> Result<Visit, GameEnds> {
        let mut visit = Visit {
            key,
            mover: node.mover(),
            stored: node.stores().total(),
            quiet_moves: 0,
            follows_repeat: false,
        };
        // Stores never shrink, so no position from before one grew can come again.
        let Some(last) = self
            .visits
            .last()
            .filter(|last| last.stored == visit.stored)
        else {
            return Ok(visit);
        };
        visit.quiet_moves = last.quiet_moves + 1;
        let mut earlier_occurrences = 0;
        if node.can_repeat() {
            let quiet_run = &self.visits[self.visits.len() - visit.quiet_moves..];
            let is_same = |earlier: &&Visit| earlier.key == key && earlier.mover == visit.mover;
            earlier_occurrences = quiet_run.iter().filter(is_same).count();
        }
        if earlier_occurrences + 1 >= OCCURRENCES_TO_END || visit.quiet_moves >= MAX_QUIET_MOVES {
            return Err(GameEnds);
        }
        visit.follows_repeat = last.follows_repeat || earlier_occurrences > 0;
        Ok(visit)
    }
}
