//! The animations that are running or waiting on a board. Its times are readings of a stopwatch.

use std::collections::VecDeque;
use std::time::Duration;

use super::Animation;
use crate::basics::settings::Speed;
use crate::game::{Happening, Ledger, Pace};
use crate::rules::{Position, rearrange};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Playback {
    /// Every animation is left out.
    Instant,
    Animated(Speed),
}

impl Playback {
    /// A game waits only if there is something to wait for.
    pub fn pace(self) -> Pace {
        match self {
            Self::Instant => Pace::Immediate,
            Self::Animated(_) => Pace::Stepwise,
        }
    }

    /// What becomes of a wait that is `usual` at the normal speed.
    pub fn scale(self, usual: Duration) -> Duration {
        match self {
            Self::Instant => Duration::ZERO,
            Self::Animated(speed) => usual.div_f32(speed.factor()),
        }
    }
}

#[derive(Clone, Debug)]
pub struct AnimationQueue {
    /// A change counts from the next animation on.
    pub playback: Playback,
    /// The first is running.
    queue: VecDeque<Animation>,
    /// Rises whenever an animation begins or ends.
    changes: u64,
}

impl AnimationQueue {
    pub fn new(playback: Playback) -> Self {
        Self {
            playback,
            queue: VecDeque::new(),
            changes: 0,
        }
    }

    pub fn running(&self) -> Option<&Animation> {
        self.queue.front()
    }

    pub fn changes(&self) -> u64 {
        self.changes
    }

    /// When the running animation ends.
    pub fn end(&self) -> Option<Duration> {
        Some(self.running()?.end())
    }

    /// Drops all else, and moves the pebbles from where they lie to where the ledger has them.
    pub fn set_board(&mut self, from: &Position, ledger: &Ledger, time: Duration) {
        self.clear();
        if let Some(steps) = rearrange(from, ledger.position())
            && !steps.is_empty()
        {
            self.add(Animation::setting(*from, &steps, ledger.turn()), time);
        }
        if let Some(sweep) = Animation::final_sweep(ledger, ledger.turn()) {
            self.add(sweep, time);
        }
    }

    /// Shows the ledger's last act, which was made in `turn`.
    pub fn show_act(&mut self, happening: &Happening, turn: u32, ledger: &Ledger, time: Duration) {
        for animation in Animation::of_act(happening, turn, ledger) {
            self.add(animation, time);
        }
    }

    /// Goes on to the next animation if the running one is over.
    pub fn advance(&mut self, time: Duration) {
        if self.end().is_none_or(|end| time < end) {
            return;
        }
        self.queue.pop_front();
        self.changes += 1;
        self.begin_first(time);
    }

    pub fn hurry(&mut self, time: Duration) {
        if let Some(running) = self.queue.front_mut() {
            running.hurry(time);
        }
    }

    pub fn clear(&mut self) {
        self.queue.clear();
        self.changes += 1;
    }

    fn add(&mut self, animation: Animation, time: Duration) {
        if self.playback == Playback::Instant {
            return;
        }
        self.queue.push_back(animation);
        if self.queue.len() == 1 {
            self.begin_first(time);
        }
    }

    fn begin_first(&mut self, time: Duration) {
        if let Some(first) = self.queue.front_mut()
            && let Playback::Animated(speed) = self.playback
        {
            first.begin(time, speed.factor());
            self.changes += 1;
        }
    }
}
