//! All that is settled before a game begins.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;

use crate::computer::Level;
use crate::rules::{BoardKind, Both, Position, Rules};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Who {
    #[default]
    Human,
    Computer(Level),
}

impl Who {
    pub fn all() -> impl Iterator<Item = Self> {
        std::iter::once(Self::Human).chain(Level::iter().map(Self::Computer))
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|who| who.name().eq_ignore_ascii_case(name))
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
    /// One allowance for the whole game, which grows after each turn. Running out loses.
    Game {
        base: Duration,
        increment: Duration,
    },
}

impl Clock {
    pub const fn seconds(seconds: u64) -> Self {
        Self::Turn(Duration::from_secs(seconds))
    }

    pub const fn minutes(minutes: u64, increment: u64) -> Self {
        Self::Game {
            base: Duration::from_secs(60 * minutes),
            increment: Duration::from_secs(increment),
        }
    }

    /// Reads seconds for each turn, or `off`.
    pub fn per_turn(text: &str) -> Result<Self, &'static str> {
        let turn = read_time(text, 1.0)
            .filter(|time| !time.is_zero())
            .map(Self::Turn);
        turn.or(text.eq_ignore_ascii_case("off").then_some(Self::Off))
            .ok_or("give seconds from 0.001 to 86400, or off")
    }

    /// Reads `5+2`: the time in units of so many seconds, then the increment in seconds.
    pub fn whole_game(text: &str, unit: f64) -> Result<Self, &'static str> {
        let (base, increment) = text.split_once('+').unwrap_or((text, "0"));
        let times = read_time(base, unit)
            .filter(|time| !time.is_zero())
            .zip(read_time(increment, 1.0));
        times
            .map(|(base, increment)| Self::Game { base, increment })
            .ok_or("give minutes up to 1440, or minutes+seconds as in 5+2")
    }
}

/// Up to a day, in whole milliseconds so that it is stored exactly.
fn read_time(text: &str, unit: f64) -> Option<Duration> {
    let seconds = unit * text.trim().replace(',', ".").parse::<f64>().ok()?;
    (0.0..=86_400.0)
        .contains(&seconds)
        .then(|| Duration::from_millis((1000.0 * seconds).round() as u64))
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
    pub start: Position,
    pub players: Both<Who>,
    /// Empty for a player with none.
    pub names: Both<String>,
    pub chance: bool,
    pub clock: Clock,
    pub on_timeout: OnTimeout,
    pub seed: u64,
}

impl Setup {
    /// Two humans, with the clock and the chance games that are usual for the rules.
    pub fn usual(rules: Rules) -> Self {
        Self {
            start: rules.start(),
            players: Both::default(),
            names: Both::default(),
            chance: rules.variation().chance_by_default,
            clock: if rules.variation().board == BoardKind::Kazakh {
                Clock::seconds(60)
            } else {
                Clock::Off
            },
            on_timeout: OnTimeout::default(),
            seed: 0,
        }
    }

    pub fn rules(&self) -> Rules {
        self.start.rules()
    }

    pub fn deals_cards(&self) -> bool {
        self.chance && matches!(self.clock, Clock::Turn(_))
    }
}
