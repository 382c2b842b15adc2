//! What may be played in a position, what it does, and when the game is over.

use super::sowing::Sowing;
use super::variation::ExtraMove;
use super::{Hole, Pit, Pits, Place, Player, Position, Remark, Step, TuzdykBan};

/// How a game ends on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Target,
    NoMove,
    Repetition,
    NoProgress,
}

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
        self.after.store(self.from.row) - self.before.store(self.from.row)
    }

    /// Whether a whole pit goes to the mover's store.
    pub fn captures(&self) -> bool {
        self.steps.iter().any(
            |step| matches!(step, Step::Carry { to, .. } if *to == Place::Store(self.from.row)),
        )
    }

    pub fn makes_tuzdyk(&self) -> bool {
        self.after.tuzdyk(self.from.row) != self.before.tuzdyk(self.from.row)
    }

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
    pub fn legal(&self) -> Pits {
        (self.rules.variation().legal)(self)
    }

    /// A move, step by step.
    pub fn play(&self, pit: Pit) -> Result<Move, IllegalMove> {
        let mut steps = Vec::new();
        let (after, last) = self.sow(pit, Some(&mut steps))?;
        Ok(Move {
            from: Hole {
                row: self.mover(),
                pit,
            },
            last,
            before: *self,
            after,
            steps,
        })
    }

    /// The position after a move. It records no steps, and so is faster than [`Self::play`].
    pub fn after(&self, pit: Pit) -> Result<Self, IllegalMove> {
        Ok(self.sow(pit, None)?.0)
    }

    fn sow(&self, pit: Pit, steps: Option<&mut Vec<Step>>) -> Result<(Self, Place), IllegalMove> {
        let legal = self.legal();
        if !legal.contains(pit) {
            return Err(IllegalMove { pit, legal });
        }
        let mover = self.mover();
        let variation = self.rules.variation();
        let mut sowing = Sowing {
            position: *self,
            steps,
        };
        let last = (variation.play)(&mut sowing, Hole { row: mover, pit });
        let extra_move = match variation.extra_move {
            ExtraMove::Never => false,
            ExtraMove::Always => true,
            ExtraMove::HouseRule => self.rules.extra_turn(),
        };
        if !extra_move || last != Place::Store(mover) {
            sowing.position.pass_turn();
        } else if sowing.steps.is_some() && !sowing.position.legal().is_empty() {
            sowing.remark(Remark::ExtraMove);
        }
        Ok((sowing.position, last))
    }

    /// Whether the rules keep the mover from a pit that has pebbles, because the opponent must be fed.
    pub fn must_feed(&self) -> bool {
        self.occupied(self.mover().opponent()).is_empty()
            && self.legal() != self.occupied(self.mover())
    }

    /// Why a hole cannot become a tuzdyk, if it cannot.
    pub(super) fn tuzdyk_bar(&self, hole: Hole) -> Option<Remark> {
        let banned = self
            .tuzdyk(hole.row)
            .map(|other| match self.rules.tuzdyk_ban() {
                TuzdykBan::SameNumber => other.pit,
                TuzdykBan::Facing => self.across(other).pit,
            });
        if self.tuzdyk(hole.row.opponent()).is_some() {
            Some(Remark::HasTuzdyk)
        } else if hole.pit.index() + 1 == self.width() {
            Some(Remark::LastPitBarred)
        } else {
            (banned == Some(hole.pit)).then_some(Remark::TuzdykBanned)
        }
    }

    /// The ending that the position shows by itself. [`super::History`] knows the others.
    pub fn ending(&self, chance: bool) -> Option<Ending> {
        let reached = |target| self.stores.0.iter().any(|&store| store >= target);
        if self.rules.target(chance).is_some_and(reached) {
            Some(Ending::Target)
        } else {
            self.legal().is_empty().then_some(Ending::NoMove)
        }
    }

    /// The final board: unless a target was reached, each player takes their own row.
    pub fn sweep(&self, ending: Ending) -> (Self, Vec<Step>) {
        let mut steps = Vec::new();
        let mut sowing = Sowing {
            position: *self,
            steps: Some(&mut steps),
        };
        if ending != Ending::Target && self.stored() < self.rules.pebbles() {
            sowing.remark(Remark::Sweep);
            for row in Player::BOTH {
                self.occupied(row)
                    .for_each(|pit| sowing.carry(Hole { row, pit }, Place::Store(row)));
            }
        }
        (sowing.position, steps)
    }
}
