//! A kiosk's race for the day's best quick game.

use crate::game::{BestGame, BestGames, Goal, Setup};
use crate::table::Table;

#[derive(Clone, Debug)]
pub struct Contest {
    /// As the staff set it. A game with an easier goal or other rules does not count.
    offered: Setup,
    pub best: BestGames,
    /// The number of the last game that was signed, and its place from 0.
    signed: Option<(u64, usize)>,
}

impl Contest {
    pub fn new(offered: Setup) -> Self {
        Self {
            offered,
            best: BestGames::default(),
            signed: None,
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

    pub fn sign(&mut self, game: BestGame, table: &Table) {
        self.signed = self
            .best
            .place_of(&game)
            .map(|place| (table.game_number(), place));
        self.best.add(game);
    }

    /// Where the game on the table stands among the day's best, once it is signed.
    pub fn signed_place(&self, table: &Table) -> Option<usize> {
        let (number, place) = self.signed?;
        (number == table.game_number()).then_some(place)
    }

    /// The game on the table as it would be listed, if it counts, is good enough and is not signed yet.
    pub fn game_to_sign(&self, table: &Table) -> Option<BestGame> {
        if self.signed_place(table).is_some() || table.live()?.was_helped() {
            return None;
        }
        let ledger = table.own_game()?.ledger();
        let setup = ledger.setup();
        let counts = setup.start == self.offered.start
            && setup.chance == self.offered.chance
            && setup.goal == Some(self.goal_for(setup));
        let game = BestGame::of(ledger)?;
        let is_good_enough = self.best.place_of(&game).is_some();
        (counts && is_good_enough).then_some(game)
    }
}
