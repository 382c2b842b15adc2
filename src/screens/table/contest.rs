//! A kiosk's race for the day's best quick game.

use crate::game::{BestGame, BestGames, Goal, Ledger, Setup};

#[derive(Clone, Debug)]
pub struct Contest {
    /// As the staff set it. A game with an easier goal or other rules does not count.
    offered: Setup,
    pub best: BestGames,
}

impl Contest {
    pub(super) fn new(offered: Setup) -> Self {
        Self {
            offered,
            best: BestGames::default(),
        }
    }

    /// The goal of a quick game under the rules of `setup`.
    pub fn goal_for(&self, setup: &Setup) -> Goal {
        match self.offered.goal {
            Some(goal) if setup.rules() == self.offered.rules() => goal,
            Some(_) | None => Goal::usual(setup.rules()),
        }
    }

    pub(super) fn quick_game(&self) -> Setup {
        Setup {
            goal: Some(self.goal_for(&self.offered)),
            ..self.offered.clone()
        }
    }

    /// A finished game as it would be listed, if it counts and is good enough.
    pub fn entry_for(&self, ledger: &Ledger) -> Option<BestGame> {
        let setup = ledger.setup();
        let counts = setup.start == self.offered.start
            && setup.chance == self.offered.chance
            && setup.goal == Some(self.goal_for(setup));
        let game = BestGame::of(ledger)?;
        let is_good_enough = self.best.place_of(&game).is_some();
        (counts && is_good_enough).then_some(game)
    }
}
