//! The five strengths of the computer. [`Level::choose`] gives a level's move.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::judges::{LevelsNetwork, RulesOfThumb};
use super::nodes::{General, NodeKind, PEBBLE, Togyzkumalak};
use super::searcher::SearchRequest;
use super::{Analysis, Limits, Question, Searcher};
use crate::rules::{Pit, Rules};

/// Below master the time is only a safety net.
const TIME_BELOW_MASTER: Duration = Duration::from_millis(800);
const MASTER_TIME: Duration = Duration::from_millis(1500);

/// From the weakest to the strongest.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::EnumIter, strum::IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Level {
    Beginner,
    Easy,
    Medium,
    Hard,
    Master,
}

impl Level {
    /// As on the command line and in files.
    pub fn name(self) -> &'static str {
        self.into()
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
        let found = match self {
            Self::Master => searcher.answer(request),
            Self::Beginner | Self::Easy | Self::Medium | Self::Hard => answer_below_master(request),
        };
        found.best().pit()
    }

    fn time(self) -> Duration {
        if self == Self::Master {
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
        match self {
            Self::Beginner => Limits {
                depth: 1,
                noise: 8 * full_pit,
                ..unlimited
            },
            Self::Easy => Limits {
                depth: 2,
                noise: full_pit,
                ..unlimited
            },
            Self::Medium => Limits {
                depth: 4,
                noise: full_pit / 5,
                ..unlimited
            },
            Self::Hard => Limits {
                depth: 8,
                nodes: 200_000,
                noise: full_pit / 20,
                ..unlimited
            },
            Self::Master => Limits {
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
