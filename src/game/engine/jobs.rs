//! The thinking that the engine wants done, on some other thread.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::{Engine, Mode};
use crate::computer::{Advice, Level, Question, hint, review};
use crate::game::{Act, Clock, Input, luck};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Task {
    Move(Level),
    Hint,
    /// One stop of a replay.
    Review(usize),
}

/// Differs whenever an old answer would no longer do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct JobId {
    phase: u64,
    task: Task,
}

#[derive(Clone, Debug)]
pub struct Job {
    pub id: JobId,
    question: Question,
    seed: u64,
    pub allowance: Option<Duration>,
}

impl Job {
    pub fn run(&self, stop: &AtomicBool) -> Input {
        match self.id.task {
            Task::Move(level) => Input::Reply(
                self.id,
                level.choose(&self.question, self.seed, self.allowance, stop),
            ),
            Task::Hint => Input::Advice(self.id, hint(&self.question, stop)),
            Task::Review(_) => Input::Advice(self.id, review(&self.question, stop)),
        }
    }
}

impl Engine {
    /// The job that should be running now, if any.
    pub fn job_id(&self) -> Option<JobId> {
        let phase = self.phase_id();
        match &self.mode {
            _ if self.finished => None,
            Mode::Replay(replay) => Some(JobId {
                phase: self.boards,
                task: Task::Review(replay.unreviewed()?),
            }),
            _ if self.hint == Some((phase, None)) => Some(JobId {
                phase,
                task: Task::Hint,
            }),
            _ => Some(JobId {
                phase,
                task: Task::Move(self.game.thinker()?),
            }),
        }
    }

    pub fn job(&self) -> Option<Job> {
        let (id, ledger) = (self.job_id()?, self.game.ledger());
        let question = match (&self.mode, id.task) {
            (Mode::Replay(replay), Task::Review(stop)) => replay.question(stop),
            _ => ledger.question(),
        };
        let share = if matches!(ledger.setup().clock, Clock::Game { .. }) {
            40
        } else {
            3
        };
        let allowance = self.game.time_left(self.now).map(|left| left / share);
        Some(Job {
            id,
            question,
            seed: luck::whim(ledger.setup().seed, ledger.turn()),
            allowance,
        })
    }

    /// The hint for this very move, if one was asked for; and whether it has come.
    pub fn hint(&self) -> Option<Option<Advice>> {
        self.hint
            .filter(|&(phase, _)| phase == self.phase_id())
            .map(|(_, advice)| advice)
    }

    pub(super) fn take_advice(&mut self, advice: Advice) {
        if let Mode::Replay(replay) = &mut self.mode {
            replay.review.get_or_insert_default().push(advice);
        } else {
            self.hint = Some((self.phase_id(), Some(advice)));
            self.game.highlight(Act::Move(advice.best));
        }
    }
}
