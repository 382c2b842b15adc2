//! Which moves to try first.

use super::node::Node;
use crate::rules::{Both, MAX_PITS, Pit, Pits, Player};

/// How often each pit has lately refuted a line.
#[derive(Default)]
pub struct Merits(Both<[i32; MAX_PITS]>);

impl Merits {
    const LIMIT: i32 = 4096;

    pub fn reward(&mut self, player: Player, pit: Pit, amount: i32) {
        let merit = &mut self.0[player][pit.index()];
        *merit += amount - *merit * amount.abs() / Self::LIMIT;
    }
}

/// The moves of a node, the most promising first. Most nodes need only the table's move,
/// so the others are ranked only when they are asked for.
pub struct Picker {
    first: Option<Pit>,
    left: Pits,
    ranks: Option<[i32; MAX_PITS]>,
}

impl Picker {
    pub fn new(moves: Pits, first: Option<Pit>) -> Self {
        Self {
            first: first.filter(|&pit| moves.contains(pit)),
            left: moves,
            ranks: None,
        }
    }

    pub fn next(&mut self, node: &impl Node, merits: &Merits) -> Option<Pit> {
        let left = self.left;
        let pit = self.first.take().or_else(|| {
            let ranks = self.ranks.get_or_insert_with(|| rank(node, left, merits));
            left.max_by_key(|pit| ranks[pit.index()])
        })?;
        self.left.0 &= !(1 << pit.index());
        Some(pit)
    }
}

fn rank(node: &impl Node, moves: Pits, merits: &Merits) -> [i32; MAX_PITS] {
    let mut ranks = merits.0[node.mover()];
    for pit in moves {
        let child = node.play(pit);
        let (mine, theirs) = child.stores();
        let promise = if child.mover() == node.mover() {
            mine - theirs + 4
        } else {
            theirs - mine
        };
        ranks[pit.index()] += promise * Merits::LIMIT / 2;
    }
    ranks
}
