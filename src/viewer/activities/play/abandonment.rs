//! Asks a page's player whether the game is really to be left unfinished.

use crate::table::NextOnTable;
use crate::viewer::screen::prelude::*;
use crate::viewer::screen::yes_or_no;

#[derive(Clone, Debug)]
pub struct Abandonment;

impl Screen for Abandonment {
    fn describe(&self, context: &Context) -> Form {
        let layout = super::in_pause(DialogLayout::Question, context);
        Form::new(layout, say!(context.words, "abandon"))
            .paragraph(say!(context.words, "abandon-note"))
            .items(yes_or_no(NextOnTable::Nothing.into(), Effect::Close))
    }
}
