//! Capture Opposite: a last stone in an own empty cup draws the stones across into that cup.

use crate::rules::sowing::Sowing;
use crate::rules::variation::sow_plainly;
use crate::rules::{Hole, Place, Remark, Variation};

pub const VARIATION: Variation = Variation {
    name: "capture-opposite",
    play,
    ..Variation::SIX_CUPS
};

fn play(sowing: &mut Sowing, from: Hole) -> Place {
    let last = sow_plainly(sowing, from);
    if let Some(across) = sowing.cup_facing_lone_stone(last) {
        sowing.remark(Remark::GatherAcross(sowing.count(across)));
        sowing.carry(across, last);
    }
    last
}
