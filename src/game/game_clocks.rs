//! What each player has left of a clock for the whole game.

use std::time::Duration;

use super::{Clock, Ledger};
use crate::rules::{Both, Player};

/// With any other kind of clock, all its times are zero.
#[derive(Clone, Copy, Debug)]
pub(super) struct GameClocks {
    /// As it stood when the player last stopped it.
    pub left: Both<Duration>,
    increment: Duration,
    /// The turns of a game that was taken over from a replay have earned none.
    increments_earned: Both<u32>,
}

impl GameClocks {
    pub fn full(clock: Clock) -> Self {
        let (base, increment) = match clock {
            Clock::Game { base, increment } => (base, increment),
            Clock::Off | Clock::Turn(_) => (Duration::ZERO, Duration::ZERO),
        };
        Self {
            left: Both([base; 2]),
            increment,
            increments_earned: Both::default(),
        }
    }

    pub fn resumed(left: Both<Duration>, ledger: &Ledger) -> Self {
        Self {
            left,
            increments_earned: Both::from_fn(|player| ledger.turns_finished_by(player)),
            ..Self::full(ledger.setup().clock)
        }
    }

    pub fn add_increment(&mut self, player: Player) {
        self.left[player] += self.increment;
        self.increments_earned[player] += 1;
    }

    /// Takes away what the turns between the two have earned.
    pub fn take_back(&mut self, from: &Ledger, to: &Ledger) {
        for player in Player::BOTH {
            let undone = from.turns_finished_by(player) - to.turns_finished_by(player);
            let lost = undone.min(self.increments_earned[player]);
            self.increments_earned[player] -= lost;
            self.left[player] = self.left[player].saturating_sub(self.increment * lost);
        }
    }
}
