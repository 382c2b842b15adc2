//! The games, a file each. A new one needs its `mod` line, its place in [`VARIATIONS`],
//! and its words in `locales/`.

mod bestemshe;
mod capture_opposite;
mod capture_to_home;
mod kalah;
mod mangala;
mod mmp;
mod oware;
mod togyzkumalak;
mod traditional;
mod trysse;

use super::Variation;

/// Every game, in the order of the New Game dialog. The first is the default.
pub static VARIATIONS: &[&Variation] = &[
    &togyzkumalak::VARIATION,
    &bestemshe::VARIATION,
    &mmp::VARIATION,
    &traditional::VARIATION,
    &capture_to_home::VARIATION,
    &capture_opposite::VARIATION,
    &trysse::VARIATION,
    &kalah::VARIATION,
    &oware::VARIATION,
    &mangala::VARIATION,
];
