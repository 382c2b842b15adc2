//! The computer will not take a draw.

use crate::viewer::screen::prelude::*;

#[derive(Clone, Debug)]
pub struct Declined;

impl Screen for Declined {
    fn describe(&self, context: &Context) -> Form {
        Form::new(DialogLayout::Question, say!(context.words, "declined")).items([back()])
    }
}
