//! A game's setup as saves and settings hold it.
//!
//! The fields here are the file format. A file can put anything in them, so the only way to a
//! [`Setup`] is [`StoredSetup::to_setup`], which checks each.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::versioned::Unreadable;
use crate::game::{Clock, Goal, OnTimeout, Setup, Who};
use crate::rules::{Both, Player, Rules, Stones, TuzdykBan, Variation};

/// All of a setup but its starting position and its seed, which belong to one game.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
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
    #[serde(default, skip_serializing_if = "Option::is_none")]
    goal: Option<i64>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    no_hints: bool,
}

impl StoredSetup {
    pub fn new(setup: &Setup) -> Self {
        let rules = setup.rules();
        Self {
            rules: rules.variation().name.into(),
            stones: rules.stones().get(),
            extra_turn: rules.extra_turn(),
            tuzdyk_ban: rules.tuzdyk_ban(),
            players: Both::from_fn(|player| setup.players[player].name().into()),
            names: setup.names.clone(),
            chance: setup.chance,
            clock: StoredClock::new(setup.clock),
            on_timeout: setup.on_timeout,
            goal: setup.goal.map(|goal| goal.score().into()),
            no_hints: !setup.hints,
        }
    }

    /// From the usual start, with no seed.
    pub fn to_setup(&self) -> Result<Setup, Unreadable> {
        let rules = self.rules()?;
        let goal = self.goal.map(|score| Goal::new(score, rules)).transpose();
        Ok(Setup {
            start: rules.start(),
            players: Both([self.who(Player::South)?, self.who(Player::North)?]),
            names: self.names.clone(),
            goal: goal.map_err(|_| Unreadable::damaged("an impossible goal"))?,
            hints: !self.no_hints,
            chance: self.chance,
            clock: self.clock.to_clock()?,
            on_timeout: self.on_timeout,
            seed: 0,
        })
    }

    fn rules(&self) -> Result<Rules, Unreadable> {
        let Some(variation) = Variation::named(&self.rules) else {
            return Err(Unreadable::unknown("rules", &self.rules));
        };
        let stones = match Stones::new(self.stones) {
            Ok(stones) => stones,
            Err(_) if self.stones == 0 => return Err(Unreadable::damaged("a game with no stones")),
            Err(_) => return Err(Unreadable::unknown("number of stones", self.stones)),
        };
        Ok(Rules::new(variation)
            .with_stones(stones)
            .with_extra_turn(self.extra_turn)
            .with_tuzdyk_ban(self.tuzdyk_ban))
    }

    fn who(&self, player: Player) -> Result<Who, Unreadable> {
        let name = &self.players[player];
        Who::named(name).ok_or_else(|| Unreadable::unknown("player", name))
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum StoredClock {
    Off,
    Turn {
        ms: Milliseconds,
    },
    Game {
        ms: Milliseconds,
        increment_ms: Milliseconds,
    },
}

impl StoredClock {
    fn new(clock: Clock) -> Self {
        match clock {
            Clock::Off => Self::Off,
            Clock::Turn(time) => Self::Turn { ms: time.into() },
            Clock::Game { base, increment } => Self::Game {
                ms: base.into(),
                increment_ms: increment.into(),
            },
        }
    }

    fn to_clock(self) -> Result<Clock, Unreadable> {
        match self {
            Self::Off => Ok(Clock::Off),
            Self::Turn { ms } => Ok(Clock::Turn(some_time(ms)?)),
            Self::Game { ms, increment_ms } => Ok(Clock::Game {
                base: some_time(ms)?,
                increment: increment_ms.into(),
            }),
        }
    }
}

fn some_time(stored: Milliseconds) -> Result<Duration, Unreadable> {
    let time = Duration::from(stored);
    if time.is_zero() {
        return Err(Unreadable::damaged("a clock with no time"));
    }
    Ok(time)
}

/// A time in a file. It holds 49 days, and a longer time is cut to that.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Milliseconds(u32);

impl From<Duration> for Milliseconds {
    fn from(time: Duration) -> Self {
        Self(time.as_millis().try_into().unwrap_or(u32::MAX))
    }
}

impl From<Milliseconds> for Duration {
    fn from(stored: Milliseconds) -> Self {
        Self::from_millis(stored.0.into())
    }
}
