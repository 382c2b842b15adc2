//! Whole sets of the New Game dialog's details. All are Togyzkumalak.

use crate::game::{Clock, Goal, Setup};
use crate::rules::Rules;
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

    /// For the players of `present`.
    pub fn setup(self, present: &Setup) -> Setup {
        let details = match self {
            Self::Quick => Setup::quick(),
            Self::Full => Setup::usual(Rules::default()),
            Self::Tournament { minutes } => Setup {
                chance: false,
                hints: false,
                clock: Clock::minutes(minutes, 0),
                ..Setup::usual(Rules::default())
            },
        };
        Setup {
            players: present.players,
            names: present.names.clone(),
            seed: present.seed,
            ..details
        }
    }

    pub fn label(self, words: Words) -> String {
        let id = match self {
            Self::Quick => "preset-quick",
            Self::Full => "preset-full",
            Self::Tournament { .. } => "preset-tournament",
        };
        say!(words, id)
    }

    pub fn note(self, words: Words) -> String {
        match self {
            Self::Quick => say!(
                words,
                "preset-quick-note",
                score = Goal::usual(Rules::default()).score()
            ),
            Self::Full => say!(words, "preset-full-note"),
            Self::Tournament { minutes } => {
                say!(words, "preset-tournament-note", minutes = minutes)
            }
        }
    }
}
