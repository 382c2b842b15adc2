//! The pause menu of a lesson.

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
    Leave,
}

impl Screen for LessonMenu {
    type Action = Action;

    fn heading(&self, context: &Context) -> Heading {
        Heading::new(DialogLayout::Menu, say!(context.words, "paused"))
    }

    fn items(&self, _: &Context) -> Vec<Item<Action>> {
        buttons([Action::Resume, Action::Skip, Action::Leave])
    }

    fn label(&self, action: Action, context: &Context) -> String {
        let id = match action {
            Action::Resume => "action-resume",
            Action::Skip => "action-next-lesson",
            Action::Leave => "action-leave",
        };
        say!(context.words, id)
    }

    fn choose(&mut self, action: Action, _: &Source, _: &Context) -> Effect {
        match action {
            Action::Resume => Effect::Close,
            Action::Skip => Lesson::after(self.lesson).map_or(Effect::Leave, Effect::StartLesson),
            Action::Leave => Effect::Leave,
        }
    }
}
