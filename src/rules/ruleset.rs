//! A variation with the options chosen for it.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::variation::Target;
use super::{Position, VARIATIONS, Variation};

/// Pebbles in each pit at the start. At most 216 in all, so that any count fits a byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stones(u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("give a number from {} to {}", Stones::FEWEST, Stones::MOST)]
pub struct InvalidStones;

impl Stones {
    const FEWEST: u8 = 1;
    const MOST: u8 = 12;

    pub fn new(count: u8) -> Result<Self, InvalidStones> {
        if (Self::FEWEST..=Self::MOST).contains(&count) {
            Ok(Self(count))
        } else {
            Err(InvalidStones)
        }
    }

    /// From the fewest to the most.
    pub fn all() -> impl Iterator<Item = Self> {
        (Self::FEWEST..=Self::MOST).map(Self)
    }

    pub fn get(self) -> u8 {
        self.0
    }
}

impl std::str::FromStr for Stones {
    type Err = InvalidStones;

    fn from_str(text: &str) -> Result<Self, InvalidStones> {
        Self::new(text.parse().map_err(|_| InvalidStones)?)
    }
}

impl fmt::Display for Stones {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Which pit the opponent's tuzdyk bars.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, clap::ValueEnum, Serialize, Deserialize,
)]
#[serde(rename_all = "kebab-case")]
pub enum TuzdykBan {
    #[default]
    SameNumber,
    Facing,
}

/// A variation, its number of stones and its house rules. A house rule that the variation lacks is always off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    variation: &'static Variation,
    stones: Stones,
    extra_turn: bool,
    tuzdyk_ban: TuzdykBan,
}

impl Default for Rules {
    fn default() -> Self {
        Self::new(VARIATIONS[0])
    }
}

impl Rules {
    /// With the variation's usual stones and no house rule.
    pub fn new(variation: &'static Variation) -> Self {
        Self {
            variation,
            stones: Stones::new(variation.stones).expect("a variation's usual stones are in range"),
            extra_turn: false,
            tuzdyk_ban: TuzdykBan::default(),
        }
    }

    pub fn variation(self) -> &'static Variation {
        self.variation
    }

    pub fn stones(self) -> Stones {
        self.stones
    }

    #[must_use]
    pub fn with_stones(self, stones: Stones) -> Self {
        Self { stones, ..self }
    }

    /// Whether the house rule is on that a last stone in the own home earns another move.
    pub fn extra_turn(self) -> bool {
        self.extra_turn
    }

    #[must_use]
    pub fn with_extra_turn(mut self, extra_turn: bool) -> Self {
        if self.variation.has_extra_turn_option() {
            self.extra_turn = extra_turn;
        }
        self
    }

    pub fn tuzdyk_ban(self) -> TuzdykBan {
        self.tuzdyk_ban
    }

    #[must_use]
    pub fn with_tuzdyk_ban(mut self, tuzdyk_ban: TuzdykBan) -> Self {
        if self.variation.has_tuzdyk {
            self.tuzdyk_ban = tuzdyk_ban;
        }
        self
    }

    pub fn start(self) -> Position {
        Position::start(self)
    }

    /// All the pebbles of a game.
    pub fn pebbles(self) -> u8 {
        2 * self.variation.pits * self.stones.get()
    }

    /// The store that ends the game at once.
    pub fn target(self, chance: bool) -> Option<u8> {
        match self.variation.target {
            Target::None => None,
            Target::Majority => (!chance).then(|| self.pebbles() / 2 + 1),
            Target::Fixed(stones) => Some(stones),
        }
    }
}
