//! What sets one game of the family apart from another. Each file of `variations/` fills in a [`Variation`].

use std::fmt;
use std::hash::{Hash, Hasher};

use super::sowing::Sowing;
use super::{Hole, Place, VARIATIONS};

/// One of [`VARIATIONS`]. Two are the same if their names are.
#[non_exhaustive]
pub struct Variation {
    /// The name after `--rules`, and the key of its words in the language files.
    pub name: &'static str,
    pub board: BoardKind,
    /// Pits in a row.
    pub pits: u8,
    /// The usual number of pebbles in each pit at the start.
    pub stones: u8,
    /// It is played with seeds in a plain trough, and not with glass stones.
    pub has_seeds: bool,
    pub has_tuzdyk: bool,
    pub chance_by_default: bool,
    pub extra_move: ExtraMove,
    pub winning_store: WinningStore,
    pub empty_row: EmptyRow,
    pub leftovers: Leftovers,
    /// Sows a hole that may be played, makes its captures, and gives the place where the last pebble fell.
    pub(super) play: fn(&mut Sowing, Hole) -> Place,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::EnumIter)]
pub enum BoardKind {
    /// Long pits, with the stores between the rows.
    Kazakh,
    /// Round cups, with a home at each end.
    Cups,
}

/// Whether a last stone in the mover's own home earns another move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExtraMove {
    Never,
    Always,
    /// As the players choose.
    HouseRule,
}

/// A store that ends the game at once, with the rows left as they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WinningStore {
    None,
    /// More than half of all pebbles. It does not count while dice can turn the score.
    Majority,
    Fixed(u8),
}

/// What it means that the mover's opponent has no pebbles. A mover with none always ends the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EmptyRow {
    PlayOn,
    /// Only moves that reach the opponent's row are legal.
    MustBeFed,
    EndsGame,
}

/// Who takes the pebbles that are left in a row at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leftovers {
    ToOwner,
    /// The player whose own row is empty. If neither's is, each takes their own.
    ToEmptyRow,
}

impl Variation {
    /// What the six-cup games share. Each gives its name and overrides what it must.
    pub(super) const SIX_CUPS: Self = Self {
        name: "",
        board: BoardKind::Cups,
        pits: 6,
        stones: 4,
        has_seeds: false,
        has_tuzdyk: false,
        chance_by_default: false,
        extra_move: ExtraMove::HouseRule,
        winning_store: WinningStore::None,
        empty_row: EmptyRow::PlayOn,
        leftovers: Leftovers::ToOwner,
        play: sow_plainly,
    };

    /// In any case of letters.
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

/// Lifts a cup and sows it on, into the mover's home too. Most six-cup games begin a move so.
pub(super) fn sow_plainly(sowing: &mut Sowing, from: Hole) -> Place {
    let handful = sowing.lift(from);
    sowing.sow_holes_and_home(handful)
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

impl Hash for Variation {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.name.hash(state);
    }
}

impl fmt::Debug for Variation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name)
    }
}
