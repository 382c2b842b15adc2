//! The computer opponent: one search for every rule set, and five levels of it.

mod coach;
mod general;
mod level;
mod network;
mod node;
mod ordering;
mod packed;
mod perft;
mod search;
mod table;
mod think;
mod trail;

pub use coach::{Advice, Why, hint, review};
pub use level::Level;
pub use node::PEBBLE;
pub use perft::perft;
pub use think::{Limits, MAX_DEPTH, Question, analyse};
#[cfg(feature = "internals")]
pub use {
    coach::why,
    general::General,
    network::*,
    node::Node,
    packed::Packed,
    perft::sequences,
    search::Stakes,
    think::{Analysis, search},
};
