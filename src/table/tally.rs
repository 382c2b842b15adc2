//! The points over a run of rematches.

use crate::game::{Outcome, Setup};
use crate::rules::{Both, Player};
use crate::words::{Words, say};

/// With the tally as that game left it.
#[derive(Clone, Debug)]
pub struct FinishedGame {
    pub setup: Setup,
    pub outcome: Outcome,
    pub tally: Tally,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    wins: Both<u32>,
    draws: u32,
    /// Whoever was South in the first game.
    first_player: Player,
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
        self.first_player = self.first_player.opponent();
        self
    }

    pub fn games(self) -> u32 {
        self.wins[Player::South] + self.wins[Player::North] + self.draws
    }

    /// Player A or Player B, for somebody who has nothing else to be known by.
    pub fn letter_name(self, player: Player, setup: &Setup, words: Words) -> Option<String> {
        let is_nameless = setup.names[player].trim().is_empty() && setup.only_human().is_none();
        let id = if player == self.first_player {
            "player-a"
        } else {
            "player-b"
        };
        is_nameless.then(|| say!(words, id))
    }

    /// `setup` is the last game's. Only the `reader` is called "you".
    pub fn in_words(self, setup: &Setup, reader: Option<Player>, words: Words) -> String {
        // A side's name has just changed hands, so it would not say whose points they are.
        let name = |player| match setup.only_human() {
            Some(human) if setup.names[player].is_empty() => {
                let id = match player == human {
                    true if reader == Some(player) => "you",
                    true => "the-player",
                    false => "computer",
                };
                say!(words, id)
            }
            Some(_) | None => self
                .letter_name(player, setup, words)
                .filter(|_| self.games() > 1)
                .unwrap_or_else(|| words.player(setup, player)),
        };
        let line = |player| format!("{} {}", name(player), self.points(player));
        say!(
            words,
            "tally",
            south = line(Player::South),
            north = line(Player::North)
        )
    }

    /// One for a win and a half for a draw, as in "1½".
    fn points(self, player: Player) -> String {
        let whole = self.wins[player] + self.draws / 2;
        let has_half = self.draws % 2 == 1;
        match (whole, has_half) {
            (0, true) => "½".into(),
            (_, true) => format!("{whole}½"),
            (_, false) => whole.to_string(),
        }
    }
}
