//! The two players, and a pair of values indexed by them.

use std::cmp::Ordering;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

/// South sits at the bottom and moves first.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    strum::IntoStaticStr,
    ts_rs::TS,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Player {
    #[default]
    South,
    North,
}

impl Player {
    pub const BOTH: [Self; 2] = [Self::South, Self::North];

    pub fn opponent(self) -> Self {
        match self {
            Self::South => Self::North,
            Self::North => Self::South,
        }
    }

    /// As in events and the language files.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The player's place in a [`Both`].
    fn index(self) -> usize {
        match self {
            Self::South => 0,
            Self::North => 1,
        }
    }
}

/// South's value, then North's.
///
/// ```
/// use togyz::internals::{Both, Player};
///
/// let mut wins = Both([0, 0]);
/// wins[Player::South.opponent()] += 1;
/// assert_eq!(wins, Both([0, 1]));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Both<T>(pub [T; 2]);

impl<T: Ord> Both<T> {
    /// Who has more, if either has.
    pub(crate) fn higher(&self) -> Option<Player> {
        match self[Player::South].cmp(&self[Player::North]) {
            Ordering::Greater => Some(Player::South),
            Ordering::Less => Some(Player::North),
            Ordering::Equal => None,
        }
    }
}

impl<T> Both<T> {
    pub fn from_fn(value: impl FnMut(Player) -> T) -> Self {
        Self(Player::BOTH.map(value))
    }

    pub fn swap(&mut self) {
        self.0.swap(0, 1);
    }
}

impl<T> Index<Player> for Both<T> {
    type Output = T;

    fn index(&self, player: Player) -> &T {
        &self.0[player.index()]
    }
}

impl<T> IndexMut<Player> for Both<T> {
    fn index_mut(&mut self, player: Player) -> &mut T {
        &mut self.0[player.index()]
    }
}
