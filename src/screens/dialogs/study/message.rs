//! Why something could not be opened, pasted or written.

use crate::screens::dialogs::prelude::*;
use crate::words::{printable, shortened};

/// In characters. A path may be of any length.
const LONGEST_CAUSE: usize = 400;

#[derive(Clone, Debug)]
pub struct Message {
    /// Its key in the language files.
    pub title: &'static str,
    pub cause: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Back,
}

impl Screen for Message {
    type Action = Action;

    fn heading(&self, context: &Context) -> Heading {
        Heading::new(DialogLayout::Prose, say!(context.words, self.title))
            .paragraph(printable(&shortened(&self.cause, LONGEST_CAUSE)))
            .paragraph(say!(context.words, "nothing-changed"))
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
}
