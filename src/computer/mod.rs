//! The computer opponent: one search for every rule set, a prover for endings, twenty levels, and the coach.
//!
//! Ask a [`Searcher`] a [`Question`]. [`Level::choose`] gives a move to play, [`hint`] advice with a reason,
//! [`rank`] a score for every move, and [`Searcher::analyse`] all that was found. Each call blocks until
//! it has a proof, reaches its [`Limits`], or finds its `stop` flag set.
//!
//! | Module | Job |
//! |---|---|
//! | `level`, `rungs` | The ladder, and how strong each level is in each game |
//! | `learner` | The lower levels, which count as children do |
//! | `searcher` | Owns the `table`, and starts a `team` of threads |
//! | `thinking` | One thread: the search and the prover in turns |
//! | `search` | Alpha-beta to a depth, which asks a judge where that ends |
//! | `proof` | Plays endings out, to prove who gets what |
//! | `stakes`, `verdict` | What a finished game is worth, and what a search says of a position |
//! | `repetition` | The two rules that end a game on one path and not on another |
//! | `judges` | The networks, and rules of thumb |
//! | `nodes` | The games, as the search and the prover see them |

mod analysis;
mod busy_positions;
mod coach;
mod comparison;
mod judges;
mod learner;
mod level;
mod memory;
mod nodes;
mod perft;
mod proof;
mod question;
mod ranking;
mod repetition;
mod rungs;
mod search;
mod searcher;
mod stakes;
mod stop;
mod table;
mod team;
mod thinking;
mod timing;
mod verdict;
mod worker;

pub use analysis::{Analysis, ScoredLine};
pub use coach::{Advice, hint};
pub use comparison::{Measure, compare};
pub use level::Level;
pub use nodes::PEBBLE;
pub use perft::perft;
pub use question::{Aim, Limits, MAX_DEPTH, MAX_THREADS, Question};
pub use ranking::{Ranking, Score, rank};
pub use searcher::{
    MEGABYTE, MOST_MEGABYTES, SearchRequest, Searcher, USUAL_MEGABYTES, analyse, move_by_counting,
};
pub use timing::GameClock;
#[cfg(feature = "internals")]
pub use {
    comparison::Why,
    judges::{Judge, Network, RulesOfThumb, Shipped, network},
    learner::{Habit, Learner},
    level::MASTER_NOISE,
    nodes::{General, Kalah, Node, NodeKind, Stores, Togyzkumalak},
    perft::sequences,
    proof::{ProofStyle, ProofTask, SURE},
    ranking::RankedMove,
    rungs::Strength,
    table::{PackedEntry as TableEntry, TranspositionTable as PositionTable},
};
