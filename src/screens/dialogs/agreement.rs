//! Asks the opponent to agree to a take-back or a draw.

use super::prelude::*;
use crate::game::{Command, Request};
use crate::rules::Player;

#[derive(Clone, Debug)]
pub struct Agreement {
    pub asker: Player,
    pub request: Request,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    No,
    Yes,
}

impl Screen for Agreement {
    type Action = Action;

    fn heading(&self, context: &Context) -> Heading {
        let id = match self.request {
            Request::TakeBack => "ask-take-back",
            Request::Draw => "ask-draw",
        };
        let opponent = self.asker.opponent();
        let title = say!(context.words, id, asker = context.player(self.asker));
        let question = say!(context.words, "agree", player = context.player(opponent));
        Heading::new(DialogLayout::Question, title)
            .paragraph(question)
            .about(opponent)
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
        let opponent = self.asker.opponent();
        match action {
            Action::No => decline(opponent),
            Action::Yes => {
                Effect::command(opponent, Command::Accept, Effect::CloseAll, Effect::Close)
            }
        }
    }

    fn escape(&self, _: &Context) -> Effect {
        decline(self.asker)
    }

    fn only_for(&self) -> Option<Player> {
        Some(self.asker.opponent())
    }
}

fn decline(player: Player) -> Effect {
    Effect::command(player, Command::Decline, Effect::Close, Effect::Close)
}
