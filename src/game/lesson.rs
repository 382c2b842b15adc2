//! The lessons of lessons.toml.

use std::sync::LazyLock;

use serde::Deserialize;

use super::{Act, Clock, Ledger, Setup};
use crate::rules::{Pit, Rules};

#[derive(Debug, Deserialize)]
pub struct Lesson {
    pub id: String,
    position: String,
    /// The answer. With none, any pit will do.
    pub pit: Option<Pit>,
    #[serde(default)]
    chance: bool,
}

pub static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
    #[derive(Deserialize)]
    struct File {
        lesson: Vec<Lesson>,
    }
    toml::from_str::<File>(include_str!("lessons.toml"))
        .expect("the embedded lessons are sound")
        .lesson
});

impl Lesson {
    pub(super) fn setup(&self, seed: u64) -> Setup {
        let rules = Rules::default();
        // Cards are dealt only with a clock, which must hurry nobody here.
        let clock = if self.chance {
            Clock::seconds(86_400)
        } else {
            Clock::Off
        };
        let start = rules
            .read_position(&self.position)
            .expect("the embedded lessons are sound");
        Setup {
            start,
            chance: self.chance,
            clock,
            seed,
            ..Setup::usual(rules)
        }
    }

    pub fn is_passed(&self, ledger: &Ledger) -> bool {
        ledger
            .acts()
            .first()
            .is_some_and(|&act| self.pit.is_none_or(|pit| act == Act::Move(pit)))
    }
}
