//! A known game to step through.

mod menu;
mod view;

use std::time::Duration;

use super::prelude::*;
use crate::animation::AnimationQueue;
use crate::basics::time::{Moment, Stopwatch};
use crate::controls::Direction;
use crate::game::{Ledger, PastGame};
use crate::job::{Answer, ReviewState, Task, Work};
use crate::record::UNKNOWN_DATE;
use crate::rules::{Hole, Pit, Player};
use crate::study::{Slip, Study};
use crate::viewer::{HurriedBy, Target};
use menu::ReplayMenu;

/// A place where a replay rests: before a move, or at the end.
#[derive(Clone, Copy, Debug)]
struct ReplayStop {
    acts_before: usize,
    mover: Player,
    /// The move that comes next.
    played: Option<Pit>,
}

impl ReplayStop {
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
    stops: Vec<ReplayStop>,
    /// The beginning of `whole` that is on the board.
    shown: Ledger,
    animations: AnimationQueue,
    stopwatch: Stopwatch,
    review: ReviewState,
}

pub fn of_game(game: &Ledger) -> Effect {
    let whole = game.clone();
    Effect::begin(|entrance| Replay::new(Study::of(&whole), whole, entrance))
}

/// It keeps its date on the study board.
pub fn of_past_game(game: &PastGame) -> Effect {
    let (day, _time) = game.date.split_once(' ').unwrap_or_default();
    let mut study = Study::of(&game.ledger);
    study.date = if day.is_empty() { UNKNOWN_DATE } else { day }.into();
    let whole = game.ledger.clone();
    Effect::begin(|entrance| Replay::new(study, whole, entrance))
}

/// Its comments and variations go with it to the study board.
pub fn of_record(record: Study) -> Effect {
    let whole = record.game();
    Effect::begin(|entrance| Replay::new(record, whole, entrance))
}

/// Has the coach review the replay that is on the board.
pub fn review() -> Effect {
    Effect::in_activity(|replay: &mut Replay, _| {
        replay.review = ReviewState::Running(0.0);
        Effect::Nothing
    })
}

impl Activity for Replay {
    fn showing<'a>(&'a self, _: &'a Table) -> Showing<'a> {
        Showing {
            stopwatch: self.stopwatch,
            // A click goes to another move.
            hurried_by: HurriedBy::Presses,
            ..Showing::animated(&self.shown, &self.animations)
        }
    }

    fn handle(&mut self, input: ActivityInput, around: &Surroundings) -> Effect {
        let now = around.now;
        match input {
            ActivityInput::Enter(_) | ActivityInput::Back => return Effect::OpenMenu,
            ActivityInput::Step(direction, _) | ActivityInput::Click(Target::Step(direction)) => {
                self.step(direction, now)
            }
            ActivityInput::Click(Target::Stop(stop)) => self.seek(stop, now),
            ActivityInput::Click(_) => self.step(Direction::Right, now),
            ActivityInput::Hurry => self.hurry(now),
            ActivityInput::Covered(_) if !self.is_resting() => self.stopwatch.stop(now),
            ActivityInput::Uncovered => self.stopwatch.start(now),
            ActivityInput::Slept(gap) => self.stopwatch.leave_out(gap),
            ActivityInput::Tick if !self.stopwatch.is_stopped() => {
                self.animations.advance(self.stopwatch.read(now));
                self.show_chance_games(now);
            }
            ActivityInput::Answer(Answer::ReviewProgress(share)) => {
                self.review = ReviewState::Running(share)
            }
            ActivityInput::Answer(Answer::Review(review)) => {
                self.review = ReviewState::Done(review)
            }
            _ => {}
        }
        Effect::Nothing
    }

    fn describe(&self, view: &mut View, context: &Context) {
        view::describe(self, view, context.words);
    }

    fn menu(&self, _: &Context) -> Effect {
        Effect::open(ReplayMenu)
    }

    fn job(&self) -> Option<(Task, Work)> {
        self.review
            .is_running()
            .then(|| (Task::Review(0), Work::Review(Box::new(self.whole.clone()))))
    }
}

impl Replay {
    fn new(study: Study, whole: Ledger, entrance: &Entrance) -> Self {
        let shown = whole.rewound(0);
        let mut animations = AnimationQueue::new(entrance.playback);
        animations.set_board(&entrance.seen, &shown, Duration::ZERO);
        Self {
            stops: stops_of(&whole),
            study,
            whole,
            shown,
            animations,
            stopwatch: Stopwatch::started(entrance.now),
            review: ReviewState::NotAsked,
        }
    }

    /// The stop that it has come to, or is on its way to.
    fn stop(&self) -> usize {
        let shown = self.shown.acts().len();
        self.stops.partition_point(|stop| stop.acts_before < shown)
    }

    fn last_stop(&self) -> usize {
        self.stops.len() - 1
    }

    fn is_resting(&self) -> bool {
        self.animations.running().is_none()
    }

    /// While it rests, the hole that is played next.
    fn next_hole(&self) -> Option<Hole> {
        let stop = self.stops[self.stop()];
        let hole = Hole {
            row: stop.mover,
            pit: stop.played?,
        };
        self.is_resting().then_some(hole)
    }

    /// What the review has against that move.
    fn slip(&self) -> Option<&Slip> {
        self.review.done()?.slip_at(self.stop())
    }

    /// After the last one comes the first.
    fn next_turning_point(&self) -> Option<usize> {
        let review = self.review.done()?;
        let stops = || review.turning_points().map(|slip| slip.index);
        stops().find(|&stop| stop > self.stop()).or(stops().next())
    }

    fn hurry(&mut self, now: Moment) {
        self.animations.hurry(self.stopwatch.read(now));
    }

    fn step(&mut self, direction: Direction, now: Moment) {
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
    fn seek(&mut self, stop: usize, now: Moment) {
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

fn stops_of(whole: &Ledger) -> Vec<ReplayStop> {
    let mut ledger = whole.rewound(0);
    let mut stops = Vec::new();
    for act in whole.acts() {
        if !act.is_chance() {
            stops.push(ReplayStop::at(&ledger, act.pit()));
        }
        ledger.follow(whole);
    }
    stops.push(ReplayStop::at(&ledger, None));
    stops
}
