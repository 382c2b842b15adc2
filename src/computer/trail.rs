//! The positions on the way to the node in hand, for the rules that make every game end.

use super::node::Node;
use crate::rules::{Player, QUIET_MOVES};

#[derive(Clone, Copy)]
struct Visit {
    key: u64,
    mover: Player,
    stored: i32,
    /// Moves since a store last grew.
    quiet: usize,
    is_second: bool,
}

pub struct Trail {
    visits: Vec<Visit>,
    doubles: usize,
}

impl Trail {
    /// Room is made at once for the deepest search.
    pub fn new<N: Node>(past: &[N]) -> Self {
        let mut trail = Self {
            visits: Vec::with_capacity(past.len() + 512),
            doubles: 0,
        };
        for node in past {
            trail.enter(node, node.key());
        }
        trail
    }

    /// The positions since a store last grew, if `node` came next.
    #[inline]
    fn quiet_run(&self, node: &impl Node) -> &[Visit] {
        let (mine, theirs) = node.stores();
        let length = self
            .visits
            .last()
            .filter(|last| last.stored == mine + theirs)
            .map_or(0, |last| last.quiet + 1);
        &self.visits[self.visits.len() - length..]
    }

    /// Whether the game goes on at a node, for one that will not be entered. Mostly its key is not needed.
    #[inline]
    pub fn allows(&mut self, node: &impl Node) -> bool {
        const SHORTEST_DOUBLE_CYCLE: usize = 4;
        let too_soon = self
            .visits
            .last()
            .is_none_or(|last| last.quiet + 1 < SHORTEST_DOUBLE_CYCLE);
        too_soon || self.enter(node, node.key()).then(|| self.leave()).is_some()
    }

    /// Steps on to a node, unless the game would end there by repetition or for lack of progress.
    #[inline]
    pub fn enter(&mut self, node: &impl Node, key: u64) -> bool {
        let ((mine, theirs), mover, run) = (node.stores(), node.mover(), self.quiet_run(node));
        let (quiet, seen) = (
            run.len(),
            run.iter()
                .filter(|visit| visit.key == key && visit.mover == mover)
                .count(),
        );
        let goes_on = seen < 2 && quiet < QUIET_MOVES;
        if goes_on {
            self.visits.push(Visit {
                key,
                mover,
                stored: mine + theirs,
                quiet,
                is_second: seen == 1,
            });
            self.doubles += seen;
        }
        goes_on
    }

    #[inline]
    pub fn leave(&mut self) {
        self.doubles -= usize::from(self.visits.pop().is_some_and(|visit| visit.is_second));
    }

    /// Whether a position stands twice on the trail. Below it, values found on other trails may be wrong.
    pub fn has_doubles(&self) -> bool {
        self.doubles > 0
    }
}
