//! The thinking that a table or a viewer wants done, on some other thread.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use crate::computer::{self, Advice, Level, Question, Ranking, Searcher};
use crate::game::Ledger;
use crate::process::threads::side_by_side;
use crate::rules::{Both, Pit, Position};
use crate::study::{Collection, Effort, PlayedFrom, Review};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Move(Level),
    Hint,
    /// The number tells one review from the next.
    Review(u64),
    /// Of the study board's position. The number rises whenever that changes.
    Analysis(u64),
}

/// Differs whenever an old answer would no longer do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct JobId {
    /// The number of the game or the activity. Its jobs share what they find.
    pub subject: u64,
    /// Of a game.
    pub phase: u64,
    pub task: Task,
}

#[derive(Clone, Debug)]
pub struct Job {
    pub id: JobId,
    pub work: Work,
}

#[derive(Clone, Debug)]
pub enum Work {
    Move {
        question: Question,
        level: Level,
        /// Varies the move.
        seed: u64,
        /// The most that it may take of the computer's clock.
        allowance: Option<Duration>,
    },
    Hint(Question),
    Review(Box<Ledger>),
    Analysis {
        position: Position,
        /// None if no scores are wanted.
        question: Option<Question>,
        collection: Option<Arc<Collection>>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    Move(Pit),
    Advice(Advice),
    /// From 0 to 1.
    ReviewProgress(f32),
    Review(Arc<Review>),
    /// Each is deeper than the one before.
    Ranking(Ranking),
    Tempo(Both<u32>),
    PlayedFrom(Arc<PlayedFrom>),
}

impl Job {
    /// Tells at least one answer, unless `stop` is set. It returns soon after that.
    pub fn run(&self, searcher: &Searcher, stop: &AtomicBool, tell: impl Fn(Answer) + Sync) {
        match &self.work {
            Work::Move {
                question,
                level,
                seed,
                allowance,
            } => tell(Answer::Move(
                level.choose(searcher, question, *seed, *allowance, stop),
            )),
            Work::Hint(question) => tell(Answer::Advice(computer::hint(searcher, question, stop))),
            Work::Review(game) => {
                let tell_progress = |share| tell(Answer::ReviewProgress(share));
                let review = Review::of(game, Effort::Usual, stop, tell_progress);
                tell(Answer::Review(Arc::new(review)));
            }
            Work::Analysis {
                position,
                question,
                collection,
            } => side_by_side(
                || {
                    if let Some(question) = question {
                        computer::rank(searcher, question, stop, |ranking| {
                            tell(Answer::Ranking(ranking))
                        });
                    }
                },
                || {
                    tell(Answer::Tempo(Both::from_fn(|player| {
                        position.tempo(player)
                    })));
                    if let Some(collection) = collection
                        && !stop.load(Relaxed)
                    {
                        tell(Answer::PlayedFrom(Arc::new(
                            collection.played_from(position),
                        )));
                    }
                },
            ),
        }
    }
}

/// How far a game's review has come.
#[derive(Clone, Debug, Default)]
pub enum ReviewState {
    #[default]
    NotAsked,
    /// With the share that is done.
    Running(f32),
    Done(Arc<Review>),
}

impl ReviewState {
    pub fn done(&self) -> Option<&Review> {
        match self {
            Self::Done(review) => Some(review),
            Self::NotAsked | Self::Running(_) => None,
        }
    }

    pub fn is_asked(&self) -> bool {
        !matches!(self, Self::NotAsked)
    }

    pub fn is_running(&self) -> bool {
        matches!(self, Self::Running(_))
    }
}
