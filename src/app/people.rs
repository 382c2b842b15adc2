//! What the players are remembered for. A change counts at once, and is then given to the data folder.

use super::{App, Keep};
use crate::players::{Achievement, Deed, GameSummary, People, PlayerChange, learners_name};
use crate::table::TableId;

impl App {
    pub(super) fn change_player(&mut self, change: PlayerChange) {
        self.world.library.people.change(&change);
        if self.kiosk.is_none() {
            self.player_changes += 1;
            self.keep(Keep::Player(change));
        }
    }

    /// Those that lack a change of ours are out of date, and others are on their way.
    pub(super) fn take_people(&mut self, people: People, changes_taken: u64) {
        if changes_taken >= self.player_changes {
            self.world.library.people = people;
        }
    }

    pub(super) fn credit_learner(&mut self, table: TableId, achievement: Achievement) {
        let name = learners_name(self.world.tables[&table].next_game()).to_owned();
        self.credit(&name, achievement);
    }

    /// The result's screen cannot wait for the game's record, and a kiosk reads none.
    pub(super) fn credit_winner(&mut self, table: TableId) {
        if let Some(game) = self.world.tables[&table].game_to_save()
            && let Some((winner, achievement)) = GameSummary::of(game.ledger()).level_beaten()
        {
            let name = game.ledger().setup().names[winner].clone();
            self.credit(&name, achievement);
        }
    }

    fn credit(&mut self, name: &str, achievement: Achievement) {
        if !self.world.library.people.has(name, &achievement) {
            self.change_player(Deed::Achieve(achievement).by(name));
        }
    }
}
