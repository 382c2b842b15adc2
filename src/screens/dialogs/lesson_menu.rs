//! The pause menu of a lesson.

use super::lesson_list::LessonList;
use super::prelude::*;
use crate::screens::table::Lesson;

#[derive(Clone, Debug)]
pub struct LessonMenu {
    pub lesson: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Resume,
    Skip,
    List,
    Leave,
}

impl Screen for LessonMenu {
    type Action = Action;

    fn heading(&self, context: &Context) -> Heading {
        Heading::new(DialogLayout::Menu, say!(context.words, "paused"))
    }

    fn items(&self, _: &Context) -> Vec<Item<Action>> {
        buttons([Action::Resume, Action::Skip, Action::List, Action::Leave])
    }

    fn label(&self, action: Action, context: &Context) -> String {
        let id = match action {
            Action::Resume => "action-resume",
            Action::Skip if Lesson::after(self.lesson).is_none() => "action-first-game",
            Action::Skip => "action-next-lesson",
            Action::List => "lessons",
            Action::Leave => "action-leave",
        };
        say!(context.words, id)
    }

    fn choose(&mut self, action: Action, _: &Source, _: &Context) -> Effect {
        match action {
            Action::Resume => Effect::Close,
            Action::Skip => match Lesson::after(self.lesson) {
                Some(next) => Effect::StartLesson(next),
                None => Effect::StartFirstGame,
            },
            Action::List => Effect::open(LessonList),
            Action::Leave => Effect::Leave,
        }
    }
}
