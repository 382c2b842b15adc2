//! Boards, sowing, the rule sets and positions as text. No I/O, no clock, no dice.
//!
//! A [`Variation`] is one game of the family, and [`Rules`] adds the options chosen for it. They give
//! a [`Position`], which carries them from then on. Playing a pit gives a [`Move`], with the [`Step`]s
//! to animate and the next position. A [`History`] of positions tells when the game is over.
//!
//! ```
//! use togyz::internals::{Pit, Player, Rules};
//!
//! let start = Rules::default().start();
//! let seven = Pit::numbered(7).unwrap();
//!
//! let played = start.play(seven).unwrap();
//! assert_eq!(played.gain(), 10);
//! assert_eq!(played.after.mover(), Player::North);
//!
//! // South has just captured all of North's pit 6.
//! assert!(played.after.play(Pit::numbered(6).unwrap()).is_err());
//! ```

mod arrangement;
mod ending;
mod history;
mod notation;
mod pit;
mod place;
mod play;
mod player;
mod position;
mod remark;
mod ruleset;
mod sowing;
mod step;
mod stones;
mod tempo;
mod tuzdyk;
mod variation;
mod variations;

pub use arrangement::{Arrangement, Flaw};
pub use ending::Ending;
pub use history::{History, MAX_QUIET_MOVES, OCCURRENCES_TO_END};
pub use notation::{PositionError, is_auales_position};
pub use pit::{MAX_PITS, Pit, Pits};
pub use place::{Hole, Place};
pub use play::{IllegalMove, Move};
pub use player::{Both, Player};
pub use position::Position;
pub use remark::Remark;
pub use ruleset::Rules;
pub use step::{Step, rearrange};
pub use stones::Stones;
pub use tuzdyk::TuzdykBan;
pub use variation::{BoardKind, Variation};
pub use variations::VARIATIONS;
