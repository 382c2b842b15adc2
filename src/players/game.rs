//! As much of a game as its players' pages need. The rest is in its record.

use std::sync::Arc;

use super::Achievement;
use crate::game::{GameResult, Ledger, Who};
use crate::rules::{Both, Player, Variation};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameSummary {
    pub rules: &'static Variation,
    pub players: Both<Who>,
    /// It began from a position that somebody set up, so its result proves nothing.
    pub is_set_up: bool,
    /// None if it was given up, or never played.
    pub end: Option<GameEnd>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameEnd {
    pub scores: Both<i32>,
    pub winner: Option<Player>,
}

/// A game with the names that its record gives.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NamedGame {
    /// The name of its file, without `.pgn`.
    pub record: Arc<str>,
    pub date: Arc<str>,
    pub names: Both<String>,
    pub summary: GameSummary,
}

impl GameSummary {
    pub fn of(ledger: &Ledger) -> Self {
        let setup = ledger.setup();
        let was_played = !matches!(GameResult::of(ledger.outcome()), GameResult::NotPlayed(_));
        let outcome = ledger.outcome().filter(|_| was_played);
        Self {
            rules: setup.rules().variation(),
            players: setup.players,
            is_set_up: setup.start != setup.rules().start(),
            end: outcome.map(|outcome| GameEnd {
                scores: outcome.scores,
                winner: outcome.winner,
            }),
        }
    }

    /// The person who has beaten a level in it. Hints and take-backs do not spoil that, since a game
    /// allows them for the sake of learning.
    pub fn level_beaten(&self) -> Option<(Player, Achievement)> {
        let winner = self.end?.winner.filter(|_| !self.is_set_up)?;
        match (self.players[winner], self.players[winner.opponent()]) {
            (Who::Human, Who::Computer(level)) => {
                Some((winner, Achievement::of_level(level, self.rules)))
            }
            (Who::Computer(_), _) | (_, Who::Human) => None,
        }
    }
}
