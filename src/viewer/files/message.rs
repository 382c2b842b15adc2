//! Why something could not be opened, pasted or written.

use crate::viewer::screen::prelude::*;
use crate::words::{printable, shortened};

/// In characters. A path may be of any length.
const LONGEST_CAUSE: usize = 400;

#[derive(Clone, Debug)]
pub struct Message {
    /// Its key in the language files.
    pub title: &'static str,
    pub cause: String,
}

impl Screen for Message {
    fn describe(&self, context: &Context) -> Form {
        Form::new(DialogLayout::Prose, say!(context.words, self.title))
            .paragraph(printable(&shortened(&self.cause, LONGEST_CAUSE)))
            .paragraph(say!(context.words, "nothing-changed"))
            .items([back()])
    }
}
