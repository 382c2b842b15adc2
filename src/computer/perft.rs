//! Counting move sequences, to compare the rules with another program's.

use super::general::General;
use super::network::Network;
use super::node::Node;
use super::packed::Packed;
use super::trail::Trail;
use crate::rules::{Position, Rules};

/// The number of move sequences of exactly `depth` moves, with chance off.
pub fn perft(position: &Position, depth: u32) -> u64 {
    let rules = position.rules();
    if Packed::suits(rules) {
        sequences(rules, &Packed::new(position, Network::shipped()), depth)
    } else {
        sequences(
            rules,
            &General {
                position: *position,
            },
            depth,
        )
    }
}

pub fn sequences<N: Node>(rules: Rules, root: &N, depth: u32) -> u64 {
    let mut counter = Counter {
        target: rules.target(false).map_or(i32::MAX, i32::from),
        trail: Trail::new::<N>(&[]),
    };
    if depth == 0 {
        1
    } else {
        counter.count(root, depth)
    }
}

struct Counter {
    target: i32,
    trail: Trail,
}

impl Counter {
    /// The last moves are counted, not played.
    #[inline(always)]
    fn count(&mut self, node: &impl Node, depth: u32) -> u64 {
        let (mine, theirs) = node.stores();
        match depth {
            _ if mine.max(theirs) >= self.target => 0,
            1 if self.trail.allows(node) => node.moves().0.count_ones().into(),
            1 => 0,
            _ => self.descend(node, depth),
        }
    }

    fn descend(&mut self, node: &impl Node, depth: u32) -> u64 {
        if !self.trail.enter(node, node.key()) {
            return 0;
        }
        let total = node
            .moves()
            .map(|pit| self.count(&node.play(pit), depth - 1))
            .sum();
        self.trail.leave();
        total
    }
}
