//! Asks the opponent to agree to a take-back, a hint, a draw or an early finish.

use super::prelude::*;
use super::yes_or_no::YesOrNo;
use crate::game::{Command, Request};
use crate::rules::Player;

#[derive(Clone, Debug)]
pub struct Agreement {
    pub asker: Player,
    pub request: Request,
}

impl Screen for Agreement {
    type Action = YesOrNo;

    fn heading(&self, context: &Context) -> Heading {
        let id = match self.request {
            Request::TakeBack => "ask-take-back",
            Request::Draw => "ask-draw",
            Request::Finish => "ask-finish",
            Request::Hint => "ask-hint",
        };
        let opponent = self.asker.opponent();
        let title = say!(context.words, id, asker = context.player(self.asker));
        let question = say!(context.words, "agree", player = context.player(opponent));
        Heading::new(DialogLayout::Question, title)
            .paragraph(question)
            .about(opponent)
    }

    fn items(&self, _: &Context) -> Vec<Item<YesOrNo>> {
        YesOrNo::items()
    }

    fn label(&self, action: YesOrNo, context: &Context) -> String {
        action.label(context)
    }

    fn choose(&mut self, action: YesOrNo, _: &Source, _: &Context) -> Effect {
        let opponent = self.asker.opponent();
        match action {
            YesOrNo::No => decline(opponent),
            YesOrNo::Yes => {
                Effect::command(opponent, Command::Accept, Effect::CloseAll, Effect::Close)
            }
        }
    }

    fn escape(&self, _: &Context) -> Effect {
        decline(self.asker)
    }

    fn is_for_page(&self, _: Item<YesOrNo>, _: Player, _: &Context) -> bool {
        true
    }

    fn heading_for_page(&self, seat: Player, context: &Context) -> Heading {
        let mut heading = self.heading(context);
        if seat == self.asker {
            let opponent = context.player(seat.opponent());
            heading.paragraphs = vec![say!(context.words, "page-awaits", player = opponent)];
        }
        heading
    }

    fn asker(&self) -> Option<Player> {
        Some(self.asker)
    }

    fn only_for(&self) -> Option<Player> {
        Some(self.asker.opponent())
    }
}

fn decline(player: Player) -> Effect {
    Effect::command(player, Command::Decline, Effect::Close, Effect::Close)
}
