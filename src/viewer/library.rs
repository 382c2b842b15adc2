//! What the data folder holds, and what the person at the screen has done so far.

use std::sync::Arc;

use super::Surroundings;
use crate::computer::Level;
use crate::game::PastGame;
use crate::rules::Variation;
use crate::study::{ListedGame, Problem, SolvedProblems};

/// What the data folder holds, as far as the screens show it.
#[derive(Clone, Debug, Default)]
pub struct Library {
    /// The newest first.
    pub past_games: Vec<PastGame>,
    /// Of an earlier run.
    pub last_study: Option<Arc<ListedGame>>,
    pub solved: SolvedProblems,
    pub lessons: Vec<String>,
    pub saving: Saving,
}

/// Whether the data folder takes what is written to it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Saving {
    #[default]
    Works,
    Fails,
}

impl Library {
    /// A kiosk remembers nobody.
    pub fn forget_people(&mut self) {
        self.solved = SolvedProblems::default();
        self.lessons.clear();
    }
}

impl Surroundings<'_> {
    /// Of whoever is learning.
    pub fn has_passed_lesson(&self, id: &str) -> bool {
        self.library.lessons.iter().any(|passed| passed == id)
    }

    /// Of the same person.
    pub fn has_solved(&self, problem: &Problem) -> bool {
        self.library.solved.has(problem)
    }

    /// Of whoever would play the computer next.
    pub fn has_beaten(&self, _level: Level, _game: &Variation) -> bool {
        false
    }

    /// Of the same person.
    pub fn highest_beaten(&self, game: &Variation) -> Option<Level> {
        let beaten = Level::ladder().filter(|&level| self.has_beaten(level, game));
        beaten.last()
    }
}
