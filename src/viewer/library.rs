//! What the data folder holds, and what the person at the screen has done so far.

use std::sync::Arc;

use super::Surroundings;
use crate::computer::Level;
use crate::game::PastGame;
use crate::players::{Achievement, People, Person, learners_name};
use crate::rules::Variation;
use crate::study::{ListedGame, Problem};

/// What the data folder holds, as far as the screens show it.
#[derive(Clone, Debug, Default)]
pub struct Library {
    /// The newest first.
    pub past_games: Vec<PastGame>,
    /// Of an earlier run.
    pub last_study: Option<Arc<ListedGame>>,
    /// They come a moment after the first screen.
    pub people: People,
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
        self.people = People::default();
    }
}

/// Whoever learns, and would play the computer next, is the first person in the next game.
impl<'a> Surroundings<'a> {
    /// None until they have done something.
    pub fn learner(&self) -> Option<&'a Person> {
        self.library.people.find(learners_name(&self.options.setup))
    }

    pub fn has_passed_lesson(&self, id: &str) -> bool {
        self.has_achieved(&Achievement::Lesson(id.into()))
    }

    pub fn has_solved(&self, problem: &Problem) -> bool {
        self.has_achieved(&Achievement::of_problem(problem))
    }

    pub fn has_beaten(&self, level: Level, game: &Variation) -> bool {
        self.has_achieved(&Achievement::of_level(level, game))
    }

    fn has_achieved(&self, achievement: &Achievement) -> bool {
        self.learner()
            .is_some_and(|person| person.progress.has(achievement))
    }
}
