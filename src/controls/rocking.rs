//! Left, right, left, right, left, right: the pause of buttons that cannot be held together.
//!
//! It ends on the pit where it began, and choosing a pit never needs it. It always begins with
//! left, so that a step to the right just before it is not taken for a part of it.

use std::time::Duration;

use super::{Direction, Gesture};
use crate::basics::time::Moment;

const TAPS: u32 = 6;
/// A beginner's sketch often waits for 200 or 300 ms after each press.
const LONGEST_GAP: Duration = Duration::from_millis(500);
/// No finger is faster. Such taps come from a script, or have lain in a buffer.
const SHORTEST_WHOLE: Duration = Duration::from_millis(200);

#[derive(Clone, Copy, Debug, Default)]
pub enum Rocking {
    #[default]
    Still,
    Going(Run),
    /// It has paused. The hand may go on for a while, and must not walk the menu.
    Done(Tap),
}

#[derive(Clone, Copy, Debug)]
pub struct Run {
    began: Moment,
    last: Tap,
    taps: u32,
    /// Those of the last taps that made a step on the present screen.
    steps: u32,
}

#[derive(Clone, Copy, Debug)]
pub struct Tap {
    direction: Direction,
    at: Moment,
}

impl Tap {
    fn follows(self, last: Self) -> bool {
        self.direction != last.direction && self.at <= last.at + LONGEST_GAP
    }
}

impl Rocking {
    /// Gives what the tap means, if that is not its usual step.
    pub fn tap(&mut self, direction: Direction, now: Moment) -> Option<Gesture> {
        let tap = Tap { direction, at: now };
        match *self {
            Self::Going(run) if tap.follows(run.last) => self.go_on(run, tap),
            Self::Done(last) if tap.follows(last) => {
                *self = Self::Done(tap);
                Some(Gesture::Stray)
            }
            Self::Still | Self::Going(_) | Self::Done(_) => {
                *self = Self::begun_by(tap);
                None
            }
        }
    }

    /// The taps so far still count, but have left nothing to undo.
    pub fn forget_steps(&mut self) {
        if let Self::Going(run) = self {
            run.steps = 0;
        }
    }

    fn begun_by(tap: Tap) -> Self {
        match tap.direction {
            Direction::Left => Self::Going(Run {
                began: tap.at,
                last: tap,
                taps: 1,
                steps: 1,
            }),
            Direction::Right => Self::Still,
        }
    }

    fn go_on(&mut self, mut run: Run, tap: Tap) -> Option<Gesture> {
        run.taps += 1;
        if run.taps < TAPS {
            run.last = tap;
            run.steps += 1;
            *self = Self::Going(run);
            return None;
        }
        if tap.at < run.began + SHORTEST_WHOLE {
            *self = Self::Still;
            return None;
        }
        *self = Self::Done(tap);
        // Each pair of steps has undone itself.
        Some(Gesture::Chord {
            undo: tap.direction,
            steps: run.steps % 2,
        })
    }
}
