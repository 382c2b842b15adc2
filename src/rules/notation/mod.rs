//! Positions as text, in PlayStrategy's form. [`super::Rules::read_position`] reads one, and `Display` writes one.
//!
//! ```text
//! 13S,2S,12S,3S,2S,1S,1,12S,12S/12S,2S,13S,13S,t,3S,12S,12S,1S 22 15 S 4
//! ```
//!
//! That is North's row from its last pit to its first, South's row from its first to its last, South's store,
//! North's store, the mover and the move number. `13S` is thirteen pebbles, a bare number is so many
//! empty pits, and `t` is a tuzdyk.
//!
//! Aualé's form is read too: South's row, North's row, the two stores and the mover, with dashes between.

mod moves;
mod read;
mod write;

pub use read::{PositionError, is_auales_position};

/// What the text says of one pit.
#[derive(Clone, Copy, PartialEq)]
enum PitText {
    Pebbles(u8),
    Tuzdyk,
}

impl PitText {
    const EMPTY: Self = Self::Pebbles(0);
}
