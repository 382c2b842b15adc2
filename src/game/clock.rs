//! The kinds of clock, and reading them from text.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use strum::EnumIter;

/// The end of a clock, in which it pulses and the box blinks.
pub const LAST_SECONDS: Duration = Duration::from_secs(10);
const SECONDS_A_DAY: f64 = 86_400.0;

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

    pub const fn minutes(minutes: u64, increment_seconds: u64) -> Self {
        Self::Game {
            base: Duration::from_secs(60 * minutes),
            increment: Duration::from_secs(increment_seconds),
        }
    }

    /// What each player has at first of a clock for the whole game.
    pub fn game_time(self) -> Option<Duration> {
        match self {
            Self::Game { base, .. } => Some(base),
            Self::Off | Self::Turn(_) => None,
        }
    }

    /// Reads seconds for each turn, or `off`.
    ///
    /// ```
    /// use togyz::internals::Clock;
    ///
    /// assert_eq!(Clock::per_turn("90"), Ok(Clock::seconds(90)));
    /// assert_eq!(Clock::per_turn("off"), Ok(Clock::Off));
    /// assert!(Clock::per_turn("0").is_err());
    /// ```
    pub fn per_turn(text: &str) -> Result<Self, &'static str> {
        if text.eq_ignore_ascii_case("off") {
            return Ok(Self::Off);
        }
        match read_time(text, 1.0) {
            Some(time) if !time.is_zero() => Ok(Self::Turn(time)),
            _ => Err("give seconds from 0.001 to 86400, or off"),
        }
    }

    /// Reads `5+2`: the time in units of so many seconds, then the increment in seconds.
    ///
    /// ```
    /// use togyz::internals::Clock;
    ///
    /// assert_eq!(Clock::whole_game("5+2", 60.0), Ok(Clock::minutes(5, 2)));
    /// assert_eq!(Clock::whole_game("300", 1.0), Ok(Clock::minutes(5, 0)));
    /// ```
    pub fn whole_game(text: &str, unit_seconds: f64) -> Result<Self, &'static str> {
        let (base, increment) = text.split_once('+').unwrap_or((text, "0"));
        match (read_time(base, unit_seconds), read_time(increment, 1.0)) {
            (Some(base), Some(increment)) if !base.is_zero() => Ok(Self::Game { base, increment }),
            _ => Err("give minutes up to 1440, or minutes+seconds as in 5+2"),
        }
    }
}

/// Up to a day, in whole milliseconds so that it is stored exactly.
fn read_time(text: &str, unit_seconds: f64) -> Option<Duration> {
    let units: f64 = text.trim().replace(',', ".").parse().ok()?;
    let seconds = units * unit_seconds;
    if !(0.0..=SECONDS_A_DAY).contains(&seconds) {
        return None;
    }
    Some(Duration::from_millis((1000.0 * seconds).round() as u64))
}

/// What happens when a turn clock runs out.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    EnumIter,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum OnTimeout {
    #[default]
    Play,
    Lose,
}
