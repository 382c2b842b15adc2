//! A change of the board as a list of small steps, which a front end can animate without knowing why they happen.

use super::{Arrangement, Hole, Place, Position, Remark};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// Pebbles go into the hand.
    Lift { from: Hole, count: u8 },
    /// One pebble falls from the hand.
    Drop { to: Place },
    /// The pebble that just fell into a tuzdyk goes on to its owner's store.
    Hop { from: Hole, to: Place },
    /// Pebbles go straight from one place to another.
    Carry { from: Place, to: Place, count: u8 },
    /// A hole becomes the tuzdyk of the other row's player.
    MakeTuzdyk(Hole),
    /// Why the next steps happen, or why nothing does.
    Remark(Remark),
}

/// The carries that turn one position into another, if both have the same board and as many pebbles.
pub fn rearrange(before: &Position, after: &Position) -> Option<Vec<Step>> {
    let total = |position: &Position| Arrangement::of(*position).total();
    if before.width() != after.width() || total(before) != total(after) {
        return None;
    }
    let mut position = *before;
    let mut steps = Vec::new();
    for from in before.places() {
        for to in before.places() {
            let spare = position.count(from).saturating_sub(after.count(from));
            let lacking = after.count(to).saturating_sub(position.count(to));
            let count = spare.min(lacking);
            if count > 0 {
                *position.count_mut(from) -= count;
                *position.count_mut(to) += count;
                steps.push(Step::Carry { from, to, count });
            }
        }
    }
    Some(steps)
}
