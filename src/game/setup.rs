//! All that is settled before a game begins.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::computer::Level;
use crate::rules::{Board, Both, Position, Rules};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Who {
    #[default]
    Human,
    Computer(Level),
}

impl Who {
    pub fn all() -> impl Iterator<Item = Self> {
        std::iter::once(Self::Human).chain(Level::ALL.map(Self::Computer))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Human => "human",
            Self::Computer(level) => level.name(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Clock {
    Off,
    /// A fresh allowance for every move.
    Turn(Duration),
}

impl Clock {
    const SECONDS: std::ops::RangeInclusive<f64> = 0.001..=86_400.0;

    pub const fn seconds(seconds: u64) -> Self {
        Self::Turn(Duration::from_secs(seconds))
    }
}

impl FromStr for Clock {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if text.eq_ignore_ascii_case("off") {
            return Ok(Self::Off);
        }
        let seconds = text.replace(',', ".").parse().ok().filter(|seconds| Self::SECONDS.contains(seconds));
        let advice = || format!("give seconds from {} to {}, or off", Self::SECONDS.start(), Self::SECONDS.end());
        seconds.map(|seconds| Self::Turn(Duration::from_secs_f64(seconds))).ok_or_else(advice)
    }
}

impl fmt::Display for Clock {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Off => f.write_str("off"),
            Self::Turn(time) => time.as_secs_f64().fmt(f),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum OnTimeout {
    #[default]
    Play,
    Lose,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub rules: Rules,
    pub start: Position,
    pub players: Both<Who>,
    pub chance: bool,
    pub clock: Clock,
    pub on_timeout: OnTimeout,
    pub seed: u64,
}

impl Setup {
    /// Two humans, with the clock and the chance games that are usual for the rules.
    pub fn usual(rules: Rules) -> Self {
        Self {
            rules,
            start: rules.start(),
            players: Both::default(),
            chance: rules.variation.chance_by_default,
            clock: if rules.variation.board == Board::Kazakh { Clock::seconds(60) } else { Clock::Off },
            on_timeout: OnTimeout::default(),
            seed: 0,
        }
    }

    pub fn deals_cards(&self) -> bool {
        self.chance && matches!(self.clock, Clock::Turn(_))
    }
}
