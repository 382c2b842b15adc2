//! What the prover keeps of a position in the table. It leaves the stores out, so that it serves
//! any score, any dice and either aim.

use super::ProofAnswer;
use crate::computer::table::{BitField, PackedEntry};

const LEAST: BitField = BitField::first(8);
const MOST: BitField = LEAST.then(8);
const QUIET_MOVES_FOR_LEAST: BitField = MOST.then(8);
const QUIET_MOVES_FOR_MOST: BitField = QUIET_MOVES_FOR_LEAST.then(8);

/// Bounds on how many of the pebbles on the board the mover gets with best play.
#[derive(Clone, Copy)]
pub struct ProofEntry {
    least: ProvedBound,
    most: ProvedBound,
}

#[derive(Clone, Copy)]
struct ProvedBound {
    pebbles: u8,
    quiet_moves: u8,
}

impl ProofEntry {
    pub const UNKNOWN: Self = Self {
        least: ProvedBound {
            pebbles: 0,
            quiet_moves: 0,
        },
        most: ProvedBound {
            pebbles: u8::MAX,
            quiet_moves: 0,
        },
    };

    #[inline]
    pub fn answer(self, need: i32) -> Option<ProofAnswer> {
        let (is_done, bound) = if need <= self.least.pebbles.into() {
            (true, self.least)
        } else if need > self.most.pebbles.into() {
            (false, self.most)
        } else {
            return None;
        };
        Some(ProofAnswer {
            is_done,
            quiet_moves: bound.quiet_moves,
        })
    }

    #[inline]
    pub fn learn(&mut self, need: i32, answer: ProofAnswer) {
        let bound = |pebbles: i32| ProvedBound {
            pebbles: pebbles as u8,
            quiet_moves: answer.quiet_moves,
        };
        if answer.is_done {
            self.least = bound(need);
        } else {
            self.most = bound(need - 1);
        }
    }
}

impl PackedEntry for ProofEntry {
    #[inline]
    fn pack(self) -> u64 {
        LEAST.pack(self.least.pebbles)
            | MOST.pack(self.most.pebbles)
            | QUIET_MOVES_FOR_LEAST.pack(self.least.quiet_moves)
            | QUIET_MOVES_FOR_MOST.pack(self.most.quiet_moves)
    }

    #[inline]
    fn unpack(bits: u64) -> Option<Self> {
        let bound = |pebbles: BitField, quiet_moves: BitField| ProvedBound {
            pebbles: pebbles.unpack(bits) as u8,
            quiet_moves: quiet_moves.unpack(bits) as u8,
        };
        Some(Self {
            least: bound(LEAST, QUIET_MOVES_FOR_LEAST),
            most: bound(MOST, QUIET_MOVES_FOR_MOST),
        })
    }
}
