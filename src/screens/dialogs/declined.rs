//! The computer will not take a draw.

use super::prelude::*;
use crate::rules::Player;

#[derive(Clone, Debug)]
pub struct Declined;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Back,
}

impl Screen for Declined {
    type Action = Action;

    fn heading(&self, context: &Context) -> Heading {
        Heading::new(DialogLayout::Question, say!(context.words, "declined"))
    }

    fn items(&self, _: &Context) -> Vec<Item<Action>> {
        buttons([Action::Back])
    }

    fn label(&self, Action::Back: Action, context: &Context) -> String {
        say!(context.words, "action-back")
    }

    fn choose(&mut self, Action::Back: Action, _: &Source, _: &Context) -> Effect {
        Effect::Close
    }

    fn is_for_page(&self, _: Item<Action>, _: Player, _: &Context) -> bool {
        true
    }
}
