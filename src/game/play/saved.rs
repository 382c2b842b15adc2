//! Putting a game away, and taking it up again.

use std::collections::BTreeMap;
use std::time::Duration;

use super::{Control, Game};
use crate::game::{Act, Choice, Due, Ledger, Moment};
use crate::rules::Both;

/// All that it takes to go on with a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Saved {
    pub ledger: Ledger,
    pub chance_choices: BTreeMap<(u32, Due), Act>,
    pub game_clocks: Both<Duration>,
    /// Of the open choice.
    pub time_left: Option<Duration>,
    pub highlight: Option<Act>,
}

impl Game {
    pub(in crate::game) fn resumed(
        Saved {
            ledger,
            chance_choices,
            game_clocks,
            time_left,
            highlight,
        }: Saved,
        now: Moment,
    ) -> Self {
        Self {
            standing: chance_choices,
            banks: game_clocks,
            resumed: (time_left, highlight),
            ..Self::new(ledger, now)
        }
    }

    /// At the start of a known game. Its chance games stand, so each follows its move by itself.
    pub(in crate::game) fn replaying(whole: &Ledger, now: Moment) -> Self {
        let mut played = Self {
            control: Control::Replay,
            ..Self::new(whole.rewound(0), now)
        };
        whole.acts().iter().for_each(|&act| _ = played.note(act));
        Self {
            ledger: whole.rewound(0),
            ..played
        }
    }

    pub fn saved(&self) -> Saved {
        Saved {
            ledger: self.ledger.clone(),
            chance_choices: self.standing.clone(),
            game_clocks: self.banks,
            time_left: self.time_left(self.read_at),
            highlight: self.choice().map(Choice::highlighted),
        }
    }
}
