//! The lessons of lessons.toml: a position, a task, and one move to answer it with.

use std::sync::LazyLock;

use serde::Deserialize;

use super::LiveGame;
use crate::game::{Act, Clock, Ledger, Setup};
use crate::rules::{Pit, Position, Rules};
use crate::screens::effect::Effect;
use crate::screens::{Hints, LessonView};
use crate::time::Moment;
use crate::words::{Words, say};

/// Cards are dealt only with a clock, which must hurry nobody here.
const ENDLESS_CLOCK: Clock = Clock::seconds(86_400);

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
            clock: if self.chance {
                ENDLESS_CLOCK
            } else {
                Clock::Off
            },
            seed,
            ..Setup::usual(rules)
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Progress {
    /// Until the move has been shown.
    Trying,
    Passed,
    Missed {
        answer: Pit,
    },
}

#[derive(Clone, Debug)]
pub struct Lesson {
    index: usize,
    pub(super) live: LiveGame,
}

impl Lesson {
    pub(super) fn start(
        index: usize,
        seed: u64,
        from: &Position,
        speed: Option<f32>,
        now: Moment,
    ) -> Self {
        let ledger = Ledger::new(LESSONS[index].setup(seed));
        Self {
            index,
            live: LiveGame::start_one_move(ledger, from, speed, now),
        }
    }

    pub fn live(&self) -> &LiveGame {
        &self.live
    }

    pub fn index(&self) -> usize {
        self.index
    }

    /// To the next lesson, or out after the last.
    pub fn go_past(index: usize) -> Effect {
        if index + 1 < LESSONS.len() {
            Effect::StartLesson(index + 1)
        } else {
            Effect::Leave
        }
    }

    pub(super) fn go_on(&self) -> Effect {
        match self.progress() {
            Progress::Trying => Effect::Nothing,
            Progress::Passed => Self::go_past(self.index),
            Progress::Missed { .. } => Effect::StartLesson(self.index),
        }
    }

    fn progress(&self) -> Progress {
        if self.live.is_running() {
            return Progress::Trying;
        }
        let played = self.live.game().ledger().acts().first();
        match LESSONS[self.index].pit {
            Some(answer) if played != Some(&Act::Move(answer)) => Progress::Missed { answer },
            Some(_) | None => Progress::Passed,
        }
    }

    /// Once the move has been shown. Until then they are any game's.
    pub fn hints(&self, words: Words) -> Option<Hints> {
        let enter = match self.progress() {
            Progress::Trying => return None,
            Progress::Passed => say!(words, "hint-go-on"),
            Progress::Missed { .. } => say!(words, "hint-try-again"),
        };
        Some(Hints {
            sides: None,
            enter: Some(enter),
            together: Some(say!(words, "hint-pause")),
        })
    }

    pub fn view(&self, words: Words) -> LessonView {
        let id = &LESSONS[self.index].id;
        let count = LESSONS.len();
        let number = self.index + 1;
        let progress = self.progress();
        LessonView {
            title: say!(words, format!("lesson-{id}")),
            place: say!(words, "lesson-place", number = number, count = count),
            text: match progress {
                Progress::Trying => say!(words, format!("lesson-{id}-task")),
                Progress::Passed => say!(words, format!("lesson-{id}-done")),
                Progress::Missed { answer } => say!(words, "lesson-missed", pit = answer.number()),
            },
            count,
            passed: if progress == Progress::Passed {
                number
            } else {
                self.index
            },
        }
    }
}
