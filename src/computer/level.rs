//! The five strengths of the computer.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Limits, PEBBLE, Question, analyse};
use crate::rules::Pit;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::EnumIter)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Beginner,
    Easy,
    Medium,
    Hard,
    Master,
}

impl Level {
    pub fn name(self) -> &'static str {
        ["beginner", "easy", "medium", "hard", "master"][self as usize]
    }

    /// Below master, depth and nodes set the strength, so it is the same on every machine
    /// and a seed gives the same game. The time is only a safety net there.
    pub fn limits(self, question: &Question) -> Limits {
        let handful = PEBBLE * i32::from(question.history.position().rules().stones().get());
        let quick = Limits {
            time: Some(Duration::from_millis(800)),
            ..Limits::default()
        };
        match self {
            Self::Beginner => Limits {
                depth: 1,
                whim: 8 * handful,
                ..quick
            },
            Self::Easy => Limits {
                depth: 2,
                whim: handful,
                ..quick
            },
            Self::Medium => Limits {
                depth: 4,
                whim: handful / 5,
                ..quick
            },
            Self::Hard => Limits {
                depth: 8,
                nodes: 200_000,
                whim: handful / 20,
                ..quick
            },
            Self::Master => Limits {
                time: Some(Duration::from_millis(1500)),
                whim: 10,
                ..Limits::default()
            },
        }
    }

    /// A move, found within `allowance` if there is one.
    pub fn choose(
        self,
        question: &Question,
        seed: u64,
        allowance: Option<Duration>,
        stop: &AtomicBool,
    ) -> Pit {
        let mut moves = question.history.position().legal();
        if let (Some(only), None) = (moves.next(), moves.next()) {
            return only;
        }
        let limits = self.limits(question);
        let time = limits.time.into_iter().chain(allowance).min();
        analyse(
            question,
            &Limits {
                seed,
                time,
                ..limits
            },
            stop,
        )
        .best
    }
}
