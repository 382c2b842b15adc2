//! What saves and settings have in common: a versioned JSON file, and a game's setup within it.

use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::game::{Clock, OnTimeout, Setup, Who};
use crate::rules::{Both, Rules, Stones, TuzdykBan, Variation};

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    #[error("a newer togyz wrote it (format {0})")]
    Newer(u64),
    #[error("it is damaged ({0})")]
    Damaged(String),
}

pub fn damaged(cause: impl std::fmt::Display) -> Unreadable {
    Unreadable::Damaged(cause.to_string().escape_debug().take(200).collect())
}

/// The version is read before anything else, since a newer file may differ in all the rest.
pub fn parse(bytes: &[u8], known: u64) -> Result<Value, Unreadable> {
    // Notepad may have saved it.
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    let file: Value = serde_json::from_str(&text).map_err(damaged)?;
    match file["version"].as_u64() {
        Some(version) if version > known => Err(Unreadable::Newer(version)),
        Some(1..) => Ok(file),
        _ => Err(damaged("it has no version")),
    }
}

pub fn decode<T: DeserializeOwned>(value: Value) -> Result<T, Unreadable> {
    serde_json::from_value(value).map_err(damaged)
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredSetup {
    rules: String,
    stones: u8,
    extra_turn: bool,
    tuzdyk_ban: TuzdykBan,
    players: Both<String>,
    names: Both<String>,
    chance: bool,
    clock: StoredClock,
    on_timeout: OnTimeout,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum StoredClock {
    Off,
    Turn { ms: u32 },
    Game { ms: u32, increment_ms: u32 },
}

pub fn milliseconds(time: Duration) -> u32 {
    time.as_millis().try_into().unwrap_or(u32::MAX)
}

pub fn duration(milliseconds: u32) -> Duration {
    Duration::from_millis(milliseconds.into())
}

impl StoredSetup {
    pub fn new(setup: &Setup) -> Self {
        let rules = setup.rules();
        let clock = match setup.clock {
            Clock::Off => StoredClock::Off,
            Clock::Turn(time) => StoredClock::Turn {
                ms: milliseconds(time),
            },
            Clock::Game { base, increment } => StoredClock::Game {
                ms: milliseconds(base),
                increment_ms: milliseconds(increment),
            },
        };
        let (players, names) = (
            Both(setup.players.0.map(|who| who.name().into())),
            setup.names.clone(),
        );
        Self {
            rules: rules.variation().name.into(),
            stones: rules.stones().get(),
            extra_turn: rules.extra_turn(),
            tuzdyk_ban: rules.tuzdyk_ban(),
            players,
            names,
            chance: setup.chance,
            clock,
            on_timeout: setup.on_timeout,
        }
    }

    /// From the usual start, with no seed.
    pub fn setup(&self) -> Result<Setup, Unreadable> {
        let variation = Variation::named(&self.rules).ok_or_else(|| damaged("unknown rules"))?;
        let stones = Stones::new(self.stones).map_err(|_| damaged("unknown rules"))?;
        let [Some(south), Some(north)] = self.players.0.each_ref().map(|name| Who::named(name))
        else {
            return Err(damaged("an unknown player"));
        };
        let clock = match self.clock {
            StoredClock::Off => Clock::Off,
            StoredClock::Turn { ms: 0 } | StoredClock::Game { ms: 0, .. } => {
                return Err(damaged("a clock with no time"));
            }
            StoredClock::Turn { ms } => Clock::Turn(duration(ms)),
            StoredClock::Game { ms, increment_ms } => Clock::Game {
                base: duration(ms),
                increment: duration(increment_ms),
            },
        };
        let rules = Rules::new(variation)
            .with_stones(stones)
            .with_extra_turn(self.extra_turn)
            .with_tuzdyk_ban(self.tuzdyk_ban);
        Ok(Setup {
            players: Both([south, north]),
            names: self.names.clone(),
            chance: self.chance,
            clock,
            on_timeout: self.on_timeout,
            ..Setup::usual(rules)
        })
    }
}
