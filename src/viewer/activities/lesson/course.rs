//! The lessons of lessons.toml, as they are written there.

use std::sync::LazyLock;

use serde::Deserialize;

use super::example::Example;
use crate::rules::{Pit, Variation};
use crate::words::{Words, say};

/// Those of all the games.
pub static LESSONS: LazyLock<Vec<LessonPlan>> = LazyLock::new(|| {
    let file: LessonFile =
        toml::from_str(include_str!("lessons.toml")).expect("the embedded lessons are sound");
    file.lesson
});

#[derive(Deserialize)]
struct LessonFile {
    lesson: Vec<LessonPlan>,
}

#[derive(Debug, Deserialize)]
pub struct LessonPlan {
    pub id: String,
    /// The variation's name.
    pub game: String,
    title: String,
    /// The first names its example.
    pub steps: Vec<LessonStep>,
}

#[derive(Debug, Deserialize)]
#[serde(untagged, deny_unknown_fields)]
pub enum LessonStep {
    Tell {
        tell: String,
        on: Option<String>,
        lit: Vec<Lit>,
    },
    Ask {
        ask: String,
        on: String,
        #[serde(default)]
        star: bool,
    },
}

/// What a sentence speaks of. The learner is South.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Lit {
    OwnRow,
    OtherRow,
    Own(Pit),
    Other(Pit),
    Store,
    /// The way that pebbles go round.
    Way,
}

/// Empty for a game that has only its rules pages.
pub fn course(game: &Variation) -> Vec<&'static LessonPlan> {
    let own = LESSONS.iter().filter(|lesson| lesson.game == game.name);
    own.collect()
}

pub fn has_lessons(game: &Variation) -> bool {
    !course(game).is_empty()
}

impl LessonPlan {
    pub fn title(&self, words: Words) -> String {
        say!(words, format!("lesson-{}", self.title))
    }

    /// That of its first task, which is what it is about.
    pub(super) fn main_example(&self) -> &'static Example {
        let mut tasks = self.steps.iter().filter(|step| step.is_task());
        let example = tasks.next().and_then(LessonStep::example);
        example.expect("every lesson has a task")
    }
}

impl LessonStep {
    pub(super) fn is_task(&self) -> bool {
        matches!(self, Self::Ask { .. })
    }

    pub(super) fn example(&self) -> Option<&'static Example> {
        match self {
            Self::Tell { on, .. } => on.as_deref().map(Example::named),
            Self::Ask { on, .. } => Some(Example::named(on)),
        }
    }
}
