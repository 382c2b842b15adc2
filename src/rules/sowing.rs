//! The few things that a hand can do on a board. Every rule set is written with them,
//! and each leaves a [`Step`] for the window to animate.

use super::{Hole, Place, Player, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// Pebbles go into the hand.
    Lift { from: Hole, count: u8 },
    /// One pebble falls from the hand.
    Drop { to: Place },
    /// The pebble that just fell into a tuzdyk goes on to its owner's store.
    Hop { from: Hole, to: Place },
    /// Pebbles go straight from one place to another.
    Carry { from: Place, to: Place, count: u8 },
    /// A hole becomes the tuzdyk of the other row's player.
    Claim(Hole),
    /// Why the next steps happen, or why nothing does.
    Remark(Remark),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    EvenCapture(u8),
    Tuzdyk,
    HasTuzdyk,
    LastPitBarred,
    TuzdykBanned,
    Relay,
    ExtraMove,
    CaptureAcross(u8),
    GatherAcross(u8),
    OwnCapture(u8),
    Sweep,
}

impl Remark {
    /// Its message in the language files is `remark-` and this.
    pub fn name(self) -> &'static str {
        match self {
            Self::EvenCapture(_) => "even",
            Self::Tuzdyk => "tuzdyk",
            Self::HasTuzdyk => "has-tuzdyk",
            Self::LastPitBarred => "last-pit",
            Self::TuzdykBanned => "banned",
            Self::Relay => "relay",
            Self::ExtraMove => "extra-move",
            Self::CaptureAcross(_) => "capture-across",
            Self::GatherAcross(_) => "gather-across",
            Self::OwnCapture(_) => "own-capture",
            Self::Sweep => "sweep",
        }
    }

    /// The pebbles that it tells of, or 0.
    pub fn count(self) -> u8 {
        match self {
            Self::EvenCapture(count)
            | Self::CaptureAcross(count)
            | Self::GatherAcross(count)
            | Self::OwnCapture(count) => count,
            Self::Tuzdyk
            | Self::HasTuzdyk
            | Self::LastPitBarred
            | Self::TuzdykBanned
            | Self::Relay
            | Self::ExtraMove
            | Self::Sweep => 0,
        }
    }

    /// Whether it tells of pebbles that are taken.
    pub fn is_capture(self) -> bool {
        self.count() > 0
    }
}

/// A move in progress.
pub struct Sowing<'a> {
    pub position: Position,
    /// Absent in a search, which wants only the result.
    pub(super) steps: Option<&'a mut Vec<Step>>,
}

impl Sowing<'_> {
    pub fn mover(&self) -> Player {
        self.position.mover
    }

    pub fn count(&self, hole: Hole) -> u8 {
        self.position.count(Place::Hole(hole))
    }

    /// Empties a hole into the hand and tells how many it held.
    pub fn lift(&mut self, from: Hole) -> u8 {
        let count = std::mem::take(self.position.count_mut(Place::Hole(from)));
        self.note(Step::Lift { from, count });
        count
    }

    pub fn drop(&mut self, to: Place) {
        self.note(Step::Drop { to });
        let rest = match to {
            Place::Hole(from) if self.position.is_tuzdyk(from) => {
                let to = Place::Store(from.row.opponent());
                self.note(Step::Hop { from, to });
                to
            }
            _ => to,
        };
        *self.position.count_mut(rest) += 1;
    }

    /// Drops `hand` pebbles into the holes after `from`, and gives the last hole.
    pub fn sow_holes(&mut self, from: Hole, hand: u8) -> Hole {
        (0..hand).fold(from, |hole, _| {
            let next = self.position.next_hole(hole);
            self.drop(Place::Hole(next));
            next
        })
    }

    /// Lifts a cup and sows it on, into the mover's home too, and gives the last place.
    pub fn sow_through_home(&mut self, from: Hole) -> Place {
        let (mut hole, mut last) = (from, Place::Hole(from));
        for _ in 0..self.lift(from) {
            let next = self.position.next_hole(hole);
            let at_home =
                hole.row == self.mover() && next.row != hole.row && last == Place::Hole(hole);
            (hole, last) = if at_home {
                (hole, Place::Store(hole.row))
            } else {
                (next, Place::Hole(next))
            };
            self.drop(last);
        }
        last
    }

    /// The last place, if it is a cup of the mover's that was empty, with the cup across if that is not.
    pub fn lone_stone_facing(&self, last: Place) -> Option<(Hole, Hole)> {
        let Place::Hole(hole) = last else { return None };
        let across = self.position.across(hole);
        (hole.row == self.mover() && self.count(hole) == 1 && self.count(across) > 0)
            .then_some((hole, across))
    }

    /// Moves all the pebbles of a hole.
    pub fn carry(&mut self, from: Hole, to: Place) {
        let from = Place::Hole(from);
        let count = std::mem::take(self.position.count_mut(from));
        *self.position.count_mut(to) += count;
        self.note(Step::Carry { from, to, count });
    }

    pub fn capture(&mut self, from: Hole) {
        self.carry(from, Place::Store(self.mover()));
    }

    pub fn claim(&mut self, hole: Hole) {
        self.position.tuzdyks[hole.row.opponent()] = Some(hole.pit);
        self.note(Step::Claim(hole));
    }

    pub fn remark(&mut self, remark: Remark) {
        self.note(Step::Remark(remark));
    }

    fn note(&mut self, step: Step) {
        if let Some(steps) = &mut self.steps {
            steps.push(step);
        }
    }
}

/// The carries that turn one position into another on the same board with the same pebbles.
pub fn rearrange(before: &Position, after: &Position) -> Option<Vec<Step>> {
    let total = |position: &Position| {
        position
            .places()
            .map(|place| position.count(place))
            .sum::<u8>()
    };
    if before.width() != after.width() || total(before) != total(after) {
        return None;
    }
    let (mut position, mut steps) = (*before, Vec::new());
    for from in before.places() {
        for to in before.places() {
            let spare = position.count(from).saturating_sub(after.count(from));
            let count = spare.min(after.count(to).saturating_sub(position.count(to)));
            if count > 0 {
                *position.count_mut(from) -= count;
                *position.count_mut(to) += count;
                steps.push(Step::Carry { from, to, count });
            }
        }
    }
    Some(steps)
}
