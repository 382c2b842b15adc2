//! Asks a player whether they really resign.

use super::prelude::*;
use super::yes_or_no::YesOrNo;
use crate::game::Command;
use crate::rules::Player;

#[derive(Clone, Debug)]
pub struct Resignation {
    pub player: Player,
}

impl Screen for Resignation {
    type Action = YesOrNo;

    fn heading(&self, context: &Context) -> Heading {
        let title = say!(
            context.words,
            "resign",
            player = context.player(self.player)
        );
        Heading::new(DialogLayout::Question, title).about(self.player)
    }

    fn items(&self, _: &Context) -> Vec<Item<YesOrNo>> {
        YesOrNo::items()
    }

    fn label(&self, action: YesOrNo, context: &Context) -> String {
        action.label(context)
    }

    fn choose(&mut self, action: YesOrNo, _: &Source, _: &Context) -> Effect {
        match action {
            YesOrNo::No => Effect::Close,
            YesOrNo::Yes => Effect::command(
                self.player,
                Command::Resign,
                Effect::CloseAll,
                Effect::Close,
            ),
        }
    }

    fn only_for(&self) -> Option<Player> {
        Some(self.player)
    }
}
