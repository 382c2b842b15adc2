//! What a kiosk remembers of its day: how many came, and the best quick games.

use std::cmp::Reverse;

use super::{Ledger, Reason};

/// So many are listed.
const BEST_GAMES: usize = 5;
/// The letters of a signature.
pub const INITIALS: usize = 3;

/// What a kiosk tells whoever keeps its books.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum VisitNews {
    /// The day's best games are wanted, since it may be another day by now.
    DemonstrationBegan,
    VisitorCame,
    GameBegan,
    GameEnded,
    Signed(BestGame),
    /// The staff have wiped the list.
    BestGamesWiped,
}

/// A quick game that a person won.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BestGame {
    pub initials: String,
    /// The winner's own.
    pub moves: u32,
    pub score: i32,
    pub opponents_score: i32,
}

impl BestGame {
    /// With no initials yet. Nothing, unless a person has won by reaching the goal.
    pub fn of(ledger: &Ledger) -> Option<Self> {
        let outcome = ledger.outcome()?;
        let winner = outcome.winner?;
        if outcome.reason != Reason::Goal || !ledger.setup().is_human(winner) {
            return None;
        }
        Some(Self {
            initials: String::new(),
            moves: ledger.moves_made_by(winner),
            score: outcome.scores[winner],
            opponents_score: outcome.scores[winner.opponent()],
        })
    }

    /// Fewer moves are better, and then a greater lead.
    fn merit(&self) -> (Reverse<u32>, i32) {
        let lead = self.score.saturating_sub(self.opponents_score);
        (Reverse(self.moves), lead)
    }
}

/// The best first. Of equal ones, the earlier stays ahead.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BestGames(Vec<BestGame>);

impl BestGames {
    pub fn list(&self) -> &[BestGame] {
        &self.0
    }

    /// Where a game would stand, from 0, if it is good enough to be listed.
    pub fn place_of(&self, game: &BestGame) -> Option<usize> {
        let place = self
            .0
            .partition_point(|listed| listed.merit() >= game.merit());
        (place < BEST_GAMES).then_some(place)
    }

    pub fn add(&mut self, game: BestGame) {
        if let Some(place) = self.place_of(&game) {
            self.0.insert(place, game);
            self.0.truncate(BEST_GAMES);
        }
    }
}
