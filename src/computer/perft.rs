//! Counting move sequences ("perft"), to compare the rules with another program's.

use super::nodes::{General, Kalah, Node, NodeKind, Togyzkumalak};
use super::repetition::SearchPath;
use crate::rules::{Position, Rules};

/// The number of move sequences of exactly `depth` moves, with chance off.
///
/// ```
/// use togyz::internals::{Rules, perft};
///
/// assert_eq!(perft(&Rules::default().start(), 2), 73);
/// ```
pub fn perft(position: &Position, depth: u32) -> u64 {
    let rules = position.rules();
    match NodeKind::of(rules.variation()) {
        NodeKind::Togyzkumalak => sequences(rules, &Togyzkumalak::new(position), depth),
        NodeKind::Kalah => sequences(rules, &Kalah::new(position), depth),
        NodeKind::General => sequences(rules, &General::new(position), depth),
    }
}

/// As [`perft`], with any kind of node.
pub fn sequences<N: Node>(rules: Rules, root: &N, depth: u32) -> u64 {
    if depth == 0 {
        return 1;
    }
    let mut counter = PerftCounter {
        target: rules.target(false).map_or(i32::MAX, i32::from),
        path: SearchPath::after::<N>(&[]),
    };
    counter.count(root, depth)
}

struct PerftCounter {
    /// The store that ends the game. With none, it is out of reach.
    target: i32,
    path: SearchPath,
}

impl PerftCounter {
    /// Inlined into `descend`, so that the many nodes of the last level cost no call.
    #[inline(always)]
    fn count(&mut self, node: &impl Node, depth: u32) -> u64 {
        if node.stores().greater() >= self.target {
            0
        } else if depth > 1 {
            self.descend(node, depth)
        } else if self.path.goes_on_at(node) {
            // The last moves are counted, not played.
            node.moves().len() as u64
        } else {
            0
        }
    }

    fn descend(&mut self, node: &impl Node, depth: u32) -> u64 {
        if self.path.enter(node, node.key()).is_err() {
            return 0;
        }
        let mut total = 0;
        for pit in node.moves() {
            total += self.count(&node.play(pit), depth - 1);
        }
        self.path.leave();
        total
    }
}
