//! What the search keeps of a position in the table.

use crate::computer::stakes::TableKey;
use crate::computer::table::{BitField, PackedEntry, TranspositionTable};
use crate::computer::verdict::{Bound, SearchVerdict, SearchWindow};
use crate::rules::Pit;

const BEST: BitField = BitField::first(4);
const BOUND: BitField = BEST.then(2);
const DEPTH: BitField = BOUND.then(8);
const PROVED: BitField = DEPTH.then(1);
const QUIET_MOVES: BitField = PROVED.then(8);
const VALUE: BitField = QUIET_MOVES.then(24);
/// Added to a value, so that it needs no sign.
const VALUE_BIAS: i32 = 1 << 23;

#[derive(Clone, Copy)]
pub struct SearchEntry {
    pub verdict: SearchVerdict,
    pub bound: Bound,
    pub depth: u8,
    pub best: Pit,
}

impl SearchEntry {
    #[inline]
    pub fn load(table: &TranspositionTable, key: TableKey) -> Option<Self> {
        let mut entry: Self = table.get(key.hash)?;
        entry.verdict.value += key.offset;
        Some(entry)
    }

    /// `nodes` is what it cost to find.
    #[inline]
    pub fn store(mut self, table: &TranspositionTable, key: TableKey, nodes: u64) {
        self.verdict.value -= key.offset;
        table.put(key.hash, self, nodes);
    }

    /// Whether it is all that a search to this depth asks for.
    #[inline]
    pub fn answers(self, depth: i32, window: SearchWindow) -> bool {
        let is_deep_enough = self.verdict.proved || i32::from(self.depth) >= depth;
        is_deep_enough && window.is_answered_by(self.verdict.value, self.bound)
    }
}

impl PackedEntry for SearchEntry {
    #[inline]
    fn pack(self) -> u64 {
        BEST.pack(self.best.number())
            | BOUND.pack(self.bound as u8)
            | DEPTH.pack(self.depth)
            | PROVED.pack(self.verdict.proved)
            | QUIET_MOVES.pack(self.verdict.quiet_moves)
            | VALUE.pack((self.verdict.value + VALUE_BIAS) as u32)
    }

    #[inline]
    fn unpack(bits: u64) -> Option<Self> {
        Some(Self {
            verdict: SearchVerdict {
                value: VALUE.unpack(bits) as i32 - VALUE_BIAS,
                proved: PROVED.unpack(bits) == 1,
                quiet_moves: QUIET_MOVES.unpack(bits) as u8,
            },
            bound: Bound::from_repr(BOUND.unpack(bits) as u8)?,
            depth: DEPTH.unpack(bits) as u8,
            best: Pit::numbered(BEST.unpack(bits) as u8)?,
        })
    }
}
