//! A mark for the move on the board.

use strum::IntoEnumIterator;

use crate::screens::dialogs::prelude::*;
use crate::screens::table::StudyCommand;
use crate::study::MoveMark;

#[derive(Clone, Debug)]
pub struct Marks;

impl Screen for Marks {
    type Action = Option<MoveMark>;

    fn heading(&self, context: &Context) -> Heading {
        Heading::new(DialogLayout::Menu, say!(context.words, "tool-mark"))
    }

    fn items(&self, _: &Context) -> Vec<Item<Self::Action>> {
        buttons(MoveMark::iter().map(Some).chain([None]))
    }

    fn label(&self, mark: Self::Action, context: &Context) -> String {
        let Some(mark) = mark else {
            return say!(context.words, "mark-none");
        };
        let meaning = say!(context.words, format!("mark-{}", mark.name()));
        format!("{}  {meaning}", mark.text())
    }

    fn choose(&mut self, mark: Self::Action, _: &Source, _: &Context) -> Effect {
        Effect::Close.then(Effect::Tool(StudyCommand::Mark(mark).into()))
    }
}
