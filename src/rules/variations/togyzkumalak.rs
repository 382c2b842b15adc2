//! Togyzkumalak: nine pits of nine, even captures and the tuzdyk.

use crate::rules::sowing::Sowing;
use crate::rules::variation::{ExtraMove, Target};
use crate::rules::{BoardKind, Hole, Place, Remark, Variation};

pub const RULES: Variation = Variation {
    name: "togyzkumalak",
    board: BoardKind::Kazakh,
    pits: 9,
    stones: 9,
    has_tuzdyk: true,
    chance_by_default: true,
    extra_move: ExtraMove::Never,
    target: Target::Majority,
    legal: |position| position.occupied(position.mover()),
    play,
};

fn play(sowing: &mut Sowing, from: Hole) -> Place {
    let mut hand = sowing.lift(from);
    if hand > 1 {
        sowing.drop(Place::Hole(from));
        hand -= 1;
    }
    let last = sowing.sow_holes(from, hand);
    if last.row != sowing.mover() {
        match sowing.count(last) {
            // The pebble fell into a tuzdyk and has gone on.
            0 => {}
            3 if sowing.position.rules().variation().has_tuzdyk => try_tuzdyk(sowing, last),
            count if count % 2 == 0 => {
                sowing.remark(Remark::EvenCapture(count));
                sowing.capture(last);
            }
            _ => {}
        }
    }
    Place::Hole(last)
}

fn try_tuzdyk(sowing: &mut Sowing, hole: Hole) {
    if let Some(reason) = sowing.position.tuzdyk_bar(hole) {
        return sowing.remark(reason);
    }
    sowing.remark(Remark::Tuzdyk);
    sowing.capture(hole);
    sowing.claim(hole);
}
