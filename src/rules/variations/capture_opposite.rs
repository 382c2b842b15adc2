//! Capture Opposite: a last stone in an own empty cup draws the stones across into that cup.

use crate::rules::sowing::Sowing;
use crate::rules::{Hole, Place, Remark, Variation};

pub const RULES: Variation = Variation {
    name: "capture-opposite",
    play,
    ..Variation::SIX_CUPS
};

fn play(sowing: &mut Sowing, from: Hole) -> Place {
    let last = sowing.sow_through_home(from);
    if let Some((_, across)) = sowing.lone_stone_facing(last) {
        sowing.remark(Remark::GatherAcross(sowing.count(across)));
        sowing.carry(across, last);
    }
    last
}
