//! The players' names for the next game.

use super::prelude::*;
use super::spelling::Spelling;
use crate::rules::Player;
use crate::words::shown_name;

#[derive(Clone, Debug)]
pub struct Names;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Spell(Player),
    Back,
}

impl Screen for Names {
    type Action = Action;

    fn heading(&self, context: &Context) -> Heading {
        Heading::new(DialogLayout::Menu, say!(context.words, "names"))
    }

    fn items(&self, _: &Context) -> Vec<Item<Action>> {
        buttons([
            Action::Spell(Player::South),
            Action::Spell(Player::North),
            Action::Back,
        ])
    }

    fn label(&self, action: Action, context: &Context) -> String {
        match action {
            Action::Spell(player) => {
                let side = say!(context.words, player.name());
                match context.options.setup.names[player].as_str() {
                    "" => format!("{side}: …"),
                    name => format!("{side}: {}", shown_name(name)),
                }
            }
            Action::Back => say!(context.words, "action-back"),
        }
    }

    fn choose(&mut self, action: Action, _: &Source, context: &Context) -> Effect {
        match action {
            Action::Spell(player) => Effect::open(Spelling {
                player,
                alphabet: context.options.language(),
            }),
            Action::Back => Effect::Close,
        }
    }
}
