//! Mangala: Togyzkumalak's sowing and even captures, with Kalah's homes and captures across.
//! The player who runs out of stones takes the opponent's.

use crate::rules::sowing::Sowing;
use crate::rules::variation::{EmptyRow, ExtraMove, Leftovers};
use crate::rules::{Hole, Place, Remark, Variation};

pub const VARIATION: Variation = Variation {
    name: "mangala",
    extra_move: ExtraMove::Always,
    empty_row: EmptyRow::EndsGame,
    leftovers: Leftovers::ToEmptyRow,
    play,
    ..Variation::SIX_CUPS
};

fn play(sowing: &mut Sowing, from: Hole) -> Place {
    let handful = sowing.lift_and_put_one_back(from);
    let last = sowing.sow_holes_and_home(handful);
    if let Some(across) = sowing.cup_facing_lone_stone(last) {
        sowing.capture_facing_cups(across);
    } else if let Place::Hole(cup) = last
        && cup.row != sowing.mover()
        && sowing.count(cup).is_multiple_of(2)
    {
        sowing.remark(Remark::EvenCup(sowing.count(cup)));
        sowing.capture(cup);
    }
    last
}
