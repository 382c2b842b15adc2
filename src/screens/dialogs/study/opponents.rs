//! Whom to play on against, from the position on the study board.

use crate::computer::Level;
use crate::game::Who;
use crate::rules::Both;
use crate::screens::dialogs::prelude::*;

#[derive(Clone, Debug)]
pub struct Opponents;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Against(Who),
    Back,
}

impl Screen for Opponents {
    type Action = Action;

    fn heading(&self, context: &Context) -> Heading {
        let words = context.words;
        let side = say!(words, context.player_to_act().name());
        Heading::new(DialogLayout::Menu, say!(words, "action-play-on")).paragraph(say!(
            words,
            "play-on-note",
            player = side
        ))
    }

    fn items(&self, _: &Context) -> Vec<Item<Action>> {
        buttons(Who::all().map(Action::Against).chain([Action::Back]))
    }

    fn preselected(&self, _: &Context) -> Option<Action> {
        Some(Action::Against(Who::Computer(Level::Hard)))
    }

    fn label(&self, action: Action, context: &Context) -> String {
        match action {
            Action::Against(who) => context.words.who(who),
            Action::Back => say!(context.words, "action-back"),
        }
    }

    fn choose(&mut self, action: Action, _: &Source, context: &Context) -> Effect {
        let Action::Against(opponent) = action else {
            return Effect::Close;
        };
        let mut players = Both([opponent; 2]);
        players[context.player_to_act()] = Who::Human;
        Effect::PlayOn(players)
    }
}
