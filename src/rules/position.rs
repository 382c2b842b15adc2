//! Where every pebble lies, and who is to move.

use super::{Both, Hole, MAX_PITS, Pit, Pits, Place, Player, Rules};

/// It comes only from [`Rules::start`], [`Rules::read_position`] or a move, so it always fits its rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(super) rules: Rules,
    pub(super) rows: Both<[u8; MAX_PITS]>,
    pub(super) stores: Both<u8>,
    /// Each player's tuzdyk, which lies in the opponent's row.
    pub(super) tuzdyks: Both<Option<Pit>>,
    pub(super) width: u8,
    pub(super) mover: Player,
    pub(super) move_number: u32,
}

impl Position {
    pub(super) fn start(rules: Rules) -> Self {
        let width = rules.variation().pits;
        let stones = rules.stones().get();
        let row = std::array::from_fn(|pit| if pit < width.into() { stones } else { 0 });
        Self {
            rules,
            rows: Both([row; 2]),
            stores: Both::default(),
            tuzdyks: Both::default(),
            width,
            mover: Player::South,
            move_number: 1,
        }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The same pebbles with that house rule on or off. Any position fits both.
    #[must_use]
    pub fn with_extra_turn(self, extra_turn: bool) -> Self {
        Self {
            rules: self.rules.with_extra_turn(extra_turn),
            ..self
        }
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
        2 * self.move_number - u32::from(self.mover == Player::South)
    }

    pub fn row(&self, player: Player) -> &[u8] {
        &self.rows[player][..self.width()]
    }

    pub fn store(&self, player: Player) -> u8 {
        self.stores[player]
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
        self.tuzdyks[owner].map(|pit| Hole {
            row: owner.opponent(),
            pit,
        })
    }

    pub fn is_tuzdyk(&self, hole: Hole) -> bool {
        self.tuzdyks[hole.row.opponent()] == Some(hole.pit)
    }

    /// The pits of a row that hold pebbles.
    pub fn occupied(&self, player: Player) -> Pits {
        let counts = self.rows[player].iter().enumerate();
        Pits(counts.fold(0, |set, (pit, &count)| set | u16::from(count > 0) << pit))
    }

    /// The pebbles in both stores.
    pub fn stored(&self) -> u8 {
        self.stores[Player::South] + self.stores[Player::North]
    }

    pub fn holes(&self, row: Player) -> impl DoubleEndedIterator<Item = Hole> + use<> {
        (0..self.width()).map(move |index| Hole {
            row,
            pit: Pit::at(index),
        })
    }

    pub fn places(&self) -> impl Iterator<Item = Place> + use<> {
        let holes = self.holes(Player::South).chain(self.holes(Player::North));
        holes.map(Place::Hole).chain(Player::BOTH.map(Place::Store))
    }

    /// The next hole anticlockwise.
    pub(super) fn next_hole(&self, hole: Hole) -> Hole {
        match hole.pit.index() + 1 {
            next if next < self.width() => Hole {
                row: hole.row,
                pit: Pit::at(next),
            },
            _ => Hole {
                row: hole.row.opponent(),
                pit: Pit::at(0),
            },
        }
    }

    /// The hole directly across the board.
    pub fn across(&self, hole: Hole) -> Hole {
        Hole {
            row: hole.row.opponent(),
            pit: Pit::at(self.width() - 1 - hole.pit.index()),
        }
    }

    pub(super) fn pass_turn(&mut self) {
        self.move_number += u32::from(self.mover == Player::North);
        self.mover = self.mover.opponent();
    }

    /// As if the mover could pass, to see what the opponent threatens.
    pub fn passed(&self) -> Self {
        Self {
            mover: self.mover.opponent(),
            ..*self
        }
    }

    /// Whether all but the move number is the same.
    pub fn repeats(&self, earlier: &Self) -> bool {
        *self
            == Self {
                move_number: self.move_number,
                ..*earlier
            }
    }
}
