//! Capture To Home: a last stone in an own empty cup sends the stones across to the home.

use crate::rules::sowing::Sowing;
use crate::rules::{Hole, Place, Remark, Variation};

pub const RULES: Variation = Variation {
    name: "capture-to-home",
    play,
    ..Variation::SIX_CUPS
};

fn play(sowing: &mut Sowing, from: Hole) -> Place {
    let last = sowing.sow_through_home(from);
    if let Some((_, across)) = sowing.lone_stone_facing(last) {
        sowing.remark(Remark::CaptureAcross(sowing.count(across)));
        sowing.capture(across);
    }
    last
}
