//! Before quitting: offers another place for the games and studies that the disk has not taken.

use std::sync::Arc;

use super::{Content, LAST_FOLDER, save_as};
use crate::viewer::Exit;
use crate::viewer::screen::prelude::*;

#[derive(Clone, Debug)]
pub struct NotSaved {
    pub records: Arc<str>,
}

impl Screen for NotSaved {
    fn describe(&self, context: &Context) -> Form {
        let unsaved = Content::Unsaved(Arc::clone(&self.records));
        Form::new(
            DialogLayout::WideQuestion,
            say!(context.words, "not-saved-title"),
        )
        .paragraph(say!(context.words, "not-saved-advice"))
        .items([
            button(
                "action-save-elsewhere",
                save_as(unsaved, "togyz", LAST_FOLDER),
            ),
            back(),
            button("action-quit-anyway", Order::Quit(Exit::Now)),
        ])
    }
}
