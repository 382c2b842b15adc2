//! The few things that a hand can do on a board.
//!
//! A variation's `play` function is handed a [`Sowing`]. It lifts a hole, sows the handful, and then
//! captures what it may. Each of those calls changes the position and records its [`Step`]s.

use super::{Hole, Pit, Place, Player, Position, Remark, Step};

/// A move in progress.
pub struct Sowing<'a> {
    pub(super) position: Position,
    /// Absent in a search, which wants only the result.
    steps: Option<&'a mut Vec<Step>>,
}

/// Pebbles that have been lifted. Sowing them uses the handful up.
#[must_use = "pebbles that are lifted have to be sown"]
pub(super) struct Handful {
    from: Hole,
    count: u8,
}

impl<'a> Sowing<'a> {
    pub(super) fn recorded(position: Position, steps: &'a mut Vec<Step>) -> Self {
        Self {
            position,
            steps: Some(steps),
        }
    }

    pub(super) fn unrecorded(position: Position) -> Self {
        Self {
            position,
            steps: None,
        }
    }

    pub(super) fn mover(&self) -> Player {
        self.position.mover()
    }

    pub(super) fn count(&self, hole: Hole) -> u8 {
        self.position.count(Place::Hole(hole))
    }

    /// Empties a hole into the hand.
    pub(super) fn lift(&mut self, from: Hole) -> Handful {
        let count = self.take_all(from);
        self.record(Step::Lift { from, count });
        Handful { from, count }
    }

    /// Empties a hole into the hand and drops the first pebble back, unless it is the only one.
    pub(super) fn lift_and_put_one_back(&mut self, from: Hole) -> Handful {
        let mut handful = self.lift(from);
        if handful.count > 1 {
            self.drop_pebble(Place::Hole(from));
            handful.count -= 1;
        }
        handful
    }

    /// Drops a pebble into each of the following holes, and gives the last of them.
    pub(super) fn sow_holes(&mut self, handful: Handful) -> Hole {
        let mut hole = handful.from;
        for _ in 0..handful.count {
            hole = self.position.next_hole(hole);
            self.drop_pebble(Place::Hole(hole));
        }
        hole
    }

    /// As [`Self::sow_holes`], but a lap skips the hole that the handful came from.
    pub(super) fn sow_other_holes(&mut self, handful: Handful) -> Hole {
        let mut hole = handful.from;
        for _ in 0..handful.count {
            hole = self.position.next_hole(hole);
            if hole == handful.from {
                hole = self.position.next_hole(hole);
            }
            self.drop_pebble(Place::Hole(hole));
        }
        hole
    }

    /// As [`Self::sow_holes`], but the mover's home is sown too.
    pub(super) fn sow_holes_and_home(&mut self, handful: Handful) -> Place {
        let mut place = Place::Hole(handful.from);
        for _ in 0..handful.count {
            place = self.next_hole_or_home(place);
            self.drop_pebble(place);
        }
        place
    }

    #[inline]
    fn next_hole_or_home(&self, place: Place) -> Place {
        match place {
            Place::Hole(hole) if hole.row == self.mover() && self.position.is_last_of_row(hole) => {
                Place::Store(hole.row)
            }
            Place::Hole(hole) => Place::Hole(self.position.next_hole(hole)),
            Place::Store(owner) => Place::Hole(Hole {
                row: owner.opponent(),
                pit: Pit::FIRST,
            }),
        }
    }

    #[inline(always)]
    fn drop_pebble(&mut self, to: Place) {
        self.record(Step::Drop { to });
        if let Place::Hole(hole) = to
            && self.position.is_tuzdyk(hole)
        {
            let store = Place::Store(hole.row.opponent());
            self.record(Step::Hop {
                from: hole,
                to: store,
            });
            *self.position.count_mut(store) += 1;
        } else {
            *self.position.count_mut(to) += 1;
        }
    }

    /// The cup across from the last stone, if that fell into an empty cup of the mover's
    /// and the cup across has stones.
    pub(super) fn cup_facing_lone_stone(&self, last: Place) -> Option<Hole> {
        let Place::Hole(own) = last else {
            return None;
        };
        if own.row != self.mover() || self.count(own) != 1 {
            return None;
        }
        let across = self.position.across(own);
        if self.count(across) == 0 {
            return None;
        }
        Some(across)
    }

    /// Captures an opponent's cup and the mover's own that faces it.
    pub(super) fn capture_facing_cups(&mut self, across: Hole) {
        let own = self.position.across(across);
        self.remark(Remark::CaptureAcross(self.count(across) + self.count(own)));
        self.capture(across);
        self.capture(own);
    }

    /// Moves all the pebbles of a hole to the mover's store.
    pub(super) fn capture(&mut self, from: Hole) {
        self.carry(from, Place::Store(self.mover()));
    }

    /// Moves all the pebbles of a hole.
    pub(super) fn carry(&mut self, from: Hole, to: Place) {
        let count = self.take_all(from);
        *self.position.count_mut(to) += count;
        self.record(Step::Carry {
            from: Place::Hole(from),
            to,
            count,
        });
    }

    pub(super) fn claim_tuzdyk(&mut self, hole: Hole) {
        self.position.set_tuzdyk(hole);
        self.record(Step::MakeTuzdyk(hole));
    }

    pub(super) fn remark(&mut self, remark: Remark) {
        self.record(Step::Remark(remark));
    }

    fn take_all(&mut self, hole: Hole) -> u8 {
        std::mem::take(self.position.count_mut(Place::Hole(hole)))
    }

    #[inline]
    fn record(&mut self, step: Step) {
        if let Some(steps) = &mut self.steps {
            steps.push(step);
        }
    }
}
