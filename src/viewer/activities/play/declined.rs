//! The computer will not take a draw.

use crate::viewer::screen::prelude::*;

#[derive(Clone, Debug)]
pub struct Declined;

impl Screen for Declined {
    fn describe(&self, context: &Context) -> Form {
        let layout = super::in_pause(DialogLayout::Question, context);
        Form::new(layout, say!(context.words, "declined")).items([back()])
    }
}
