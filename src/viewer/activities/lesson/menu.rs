//! The menu over a lesson.

use super::{LessonList, after};
use crate::rules::Rules;
use crate::viewer::screen::prelude::*;

/// With the lesson's index.
#[derive(Clone, Debug)]
pub struct LessonMenu(pub Rules, pub usize);

impl Screen for LessonMenu {
    fn describe(&self, context: &Context) -> Form {
        let Self(rules, index) = *self;
        Form::new(DialogLayout::Menu, say!(context.words, "paused")).items([
            button("action-resume", Effect::Close),
            button("action-next-lesson", after(rules, index)),
            button("lessons", Effect::open(LessonList(rules))),
            button("action-leave", Effect::Leave),
        ])
    }
}
