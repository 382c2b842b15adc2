//! The menu of a page that has a seat, but no part in what is on the board. It pauses nothing.

use crate::viewer::activities::lesson;
use crate::viewer::screen::prelude::*;

#[derive(Clone, Debug)]
pub struct OnlookerMenu;

impl Screen for OnlookerMenu {
    fn describe(&self, context: &Context) -> Form {
        Form::new(
            DialogLayout::BesideBoard,
            say!(context.words, "action-menu"),
        )
        .giving_way()
        .items([
            back(),
            button("action-rules", lesson::rules(context.ledger().setup())),
        ])
    }
}
