//! The pause menu of a lesson.

use super::{LESSONS, LessonList, after};
use crate::viewer::screen::prelude::*;

/// With the lesson's index.
#[derive(Clone, Debug)]
pub struct LessonMenu(pub usize);

impl Screen for LessonMenu {
    fn describe(&self, context: &Context) -> Form {
        let skip = if self.0 + 1 == LESSONS.len() {
            "action-first-game"
        } else {
            "action-next-lesson"
        };
        Form::new(DialogLayout::Menu, say!(context.words, "paused")).items([
            button("action-resume", Effect::Close),
            button(skip, after(self.0, context)),
            button("lessons", Effect::open(LessonList)),
            button("action-leave", Effect::Leave),
        ])
    }
}
