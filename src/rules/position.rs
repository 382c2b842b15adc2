//! Where every pebble lies, and who is to move.
//!
//! This module reads a position. `play` moves on from one, and `ending` tells whether it is the last.

use super::{Both, Hole, MAX_PITS, Pit, Pits, Place, Player, Rules};

/// It comes only from [`Rules::start`], [`Rules::read_position`] or another position,
/// so it always fits the rules that it carries.
///
/// ```
/// use togyz::internals::{Player, Rules};
///
/// let start = Rules::default().start();
/// assert_eq!(start.mover(), Player::South);
/// assert_eq!(start.row(Player::North), [9; 9]);
/// assert_eq!(start.store(Player::North), 0);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    rules: Rules,
    /// The variation's `pits`, kept at hand because each pebble that is sown asks for it.
    width: u8,
    /// Pits past the width stay empty.
    rows: Both<[u8; MAX_PITS]>,
    stores: Both<u8>,
    /// Each player's tuzdyk, which lies in the opponent's row.
    tuzdyks: Both<Option<Pit>>,
    pub(super) mover: Player,
    pub(super) move_number: u32,
}

impl Position {
    pub(super) fn start(rules: Rules) -> Self {
        let width = rules.variation().pits;
        let mut row = [0; MAX_PITS];
        row[..usize::from(width)].fill(rules.stones().get());
        Self {
            rules,
            width,
            rows: Both([row; 2]),
            stores: Both::default(),
            tuzdyks: Both::default(),
            mover: Player::South,
            move_number: 1,
        }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The same pebbles with that house rule on or off. Any position fits both.
    #[must_use]
    pub fn with_extra_turn(mut self, extra_turn: bool) -> Self {
        self.rules = self.rules.with_extra_turn(extra_turn);
        self
    }

    /// The number of pits in a row.
    pub fn width(&self) -> usize {
        self.width.into()
    }

    pub fn mover(&self) -> Player {
        self.mover
    }

    /// Rises after each of North's turns.
    pub fn move_number(&self) -> u32 {
        self.move_number
    }

    /// The turn in progress, counted over both players from 1.
    pub fn turn(&self) -> u32 {
        match self.mover {
            Player::South => 2 * self.move_number - 1,
            Player::North => 2 * self.move_number,
        }
    }

    /// The pebbles in each of a player's pits.
    pub fn row(&self, player: Player) -> &[u8] {
        &self.rows[player][..self.width()]
    }

    /// The pebbles in all of a player's pits.
    pub fn row_total(&self, player: Player) -> u8 {
        self.rows[player].iter().sum()
    }

    pub fn is_row_empty(&self, player: Player) -> bool {
        self.rows[player] == [0; MAX_PITS]
    }

    /// The pits of a row that hold pebbles.
    pub fn occupied(&self, player: Player) -> Pits {
        let [first_eight @ .., ninth] = self.rows[player];
        Pits::occupied(u64::from_le_bytes(first_eight), ninth)
    }

    pub fn store(&self, player: Player) -> u8 {
        self.stores[player]
    }

    /// The pebbles in both stores.
    pub fn stored(&self) -> u8 {
        self.stores[Player::South] + self.stores[Player::North]
    }

    /// The pebbles that are in no store yet.
    pub fn in_rows(&self) -> u8 {
        self.rules().pebbles() - self.stored()
    }

    pub fn count(&self, place: Place) -> u8 {
        match place {
            Place::Hole(hole) => self.rows[hole.row][hole.pit.index()],
            Place::Store(player) => self.stores[player],
        }
    }

    pub(super) fn count_mut(&mut self, place: Place) -> &mut u8 {
        match place {
            Place::Hole(hole) => &mut self.rows[hole.row][hole.pit.index()],
            Place::Store(player) => &mut self.stores[player],
        }
    }

    pub fn tuzdyk(&self, owner: Player) -> Option<Hole> {
        let pit = self.tuzdyks[owner]?;
        Some(Hole {
            row: owner.opponent(),
            pit,
        })
    }

    pub fn is_tuzdyk(&self, hole: Hole) -> bool {
        self.tuzdyks[hole.row.opponent()] == Some(hole.pit)
    }

    /// Gives a hole to the other row's player.
    pub(super) fn set_tuzdyk(&mut self, hole: Hole) {
        self.tuzdyks[hole.row.opponent()] = Some(hole.pit);
    }

    pub(super) fn clear_tuzdyk(&mut self, owner: Player) {
        self.tuzdyks[owner] = None;
    }

    /// A row's holes, in the order of sowing.
    pub fn holes(&self, row: Player) -> impl DoubleEndedIterator<Item = Hole> + use<> {
        (0..self.width())
            .map(Pit::at)
            .map(move |pit| Hole { row, pit })
    }

    /// South's holes, North's holes, South's store and North's store.
    pub fn places(&self) -> impl Iterator<Item = Place> + use<> {
        let holes = self.holes(Player::South).chain(self.holes(Player::North));
        let stores = Player::BOTH.map(Place::Store);
        holes.map(Place::Hole).chain(stores)
    }

    /// The next hole anticlockwise.
    #[inline]
    pub(super) fn next_hole(&self, hole: Hole) -> Hole {
        if self.is_last_of_row(hole) {
            Hole {
                row: hole.row.opponent(),
                pit: Pit::FIRST,
            }
        } else {
            Hole {
                row: hole.row,
                pit: Pit::at(hole.pit.index() + 1),
            }
        }
    }

    pub(super) fn is_last_of_row(&self, hole: Hole) -> bool {
        hole.pit.number() == self.width
    }

    /// The hole directly across the board.
    pub fn across(&self, hole: Hole) -> Hole {
        Hole {
            row: hole.row.opponent(),
            pit: Pit::at(self.width() - 1 - hole.pit.index()),
        }
    }

    pub(super) fn end_turn(&mut self) {
        if self.mover == Player::North {
            self.move_number += 1;
        }
        self.mover = self.mover.opponent();
    }

    /// As if the mover could pass, to see what the opponent threatens.
    #[must_use]
    pub fn passed(&self) -> Self {
        Self {
            mover: self.mover.opponent(),
            ..*self
        }
    }

    /// Whether all but the move number is the same.
    pub fn repeats(&self, earlier: &Self) -> bool {
        let renumbered = Self {
            move_number: self.move_number,
            ..*earlier
        };
        *self == renumbered
    }
}
