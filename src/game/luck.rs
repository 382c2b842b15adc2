//! The die and the cards. Luck belongs to a seed and a turn's number, and to nothing else.
//! Saved games depend on these exact draws.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use serde::Serialize;
use strum::IntoStaticStr;

pub const DIE_FACES: [i8; 6] = [-3, -2, -1, 1, 2, 3];
pub const CARDS_DEALT: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, IntoStaticStr, ts_rs::TS)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Card {
    Empty,
    Challenge,
    Bonus,
}

impl Card {
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// A card that changes its player's time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CardInForce {
    pub card: Card,
    pub turns_left: u8,
}

impl CardInForce {
    const TURNS: u8 = 2;

    pub(super) fn drawn(card: Card) -> Option<Self> {
        match card {
            Card::Empty => None,
            Card::Challenge | Card::Bonus => Some(Self {
                card,
                turns_left: Self::TURNS,
            }),
        }
    }

    pub(super) fn after_turn(self) -> Option<Self> {
        let turns_left = self.turns_left - 1;
        (turns_left > 0).then_some(Self { turns_left, ..self })
    }
}

/// Each has a stream of numbers to itself.
enum LuckStream {
    Die = 0,
    Cards = 1,
    Computer = 2,
    NextSeed = 3,
}

fn draw(seed: u64, turn: u32, purpose: LuckStream) -> u64 {
    let mut key = [0; 32];
    key[..8].copy_from_slice(&seed.to_le_bytes());
    let mut generator = ChaCha8Rng::from_seed(key);
    generator.set_stream(u64::from(turn) * 256 + purpose as u64);
    generator.next_u64()
}

pub(super) fn die(seed: u64, turn: u32) -> i8 {
    let face = draw(seed, turn, LuckStream::Die) % 6;
    DIE_FACES[face as usize]
}

/// One of the six orders: any of the three cards first, then either of the other two.
pub(super) fn cards(seed: u64, turn: u32) -> [Card; 3] {
    let order = (draw(seed, turn, LuckStream::Cards) % 6) as usize;
    let mut cards = [Card::Empty, Card::Challenge, Card::Bonus];
    cards.swap(0, order % 3);
    cards.swap(1, 1 + order / 3);
    cards
}

/// What varies the computer's choices in a turn.
pub(super) fn computer_seed(seed: u64, turn: u32) -> u64 {
    draw(seed, turn, LuckStream::Computer)
}

/// As long as any JSON reader keeps exact. From the dice that they have seen, a watcher could find a
/// seed of 32 bits by trying them all, and so know the cards.
pub fn seed_from(random: u64) -> u64 {
    random >> (u64::BITS - f64::MANTISSA_DIGITS)
}

/// The next game's seed. A short one, as scripts give, is followed by a short one.
///
/// ```
/// use togyz::internals::luck;
///
/// let next = luck::next_seed(7);
/// assert_ne!(next, 7);
/// assert!(u32::try_from(next).is_ok());
/// ```
pub fn next_seed(seed: u64) -> u64 {
    let random = draw(seed, 0, LuckStream::NextSeed);
    if u32::try_from(seed).is_ok() {
        random >> u32::BITS
    } else {
        seed_from(random)
    }
}
