//! The lessons to choose from, the game that they end in, and the way to the problems.

use super::prelude::*;
use super::problem_list::ProblemList;
use crate::screens::table::{Activity, LESSONS};

#[derive(Clone, Debug)]
pub struct LessonList;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Lesson(usize),
    FirstGame,
    Problems,
    Back,
}

impl Screen for LessonList {
    type Action = Action;

    fn heading(&self, context: &Context) -> Heading {
        Heading::new(DialogLayout::Menu, say!(context.words, "lessons"))
    }

    fn items(&self, _: &Context) -> Vec<Item<Action>> {
        let lessons = (0..LESSONS.len()).map(Action::Lesson);
        buttons(lessons.chain([Action::FirstGame, Action::Problems, Action::Back]))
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
            Action::Problems => say!(context.words, "problems"),
            Action::Back => say!(context.words, "action-back"),
        }
    }

    fn choose(&mut self, action: Action, _: &Source, _: &Context) -> Effect {
        match action {
            Action::Lesson(index) => Effect::StartLesson(index),
            Action::FirstGame => Effect::StartFirstGame,
            Action::Problems => Effect::open(ProblemList::built_in()),
            Action::Back => Effect::Close,
        }
    }
}
