//! The twenty levels of the computer. [`Level::choose`] gives a level's move.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::rungs::Strength;
use super::{Limits, PEBBLE, Question, Searcher};
use crate::rules::Pit;

const MASTER_TIME: Duration = Duration::from_millis(1500);
// Noise only varies the games: it chooses between moves that are within a part of a pebble.
pub const MASTER_NOISE: i32 = PEBBLE / 10;
const NOISE_BELOW_MASTER: i32 = PEBBLE / 4;

const NUMERALS: [&str; Level::COUNT as usize] = [
    "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", "15", "16", "17",
    "18", "19", "20",
];

/// A rung of the ladder, as it was asked for: by its number, or by one of five names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level {
    number: u8,
    name: &'static str,
}

impl Level {
    pub const COUNT: u8 = 20;
    pub const FIRST: Self = Self::new(1, NUMERALS[0]);
    pub const BEGINNER: Self = Self::new(3, "beginner");
    pub const EASY: Self = Self::new(8, "easy");
    pub const MEDIUM: Self = Self::new(10, "medium");
    pub const HARD: Self = Self::new(12, "hard");
    pub const MASTER: Self = Self::new(20, "master");
    pub const NAMED: [Self; 5] = [
        Self::BEGINNER,
        Self::EASY,
        Self::MEDIUM,
        Self::HARD,
        Self::MASTER,
    ];

    const fn new(number: u8, name: &'static str) -> Self {
        Self { number, name }
    }

    pub fn numbered(number: u8) -> Option<Self> {
        Self::ladder().find(|level| level.number == number)
    }

    /// From the weakest to the strongest.
    pub fn ladder() -> impl Iterator<Item = Self> {
        (1..)
            .zip(NUMERALS)
            .map(|(number, name)| Self::new(number, name))
    }

    pub fn number(self) -> u8 {
        self.number
    }

    /// The next one up.
    pub fn stronger(self) -> Option<Self> {
        Self::numbered(self.number + 1)
    }

    pub fn gentler(self) -> Option<Self> {
        Self::numbered(self.number - 1)
    }

    /// As on the command line and in files.
    pub fn name(self) -> &'static str {
        self.name
    }

    /// A move, found within `allowance` if there is one. Only master uses the game's searcher, and
    /// only its strength depends on the machine.
    pub fn choose(
        self,
        searcher: &Searcher,
        question: &Question,
        seed: u64,
        allowance: Option<Duration>,
        stop: &AtomicBool,
    ) -> Pit {
        let position = question.history.position();
        let mut legal = position.legal();
        if legal.len() == 1
            && let Some(only_move) = legal.next()
        {
            return only_move;
        }
        match Strength::of(self, position.rules().variation()) {
            Strength::Learner(learner) => learner.choose(question, seed),
            Strength::Nodes(nodes) => {
                let limits = Limits {
                    noise: NOISE_BELOW_MASTER,
                    seed,
                    ..Limits::of_nodes(nodes)
                };
                // The table is sized first, so that a clock changes nothing unless it runs short.
                let searcher = Searcher::for_one(&limits, 1);
                let limits = Limits {
                    time: allowance,
                    ..limits
                };
                searcher.analyse(question, &limits, stop).best().pit()
            }
            Strength::Master => {
                let time = allowance.map_or(MASTER_TIME, |time| time.min(MASTER_TIME));
                let limits = Limits {
                    noise: MASTER_NOISE,
                    seed,
                    ..Limits::of_time(time)
                };
                searcher.analyse(question, &limits, stop).best().pit()
            }
        }
    }
}
