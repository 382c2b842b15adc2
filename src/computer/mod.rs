//! The computer opponent: one search for every rule set, five levels of it, and the coach.
//!
//! Ask with a [`Question`]. [`Level::choose`] gives a move to play, [`hint`] gives advice with a
//! reason, [`rank`] a score for every move, and [`analyse`] all that the search found. Each call blocks until it reaches its
//! limits or its `stop` flag is set, and keeps nothing for the next.
//!
//! From the top down: `analysis` starts the threads, `deepening` runs each of them one depth after another,
//! and `search` is the alpha-beta search. That knows a game only as a `Node`: `general` is any rule set,
//! and `packed` a faster Togyzkumalak that is judged by the `network`.

mod analysis;
mod coach;
mod comparison;
mod deepening;
mod general;
mod level;
mod network;
mod node;
mod ordering;
mod packed;
mod perft;
mod ranking;
mod repetition;
mod search;
mod stakes;
mod table;

pub use analysis::{
    Analysis, Limits, MAX_DEPTH, Question, analyse, analyse_for, analyse_without, move_by_counting,
};
pub use coach::{Advice, hint};
pub use comparison::{Measure, compare};
pub use level::Level;
pub use node::PEBBLE;
pub use perft::perft;
pub use ranking::{Ranking, Score, rank};
pub use stakes::Aim;
#[cfg(feature = "internals")]
pub use {
    analysis::search,
    comparison::Why,
    general::General,
    network::{Features, HIDDEN, INPUTS, Network, ROWS, UNIT},
    node::{Node, Stores},
    packed::Packed,
    perft::sequences,
    ranking::RankedMove,
    stakes::Stakes,
};
