//! Counting move sequences, to compare the rules with another program's.

use super::general::General;
use super::network::Network;
use super::node::Node;
use super::packed::Packed;
use super::trail::Trail;
use crate::rules::{Position, Rules};

/// The number of move sequences of exactly `depth` moves, with chance off.
pub fn perft(rules: &Rules, position: &Position, depth: u32) -> u64 {
    if Packed::suits(rules) {
        sequences(rules, &Packed::new(rules, position, Network::shipped()), depth)
    } else {
        sequences(rules, &General { rules, position: *position }, depth)
    }
}

pub fn sequences<N: Node>(rules: &Rules, root: &N, depth: u32) -> u64 {
    let target = rules.target(false).map_or(i32::MAX, i32::from);
    if depth == 0 { 1 } else { count(root, target, &mut Trail::new::<N>(&[]), depth) }
}

#[inline]
fn count(node: &impl Node, target: i32, trail: &mut Trail, depth: u32) -> u64 {
    let (mine, theirs) = node.stores();
    if mine.max(theirs) >= target || !trail.enter(node, node.key()) {
        return 0;
    }
    let moves = node.moves();
    let total = if depth == 1 {
        moves.0.count_ones().into()
    } else {
        moves.map(|pit| count(&node.play(pit), target, trail, depth - 1)).sum()
    };
    trail.leave();
    total
}
