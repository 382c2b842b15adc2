//! MMP: a last stone in one of the mover's own filled cups lifts that cup and sows on.

use crate::rules::sowing::Sowing;
use crate::rules::variation::{ExtraMove, sow_plainly};
use crate::rules::{Hole, Place, Remark, Variation};

pub const VARIATION: Variation = Variation {
    name: "mmp",
    extra_move: ExtraMove::Always,
    play,
    ..Variation::SIX_CUPS
};

/// The relay always ends: each lap leaves a stone in the home.
fn play(sowing: &mut Sowing, from: Hole) -> Place {
    let mut last = sow_plainly(sowing, from);
    while let Place::Hole(cup) = last
        && cup.row == sowing.mover()
        && sowing.count(cup) > 1
    {
        sowing.remark(Remark::Relay);
        last = sow_plainly(sowing, cup);
    }
    last
}
