//! The kinds of game. Each sets all the house rules at once, and keeps the game and the players.

use std::iter::once;

use super::fields::describe_clock;
use crate::art::{self, Drawing};
use crate::game::{Clock, Setup};
use crate::words::{Words, clock_text, say};

/// For each player, as in many Kazakh competitions.
const GAME_CLOCK: Clock = Clock::minutes(20, 0);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Preset {
    Quick,
    Full,
    Plain,
    WithClock,
}

impl Preset {
    /// Most games are plain in their full form, and so have no other.
    pub fn offered_for(present: &Setup) -> impl Iterator<Item = Self> {
        let is_full_plain = Self::Full.setup(present) == Self::Plain.setup(present);
        let all = [Self::Quick, Self::Full, Self::Plain, Self::WithClock];
        all.into_iter()
            .filter(move |&preset| preset != Self::Full || !is_full_plain)
    }

    /// For the players and the rules of `present`.
    pub fn setup(self, present: &Setup) -> Setup {
        let rules = present.rules();
        let plain = Setup {
            chance: false,
            clock: Clock::Off,
            ..Setup::usual(rules)
        };
        let details = match self {
            Self::Quick => Setup::quick_under(rules),
            Self::Full => Setup::usual(rules),
            Self::Plain => plain,
            Self::WithClock => Setup {
                hints: false,
                clock: match present.clock {
                    Clock::Game { .. } => present.clock,
                    Clock::Off | Clock::Turn(_) => GAME_CLOCK,
                },
                ..plain
            },
        };
        Setup {
            start: present.start,
            players: present.players,
            names: present.names.clone(),
            seed: present.seed,
            ..details
        }
    }

    /// Its key in the language files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Quick => "preset-quick",
            Self::Full => "preset-full",
            Self::Plain => "preset-plain",
            Self::WithClock => "preset-clock",
        }
    }

    /// `own` is its [setup](Self::setup).
    pub fn picture(self, own: &Setup) -> Drawing {
        match self {
            Self::Quick => art::flag(own.goal.map(|goal| goal.to_string()).unwrap_or_default()),
            Self::Full if own.chance => art::die_and_cards(),
            Self::Full | Self::Plain => art::board(&own.start),
            Self::WithClock => {
                art::game_clock(own.clock.game_time().map(clock_text).unwrap_or_default())
            }
        }
    }

    /// `own` is its [setup](Self::setup).
    pub fn note(self, own: &Setup, words: Words) -> String {
        match self {
            Self::Quick | Self::Full => {
                let parts = goal(own, words).into_iter().chain(extras(own, words));
                Vec::from_iter(parts).join(", ").to_lowercase()
            }
            Self::Plain => say!(words, "preset-plain-note"),
            Self::WithClock => say!(
                words,
                "preset-clock-note",
                clock = describe_clock(own.clock, words)
            ),
        }
    }
}

/// How a game ends, and whether it has luck or a clock.
pub fn summary(setup: &Setup, words: Words) -> String {
    let length = goal(setup, words).unwrap_or_else(|| say!(words, "summary-full"));
    Vec::from_iter(once(length).chain(extras(setup, words))).join(" · ")
}

fn goal(setup: &Setup, words: Words) -> Option<String> {
    let score = setup.ending_score()?;
    Some(say!(words, "summary-first-to", score = score))
}

fn extras(setup: &Setup, words: Words) -> impl Iterator<Item = String> {
    let die = setup.chance.then(|| say!(words, "summary-die"));
    let clock = (setup.clock != Clock::Off).then(|| describe_clock(setup.clock, words));
    die.into_iter().chain(clock)
}
