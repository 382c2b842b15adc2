//! Why something could not be opened, pasted or written.

use crate::basics::complaint::Complaint;
use crate::viewer::screen::prelude::*;
use crate::words::shortened;

/// In characters. A path may be of any length.
const LONGEST_CAUSE: usize = 400;

#[derive(Clone, Debug)]
pub struct Message {
    /// Its key in the language files.
    pub title: &'static str,
    pub cause: Complaint,
}

impl Screen for Message {
    fn describe(&self, context: &Context) -> Form {
        Form::new(DialogLayout::Prose, say!(context.words, self.title))
            .paragraph(shortened(
                &context.words.complaint(&self.cause),
                LONGEST_CAUSE,
            ))
            .paragraph(say!(context.words, "nothing-changed"))
            .items([back()])
    }
}
