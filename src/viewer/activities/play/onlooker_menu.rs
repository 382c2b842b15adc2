//! The menu of a page that has a seat, but no part in what is on the board. It pauses nothing.

use super::rules_page::RulesPage;
use crate::viewer::screen::prelude::*;

#[derive(Clone, Debug)]
pub struct OnlookerMenu;

impl Screen for OnlookerMenu {
    fn describe(&self, context: &Context) -> Form {
        Form::new(DialogLayout::Menu, say!(context.words, "action-menu"))
            .giving_way()
            .items([back(), button("action-rules", Effect::open(RulesPage))])
    }
}
