//! The computer opponent: one search for every rule set, five levels of it, and the coach.
//!
//! Ask with a [`Question`]. [`Level::choose`] gives a move to play, [`hint`] and [`review`] give advice
//! with a reason, and [`analyse`] gives all that the search found. Each call blocks until it reaches its
//! limits or its `stop` flag is set, and keeps nothing for the next.
//!
//! From the top down: `analysis` starts the threads, `deepening` runs each of them one depth after another,
//! and `search` is the alpha-beta search. That knows a game only as a `Node`: `general` is any rule set,
//! and `packed` a faster Togyzkumalak that is judged by the `network`.

mod analysis;
mod coach;
mod deepening;
mod general;
mod level;
mod network;
mod node;
mod ordering;
mod packed;
mod perft;
mod repetition;
mod search;
mod stakes;
mod table;

pub use analysis::{Analysis, Limits, MAX_DEPTH, Question, analyse};
pub use coach::{Advice, Why, hint, review};
pub use level::Level;
pub use node::PEBBLE;
pub use perft::perft;
#[cfg(feature = "internals")]
pub use {
    analysis::search,
    coach::why,
    general::General,
    network::{Features, HIDDEN, INPUTS, Network, ROWS, UNIT},
    node::{Node, Stores},
    packed::Packed,
    perft::sequences,
    stakes::Stakes,
};
