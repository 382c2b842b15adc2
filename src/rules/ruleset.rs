//! A variation with its options: what may be played, what it does, and when the game is over.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::sowing::Sowing;
use super::variation::{ExtraMove, Target};
use super::{Hole, Pit, Pits, Place, Player, Position, Remark, Step, VARIATIONS, Variation};

/// Pebbles in each pit at the start. At most 216 in all, so that any count fits a byte.
pub const STONES: RangeInclusive<u8> = 1..=12;

/// Which pit the opponent's tuzdyk bars.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum TuzdykBan {
    #[default]
    SameNumber,
    Facing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub variation: &'static Variation,
    pub stones: u8,
    pub extra_turn: bool,
    pub tuzdyk_ban: TuzdykBan,
}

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

impl Default for Rules {
    fn default() -> Self {
        Self::new(VARIATIONS[0])
    }
}

impl Rules {
    pub fn new(variation: &'static Variation) -> Self {
        Self {
            variation,
            stones: variation.stones,
            extra_turn: false,
            tuzdyk_ban: TuzdykBan::default(),
        }
    }

    pub fn start(&self) -> Position {
        Position::filled(self.variation.pits, self.stones)
    }

    pub fn pebbles(&self) -> u8 {
        2 * self.variation.pits * self.stones
    }

    pub fn legal(&self, position: &Position) -> Pits {
        (self.variation.legal)(position)
    }

    /// The position after a legal move.
    pub fn after(&self, position: &Position, pit: Pit) -> Position {
        self.sow(position, pit, None).0
    }

    /// A legal move, step by step.
    pub fn play(&self, position: &Position, pit: Pit) -> Move {
        let mut steps = Vec::new();
        let (after, last) = self.sow(position, pit, Some(&mut steps));
        Move {
            from: Hole {
                row: position.mover(),
                pit,
            },
            last,
            before: *position,
            after,
            steps,
        }
    }

    fn sow(
        &self,
        position: &Position,
        pit: Pit,
        steps: Option<&mut Vec<Step>>,
    ) -> (Position, Place) {
        let mover = position.mover();
        let mut sowing = Sowing {
            rules: self,
            position: *position,
            steps,
        };
        let last = (self.variation.play)(&mut sowing, Hole { row: mover, pit });
        let extra_move = match self.variation.extra_move {
            ExtraMove::Never => false,
            ExtraMove::Always => true,
            ExtraMove::HouseRule => self.extra_turn,
        };
        if !extra_move || last != Place::Store(mover) {
            sowing.position.pass_turn();
        } else if sowing.steps.is_some() && !self.legal(&sowing.position).is_empty() {
            sowing.remark(Remark::ExtraMove);
        }
        (sowing.position, last)
    }

    /// Whether the rules keep the mover from a pit that has pebbles, because the opponent must be fed.
    pub fn must_feed(&self, position: &Position) -> bool {
        position.occupied(position.mover().opponent()).is_empty()
            && self.legal(position) != position.occupied(position.mover())
    }

    /// Why a hole cannot become a tuzdyk, if it cannot.
    pub fn tuzdyk_bar(&self, position: &Position, hole: Hole) -> Option<Remark> {
        let banned = position
            .tuzdyk(hole.row)
            .map(|other| match self.tuzdyk_ban {
                TuzdykBan::SameNumber => other.pit,
                TuzdykBan::Facing => position.across(other).pit,
            });
        if position.tuzdyk(hole.row.opponent()).is_some() {
            Some(Remark::HasTuzdyk)
        } else if hole.pit.index() + 1 == position.width() {
            Some(Remark::LastPitBarred)
        } else {
            (banned == Some(hole.pit)).then_some(Remark::TuzdykBanned)
        }
    }

    /// The store that ends the game at once.
    pub fn target(&self, chance: bool) -> Option<u8> {
        match self.variation.target {
            Target::None => None,
            Target::Majority => (!chance).then(|| self.pebbles() / 2 + 1),
            Target::Fixed(stones) => Some(stones),
        }
    }

    /// The ending that the position shows by itself. [`super::History`] knows the others.
    pub fn ending(&self, position: &Position, chance: bool) -> Option<Ending> {
        let reached = |target| position.stores.0.iter().any(|&store| store >= target);
        if self.target(chance).is_some_and(reached) {
            Some(Ending::Target)
        } else {
            self.legal(position).is_empty().then_some(Ending::NoMove)
        }
    }

    /// The final board: unless a target was reached, each player takes their own row.
    pub fn sweep(&self, position: &Position, ending: Ending) -> (Position, Vec<Step>) {
        let mut steps = Vec::new();
        let mut sowing = Sowing {
            rules: self,
            position: *position,
            steps: Some(&mut steps),
        };
        if ending != Ending::Target && position.stored() < self.pebbles() {
            sowing.remark(Remark::Sweep);
            for row in Player::BOTH {
                position
                    .occupied(row)
                    .for_each(|pit| sowing.carry(Hole { row, pit }, Place::Store(row)));
            }
        }
        (sowing.position, steps)
    }
}
