//! How often a proof has left each row behind it.
//!
//! An ending has many good moves. If the winner keeps to the same rows whatever the loser shuffles
//! in theirs, the lines run together again, and the proof is many times smaller.

use std::sync::atomic::{AtomicU16, Ordering::Relaxed};

use crate::computer::nodes::Node;
use crate::rules::{Both, Player};

const PLACES: usize = 1 << 16;

/// Shared by the threads of a search. Rows that share a place only blur the hint.
pub struct Habits {
    counts: Both<Vec<AtomicU16>>,
}

impl Habits {
    pub fn new() -> Self {
        Self {
            counts: Both::from_fn(|_| bytemuck::zeroed_vec(PLACES)),
        }
    }

    /// The logarithm of the count, for the row that a player has left in a node.
    #[inline]
    pub fn strength(&self, node: &impl Node, player: Player) -> i32 {
        (u32::from(self.count(node, player).load(Relaxed)) + 1).ilog2() as i32
    }

    #[inline]
    pub fn strengthen(&self, node: &impl Node, player: Player) {
        let count = self.count(node, player);
        count.store(count.load(Relaxed).saturating_add(1), Relaxed);
    }

    #[inline]
    fn count(&self, node: &impl Node, player: Player) -> &AtomicU16 {
        &self.counts[player][node.row_key(player) as usize % PLACES]
    }
}
