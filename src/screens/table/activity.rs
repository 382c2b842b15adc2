//! What can be on the table, and what gestures do to it.

use std::time::Duration;

use super::job::{Answer, Job, JobId, Task};
use super::{Animation, Lesson, LiveGame, Replay};
use crate::controls::{Direction, Seats, Source};
use crate::game::{Choice, Ledger, PauseReason};
use crate::rules::Player;
use crate::screens::target::Target;
use crate::time::{Moment, Stopwatch};

#[derive(Clone, Debug)]
pub enum Activity {
    /// The game that the New Game dialog would start.
    Preview(Box<Ledger>),
    /// The players' own.
    Game(Box<LiveGame>),
    Demonstration(Box<LiveGame>),
    Lesson(Box<Lesson>),
    Replay(Box<Replay>),
}

/// What the table asks of the stack when a press leads away from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableRequest {
    Nothing,
    Menu,
    NewGame,
    Lesson(usize),
    /// After the last lesson.
    FirstGame,
}

/// What a live game and a replay have in common: they move in time, and may want thinking done.
pub trait Timed {
    /// The running animation.
    fn animation(&self) -> Option<&Animation>;
    /// Animations and choices go by it. It is stopped in a pause.
    fn stopwatch(&self) -> Stopwatch;
    /// Rises with every animation, choice and rest.
    fn phase_number(&self) -> u64;
    fn deadline(&self, now: Moment) -> Option<Moment>;
    /// Does one thing that the passing of time has made due.
    fn advance(&mut self, now: Moment);
    fn hurry(&mut self, now: Moment);
    /// What has come to rest has nothing to pause.
    fn pause(&mut self, reason: PauseReason, now: Moment);
    fn resume(&mut self, now: Moment);
    /// Time that has just passed, and must not count.
    fn leave_out(&mut self, gap: Duration);
    /// The thinking that should be going on now, if any.
    fn task(&self) -> Option<Task>;
    fn job(&self, id: JobId, now: Moment) -> Job;
    /// To the present task.
    fn answer(&mut self, answer: Answer, now: Moment);
}

impl Activity {
    /// As far as it is on the board.
    pub fn ledger(&self) -> &Ledger {
        match self {
            Self::Preview(ledger) => ledger,
            Self::Game(live) | Self::Demonstration(live) => live.game().ledger(),
            Self::Lesson(lesson) => lesson.live.game().ledger(),
            Self::Replay(replay) => replay.shown(),
        }
    }

    /// The game in which choices are made, be it a demonstration's or a lesson's.
    pub fn live(&self) -> Option<&LiveGame> {
        match self {
            Self::Game(live) | Self::Demonstration(live) => Some(live),
            Self::Lesson(lesson) => Some(&lesson.live),
            Self::Preview(_) | Self::Replay(_) => None,
        }
    }

    pub fn live_mut(&mut self) -> Option<&mut LiveGame> {
        match self {
            Self::Game(live) | Self::Demonstration(live) => Some(live),
            Self::Lesson(lesson) => Some(&mut lesson.live),
            Self::Preview(_) | Self::Replay(_) => None,
        }
    }

    pub fn timed(&self) -> Option<&dyn Timed> {
        match self {
            Self::Game(live) | Self::Demonstration(live) => Some(&**live),
            Self::Lesson(lesson) => Some(&lesson.live),
            Self::Replay(replay) => Some(&**replay),
            Self::Preview(_) => None,
        }
    }

    pub fn timed_mut(&mut self) -> Option<&mut dyn Timed> {
        match self {
            Self::Game(live) | Self::Demonstration(live) => Some(&mut **live),
            Self::Lesson(lesson) => Some(&mut lesson.live),
            Self::Replay(replay) => Some(&mut **replay),
            Self::Preview(_) => None,
        }
    }

    pub fn replay(&self) -> Option<&Replay> {
        if let Self::Replay(replay) = self {
            Some(replay)
        } else {
            None
        }
    }

    pub fn animation(&self) -> Option<&Animation> {
        self.timed()?.animation()
    }

    /// The one person who plays, against the computer or in a lesson.
    pub fn only_human(&self) -> Option<Player> {
        match self {
            Self::Lesson(_) => Some(Player::South),
            _ => self.ledger().setup().only_human(),
        }
    }

    /// The choice that waits for a person.
    pub fn human_choice(&self) -> Option<&Choice> {
        self.live()?.human_choice()
    }

    /// Whether something moves or is being chosen, paused or not.
    pub fn is_running(&self) -> bool {
        self.animation().is_some() || self.live().is_some_and(LiveGame::is_running)
    }

    /// Whether left and right on these buttons do anything now.
    pub fn takes_steps_from(&self, source: &Source, seats: &Seats) -> bool {
        match self.live() {
            Some(live) => live.choice_for(source, seats).is_some(),
            None => self.replay().is_some(),
        }
    }

    pub fn step(&mut self, direction: Direction, source: &Source, seats: &Seats, now: Moment) {
        if let Self::Replay(replay) = self {
            replay.step(direction, now);
        } else if let Some(live) = self.live_mut() {
            live.step(direction, source, seats, now);
        }
    }

    pub fn enter(&mut self, source: &Source, seats: &Seats, now: Moment) -> TableRequest {
        if let Some(live) = self.live_mut()
            && let Some(choice) = live.human_choice()
        {
            live.choose(choice.highlight, source, seats, now);
            return TableRequest::Nothing;
        }
        self.go_on()
    }

    pub fn click(&mut self, target: Target, seats: &Seats, now: Moment) -> TableRequest {
        if target == Target::Menu {
            return TableRequest::Menu;
        }
        if let Self::Replay(replay) = self {
            match target {
                Target::Stop(stop) => replay.seek(stop, now),
                Target::Step(direction) => replay.step(direction, now),
                _ => replay.step(Direction::Right, now),
            }
            return TableRequest::Nothing;
        }
        if let Some(live) = self.live_mut()
            && live.is_running()
        {
            match live.act_at(target) {
                Some(act) => live.choose(act, &Source::Shared, seats, now),
                None => live.hurry(now),
            }
            return TableRequest::Nothing;
        }
        self.go_on()
    }

    /// What Enter does once everything has come to rest.
    fn go_on(&self) -> TableRequest {
        if self.is_running() {
            return TableRequest::Nothing;
        }
        match self {
            Self::Game(_) => TableRequest::NewGame,
            Self::Lesson(lesson) => lesson.go_on(),
            Self::Replay(_) => TableRequest::Menu,
            Self::Preview(_) | Self::Demonstration(_) => TableRequest::Nothing,
        }
    }
}
