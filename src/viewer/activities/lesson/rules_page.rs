//! A game's rules in pictures, a page at a time.

use super::first_game::FirstGame;
use super::rules_book::rules_book;
use crate::controls::Direction;
use crate::game::Setup;
use crate::viewer::screen::prelude::*;

#[derive(Clone, Debug)]
struct RulesPage {
    setup: Setup,
    /// From 0.
    page: usize,
}

/// Opens the rules of a game.
pub fn rules(setup: &Setup) -> Effect {
    Effect::open(RulesPage {
        setup: setup.clone(),
        page: 0,
    })
}

impl Screen for RulesPage {
    fn describe(&self, context: &Context) -> Form {
        let (words, setup) = (context.words, &self.setup);
        let book = rules_book(setup);
        let leaf = book[self.page];
        let turn = |direction| Effect::in_dialog(move |own: &mut Self| own.scroll(direction));
        let earlier = match self.page {
            0 => Effect::Close,
            _ => turn(Direction::Left),
        };
        let is_last = self.page + 1 == book.len();
        let is_running = context.table.own_game().is_some() && !context.table.has_ended();
        let is_learning =
            context.rights.may_leave_table && !is_running && *setup == context.options.setup;
        let (onward, effect) = match (is_last, is_learning) {
            (false, _) => ("action-go-on", turn(Direction::Right)),
            (true, true) => ("first-game", Effect::open(FirstGame)),
            (true, false) => ("action-done", Effect::Close),
        };
        let place = say!(
            words,
            "rules-place",
            number = self.page + 1,
            count = book.len()
        );
        let name = setup.rules().variation().name;
        Form::new(DialogLayout::WideQuestion, say!(words, name))
            .picture(leaf.picture(setup))
            .paragraphs(leaf.text(setup, words).lines().map(String::from))
            .items([
                button("action-back", earlier),
                // It keeps its key, and so the highlight, whatever it does.
                button("action-go-on", effect)
                    .label(say!(words, onward))
                    .note(place)
                    .preselected(true),
                button("action-leave", Effect::Close),
            ])
    }

    fn scroll(&mut self, direction: Direction) {
        self.page = match direction {
            Direction::Left => self.page.saturating_sub(1),
            Direction::Right => (self.page + 1).min(rules_book(&self.setup).len() - 1),
        };
    }
}
