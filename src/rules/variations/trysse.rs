//! Trysse: twos and threes in the mover's own row are captured, and an empty opponent must be fed.

use crate::rules::sowing::Sowing;
use crate::rules::variation::{ExtraMove, Target};
use crate::rules::{Hole, Pit, Pits, Place, Position, Remark, Variation};

pub const RULES: Variation = Variation {
    name: "trysse",
    extra_move: ExtraMove::Never,
    target: Target::Fixed(21),
    legal,
    play,
    ..Variation::SIX_CUPS
};

fn legal(position: &Position) -> Pits {
    let mover = position.mover();
    let occupied = position.occupied(mover);
    if !position.occupied(mover.opponent()).is_empty() {
        return occupied;
    }
    let feeds =
        |pit: &Pit| pit.index() + usize::from(position.row(mover)[pit.index()]) >= position.width();
    occupied.filter(feeds).collect()
}

fn play(sowing: &mut Sowing, from: Hole) -> Place {
    let hand = sowing.lift(from);
    let last = sowing.sow_holes(from, hand);
    if last.row == sowing.mover() && matches!(sowing.count(last), 2 | 3) {
        sowing.remark(Remark::OwnCapture(sowing.count(last)));
        sowing.capture(last);
    }
    Place::Hole(last)
}
