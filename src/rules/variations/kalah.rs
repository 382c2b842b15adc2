//! Kalah, the shop-bought game: extra moves, captures across, and an end when either row is empty.

use crate::rules::sowing::Sowing;
use crate::rules::variation::{EmptyRow, ExtraMove, sow_plainly};
use crate::rules::{Hole, Place, Variation};

pub const VARIATION: Variation = Variation {
    name: "kalah",
    extra_move: ExtraMove::Always,
    empty_row: EmptyRow::EndsGame,
    play,
    ..Variation::SIX_CUPS
};

fn play(sowing: &mut Sowing, from: Hole) -> Place {
    let last = sow_plainly(sowing, from);
    if let Some(across) = sowing.cup_facing_lone_stone(last) {
        sowing.capture_facing_cups(across);
    }
    last
}
