//! Asks a player whether they really resign.

use super::prelude::*;
use crate::game::Command;
use crate::rules::Player;

#[derive(Clone, Debug)]
pub struct Resignation {
    pub player: Player,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    No,
    Yes,
}

impl Screen for Resignation {
    type Action = Action;

    fn heading(&self, context: &Context) -> Heading {
        let title = say!(
            context.words,
            "resign",
            player = context.player(self.player)
        );
        Heading::new(DialogLayout::Question, title).about(self.player)
    }

    fn items(&self, _: &Context) -> Vec<Item<Action>> {
        buttons([Action::No, Action::Yes])
    }

    fn label(&self, action: Action, context: &Context) -> String {
        let id = match action {
            Action::No => "action-no",
            Action::Yes => "action-yes",
        };
        say!(context.words, id)
    }

    fn choose(&mut self, action: Action, _: &Source, _: &Context) -> Effect {
        match action {
            Action::No => Effect::Close,
            Action::Yes => Effect::command(
                self.player,
                Command::Resign,
                Effect::CloseAll,
                Effect::Close,
            ),
        }
    }
}
