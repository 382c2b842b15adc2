//! A variation with the options chosen for it. [`Rules::start`] gives the first position of a game.

use super::variation::WinningStore;
use super::{Position, Stones, TuzdykBan, VARIATIONS, Variation};

/// A variation, its number of stones and its house rules.
/// A house rule that the variation lacks is always off.
///
/// ```
/// use togyz::internals::{Rules, Stones, TuzdykBan, Variation};
///
/// let kalah = Rules::new(Variation::named("kalah").unwrap());
/// let small = kalah.with_stones(Stones::new(3).unwrap());
/// assert_eq!(small.pebbles(), 36);
///
/// // Kalah has no tuzdyks to ban.
/// assert_eq!(kalah.with_tuzdyk_ban(TuzdykBan::Facing), kalah);
/// ```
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

    /// The store that ends the game at once, if any does. `chance` tells whether the game has dice.
    ///
    /// ```
    /// use togyz::internals::Rules;
    ///
    /// assert_eq!(Rules::default().target(false), Some(82));
    /// assert_eq!(Rules::default().target(true), None);
    /// ```
    pub fn target(self, chance: bool) -> Option<u8> {
        match self.variation.winning_store {
            WinningStore::None => None,
            WinningStore::Majority if chance => None,
            WinningStore::Majority => Some(self.pebbles() / 2 + 1),
            WinningStore::Fixed(count) => Some(count),
        }
    }
}
