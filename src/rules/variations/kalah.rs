//! Kalah, the shop-bought game: extra moves, captures across, and an end when either row is empty.

use crate::rules::sowing::Sowing;
use crate::rules::variation::ExtraMove;
use crate::rules::{Hole, Pits, Place, Position, Remark, Variation};

pub const RULES: Variation = Variation {
    name: "kalah",
    extra_move: ExtraMove::Always,
    legal,
    play,
    ..Variation::SIX_CUPS
};

fn legal(position: &Position) -> Pits {
    let mover = position.mover();
    if position.occupied(mover.opponent()).is_empty() {
        Pits::default()
    } else {
        position.occupied(mover)
    }
}

fn play(sowing: &mut Sowing, from: Hole) -> Place {
    let last = sowing.sow_through_home(from);
    if let Some((own, across)) = sowing.lone_stone_facing(last) {
        sowing.remark(Remark::CaptureAcross(sowing.count(across) + 1));
        sowing.capture(across);
        sowing.capture(own);
    }
    last
}
