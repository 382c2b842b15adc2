//! Before quitting: offers another place for the games and studies that the disk has not taken.

use std::sync::Arc;

use super::prelude::*;
use crate::screens::{Content, Exit};

#[derive(Clone, Debug)]
pub struct NotSaved {
    pub records: Arc<str>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    SaveElsewhere,
    Back,
    QuitAnyway,
}

impl Screen for NotSaved {
    type Action = Action;

    fn heading(&self, context: &Context) -> Heading {
        let title = say!(context.words, "not-saved-title");
        Heading::new(DialogLayout::WideQuestion, title)
            .paragraph(say!(context.words, "not-saved-advice"))
    }

    fn items(&self, _: &Context) -> Vec<Item<Action>> {
        buttons([Action::SaveElsewhere, Action::Back, Action::QuitAnyway])
    }

    fn label(&self, action: Action, context: &Context) -> String {
        let id = match action {
            Action::SaveElsewhere => "action-save-elsewhere",
            Action::Back => "action-back",
            Action::QuitAnyway => "action-quit-anyway",
        };
        say!(context.words, id)
    }

    fn choose(&mut self, action: Action, _: &Source, _: &Context) -> Effect {
        match action {
            Action::SaveElsewhere => Effect::SaveAs(Content::Unsaved(Arc::clone(&self.records))),
            Action::Back => Effect::Close,
            Action::QuitAnyway => Effect::Quit(Exit::Now),
        }
    }
}
