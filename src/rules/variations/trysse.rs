//! Trysse: twos and threes in the mover's own row are captured, and an empty opponent must be fed.

use crate::rules::sowing::Sowing;
use crate::rules::variation::{EmptyRow, ExtraMove, WinningStore};
use crate::rules::{Hole, Place, Remark, Variation};

pub const VARIATION: Variation = Variation {
    name: "trysse",
    extra_move: ExtraMove::Never,
    winning_store: WinningStore::Fixed(21),
    empty_row: EmptyRow::MustBeFed,
    play,
    ..Variation::SIX_CUPS
};

fn play(sowing: &mut Sowing, from: Hole) -> Place {
    let handful = sowing.lift(from);
    let last = sowing.sow_holes(handful);
    if last.row == sowing.mover() && matches!(sowing.count(last), 2 | 3) {
        sowing.remark(Remark::OwnCapture(sowing.count(last)));
        sowing.capture(last);
    }
    Place::Hole(last)
}
