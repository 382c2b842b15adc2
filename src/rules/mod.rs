//! Boards, sowing, the rule sets and positions as text. No I/O, no clock, no dice.

mod history;
mod notation;
mod place;
mod player;
mod position;
mod ruleset;
mod sowing;
mod variation;
mod variations;

pub use history::{History, QUIET_MOVES};
pub use place::{Hole, MAX_PITS, Pit, Pits, Place};
pub use player::{Both, Player};
pub use position::Position;
pub use ruleset::{Ending, Move, Rules, STONES, TuzdykBan};
pub use sowing::{Remark, Step, rearrange};
pub use variation::{Board, Variation};
pub use variations::VARIATIONS;
