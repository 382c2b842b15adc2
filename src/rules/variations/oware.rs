//! Oware: twos and threes in the opponent's row are captured in a chain, and an empty opponent must be fed.

use crate::rules::sowing::Sowing;
use crate::rules::variation::{EmptyRow, ExtraMove, WinningStore};
use crate::rules::{Hole, Pit, Place, Remark, Variation};

pub const VARIATION: Variation = Variation {
    name: "oware",
    has_seeds: true,
    extra_move: ExtraMove::Never,
    winning_store: WinningStore::Majority,
    empty_row: EmptyRow::MustBeFed,
    play,
    ..Variation::SIX_CUPS
};

fn play(sowing: &mut Sowing, from: Hole) -> Place {
    let handful = sowing.lift(from);
    let last = sowing.sow_other_holes(handful);
    if last.row != sowing.mover() {
        capture_chain(sowing, last);
    }
    Place::Hole(last)
}

/// Captures the last cup and those before it in its row, for as long as they hold two or three.
fn capture_chain(sowing: &mut Sowing, last: Hole) {
    let row = last.row;
    let counts = &sowing.position.row(row)[..=last.pit.index()];
    let chain = counts
        .iter()
        .rev()
        .take_while(|count| matches!(count, 2 | 3));
    let cups = chain.clone().count();
    let stones: u8 = chain.sum();
    if cups == 0 {
        return;
    }
    if stones == sowing.position.row_total(row) {
        sowing.remark(Remark::WouldTakeAll);
        return;
    }
    sowing.remark(Remark::ChainCapture(stones));
    for back in 0..cups {
        let pit = Pit::at(last.pit.index() - back);
        sowing.capture(Hole { row, pit });
    }
}
