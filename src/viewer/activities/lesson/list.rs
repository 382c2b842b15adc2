//! A game's lessons with their ticks, and the ways to its first game, its rules and the problems.

use std::sync::Arc;

use super::{FirstGame, Lesson, course, pictures, rules, signs, start};
use crate::art;
use crate::computer::Level;
use crate::rules::Rules;
use crate::study::BUILT_IN_PROBLEMS;
use crate::viewer::Section;
use crate::viewer::activities::problem;
use crate::viewer::screen::prelude::*;

#[derive(Clone, Debug)]
pub struct LessonList(pub Rules);

impl Screen for LessonList {
    fn describe(&self, context: &Context) -> Form {
        let (words, taught) = (context.words, self.0);
        let lessons = course(taught.variation());
        let is_passed = |index: usize| context.has_passed_lesson(&lessons[index].id);
        let open = context.activity.downcast::<Lesson>();
        let next = match open.filter(|open| !open.is_passed()) {
            Some(open) => Some(open.index),
            None => (0..lessons.len()).find(|&index| !is_passed(index)),
        };
        let cards = lessons.iter().enumerate().map(|(index, lesson)| {
            button("lesson", start(taught, index))
                .numbered(index)
                .label(format!("{}. {}", index + 1, lesson.title(words)))
                .picture(pictures::small(lesson.main_example(), taught))
                .ticked(is_passed(index))
                .preselected(next == Some(index))
        });
        let has_problems = BUILT_IN_PROBLEMS
            .iter()
            .any(|problem| problem.position.rules().variation() == taught.variation());
        let game = say!(words, taught.variation().name);
        Form::new(
            DialogLayout::Gallery,
            say!(words, "lessons-of", game = game),
        )
        .covering_board()
        .items(cards)
        .items([
            button("first-game", Effect::open(FirstGame))
                .picture(art::one_player(Level::FIRST))
                .preselected(next.is_none()),
            button("action-rules", rules(&context.options.setup))
                .picture(pictures::way(taught.start())),
            button("problems", problem::list(Arc::clone(&BUILT_IN_PROBLEMS)))
                .picture(signs::puzzle())
                .when(has_problems),
        ])
        .items_in(Section::Actions, [back()])
    }
}
