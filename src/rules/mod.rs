//! Boards, sowing, the rule sets and positions as text. No I/O, no clock, no dice.

mod history;
mod notation;
mod place;
mod play;
mod player;
mod position;
mod ruleset;
mod sowing;
mod variation;
mod variations;

pub use history::{History, QUIET_MOVES};
pub use place::{Hole, MAX_PITS, Pit, Pits, Place};
pub use play::{Ending, IllegalMove, Move};
pub use player::{Both, Player};
pub use position::Position;
pub use ruleset::{Rules, Stones, TuzdykBan};
pub use sowing::{Remark, Step, rearrange};
pub use variation::{BoardKind, Variation};
pub use variations::VARIATIONS;
