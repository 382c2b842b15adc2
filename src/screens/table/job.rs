//! The thinking that the table wants done, on some other thread.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::PhaseId;
use crate::computer::{self, Advice, Level, Question};
use crate::rules::Pit;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Move(Level),
    Hint,
    /// One stop of a replay.
    Review(usize),
}

/// Differs whenever an old answer would no longer do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct JobId {
    pub(super) phase: PhaseId,
    pub task: Task,
}

#[derive(Clone, Debug)]
pub struct Job {
    pub id: JobId,
    pub question: Question,
    /// Varies the computer's move.
    pub seed: u64,
    /// The most that a move may take of the computer's clock.
    pub allowance: Option<Duration>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Move(Pit),
    Advice(Advice),
}

impl Job {
    /// Returns soon after `stop` is set.
    pub fn run(&self, stop: &AtomicBool) -> Answer {
        let question = &self.question;
        match self.id.task {
            Task::Move(level) => {
                Answer::Move(level.choose(question, self.seed, self.allowance, stop))
            }
            Task::Hint => Answer::Advice(computer::hint(question, stop)),
            Task::Review(_) => Answer::Advice(computer::review(question, stop)),
        }
    }
}
