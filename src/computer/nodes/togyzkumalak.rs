//! Togyzkumalak as a [`Node`] with no loop over pebbles and no branch in a move.
//!
//! A row is one integer with a byte for each pit, and a sowing is one addition to each row, looked up
//! in a table. No count passes 216, so no byte carries. The tests hold it to the rules' own code.

use std::hint::select_unpredictable;

use super::{HASH_SEED, Node, Stores, mix};
use crate::rules::{Pit, Pits, Player, Position, TuzdykBan};

const PITS: usize = 9;
const LAST_PIT: u8 = 8;
/// The always empty byte after a row's last pit. It stands for no pit, so that no branch need ask.
const NOWHERE: u8 = 9;

const ROW_BYTES: usize = size_of::<u128>();

/// The count of each pit in a byte, the first pit's lowest.
#[derive(Clone, Copy)]
struct PackedRow(u128);

/// For each pit, the mask that clears it. Looking up is faster than shifting so wide a number.
static ALL_BUT: [u128; ROW_BYTES] = {
    let mut masks = [0; ROW_BYTES];
    let mut pit = 0;
    while pit < ROW_BYTES {
        masks[pit] = !(0xff << (8 * pit));
        pit += 1;
    }
    masks
};

impl PackedRow {
    fn new(counts: &[u8]) -> Self {
        let mut bytes = [0; ROW_BYTES];
        bytes[..counts.len()].copy_from_slice(counts);
        Self(u128::from_le_bytes(bytes))
    }

    /// The remainder changes nothing, but spares a bounds check.
    #[inline(always)]
    fn byte_of(pit: u8) -> usize {
        usize::from(pit) % ROW_BYTES
    }

    #[inline(always)]
    fn count(self, pit: u8) -> u8 {
        self.0.to_le_bytes()[Self::byte_of(pit)]
    }

    #[inline(always)]
    fn clear(&mut self, pit: u8) {
        self.0 &= ALL_BUT[Self::byte_of(pit)];
    }

    /// Empties a pit, and tells how many it held.
    #[inline(always)]
    fn take(&mut self, pit: u8) -> u8 {
        let taken = self.count(pit);
        self.clear(pit);
        taken
    }

    #[inline(always)]
    fn first_eight(self) -> u64 {
        self.0 as u64
    }

    #[inline(always)]
    fn total(self) -> u8 {
        // Multiplying by this adds all eight bytes up in the top one.
        const ONE_IN_EACH_BYTE: u64 = 0x0101_0101_0101_0101;
        let first_eight = self.first_eight().wrapping_mul(ONE_IN_EACH_BYTE) >> 56;
        first_eight as u8 + self.count(LAST_PIT)
    }

    #[inline(always)]
    fn occupied(self) -> Pits {
        Pits::occupied(self.first_eight(), self.count(LAST_PIT))
    }
}

/// What sowing one pit does to the two rows.
#[derive(Clone, Copy)]
struct SowingEffect {
    /// To be added with wrapping, since it also takes away the pebbles that are lifted.
    own_row: u128,
    /// The spare top byte holds the landing, which keeps the table a third smaller.
    other_row_and_landing: u128,
}

/// By the count of the pit, and then by the pit.
static SOWINGS: [[SowingEffect; PITS]; 256] = {
    let mut table = [[SowingEffect::NONE; PITS]; 256];
    let mut count = 1;
    while count < table.len() {
        let mut pit = 0;
        while pit < PITS {
            table[count][pit] = SowingEffect::new(pit, count);
            pit += 1;
        }
        count += 1;
    }
    table
};

impl SowingEffect {
    const NONE: Self = Self {
        own_row: 0,
        other_row_and_landing: 0,
    };
    const LANDING_SHIFT: u32 = u128::BITS - 8;

    /// Holes are counted round the board from the mover's first, lap after lap.
    const fn new(pit: usize, count: usize) -> Self {
        let first_hole = if count == 1 { pit + 1 } else { pit };
        let last_hole = first_hole + count - 1;
        let mut own_row: u128 = 0;
        let mut other_row: u128 = 0;
        let mut hole = first_hole;
        while hole <= last_hole {
            let pebble = 1 << (8 * (hole % PITS));
            if Self::is_in_own_row(hole) {
                own_row += pebble;
            } else {
                other_row += pebble;
            }
            hole += 1;
        }
        let lifted = (count as u128) << (8 * pit);
        let landing = if Self::is_in_own_row(last_hole) {
            NOWHERE as u128
        } else {
            (last_hole % PITS) as u128
        };
        Self {
            own_row: own_row.wrapping_sub(lifted),
            other_row_and_landing: other_row | landing << Self::LANDING_SHIFT,
        }
    }

    const fn is_in_own_row(hole: usize) -> bool {
        hole % (2 * PITS) < PITS
    }

    #[inline(always)]
    fn other_row(self) -> u128 {
        self.other_row_and_landing & !(0xff << Self::LANDING_SHIFT)
    }

    /// The pit of the other row where the last pebble falls, or [`NOWHERE`].
    #[inline(always)]
    fn landing(self) -> u8 {
        (self.other_row_and_landing >> Self::LANDING_SHIFT) as u8
    }
}

/// "Own" is the mover's, and "other" the opponent's. The two change places at every move.
#[derive(Clone, Copy)]
pub struct Togyzkumalak {
    own_row: PackedRow,
    other_row: PackedRow,
    own_store: u8,
    other_store: u8,
    /// A pit of the other row, or [`NOWHERE`].
    own_tuzdyk: u8,
    /// A pit of the own row, or [`NOWHERE`].
    other_tuzdyk: u8,
    mover: Player,
    ban: TuzdykBan,
}

/// One player's half of the board, for a judge.
#[derive(Clone, Copy)]
pub struct TogyzkumalakSide {
    pub counts: [u8; PITS],
    pub total: u8,
    /// The index of the tuzdyk that lies in the row, or 9 for none.
    pub tuzdyk: u8,
}

impl Togyzkumalak {
    /// The mover's, and then the other.
    #[inline(always)]
    pub fn sides(&self) -> [TogyzkumalakSide; 2] {
        let side = |row: PackedRow, tuzdyk| TogyzkumalakSide {
            counts: std::array::from_fn(|pit| row.count(pit as u8)),
            total: row.total(),
            tuzdyk,
        };
        [
            side(self.own_row, self.other_tuzdyk),
            side(self.other_row, self.own_tuzdyk),
        ]
    }

    /// Whether a pit of the other row may become the mover's tuzdyk.
    #[inline(always)]
    fn may_claim(&self, pit: u8) -> bool {
        let barring_pit = match self.ban {
            TuzdykBan::SameNumber => pit,
            TuzdykBan::Facing => LAST_PIT.wrapping_sub(pit),
        };
        // `&` has no branch, as `&&` would.
        (self.own_tuzdyk == NOWHERE) & (pit != LAST_PIT) & (self.other_tuzdyk != barring_pit)
    }
}

impl Node for Togyzkumalak {
    fn new(position: &Position) -> Self {
        let mover = position.mover();
        let opponent = mover.opponent();
        let tuzdyk = |owner| match position.tuzdyk(owner) {
            Some(hole) => hole.pit.index() as u8,
            None => NOWHERE,
        };
        Self {
            own_row: PackedRow::new(position.row(mover)),
            other_row: PackedRow::new(position.row(opponent)),
            own_store: position.store(mover),
            other_store: position.store(opponent),
            own_tuzdyk: tuzdyk(mover),
            other_tuzdyk: tuzdyk(opponent),
            mover,
            ban: position.rules().tuzdyk_ban(),
        }
    }

    fn mover(&self) -> Player {
        self.mover
    }

    #[inline]
    fn moves(&self) -> Pits {
        self.own_row.occupied()
    }

    #[inline(always)]
    fn play(&self, pit: Pit) -> Self {
        let lifted = self.own_row.count(pit.index() as u8);
        debug_assert!(lifted > 0, "the search plays only legal moves");
        let sowing = SOWINGS[usize::from(lifted)][pit.index()];
        let mut own_row = PackedRow(self.own_row.0.wrapping_add(sowing.own_row));
        let mut other_row = PackedRow(self.other_row.0 + sowing.other_row());

        let lost_to_tuzdyk = own_row.take(self.other_tuzdyk);
        let won_by_tuzdyk = other_row.take(self.own_tuzdyk);

        // A landing in the own row or in a tuzdyk finds 0 there, and captures those.
        let landing = sowing.landing();
        let at_landing = other_row.count(landing);
        let claims = (at_landing == 3) & self.may_claim(landing);
        let captures = claims | at_landing.is_multiple_of(2);
        let captured = select_unpredictable(captures, at_landing, 0);
        other_row.clear(select_unpredictable(captures, landing, NOWHERE));

        Self {
            own_row: other_row,
            other_row: own_row,
            own_store: self.other_store + lost_to_tuzdyk,
            other_store: self.own_store + won_by_tuzdyk + captured,
            own_tuzdyk: self.other_tuzdyk,
            other_tuzdyk: if claims { landing } else { self.own_tuzdyk },
            mover: self.mover.opponent(),
            ..*self
        }
    }

    fn stores(&self) -> Stores {
        Stores {
            mover: self.own_store.into(),
            opponent: self.other_store.into(),
        }
    }

    fn swept_lead(&self) -> i32 {
        let own = self.own_store + self.own_row.total();
        let other = self.other_store + self.other_row.total();
        i32::from(own) - i32::from(other)
    }

    /// Pebbles only go forwards, and no sowing passes a tuzdyk without dropping one into it.
    fn can_repeat(&self) -> bool {
        self.own_tuzdyk == NOWHERE && self.other_tuzdyk == NOWHERE
    }

    #[inline]
    fn row_key(&self, player: Player) -> u64 {
        let row = if player == self.mover {
            self.own_row
        } else {
            self.other_row
        };
        mix(
            mix(HASH_SEED, row.first_eight()),
            row.count(LAST_PIT).into(),
        )
    }

    #[inline]
    fn key(&self) -> u64 {
        let last_pits_and_tuzdyks = u32::from_le_bytes([
            self.own_row.count(LAST_PIT),
            self.other_row.count(LAST_PIT),
            self.other_tuzdyk,
            self.own_tuzdyk,
        ]);
        let hash = mix(HASH_SEED, self.own_row.first_eight());
        let hash = mix(hash, self.other_row.first_eight());
        mix(hash, last_pits_and_tuzdyks.into())
    }
}
