//! A mark for the move on the board.

use strum::IntoEnumIterator;

use crate::study::MoveMark;
use crate::viewer::activities::study::{StudyCommand, using};
use crate::viewer::screen::prelude::*;

#[derive(Clone, Debug)]
pub struct Marks;

impl Screen for Marks {
    fn describe(&self, context: &Context) -> Form {
        let set = |mark| Effect::Close.then(using(StudyCommand::Mark(mark)));
        let marks = MoveMark::iter().map(|mark| {
            let meaning = say!(context.words, format!("mark-{}", mark.name()));
            button(mark.text(), set(Some(mark))).label(format!("{}  {meaning}", mark.text()))
        });
        Form::new(DialogLayout::Menu, say!(context.words, "tool-mark"))
            .items(marks)
            .items([button("mark-none", set(None))])
    }
}
