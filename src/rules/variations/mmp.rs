//! MMP: a last stone in one of the mover's own filled cups lifts that cup and sows on.

use crate::rules::sowing::Sowing;
use crate::rules::variation::ExtraMove;
use crate::rules::{Hole, Place, Remark, Variation};

pub const RULES: Variation = Variation {
    name: "mmp",
    extra_move: ExtraMove::Always,
    play,
    ..Variation::SIX_CUPS
};

/// The relay always ends: each lap leaves a stone in the home.
fn play(sowing: &mut Sowing, mut from: Hole) -> Place {
    loop {
        match sowing.sow_through_home(from) {
            Place::Hole(last) if last.row == sowing.mover() && sowing.count(last) > 1 => {
                sowing.remark(Remark::Relay);
                from = last;
            }
            last => return last,
        }
    }
}
