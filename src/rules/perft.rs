//! Counting move sequences, to compare the rules with another program's.

use super::{History, Position, Rules};

/// The number of move sequences of exactly `depth` moves, with chance off.
pub fn perft(rules: &Rules, position: &Position, depth: u32) -> u64 {
    count(rules, &mut History::new(*position), depth)
}

fn count(rules: &Rules, history: &mut History, depth: u32) -> u64 {
    if depth == 0 {
        return 1;
    }
    if history.ending(rules, false).is_some() {
        return 0;
    }
    let position = *history.position();
    let sequences = rules.legal(&position).map(|pit| {
        history.push(rules.after(&position, pit));
        let below = count(rules, history, depth - 1);
        history.pop();
        below
    });
    sequences.sum()
}
