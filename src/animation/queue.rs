//! The animations that are running or waiting on a board. Its times are readings of a stopwatch.

use std::collections::VecDeque;
use std::time::Duration;

use super::Animation;
use crate::basics::settings::Speed;
use crate::game::{Happening, Ledger};
use crate::rules::{Position, rearrange};

/// With more that nobody waits for, as between two computers, a page skips to the newest.
const MOST_UNAWAITED: usize = 4;

/// An animation, with the board that lies under a die or the cards.
#[derive(Clone, Debug, PartialEq)]
pub struct Show {
    pub animation: Animation,
    pub board: Position,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Playback {
    /// Nothing waits for an animation. Only pages show them, while the game goes on.
    Instant,
    Animated(Speed),
}

impl Playback {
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
    /// In the order that they run.
    unawaited: Vec<Show>,
    /// Rises whenever an animation begins or ends.
    changes: u64,
}

impl AnimationQueue {
    pub fn new(playback: Playback) -> Self {
        Self {
            playback,
            queue: VecDeque::new(),
            unawaited: Vec::new(),
            changes: 0,
        }
    }

    pub fn running(&self) -> Option<&Animation> {
        self.queue.front()
    }

    /// Those of an [instant](Playback::Instant) playback.
    pub fn unawaited(&self) -> &[Show] {
        &self.unawaited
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
        let animations = Animation::of_act(happening, turn, ledger);
        if self.playback == Playback::Instant {
            return self.add_unawaited(animations, ledger, time);
        }
        for animation in animations {
            self.add(animation, time);
        }
    }

    /// They are fast, since the clock runs on, and a person's act cuts short those before it.
    fn add_unawaited(&mut self, animations: Vec<Animation>, ledger: &Ledger, time: Duration) {
        let actor = animations.first().and_then(|first| first.player);
        let is_by_person = actor.is_some_and(|actor| ledger.setup().is_human(actor));
        self.unawaited.retain(|show| show.animation.end() > time);
        if is_by_person || self.unawaited.len() >= MOST_UNAWAITED {
            self.unawaited.clear();
        }
        for mut animation in animations {
            let start = self
                .unawaited
                .last()
                .map_or(time, |last| last.animation.end());
            animation.begin(start, Speed::Fast.factor());
            let board = *ledger.position();
            self.unawaited.push(Show { animation, board });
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

    /// Those that nobody waits for run on, so that a page shows the last move of a program that has ended.
    pub fn drop_awaited(&mut self) {
        self.queue.clear();
        self.changes += 1;
    }

    pub fn clear(&mut self) {
        self.queue.clear();
        self.unawaited.clear();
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
