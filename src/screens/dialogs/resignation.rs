//! Asks a player whether they really resign.

use super::prelude::*;
use super::yes_or_no::YesOrNo;
use crate::game::Command;
use crate::rules::Player;

#[derive(Clone, Debug)]
pub struct Resignation {
    pub player: Player,
}

impl Resignation {
    /// The shared keys and the mouse are the opponent's while it is the opponent's turn.
    fn is_held_by_player(&self, source: &Source, context: &Context) -> bool {
        context.person_at(source, context.player_to_act()) == self.player
    }
}

impl Screen for Resignation {
    type Action = YesOrNo;

    fn heading(&self, context: &Context) -> Heading {
        let title = say!(
            context.words,
            "resign",
            player = context.player(self.player)
        );
        let heading = Heading::new(DialogLayout::Question, title).about(self.player);
        if self.is_held_by_player(&Source::Shared, context) {
            return heading;
        }
        heading.paragraph(say!(context.words, "resign-own-buttons"))
    }

    fn items(&self, _: &Context) -> Vec<Item<YesOrNo>> {
        YesOrNo::items()
    }

    fn label(&self, action: YesOrNo, context: &Context) -> String {
        action.label(context)
    }

    fn choose(&mut self, action: YesOrNo, source: &Source, context: &Context) -> Effect {
        match action {
            YesOrNo::No => Effect::Close,
            YesOrNo::Yes if !self.is_held_by_player(source, context) => Effect::Nothing,
            YesOrNo::Yes => Effect::command(
                self.player,
                Command::Resign,
                Effect::CloseAll,
                Effect::Close,
            ),
        }
    }

    fn is_for_page(&self, _: Item<YesOrNo>, _: Player, _: &Context) -> bool {
        true
    }

    fn only_for(&self) -> Option<Player> {
        Some(self.player)
    }
}
