//! The rules for an empty study.

use crate::rules::{Rules, VARIATIONS};
use crate::screens::dialogs::prelude::*;
use crate::study::Study;

#[derive(Clone, Debug)]
pub struct NewStudy;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Begin(Rules),
    Back,
}

impl Screen for NewStudy {
    type Action = Action;

    fn heading(&self, context: &Context) -> Heading {
        Heading::new(DialogLayout::Menu, say!(context.words, "tool-new"))
    }

    /// The game that is being studied keeps its stones and its house rules.
    fn items(&self, context: &Context) -> Vec<Item<Action>> {
        let present = context.ledger().setup().rules();
        let all = VARIATIONS.iter().map(|&variation| {
            if variation == present.variation() {
                present
            } else {
                Rules::new(variation)
            }
        });
        buttons(all.map(Action::Begin).chain([Action::Back]))
    }

    fn preselected(&self, context: &Context) -> Option<Action> {
        Some(Action::Begin(context.ledger().setup().rules()))
    }

    fn label(&self, action: Action, context: &Context) -> String {
        match action {
            Action::Begin(rules) => say!(context.words, rules.variation().name),
            Action::Back => say!(context.words, "action-back"),
        }
    }

    fn choose(&mut self, action: Action, _: &Source, _: &Context) -> Effect {
        match action {
            Action::Begin(rules) => Effect::study(Study::from_position(rules.start())),
            Action::Back => Effect::Close,
        }
    }
}
