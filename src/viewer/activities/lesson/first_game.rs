//! The game that learning ends in: a short one against the first level, with no clock.

use crate::art;
use crate::computer::Level;
use crate::game::{Clock, Goal, Setup, Who};
use crate::rules::{Both, Player};
use crate::viewer::screen::prelude::*;
use crate::viewer::{Contest, Options};

/// Against the first level, Togyzkumalak to the usual 60 takes twice as many moves.
const HIGHEST_GOAL: i32 = 40;

/// The invitation to it.
#[derive(Clone, Debug)]
pub struct FirstGame;

impl Screen for FirstGame {
    fn describe(&self, context: &Context) -> Form {
        let words = context.words;
        let setup = first_game(context);
        let aim = setup.ending_score();
        Form::new(DialogLayout::Question, say!(words, "first-game"))
            .covering_board()
            .picture(art::one_player(Level::FIRST))
            .paragraph(say!(
                words,
                "first-game-opponent",
                name = words.level(Level::FIRST)
            ))
            .paragraphs(aim.map(|score| say!(words, "first-game-aim", score = score)))
            .items([button("action-start", play(setup, context)), back()])
    }
}

/// Of the game that has been chosen. A kiosk's has the goal and the luck that its staff have set.
fn first_game(context: &Context) -> Setup {
    let chosen = &context.options.setup;
    let rules = chosen.rules();
    let score = Goal::usual(rules).score().min(HIGHEST_GOAL);
    let short = Setup {
        goal: Goal::new(score.into(), rules).ok(),
        ..Setup::for_study(rules.start())
    };
    let kiosks = context.contest.map(Contest::quick_game);
    let learner = chosen.only_human().unwrap_or(Player::South);
    Setup {
        players: Both([Who::Human, Who::Computer(Level::FIRST)]),
        names: Both([chosen.names[learner].clone(), String::new()]),
        clock: Clock::Off,
        seed: chosen.seed,
        ..kiosks.filter(|own| own.rules() == rules).unwrap_or(short)
    }
}

/// It also becomes the next game.
pub fn play(setup: Setup, context: &Context) -> Effect {
    let options = Options {
        setup: setup.clone(),
        ..context.options.clone()
    };
    let remember = if context.has_visitors() {
        Effect::Nothing
    } else {
        Order::RememberNextGame.into()
    };
    Effect::set_options(options)
        .then(remember)
        .then(Effect::start_game(setup))
}
