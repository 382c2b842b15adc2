//! The computer opponent: one search for every rule set, and five levels of it.

mod general;
mod level;
mod node;
mod ordering;
mod search;
mod table;
mod think;

pub use level::Level;
pub use node::PEBBLE;
pub use think::{Analysis, Limits, MAX_DEPTH, Question, analyse};
