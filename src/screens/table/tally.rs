//! The points over a run of rematches.

use crate::rules::{Both, Player};

#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    wins: Both<u32>,
    draws: u32,
}

impl Tally {
    pub fn with_result(mut self, winner: Option<Player>) -> Self {
        match winner {
            Some(winner) => self.wins[winner] += 1,
            None => self.draws += 1,
        }
        self
    }

    /// For when the players change sides.
    pub fn swapped(mut self) -> Self {
        self.wins.swap();
        self
    }

    pub fn games(self) -> u32 {
        self.wins[Player::South] + self.wins[Player::North] + self.draws
    }

    /// One for a win and a half for a draw, as in "1½".
    pub fn points(self, player: Player) -> String {
        let whole = self.wins[player] + self.draws / 2;
        let has_half = self.draws % 2 == 1;
        match (whole, has_half) {
            (0, true) => "½".into(),
            (_, true) => format!("{whole}½"),
            (_, false) => whole.to_string(),
        }
    }
}
