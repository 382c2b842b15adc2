//! The lessons to choose from, and the game that they end in.

use super::prelude::*;
use crate::screens::table::{Activity, LESSONS};

#[derive(Clone, Debug)]
pub struct LessonList;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Lesson(usize),
    FirstGame,
    Back,
}

impl Screen for LessonList {
    type Action = Action;

    fn heading(&self, context: &Context) -> Heading {
        Heading::new(DialogLayout::Menu, say!(context.words, "lessons"))
    }

    fn items(&self, _: &Context) -> Vec<Item<Action>> {
        let lessons = (0..LESSONS.len()).map(Action::Lesson);
        buttons(lessons.chain([Action::FirstGame, Action::Back]))
    }

    fn preselected(&self, context: &Context) -> Option<Action> {
        match &context.table.activity {
            Activity::Lesson(lesson) => Some(Action::Lesson(lesson.index())),
            _ => None,
        }
    }

    fn label(&self, action: Action, context: &Context) -> String {
        match action {
            Action::Lesson(index) => {
                let title = say!(context.words, format!("lesson-{}", LESSONS[index].id));
                format!("{}. {title}", index + 1)
            }
            Action::FirstGame => say!(context.words, "action-first-game"),
            Action::Back => say!(context.words, "action-back"),
        }
    }

    fn choose(&mut self, action: Action, _: &Source, _: &Context) -> Effect {
        match action {
            Action::Lesson(index) => Effect::StartLesson(index),
            Action::FirstGame => Effect::StartFirstGame,
            Action::Back => Effect::Close,
        }
    }
}
