//! The gallery of games.

use super::fields::set_rules;
use crate::game::{Setup, Who};
use crate::rules::{Rules, VARIATIONS, Variation};
use crate::viewer::Section;
use crate::viewer::activities::lesson;
use crate::viewer::screen::prelude::*;

#[derive(Clone, Debug)]
pub struct GameGallery;

impl Screen for GameGallery {
    fn describe(&self, context: &Context) -> Form {
        let present = &context.options.setup;
        // Each game has a ladder of its own. A level that was picked from higher up stays.
        let reached = context.level_to_beat(present).number();
        let has_climbed = present.players.0.iter().all(|who| match who {
            Who::Computer(level) => level.number() <= reached,
            Who::Human => true,
        });
        let cards = VARIATIONS.iter().map(|&game| {
            let mut setup = with_game(present.clone(), game);
            let is_chosen = game == present.rules().variation();
            if !is_chosen {
                setup.goal = setup.goal.map(|_| context.quick_goal(&setup));
            }
            if !is_chosen && has_climbed {
                setup = context.with_level_to_beat(setup);
            }
            button(game.name, context.set_next_game(setup).then(Effect::Close))
                .picture(lesson::picture_of(game))
                .note(say!(context.words, format!("{}-line", game.name)))
                .ticked(is_chosen)
                .preselected(is_chosen)
        });
        Form::new(DialogLayout::Gallery, say!(context.words, "which-game"))
            .covering_board()
            .giving_way()
            .items(cards)
            .items_in(Section::Actions, [back()])
    }
}

/// What was left at the old game's usual value follows to the new game's.
fn with_game(mut setup: Setup, game: &'static Variation) -> Setup {
    let chosen = setup.rules();
    if game == chosen.variation() {
        return setup;
    }
    let old_usual = Setup::usual(Rules::new(chosen.variation()));
    let new_usual = Setup::usual(Rules::new(game));
    if setup.clock == old_usual.clock {
        setup.clock = new_usual.clock;
    }
    if setup.chance == old_usual.chance {
        setup.chance = new_usual.chance;
    }
    let mut rules = new_usual.rules().with_extra_turn(chosen.extra_turn());
    if old_usual.rules().stones() == new_usual.rules().stones() {
        rules = rules.with_stones(chosen.stones());
    }
    set_rules(&mut setup, rules);
    setup
}
