//! Whole sets of the New Game dialog's details. Each keeps the game that has been chosen.

use crate::game::{Clock, Setup};
use crate::words::{Words, say};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Preset {
    Quick,
    Full,
    Tournament { minutes: u64 },
}

impl Preset {
    /// The times are those of Kazakh competitions.
    pub const ALL: [Self; 5] = [
        Self::Quick,
        Self::Full,
        Self::Tournament { minutes: 7 },
        Self::Tournament { minutes: 20 },
        Self::Tournament { minutes: 90 },
    ];

    /// For the players and the rules of `present`.
    pub fn setup(self, present: &Setup) -> Setup {
        let rules = present.rules();
        let details = match self {
            Self::Quick => Setup::quick_under(rules),
            Self::Full => Setup::usual(rules),
            Self::Tournament { minutes } => Setup {
                chance: false,
                hints: false,
                clock: Clock::minutes(minutes, 0),
                ..Setup::usual(rules)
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
            Self::Tournament { .. } => "preset-tournament",
        }
    }

    pub fn note(self, present: &Setup, words: Words) -> String {
        match (self, self.setup(present).ending_score()) {
            (Self::Tournament { minutes }, _) => {
                say!(words, "preset-tournament-note", minutes = minutes)
            }
            (Self::Quick | Self::Full, Some(score)) => {
                say!(words, "preset-quick-note", score = score)
            }
            (Self::Quick | Self::Full, None) => say!(words, "preset-full-note"),
        }
    }
}
