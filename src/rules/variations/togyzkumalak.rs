//! Togyzkumalak: nine pits of nine, even captures and the tuzdyk.

use crate::rules::sowing::Sowing;
use crate::rules::variation::{EmptyRow, ExtraMove, Leftovers, WinningStore};
use crate::rules::{BoardKind, Hole, Place, Remark, Variation};

pub const VARIATION: Variation = Variation {
    name: "togyzkumalak",
    board: BoardKind::Kazakh,
    pits: 9,
    stones: 9,
    has_seeds: false,
    has_tuzdyk: true,
    chance_by_default: true,
    extra_move: ExtraMove::Never,
    winning_store: WinningStore::Majority,
    empty_row: EmptyRow::PlayOn,
    leftovers: Leftovers::ToOwner,
    play,
};

fn play(sowing: &mut Sowing, from: Hole) -> Place {
    let handful = sowing.lift_and_put_one_back(from);
    let last = sowing.sow_holes(handful);
    if last.row != sowing.mover() {
        capture_or_claim(sowing, last);
    }
    Place::Hole(last)
}

fn capture_or_claim(sowing: &mut Sowing, last: Hole) {
    let has_tuzdyk = sowing.position.rules().variation().has_tuzdyk;
    match sowing.count(last) {
        // The pebble fell into a tuzdyk and has gone on.
        0 => {}
        3 if has_tuzdyk => claim_unless_barred(sowing, last),
        count if count.is_multiple_of(2) => {
            sowing.remark(Remark::EvenCapture(count));
            sowing.capture(last);
        }
        _ => {}
    }
}

fn claim_unless_barred(sowing: &mut Sowing, hole: Hole) {
    match sowing.position.check_tuzdyk(hole) {
        Ok(()) => {
            sowing.remark(Remark::Tuzdyk);
            sowing.capture(hole);
            sowing.claim_tuzdyk(hole);
        }
        Err(reason) => sowing.remark(reason),
    }
}
