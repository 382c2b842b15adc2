//! The die and the cards. Luck belongs to a seed and a turn's number, and to nothing else.
//! Saved games depend on these exact draws.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use serde::Serialize;

pub const DIE_FACES: [i8; 6] = [-3, -2, -1, 1, 2, 3];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Card {
    Empty,
    Challenge,
    Bonus,
}

impl Card {
    pub fn name(self) -> &'static str {
        ["empty", "challenge", "bonus"][self as usize]
    }
}

enum Purpose {
    Die,
    Cards,
    Whim,
    NextSeed,
}

fn draw(seed: u64, turn: u32, purpose: Purpose) -> u64 {
    let mut key = [0; 32];
    key[..8].copy_from_slice(&seed.to_le_bytes());
    let mut generator = ChaCha8Rng::from_seed(key);
    generator.set_stream(u64::from(turn) << 8 | purpose as u64);
    generator.next_u64()
}

pub fn die(seed: u64, turn: u32) -> i8 {
    DIE_FACES[(draw(seed, turn, Purpose::Die) % 6) as usize]
}

pub fn cards(seed: u64, turn: u32) -> [Card; 3] {
    let order = (draw(seed, turn, Purpose::Cards) % 6) as usize;
    let mut cards = [Card::Empty, Card::Challenge, Card::Bonus];
    cards.swap(0, order % 3);
    cards.swap(1, 1 + order / 3);
    cards
}

/// What varies the computer's choices.
pub fn whim(seed: u64, turn: u32) -> u64 {
    draw(seed, turn, Purpose::Whim)
}

/// The next game's seed, small enough for any JSON reader.
pub fn next_seed(seed: u64) -> u64 {
    draw(seed, 0, Purpose::NextSeed) >> 32
}
