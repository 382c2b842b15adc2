//! Who has played, and what each has done.
//!
//! [`People`] is what comes of a journal: of each game that has a record, and each [`PlayerChange`], in
//! their order. So two copies of the program agree as soon as they have read the same entries.

mod change;
mod game;
mod name;
mod people;
mod progress;
mod standing;

pub use change::{Deed, PlayerChange};
pub use game::{GameEnd, GameSummary, NamedGame};
pub use name::{NAMELESS, NameKey, learners_name, tidy_name};
pub use people::{OwnGame, People, Person};
pub use progress::{Achievement, Progress};
pub use standing::{GameVerdict, Standing, rating_of_level};
