//! What the hand on one set of three buttons is doing: holding, pressing two, rocking or drumming.

use std::time::Duration;

use super::rest::Rest;
use super::rocking::Rocking;
use super::{Button, Direction, Gesture, Source};
use crate::basics::time::Moment;

const FIRST_REPEAT: Duration = Duration::from_millis(400);
const NEXT_REPEATS: Duration = Duration::from_millis(150);

#[derive(Clone, Debug)]
pub struct Hand {
    pub source: Source,
    hold: Option<Hold>,
    rocking: Rocking,
    pub enter_rest: Rest,
}

/// Left or right, held down.
#[derive(Clone, Copy, Debug)]
struct Hold {
    direction: Direction,
    /// Made on the present screen.
    steps: u32,
    /// None once it does nothing more.
    next_repeat: Option<Moment>,
}

impl Hand {
    pub fn on(source: Source) -> Self {
        Self {
            source,
            hold: None,
            rocking: Rocking::Still,
            enter_rest: Rest::default(),
        }
    }

    /// Left or right went down, and has made its first step.
    pub fn hold(&mut self, direction: Direction, now: Moment) {
        self.hold = Some(Hold {
            direction,
            steps: 1,
            next_repeat: Some(now + FIRST_REPEAT),
        });
    }

    /// Gives the chord if the other side is held, which ends that hold.
    pub fn complete_chord(&mut self, direction: Direction) -> Option<Gesture> {
        let held = self.hold?;
        if held.direction == direction {
            return None;
        }
        self.hold = None;
        Some(Gesture::Chord {
            undo: direction,
            steps: held.steps,
        })
    }

    /// Gives what a tap means as a part of rocking, if that is not its usual step.
    pub fn rock(&mut self, direction: Direction, now: Moment) -> Option<Gesture> {
        self.rocking.tap(direction, now)
    }

    pub fn release(&mut self, button: Button, now: Moment) {
        let Some(direction) = Direction::of(button) else {
            return self.enter_rest.release(now);
        };
        if self.hold.is_some_and(|hold| hold.direction == direction) {
            self.hold = None;
        }
    }

    pub fn press_enter(&mut self, now: Moment) -> Gesture {
        self.rocking = Rocking::Still;
        if self.enter_rest.press(now) {
            Gesture::Enter
        } else if self.enter_rest.is_long() {
            Gesture::Drumming
        } else {
            Gesture::Stray
        }
    }

    /// The button can still be half of a chord, with nothing to undo.
    pub fn stop_repeating(&mut self) {
        if let Some(hold) = &mut self.hold {
            hold.steps = 0;
            hold.next_repeat = None;
        }
    }

    /// Rocking can still go on, with nothing to undo.
    pub fn forget_rocked_steps(&mut self) {
        self.rocking.forget_steps();
    }

    pub fn next_repeat(&self) -> Option<Moment> {
        self.hold?.next_repeat
    }

    /// Makes the held button's next step, if it is due.
    pub fn repeat(&mut self, now: Moment) -> Option<Direction> {
        let hold = self.hold.as_mut()?;
        if now < hold.next_repeat? {
            return None;
        }
        self.rocking = Rocking::Still;
        hold.steps += 1;
        hold.next_repeat = Some(now + NEXT_REPEATS);
        Some(hold.direction)
    }
}
