//! The lessons to choose from, the game that they end in, and the way to the problems.

use std::sync::Arc;

use super::{LESSONS, Lesson, first_game, start};
use crate::study::BUILT_IN_PROBLEMS;
use crate::viewer::activities::problem;
use crate::viewer::screen::prelude::*;

#[derive(Clone, Debug)]
pub struct LessonList;

impl Screen for LessonList {
    fn describe(&self, context: &Context) -> Form {
        let lessons = LESSONS.iter().enumerate().map(|(index, exercise)| {
            let tried = context
                .activity
                .downcast::<Lesson>()
                .filter(|tried| tried.index == index);
            button("lesson", start(index, tried.map_or(0, Lesson::misses)))
                .numbered(index)
                .label(format!("{}. {}", index + 1, exercise.title(context.words)))
                .preselected(tried.is_some())
        });
        Form::new(DialogLayout::Menu, say!(context.words, "lessons"))
            .items(lessons)
            .items([
                button("action-first-game", first_game(context)),
                button("problems", problem::list(Arc::clone(&BUILT_IN_PROBLEMS))),
                back(),
            ])
    }
}
