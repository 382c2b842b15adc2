//! A known game to step through.

use std::time::Duration;

use super::animation_queue::{AnimationQueue, Playback};
use super::job::{Answer, ReviewState, Task, Work};
use super::{Animation, Timed};
use crate::basics::time::{Moment, Stopwatch};
use crate::controls::Direction;
use crate::game::{Ledger, PauseReason};
use crate::rules::{Hole, Pit, Player, Position};
use crate::study::{Slip, Study};

/// A place where a replay rests: before a move, or at the end.
#[derive(Clone, Copy, Debug)]
struct Stop {
    acts_before: usize,
    mover: Player,
    /// The move that comes next.
    played: Option<Pit>,
}

impl Stop {
    fn at(ledger: &Ledger, played: Option<Pit>) -> Self {
        Self {
            acts_before: ledger.acts().len(),
            mover: ledger.position().mover(),
            played,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Replay {
    /// With its record's notes, for the study board.
    study: Study,
    whole: Ledger,
    stops: Vec<Stop>,
    /// The beginning of `whole` that is on the board.
    shown: Ledger,
    animations: AnimationQueue,
    stopwatch: Stopwatch,
    review: ReviewState,
}

impl Replay {
    pub(super) fn start(
        whole: Ledger,
        study: Study,
        from: &Position,
        playback: Playback,
        now: Moment,
    ) -> Self {
        let shown = whole.rewound(0);
        let mut animations = AnimationQueue::new(playback);
        animations.set_board(from, &shown, Duration::ZERO);
        Self {
            stops: stops_of(&whole),
            study,
            whole,
            shown,
            animations,
            stopwatch: Stopwatch::started(now),
            review: ReviewState::NotAsked,
        }
    }

    pub fn shown(&self) -> &Ledger {
        &self.shown
    }

    /// The stop that it has come to, or is on its way to.
    pub fn stop(&self) -> usize {
        let shown = self.shown.acts().len();
        self.stops.partition_point(|stop| stop.acts_before < shown)
    }

    pub fn last_stop(&self) -> usize {
        self.stops.len() - 1
    }

    pub fn is_resting(&self) -> bool {
        self.animations.running().is_none()
    }

    /// While it rests, the hole that is played next.
    pub fn next_hole(&self) -> Option<Hole> {
        let stop = self.stops[self.stop()];
        let hole = Hole {
            row: stop.mover,
            pit: stop.played?,
        };
        self.is_resting().then_some(hole)
    }

    /// What the review has against that move.
    pub fn slip(&self) -> Option<&Slip> {
        self.review.done()?.slip_at(self.stop())
    }

    pub fn review(&self) -> &ReviewState {
        &self.review
    }

    pub fn study(&self) -> &Study {
        &self.study
    }

    pub fn whole(&self) -> &Ledger {
        &self.whole
    }

    /// After the last one comes the first.
    pub fn next_turning_point(&self) -> Option<usize> {
        let review = self.review.done()?;
        let stops = || review.turning_points().map(|slip| slip.index);
        stops().find(|&stop| stop > self.stop()).or(stops().next())
    }

    pub(super) fn begin_review(&mut self) {
        if !self.review.is_asked() {
            self.review = ReviewState::Running(0.0);
        }
    }

    pub(super) fn step(&mut self, direction: Direction, now: Moment) {
        if !self.is_resting() {
            return self.hurry(now);
        }
        match direction {
            Direction::Left => self.seek(self.stop().saturating_sub(1), now),
            Direction::Right => {
                self.show_next_act(now);
                self.show_chance_games(now);
            }
        }
    }

    /// A stop past the last is the last.
    pub fn seek(&mut self, stop: usize, now: Moment) {
        let from = *self.shown.board();
        let stop = self.stops[stop.min(self.last_stop())];
        self.shown = self.whole.rewound(stop.acts_before);
        self.animations
            .set_board(&from, &self.shown, self.stopwatch.read(now));
    }

    fn show_next_act(&mut self, now: Moment) {
        let turn = self.shown.turn();
        if let Some(happening) = self.shown.follow(&self.whole) {
            self.animations
                .show_act(&happening, turn, &self.shown, self.stopwatch.read(now));
        }
    }

    /// They follow their move by themselves.
    fn show_chance_games(&mut self, now: Moment) {
        while self.is_resting() && self.is_chance_next() {
            self.show_next_act(now);
        }
    }

    fn is_chance_next(&self) -> bool {
        let next = self.whole.acts().get(self.shown.acts().len());
        next.is_some_and(|act| act.is_chance())
    }
}

impl Timed for Replay {
    fn animation(&self) -> Option<&Animation> {
        self.animations.running()
    }

    fn stopwatch(&self) -> Stopwatch {
        self.stopwatch
    }

    fn phase_number(&self) -> u64 {
        self.animations.changes()
    }

    fn deadline(&self, _: Moment) -> Option<Moment> {
        self.stopwatch.moment_of(self.animations.end()?)
    }

    fn advance(&mut self, now: Moment) {
        if !self.stopwatch.is_stopped() {
            self.animations.advance(self.stopwatch.read(now));
            self.show_chance_games(now);
        }
    }

    fn hurry(&mut self, now: Moment) {
        self.animations.hurry(self.stopwatch.read(now));
    }

    fn pause(&mut self, _: PauseReason, now: Moment) {
        if !self.is_resting() {
            self.stopwatch.stop(now);
        }
    }

    fn resume(&mut self, now: Moment) {
        self.stopwatch.start(now);
    }

    fn leave_out(&mut self, gap: Duration) {
        self.stopwatch.leave_out(gap);
    }

    fn task(&self) -> Option<Task> {
        self.review.is_running().then_some(Task::Review(0))
    }

    fn work(&self, _: Moment) -> Option<Work> {
        Some(Work::Review(Box::new(self.whole.clone())))
    }

    fn answer(&mut self, answer: Answer, _: Moment) {
        if let Answer::ReviewProgress(share) = answer {
            self.review = ReviewState::Running(share);
        } else if let Answer::Review(review) = answer {
            self.review = ReviewState::Done(review);
        }
    }
}

fn stops_of(whole: &Ledger) -> Vec<Stop> {
    let mut ledger = whole.rewound(0);
    let mut stops = Vec::new();
    for act in whole.acts() {
        if !act.is_chance() {
            stops.push(Stop::at(&ledger, act.pit()));
        }
        ledger.follow(whole);
    }
    stops.push(Stop::at(&ledger, None));
    stops
}
