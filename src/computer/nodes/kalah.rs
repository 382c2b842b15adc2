//! Kalah as a [`Node`] with no loop over stones. The tests hold it to the rules' own code.
//!
//! Each player's side is one integer: a byte for each cup, and then one for the home.
//! A sowing is one addition to each side, looked up in a table.

use super::{HASH_SEED, Node, Stores, mix};
use crate::rules::{Pit, Pits, Player, Position};

const CUPS: usize = 6;
/// The home's byte, and its place among those that are sown.
const HOME: usize = CUPS;
/// The mover's cups and home, and the other's cups.
const LAP: usize = 2 * CUPS + 1;
const ALL_CUPS: u64 = (1 << (8 * CUPS)) - 1;

#[derive(Clone, Copy)]
struct KalahSide(u64);

impl KalahSide {
    fn new(position: &Position, player: Player) -> Self {
        let mut bytes = [0; 8];
        bytes[..CUPS].copy_from_slice(position.row(player));
        bytes[HOME] = position.store(player);
        Self(u64::from_le_bytes(bytes))
    }

    #[inline(always)]
    fn count(self, place: usize) -> u8 {
        (self.0 >> (8 * place)) as u8
    }

    #[inline(always)]
    fn cups(self) -> u64 {
        self.0 & ALL_CUPS
    }

    /// Empties a cup, and tells how many it held.
    #[inline(always)]
    fn take(&mut self, cup: usize) -> u64 {
        let taken = self.count(cup);
        self.0 &= !(0xff << (8 * cup));
        taken.into()
    }

    /// The cups and the home together.
    fn total(self) -> i32 {
        self.0.to_le_bytes().into_iter().map(i32::from).sum()
    }
}

/// What a handful from one cup adds to the mover's side, and to the other. By the count, and then by the cup.
static SOWINGS: [[[u64; 2]; CUPS]; 256] = {
    let mut table = [[[0; 2]; CUPS]; 256];
    let mut count = 1;
    while count < table.len() {
        let mut cup = 0;
        while cup < CUPS {
            let [own, other] = table[count - 1][cup];
            let last = (cup + count) % LAP;
            table[count][cup] = if last <= HOME {
                [own + (1 << (8 * last)), other]
            } else {
                [own, other + (1 << (8 * (last - HOME - 1)))]
            };
            cup += 1;
        }
        count += 1;
    }
    table
};

#[derive(Clone, Copy)]
pub struct Kalah {
    own: KalahSide,
    other: KalahSide,
    mover: Player,
}

impl Kalah {
    /// The mover's, and then the other.
    #[inline(always)]
    pub fn rows(&self) -> [[u8; CUPS]; 2] {
        [self.own, self.other].map(|side| std::array::from_fn(|cup| side.count(cup)))
    }
}

impl Node for Kalah {
    fn new(position: &Position) -> Self {
        let mover = position.mover();
        Self {
            own: KalahSide::new(position, mover),
            other: KalahSide::new(position, mover.opponent()),
            mover,
        }
    }

    #[inline]
    fn mover(&self) -> Player {
        self.mover
    }

    #[inline]
    fn moves(&self) -> Pits {
        if self.other.cups() == 0 {
            return Pits::NONE;
        }
        Pits::occupied(self.own.cups(), 0)
    }

    #[inline(always)]
    fn play(&self, pit: Pit) -> Self {
        let mut own = self.own;
        let mut other = self.other;
        let lifted = own.take(pit.index()) as usize;
        let [to_own, to_other] = SOWINGS[lifted][pit.index()];
        own.0 += to_own;
        other.0 += to_other;

        let last = (pit.index() + lifted) % LAP;
        if last == HOME {
            return Self {
                own,
                other,
                ..*self
            };
        }
        if last < HOME && own.count(last) == 1 && other.count(CUPS - 1 - last) > 0 {
            let captured = own.take(last) + other.take(CUPS - 1 - last);
            own.0 += captured << (8 * HOME);
        }
        Self {
            own: other,
            other: own,
            mover: self.mover.opponent(),
        }
    }

    #[inline]
    fn stores(&self) -> Stores {
        Stores {
            mover: self.own.count(HOME).into(),
            opponent: self.other.count(HOME).into(),
        }
    }

    fn swept_lead(&self) -> i32 {
        self.own.total() - self.other.total()
    }

    /// Stones only go forwards, and no sowing leaves its row without dropping one at home.
    #[inline]
    fn can_repeat(&self) -> bool {
        false
    }

    #[inline]
    fn as_kalah(&self) -> Option<&Kalah> {
        Some(self)
    }

    #[inline]
    fn row_key(&self, player: Player) -> u64 {
        let side = if player == self.mover {
            self.own
        } else {
            self.other
        };
        mix(HASH_SEED, side.cups())
    }

    #[inline]
    fn key(&self) -> u64 {
        mix(mix(HASH_SEED, self.own.cups()), self.other.cups())
    }
}
