//! The game that learning ends in: a short one against the first level, with no clock.

use crate::art;
use crate::computer::Level;
use crate::game::{Clock, Goal, Setup, Who};
use crate::players::learners_name;
use crate::rules::Both;
use crate::viewer::Contest;
use crate::viewer::screen::prelude::*;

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
            .items([button("action-start", context.play_next(setup)), back()])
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
    Setup {
        players: Both([Who::Human, Who::Computer(Level::FIRST)]),
        names: Both([learners_name(chosen).into(), String::new()]),
        clock: Clock::Off,
        seed: chosen.seed,
        ..kiosks.filter(|own| own.rules() == rules).unwrap_or(short)
    }
}
