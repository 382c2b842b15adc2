//! Changing the next game, and starting it.

use super::effect::Effect;
use super::{Options, Order, Surroundings};
use crate::computer::Level;
use crate::game::{Goal, Setup, Who};
use crate::players::learners_name;

impl Surroundings<'_> {
    /// The run of seeds goes on.
    pub(super) fn set_next_game(&self, setup: Setup) -> Effect {
        let seed = self.options.setup.seed;
        Effect::set_options(Options {
            setup: Setup { seed, ..setup },
            ..self.options.clone()
        })
    }

    /// Starts it, and offers it again next time. What a kiosk's visitor has reached is not for the next one.
    pub(super) fn play_next(&self, setup: Setup) -> Effect {
        if self.has_visitors() {
            return Effect::start_game(setup);
        }
        self.set_next_game(setup.clone())
            .then(Order::RememberNextGame.into())
            .then(Effect::start_game(setup))
    }

    /// Of a quick game under these rules. A kiosk's staff may have set their own.
    pub(super) fn quick_goal(&self, setup: &Setup) -> Goal {
        match self.contest {
            Some(contest) => contest.goal_for(setup),
            None => Goal::usual(setup.rules()),
        }
    }

    /// The level above the highest that its first person has beaten in its game.
    pub(super) fn level_to_beat(&self, setup: &Setup) -> Level {
        let person = self.library.people.find(learners_name(setup));
        let game = setup.rules().variation();
        match person.and_then(|person| person.progress.levels_beaten(game).last()) {
            Some(beaten) => beaten.stronger().unwrap_or(beaten),
            None => Level::FIRST,
        }
    }

    /// If it is against the computer, that gets the [level to beat](Self::level_to_beat).
    pub(super) fn with_level_to_beat(&self, mut setup: Setup) -> Setup {
        if let Some(person) = setup.only_human() {
            setup.players[person.opponent()] = Who::Computer(self.level_to_beat(&setup));
        }
        setup
    }
}
