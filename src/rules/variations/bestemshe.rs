//! Bestemshe, the children's Togyzkumalak: five pits of five and no tuzdyk.

use crate::rules::Variation;

pub const VARIATION: Variation = Variation {
    name: "bestemshe",
    pits: 5,
    stones: 5,
    has_tuzdyk: false,
    chance_by_default: false,
    ..super::togyzkumalak::VARIATION
};
