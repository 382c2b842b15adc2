//! What a coach works with: games with notes, files of games, reviews and problems. No I/O.
//!
//! | Module | Job |
//! |---|---|
//! | `annotated`, `note` | A [`Study`]: a game with its variations and comments, and the changes to it |
//! | `outline` | A study in the order in which it is written down |
//! | `collection` | Many games: searching them, and what was played from a position |
//! | `review` | A game's turning points |
//! | `problems` | Finding problems, and the built-in ones |

mod annotated;
mod collection;
mod note;
mod outline;
mod problems;
mod review;

pub use annotated::{AtEnd, MAX_LINES, MAX_NESTING, Study, StudyRefusal};
pub use collection::{
    ChangedStudy, Collection, Continuation, Lineage, ListedGame, Mistake, Placement, PlayedFrom,
    StudyFile,
};
pub use note::{Incident, MoveMark, Note, append_text};
pub use outline::{OutlinePart, OutlinedMove};
pub use problems::{
    BUILT_IN_PROBLEMS, HIGHEST_LEVEL, ON_A_WORKSHEET, Problem, ProblemFinder, Selection, Theme,
    spread,
};
#[cfg(feature = "internals")]
pub use problems::{Scrutiny, problem_at, problems_in};
pub use review::{Effort, Review, Slip, Weight};
