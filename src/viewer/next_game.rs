//! Changing the next game, and starting it.

use super::screen::prelude::*;
use super::{Options, Surroundings};
use crate::computer::Level;
use crate::game::{Goal, Setup, Who};
use crate::players::learners_name;
use crate::rules::Player;
use crate::table::NextOnTable;

impl Context<'_> {
    /// It asks first if that would end a game which may be somebody else's.
    pub(super) fn play_next(&self, setup: Setup) -> Effect {
        let is_one_waiting = self
            .table
            .game_set_aside()
            .is_some_and(|game| game.moves() > 0);
        if is_one_waiting && self.rights.may_open_files {
            Effect::open(EndWaitingGame { next: setup })
        } else {
            self.start_next(setup)
        }
    }
}

#[derive(Clone, Debug)]
struct EndWaitingGame {
    next: Setup,
}

impl Screen for EndWaitingGame {
    fn describe(&self, context: &Context) -> Form {
        let words = context.words;
        let about = context.table.game_set_aside().map(|game| {
            let setup = game.setup();
            let [south, north] = Player::BOTH.map(|side| words.participant(setup, side));
            format!(
                "{}: {south} – {north}",
                say!(words, setup.rules().variation().name)
            )
        });
        Form::new(DialogLayout::WideQuestion, say!(words, "game-waits"))
            .paragraphs(about)
            .paragraph(say!(words, "game-waits-note"))
            .giving_way()
            .items([
                back(),
                button("action-continue", NextOnTable::Continuation),
                button("new-game", context.start_next(self.next.clone())),
            ])
    }
}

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
    fn start_next(&self, setup: Setup) -> Effect {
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
