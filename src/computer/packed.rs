//! Togyzkumalak as a [`Node`] with no loop over pebbles. A row is one integer with a byte for
//! each pit, and a sowing is one addition to each row. No count passes 216, so no byte carries.

use std::hint::select_unpredictable;

use super::network::{Features, Network};
use super::node::{Node, PEBBLE, mix};
use crate::rules::{Pit, Pits, Player, Position, Rules, TuzdykBan};

const PITS: usize = 9;
/// The always empty byte after a row's last pit. It stands for no pit, so that no branch need ask.
const NOWHERE: u8 = 9;

/// What sowing so many pebbles from a pit adds to the mover's row and to the other.
/// The top byte of the second holds the other row's pit where the last pebble falls.
static SOWINGS: [[[u128; 2]; PITS]; 256] = {
    let mut table = [[[0_u128; 2]; PITS]; 256];
    let mut case = PITS;
    while case < PITS * table.len() {
        let (count, pit) = (case / PITS, case % PITS);
        let first = if count == 1 { pit + 1 } else { pit };
        let adds = &mut table[count][pit];
        let mut hole = first;
        while hole < first + count {
            adds[hole / PITS % 2] += 1 << (8 * (hole % PITS));
            hole += 1;
        }
        adds[0] = adds[0].wrapping_sub((count as u128) << (8 * pit));
        let last = (hole - 1) % (2 * PITS);
        adds[1] |= (if last < PITS {
            NOWHERE as u128
        } else {
            (last - PITS) as u128
        }) << 120;
        case += 1;
    }
    table
};

/// Every pair is the mover's, then the opponent's.
#[derive(Clone, Copy)]
pub struct Packed<'a> {
    rows: [u128; 2],
    stores: [u8; 2],
    /// The tuzdyk that lies in each row, and so belongs to the other player.
    tuzdyks: [u8; 2],
    mover: Player,
    ban: TuzdykBan,
    network: &'a Network,
}

impl<'a> Packed<'a> {
    pub fn suits(rules: Rules) -> bool {
        rules.variation().name == "togyzkumalak"
    }

    pub fn new(position: &Position, network: &'a Network) -> Self {
        let players = [position.mover(), position.mover().opponent()];
        Self {
            rows: players.map(|player| {
                position
                    .row(player)
                    .iter()
                    .rfold(0, |row, &count| row << 8 | u128::from(count))
            }),
            stores: players.map(|player| position.store(player)),
            tuzdyks: players.map(|row| {
                position
                    .tuzdyk(row.opponent())
                    .map_or(NOWHERE, |hole| hole.pit.index() as u8)
            }),
            mover: position.mover(),
            ban: position.rules().tuzdyk_ban(),
            network,
        }
    }

    pub fn features(&self) -> Features {
        Features::new(
            self.rows.map(u128::to_le_bytes),
            self.rows.map(sum),
            self.tuzdyks,
        )
    }

    fn may_claim(&self, pit: u8) -> bool {
        let banned = if self.ban == TuzdykBan::SameNumber {
            pit
        } else {
            8_u8.wrapping_sub(pit)
        };
        (self.tuzdyks[1] == NOWHERE) & (pit != 8) & (self.tuzdyks[0] != banned)
    }
}

/// Each clears one pit. Looking up is faster than shifting so wide a number.
static ALL_BUT: [u128; 16] = {
    let (mut masks, mut pit) = ([0; 16], 0);
    while pit < masks.len() {
        masks[pit] = !(0xff << (8 * pit));
        pit += 1;
    }
    masks
};

fn count(row: u128, pit: u8) -> u8 {
    row.to_le_bytes()[usize::from(pit & 15)]
}

/// Empties a pit, and tells how many it held.
fn take(row: &mut u128, pit: u8) -> u8 {
    let taken = count(*row, pit);
    *row &= ALL_BUT[usize::from(pit & 15)];
    taken
}

fn sum(row: u128) -> u8 {
    ((row as u64).wrapping_mul(0x0101_0101_0101_0101) >> 56) as u8 + count(row, 8)
}

impl Node for Packed<'_> {
    const REDUCES: bool = true;

    fn mover(&self) -> Player {
        self.mover
    }

    #[inline]
    fn moves(&self) -> Pits {
        const LOW_BITS: u64 = 0x7f7f_7f7f_7f7f_7f7f;
        let eight = self.rows[0] as u64;
        // The top bit of each byte that is not zero, and then those bits side by side.
        let filled = (((eight & LOW_BITS) + LOW_BITS) | eight) & !LOW_BITS;
        Pits(
            (filled.wrapping_mul(0x0002_0408_1020_4081) >> 56) as u16
                | u16::from(count(self.rows[0], 8) > 0) << 8,
        )
    }

    #[inline(always)]
    fn play(&self, pit: Pit) -> Self {
        let [to_own, to_other] =
            SOWINGS[usize::from(count(self.rows[0], pit.index() as u8))][pit.index()];
        let (mut own, mut other) = (
            self.rows[0].wrapping_add(to_own),
            self.rows[1] + (to_other << 8 >> 8),
        );
        let lost = take(&mut own, self.tuzdyks[0]);
        let (mut won, last) = (take(&mut other, self.tuzdyks[1]), count(to_other, 15));
        let there = count(other, last);
        let claims = (there == 3) & self.may_claim(last);
        let (tuzdyk, captures) = (
            if claims { last } else { self.tuzdyks[1] },
            claims | there.is_multiple_of(2),
        );
        won += select_unpredictable(captures, there, 0);
        other &= ALL_BUT[usize::from(select_unpredictable(captures, last, NOWHERE) & 15)];
        Self {
            rows: [other, own],
            stores: [self.stores[1] + lost, self.stores[0] + won],
            tuzdyks: [tuzdyk, self.tuzdyks[0]],
            mover: self.mover.opponent(),
            ..*self
        }
    }

    fn stores(&self) -> (i32, i32) {
        (self.stores[0].into(), self.stores[1].into())
    }

    fn swept_lead(&self) -> i32 {
        i32::from(self.stores[0] + sum(self.rows[0]))
            - i32::from(self.stores[1] + sum(self.rows[1]))
    }

    fn estimate(&self) -> i32 {
        let (mine, theirs) = self.stores();
        PEBBLE * (mine - theirs) + self.network.judge(&self.features())
    }

    fn key(&self) -> u64 {
        let rest = u32::from_le_bytes([
            count(self.rows[0], 8),
            count(self.rows[1], 8),
            self.tuzdyks[0],
            self.tuzdyks[1],
        ]);
        [self.rows[0] as u64, self.rows[1] as u64, rest.into()]
            .into_iter()
            .fold(0x243f_6a88_85a3_08d3, mix)
    }
}
