//! The five strengths of the computer. [`Level::choose`] gives a level's move.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::judges::{LevelsNetwork, RulesOfThumb};
use super::nodes::{General, NodeKind, PEBBLE, Togyzkumalak};
use super::searcher::SearchRequest;
use super::{Analysis, Limits, Question, Searcher};
use crate::rules::{Pit, Rules};

/// Below master the time is only a safety net.
const TIME_BELOW_MASTER: Duration = Duration::from_millis(800);
const MASTER_TIME: Duration = Duration::from_millis(1500);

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
    pub const BEGINNER: Self = Self::new(5, "beginner");
    pub const EASY: Self = Self::new(9, "easy");
    pub const MEDIUM: Self = Self::new(13, "medium");
    pub const HARD: Self = Self::new(16, "hard");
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

    /// As on the command line and in files.
    pub fn name(self) -> &'static str {
        self.name
    }

    /// A move, found within `allowance` if there is one. Only master uses the game's searcher.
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
        let time = match allowance {
            Some(allowance) => self.time().min(allowance),
            None => self.time(),
        };
        let limits = Limits {
            time: Some(time),
            seed,
            ..self.strength(position.rules())
        };
        let request = SearchRequest::new(question, &limits, stop);
        let found = match self.number {
            Self::COUNT => searcher.answer(request),
            _ => answer_below_master(request),
        };
        found.best().pit()
    }

    fn time(self) -> Duration {
        if self.number == Self::COUNT {
            MASTER_TIME
        } else {
            TIME_BELOW_MASTER
        }
    }

    /// Below master, depth and nodes set the strength, so it is the same on every machine
    /// and a seed gives the same game.
    fn strength(self, rules: Rules) -> Limits {
        // The noise grows with the stones, as the swings of a game do.
        let full_pit = PEBBLE * i32::from(rules.stones().get());
        let unlimited = Limits::default();
        match self.number {
            ..=5 => Limits {
                depth: 1,
                noise: 8 * full_pit,
                ..unlimited
            },
            6..=9 => Limits {
                depth: 2,
                noise: full_pit,
                ..unlimited
            },
            10..=13 => Limits {
                depth: 4,
                noise: full_pit / 5,
                ..unlimited
            },
            14..=19 => Limits {
                depth: 8,
                nodes: 200_000,
                noise: full_pit / 20,
                ..unlimited
            },
            _ => Limits {
                noise: PEBBLE / 10,
                ..unlimited
            },
        }
    }
}

/// With judges that never change, no prover and no memory, so that these levels keep their strength.
fn answer_below_master(request: SearchRequest) -> Analysis {
    let searcher = Searcher::for_one(request.limits, 1);
    let rules = request.question.history.position().rules();
    match NodeKind::of(rules.variation()) {
        NodeKind::Togyzkumalak => {
            searcher.answer_with::<Togyzkumalak, _>(&LevelsNetwork, None, request)
        }
        NodeKind::Kalah | NodeKind::General => {
            searcher.answer_with::<General, _>(&RulesOfThumb, None, request)
        }
    }
}

/// What somebody would play who counts pebbles so many moves ahead, and has no feel for the game.
pub fn move_by_counting(question: &Question, depth: u8) -> Pit {
    let limits = Limits::of_depth(depth);
    let never_stop = AtomicBool::new(false);
    let request = SearchRequest::new(question, &limits, &never_stop);
    let found =
        Searcher::for_one(&limits, 1).answer_with::<General, _>(&RulesOfThumb, None, request);
    found.best().pit()
}
