//! What can be on the table, and what gestures do to it.

use std::time::Duration;

use super::job::{Answer, Task, Work};
use super::{Animation, Attempt, Lesson, LiveGame, Replay, StudyBoard, StudyCommand};
use crate::basics::time::{Moment, Stopwatch};
use crate::controls::{Direction, Seats, Source};
use crate::game::{Choice, Ledger, PauseReason};
use crate::rules::{Player, Position};
use crate::screens::target::Target;
use crate::words::Notice;

#[derive(Clone, Debug)]
pub enum Activity {
    /// The game that the New Game dialog would start.
    Preview(Box<Ledger>),
    /// The players' own.
    Game(Box<LiveGame>),
    Demonstration(Box<LiveGame>),
    Lesson(Box<Lesson>),
    Replay(Box<Replay>),
    Study(Box<StudyBoard>),
    Problem(Box<Attempt>),
}

/// What the table asks of the stack when a press leads away from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TableRequest {
    Nothing,
    Menu,
    NewGame,
    Lesson(usize),
    /// After the last lesson.
    FirstGame,
    NextProblem,
    NewStudy(Position),
    Notice(Notice),
}

/// What the activities have in common: they move in time, and may want thinking done.
/// One that never pauses, or never thinks, leaves those methods out.
pub trait Timed {
    /// The running animation.
    fn animation(&self) -> Option<&Animation>;
    /// Animations and choices go by it. It is stopped in a pause.
    fn stopwatch(&self) -> Stopwatch {
        Stopwatch::started(Moment::ZERO)
    }
    /// Rises with every animation, choice and rest.
    fn phase_number(&self) -> u64;
    fn deadline(&self, now: Moment) -> Option<Moment>;
    /// Does one thing that the passing of time has made due.
    fn advance(&mut self, now: Moment);
    fn hurry(&mut self, now: Moment);
    /// What has come to rest has nothing to pause.
    fn pause(&mut self, _reason: PauseReason, _now: Moment) {}
    fn resume(&mut self, _now: Moment) {}
    /// Time that has just passed, and must not count.
    fn leave_out(&mut self, _gap: Duration) {}
    /// The thinking that should be going on now, if any.
    fn task(&self) -> Option<Task> {
        None
    }
    /// For the present task.
    fn work(&self, _now: Moment) -> Option<Work> {
        None
    }
    /// To the present task.
    fn answer(&mut self, _answer: Answer, _now: Moment) {}
}

impl Activity {
    /// As far as it is on the board.
    pub fn ledger(&self) -> &Ledger {
        match self {
            Self::Preview(ledger) => ledger,
            Self::Game(live) | Self::Demonstration(live) => live.game().ledger(),
            Self::Lesson(lesson) => lesson.live.game().ledger(),
            Self::Replay(replay) => replay.shown(),
            Self::Study(board) => board.ledger(),
            Self::Problem(attempt) => attempt.shown.ledger(),
        }
    }

    /// Where they lie once the running animation is over. In the editor, some may be missing.
    pub fn pebbles(&self) -> &Position {
        match self.study().and_then(StudyBoard::editor) {
            Some(editor) => editor.arrangement.board(),
            None => self.ledger().board(),
        }
    }

    /// The game in which choices are made, be it a demonstration's or a lesson's.
    pub fn live(&self) -> Option<&LiveGame> {
        match self {
            Self::Game(live) | Self::Demonstration(live) => Some(live),
            Self::Lesson(lesson) => Some(&lesson.live),
            Self::Preview(_) | Self::Replay(_) | Self::Study(_) | Self::Problem(_) => None,
        }
    }

    pub fn live_mut(&mut self) -> Option<&mut LiveGame> {
        match self {
            Self::Game(live) | Self::Demonstration(live) => Some(live),
            Self::Lesson(lesson) => Some(&mut lesson.live),
            Self::Preview(_) | Self::Replay(_) | Self::Study(_) | Self::Problem(_) => None,
        }
    }

    pub fn timed(&self) -> Option<&dyn Timed> {
        match self {
            Self::Game(live) | Self::Demonstration(live) => Some(&**live),
            Self::Lesson(lesson) => Some(&lesson.live),
            Self::Replay(replay) => Some(&**replay),
            Self::Study(board) => Some(&**board),
            Self::Problem(attempt) => Some(&**attempt),
            Self::Preview(_) => None,
        }
    }

    pub fn timed_mut(&mut self) -> Option<&mut dyn Timed> {
        match self {
            Self::Game(live) | Self::Demonstration(live) => Some(&mut **live),
            Self::Lesson(lesson) => Some(&mut lesson.live),
            Self::Replay(replay) => Some(&mut **replay),
            Self::Study(board) => Some(&mut **board),
            Self::Problem(attempt) => Some(&mut **attempt),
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

    pub fn study(&self) -> Option<&StudyBoard> {
        if let Self::Study(board) = self {
            Some(board)
        } else {
            None
        }
    }

    pub fn study_mut(&mut self) -> Option<&mut StudyBoard> {
        if let Self::Study(board) = self {
            Some(board)
        } else {
            None
        }
    }

    pub fn animation(&self) -> Option<&Animation> {
        self.timed()?.animation()
    }

    /// The one person who plays, against the computer, in a lesson or at a problem.
    pub fn only_human(&self) -> Option<Player> {
        match self {
            Self::Lesson(_) => Some(Player::South),
            Self::Problem(attempt) => Some(attempt.solver()),
            Self::Study(_) => None,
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
            None => self.timed().is_some(),
        }
    }

    pub fn step(&mut self, direction: Direction, source: &Source, seats: &Seats, now: Moment) {
        match self {
            Self::Preview(_) => {}
            Self::Game(live) | Self::Demonstration(live) => {
                live.step(direction, source, seats, now)
            }
            Self::Lesson(lesson) => lesson.live.step(direction, source, seats, now),
            Self::Replay(replay) => replay.step(direction, now),
            Self::Study(board) => board.step(direction, now),
            Self::Problem(attempt) => attempt.step(direction),
        }
    }

    pub fn enter(&mut self, source: &Source, seats: &Seats, now: Moment) -> TableRequest {
        if let Some(live) = self.live_mut()
            && let Some(choice) = live.human_choice()
        {
            live.choose(choice.highlight, source, seats, now);
            return TableRequest::Nothing;
        }
        self.go_on(now)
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
        if let Self::Study(board) = self {
            return match target {
                Target::Hole(hole) => board.command(StudyCommand::Play(hole.pit), now),
                Target::Stop(length) => board.command(StudyCommand::GoTo { line: 0, length }, now),
                _ => TableRequest::Nothing,
            };
        }
        if let Self::Problem(attempt) = self {
            return attempt.click(target, now);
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
        self.go_on(now)
    }

    /// What Enter does where no game waits for a choice.
    fn go_on(&mut self, now: Moment) -> TableRequest {
        let is_running = self.is_running();
        match self {
            Self::Study(board) => board.enter(now),
            Self::Problem(attempt) => attempt.enter(now),
            _ if is_running => TableRequest::Nothing,
            Self::Game(_) => TableRequest::NewGame,
            Self::Lesson(lesson) => lesson.go_on(),
            Self::Replay(_) => TableRequest::Menu,
            Self::Preview(_) | Self::Demonstration(_) => TableRequest::Nothing,
        }
    }
}
