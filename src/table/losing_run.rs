//! How often in a row a person has lost to the same level of the computer.

use crate::game::{Ledger, Who};
use crate::rules::Variation;

/// It goes on through rematches and new games alike, and needs nobody's name.
#[derive(Clone, Debug, Default)]
pub struct LosingRun {
    matchup: Option<Matchup>,
    losses: u32,
}

/// What has to stay the same for a run to go on. The sides may change.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Matchup {
    person: String,
    level: u8,
    game: &'static Variation,
}

impl LosingRun {
    pub fn losses(&self) -> u32 {
        self.losses
    }

    /// An unfinished game changes nothing.
    pub fn after(&self, game: &Ledger) -> Self {
        if game.outcome().is_none() {
            return self.clone();
        }
        let matchup = Matchup::lost_in(game);
        let losses = match matchup {
            None => 0,
            Some(_) if matchup == self.matchup => self.losses + 1,
            Some(_) => 1,
        };
        Self { matchup, losses }
    }
}

impl Matchup {
    /// Nothing, unless the computer has beaten a person.
    fn lost_in(game: &Ledger) -> Option<Self> {
        let setup = game.setup();
        let winner = game.outcome()?.winner?;
        let Who::Computer(level) = setup.players[winner] else {
            return None;
        };
        Some(Self {
            person: setup.names[setup.only_human()?].clone(),
            level: level.number(),
            game: setup.rules().variation(),
        })
    }
}
