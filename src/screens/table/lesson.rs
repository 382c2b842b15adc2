//! The lessons of lessons.toml: a position, a task, and one move to answer it with.

use std::sync::LazyLock;

use serde::Deserialize;

use super::animation_queue::Playback;
use super::{LiveGame, TableRequest};
use crate::basics::time::Moment;
use crate::game::{Act, Ledger, Setup};
use crate::rules::{Pit, Position, Rules};

const MISSES_BEFORE_ANSWER: u32 = 2;

#[derive(Debug, Deserialize)]
pub struct Exercise {
    pub id: String,
    position: String,
    /// The answer. With none, any pit will do.
    pub pit: Option<Pit>,
    #[serde(default)]
    chance: bool,
}

#[derive(Deserialize)]
struct LessonFile {
    lesson: Vec<Exercise>,
}

pub static LESSONS: LazyLock<Vec<Exercise>> = LazyLock::new(|| {
    let file: LessonFile =
        toml::from_str(include_str!("lessons.toml")).expect("the embedded lessons are sound");
    file.lesson
});

impl Exercise {
    fn setup(&self, seed: u64) -> Setup {
        let rules = Rules::default();
        let start = rules.read_position(&self.position);
        Setup {
            start: start.expect("the embedded lessons are sound"),
            chance: self.chance,
            // The ring would give the answer away.
            hints: false,
            seed,
            ..Setup::usual(rules)
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Progress {
    /// Until the move has been shown.
    Trying,
    Passed,
    Missed,
}

#[derive(Clone, Debug)]
pub struct Lesson {
    index: usize,
    /// Of this lesson, just before this try.
    earlier_misses: u32,
    pub(super) live: LiveGame,
}

impl Lesson {
    pub(super) fn start(
        index: usize,
        earlier_misses: u32,
        seed: u64,
        from: &Position,
        playback: Playback,
        now: Moment,
    ) -> Self {
        let ledger = Ledger::new(LESSONS[index].setup(seed));
        Self {
            index,
            earlier_misses,
            live: LiveGame::start_lesson(ledger, from, playback, now),
        }
    }

    pub fn live(&self) -> &LiveGame {
        &self.live
    }

    pub fn index(&self) -> usize {
        self.index
    }

    /// With this try, if it has missed.
    pub(super) fn misses(&self) -> u32 {
        let has_missed = self.progress() == Progress::Missed;
        self.earlier_misses.saturating_add(has_missed.into())
    }

    /// The answer, for a learner who has not found it in a few tries.
    pub fn given_answer(&self) -> Option<Pit> {
        if self.misses() < MISSES_BEFORE_ANSWER {
            return None;
        }
        LESSONS[self.index].pit
    }

    /// The lesson after this one, unless it is the last.
    pub fn after(index: usize) -> Option<usize> {
        (index + 1 < LESSONS.len()).then_some(index + 1)
    }

    pub(super) fn go_on(&self) -> TableRequest {
        match self.progress() {
            Progress::Trying => TableRequest::Nothing,
            Progress::Passed => {
                Self::after(self.index).map_or(TableRequest::FirstGame, TableRequest::Lesson)
            }
            Progress::Missed => TableRequest::Lesson(self.index),
        }
    }

    pub fn progress(&self) -> Progress {
        if self.live.is_running() {
            return Progress::Trying;
        }
        let played = self.live.game().ledger().acts().first();
        match LESSONS[self.index].pit {
            Some(answer) if played != Some(&Act::Move(answer)) => Progress::Missed,
            Some(_) | None => Progress::Passed,
        }
    }
}
