//! Two numbers with a dash or a colon between them, and all that they could be.

use crate::record::notation::{MovePath, WrittenMove};
use crate::record::reader::token::{Joint, Numeral, NumeralSuffix};
use crate::record::results::Stated;

#[derive(Clone, Copy)]
pub struct Pair {
    pub first: Numeral,
    pub second: Numeral,
    pub joint: Joint,
}

impl Pair {
    pub fn stated(self) -> Option<Stated> {
        let is_padded = |numeral: Numeral| numeral.digits > 1 && numeral.value < 10;
        let stated = Stated::of_pair(self.first.value, self.second.value);
        stated.filter(|_| !is_padded(self.first) && !is_padded(self.second))
    }

    pub fn is_time(self) -> bool {
        let has_minutes = self.second.digits == 2 && self.second.value < 60;
        self.joint == Joint::Colon && self.first.value < 24 && has_minutes
    }

    pub fn has_zero(self) -> bool {
        self.first.value == 0 || self.second.value == 0
    }

    /// As `7-6` is.
    pub fn as_one_move(self) -> Option<WrittenMove> {
        let has_shape = self.joint.is_dash() && self.first.digits == 1 && self.second.digits == 1;
        has_shape.then(|| WrittenMove {
            tuzdyk: self.second.ending == NumeralSuffix::Tuzdyk,
            ..WrittenMove::along(MovePath::Dashed(
                self.first.value as u8,
                self.second.value as u8,
            ))
        })
    }

    /// As `32:98` is.
    pub fn as_two_moves(self) -> Option<Vec<WrittenMove>> {
        let moves = vec![self.first.as_move()?, self.second.as_move()?];
        (self.first.digits == self.second.digits).then_some(moves)
    }
}
