//! What may be played in a position, and what it does.
//!
//! [`Position::play`] checks a move, lets the variation sow it, and decides who moves next.

use super::sowing::Sowing;
use super::variation::{EmptyRow, ExtraMove};
use super::{Hole, Pit, Pits, Place, Position, Remark, Step};

/// A move with all that happened in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move {
    pub from: Hole,
    /// Where the last pebble fell.
    pub last: Place,
    pub before: Position,
    pub after: Position,
    pub steps: Vec<Step>,
}

impl Move {
    /// What the move adds to the mover's store.
    pub fn gain(&self) -> u8 {
        let mover = self.from.row;
        self.after.store(mover) - self.before.store(mover)
    }

    /// Whether a whole pit goes to the mover's store.
    pub fn captures(&self) -> bool {
        let store = Place::Store(self.from.row);
        let is_capture = |step: &Step| matches!(step, Step::Carry { to, .. } if *to == store);
        self.steps.iter().any(is_capture)
    }

    pub fn makes_tuzdyk(&self) -> bool {
        let mover = self.from.row;
        self.after.tuzdyk(mover) != self.before.tuzdyk(mover)
    }

    /// Whether the same player moves again.
    ///
    /// ```
    /// use togyz::internals::{Pit, Place, Player, Rules, Stones, Variation};
    ///
    /// let kalah = Rules::new(Variation::named("kalah").unwrap());
    /// let start = kalah.with_stones(Stones::new(4).unwrap()).start();
    ///
    /// let played = start.play(Pit::numbered(3).unwrap()).unwrap();
    /// assert_eq!(played.last, Place::Store(Player::South));
    /// assert!(played.keeps_turn());
    /// ```
    pub fn keeps_turn(&self) -> bool {
        self.after.mover() == self.from.row
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("pit {pit} cannot be played; the board allows {legal}")]
pub struct IllegalMove {
    pub pit: Pit,
    pub legal: Pits,
}

impl Position {
    /// The pits that the mover may play. With none, the game is over.
    ///
    /// ```
    /// use togyz::internals::{Pit, Rules};
    ///
    /// let start = Rules::default().start();
    /// assert_eq!(start.legal().len(), 9);
    ///
    /// // Pit 7 captures all of North's pit 6.
    /// let next = start.after(Pit::numbered(7).unwrap()).unwrap();
    /// assert_eq!(next.legal().to_string(), "1, 2, 3, 4, 5, 7, 8, 9");
    /// ```
    pub fn legal(&self) -> Pits {
        let occupied = self.occupied(self.mover());
        if !self.is_row_empty(self.mover().opponent()) {
            return occupied;
        }
        match self.rules().variation().empty_row {
            EmptyRow::PlayOn => occupied,
            EmptyRow::MustBeFed => occupied.filter(|&pit| self.reaches_opponent(pit)).collect(),
            EmptyRow::EndsGame => Pits::NONE,
        }
    }

    /// The same as asking [`Self::legal`], but mostly without a look at the other pits.
    #[inline]
    fn is_legal(&self, from: Hole) -> bool {
        if self.is_row_empty(from.row.opponent()) {
            self.legal().contains(from.pit)
        } else {
            self.count(Place::Hole(from)) > 0
        }
    }

    /// For the games with feeding, which sow from the next pit on and past the stores.
    fn reaches_opponent(&self, pit: Pit) -> bool {
        let count = self.row(self.mover())[pit.index()];
        pit.index() + usize::from(count) >= self.width()
    }

    /// Whether the rules keep the mover from a pit that has pebbles, because the opponent must be fed.
    pub fn must_feed(&self) -> bool {
        let has_feeding = self.rules().variation().empty_row == EmptyRow::MustBeFed;
        has_feeding && self.legal() != self.occupied(self.mover())
    }

    /// A move, step by step.
    ///
    /// ```
    /// use togyz::internals::{Pit, Player, Rules, Step};
    ///
    /// let played = Rules::default().start().play(Pit::FIRST).unwrap();
    /// assert_eq!(played.after.row(Player::South), [1, 10, 10, 10, 10, 10, 10, 10, 10]);
    ///
    /// let drops = played.steps.iter().filter(|step| matches!(step, Step::Drop { .. }));
    /// assert_eq!(drops.count(), 9);
    /// ```
    pub fn play(&self, pit: Pit) -> Result<Move, IllegalMove> {
        let from = self.hole_to_play(pit)?;
        // Room for a drop of each pebble, and for a capture, saves growing it several times.
        let mut steps = Vec::with_capacity(usize::from(self.count(Place::Hole(from))) + 6);
        let mut sowing = Sowing::recorded(*self, &mut steps);
        let last = sow_and_end_turn(&mut sowing, from);
        let after = sowing.position;
        let moves_again = after.mover() == self.mover() && !after.legal().is_empty();
        if moves_again {
            sowing.remark(Remark::ExtraMove);
        }
        Ok(Move {
            from,
            last,
            before: *self,
            after,
            steps,
        })
    }

    /// The position after a move. It records no steps, and so is faster than [`Self::play`].
    #[inline]
    pub fn after(&self, pit: Pit) -> Result<Self, IllegalMove> {
        let from = self.hole_to_play(pit)?;
        let mut sowing = Sowing::unrecorded(*self);
        sow_and_end_turn(&mut sowing, from);
        Ok(sowing.position)
    }

    #[inline]
    fn hole_to_play(&self, pit: Pit) -> Result<Hole, IllegalMove> {
        let from = Hole {
            row: self.mover(),
            pit,
        };
        if self.is_legal(from) {
            Ok(from)
        } else {
            Err(IllegalMove {
                pit,
                legal: self.legal(),
            })
        }
    }
}

/// Gives the place where the last pebble fell. The turn does not end if that earns another move.
#[inline]
fn sow_and_end_turn(sowing: &mut Sowing, from: Hole) -> Place {
    let rules = sowing.position.rules();
    let last = (rules.variation().play)(sowing, from);
    let home_earns_move = match rules.variation().extra_move {
        ExtraMove::Never => false,
        ExtraMove::Always => true,
        ExtraMove::HouseRule => rules.extra_turn(),
    };
    let keeps_turn = home_earns_move && last == Place::Store(from.row);
    if !keeps_turn {
        sowing.position.end_turn();
    }
    last
}
