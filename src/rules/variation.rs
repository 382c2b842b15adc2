//! What sets one game of the family apart from another.

use std::fmt;

use super::sowing::Sowing;
use super::{Hole, Pits, Place, Position, VARIATIONS};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::EnumIter)]
pub enum BoardKind {
    /// Long pits, with the stores between the rows.
    Kazakh,
    /// Round cups, with a home at each end.
    Cups,
}

/// A store that ends the game at once, with the rows left as they are.
#[derive(Clone, Copy)]
pub enum Target {
    None,
    /// More than half of all pebbles. It does not count while dice can turn the score.
    Majority,
    Fixed(u8),
}

/// What a last stone in the mover's own home earns.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ExtraMove {
    Never,
    Always,
    HouseRule,
}

#[non_exhaustive]
pub struct Variation {
    /// The name after `--rules`, and the key of its words in the language files.
    pub name: &'static str,
    pub board: BoardKind,
    pub pits: u8,
    pub stones: u8,
    pub has_tuzdyk: bool,
    pub chance_by_default: bool,
    pub extra_move: ExtraMove,
    pub target: Target,
    /// The pits that may be played. With none, each player takes their own row.
    pub legal: fn(&Position) -> Pits,
    /// Plays a hole, and gives the place where the last pebble fell.
    pub play: fn(&mut Sowing, Hole) -> Place,
}

impl Variation {
    /// What the six-pit games share; each overrides what it must.
    pub(super) const SIX_CUPS: Self = Self {
        name: "",
        board: BoardKind::Cups,
        pits: 6,
        stones: 4,
        has_tuzdyk: false,
        chance_by_default: false,
        extra_move: ExtraMove::HouseRule,
        target: Target::None,
        legal: |position| position.occupied(position.mover()),
        play: |sowing, from| sowing.sow_through_home(from),
    };

    pub fn named(name: &str) -> Option<&'static Self> {
        VARIATIONS
            .iter()
            .copied()
            .find(|variation| variation.name.eq_ignore_ascii_case(name))
    }

    pub fn has_extra_turn_option(&self) -> bool {
        self.extra_move == ExtraMove::HouseRule
    }
}

impl BoardKind {
    /// The games of this board, the usual one first.
    pub fn variations(self) -> impl Iterator<Item = &'static Variation> {
        VARIATIONS
            .iter()
            .copied()
            .filter(move |variation| variation.board == self)
    }
}

impl PartialEq for Variation {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Variation {}

impl std::hash::Hash for Variation {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.name.hash(state);
    }
}

impl fmt::Debug for Variation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name)
    }
}
