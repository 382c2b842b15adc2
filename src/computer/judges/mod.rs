//! How good a position is, without a search: the [`Judge`] trait.
//!
//! A [`Network`] judges each game that has been trained, and [`RulesOfThumb`] any other.

mod cup_inputs;
pub mod network;
mod rules_of_thumb;
mod shipped;
mod togyzkumalak_inputs;
mod vectors;

pub use network::Network;
pub use rules_of_thumb::RulesOfThumb;
pub use shipped::Shipped;

use crate::rules::MAX_PITS;

/// Every figure is from the side of the player to move.
pub trait Judge<N>: Sync {
    /// A guess at the final lead, in hundredths of a pebble.
    fn estimate(&self, node: &N) -> i32;

    /// More than the estimate, from a judge that knows more.
    fn outlook(&self, _node: &N) -> Option<Outlook> {
        None
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outlook {
    pub estimate: i32,
    /// How far off the estimate is on average, in positions like this one.
    pub doubt: i32,
    /// For each pit, a hundred times the logarithm of the odds that it is the best move.
    pub promise: [i32; MAX_PITS],
}
