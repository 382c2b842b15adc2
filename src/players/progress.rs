//! What a player has learnt, solved and beaten.

use std::collections::BTreeSet;

use crate::computer::Level;
use crate::rules::Variation;
use crate::study::Problem;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Achievement {
    /// By its id.
    Lesson(String),
    /// By its [key](Problem::key).
    Problem(String),
    /// A win against the computer, by the name of the rules and the level's number.
    Level(&'static str, u8),
}

impl Achievement {
    pub fn of_problem(problem: &Problem) -> Self {
        Self::Problem(problem.key())
    }

    pub fn of_level(level: Level, game: &Variation) -> Self {
        Self::Level(game.name, level.number())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress(pub(super) BTreeSet<Achievement>);

impl Progress {
    pub fn has(&self, achievement: &Achievement) -> bool {
        self.0.contains(achievement)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn problems_solved(&self) -> usize {
        let is_problem = |each: &&Achievement| matches!(each, Achievement::Problem(_));
        self.0.iter().filter(is_problem).count()
    }

    /// The weakest first.
    pub fn levels_beaten(&self, game: &Variation) -> impl Iterator<Item = Level> {
        Level::ladder().filter(move |&level| self.has(&Achievement::of_level(level, game)))
    }
}
