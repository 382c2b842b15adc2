//! The menu over a problem.

use std::sync::Arc;

use super::{Attempt, list};
use crate::study::BUILT_IN_PROBLEMS;
use crate::viewer::activities::study;
use crate::viewer::screen::prelude::*;

#[derive(Clone, Debug)]
pub struct ProblemMenu;

impl Screen for ProblemMenu {
    fn describe(&self, context: &Context) -> Form {
        let give_answer = Effect::in_activity(|attempt: &mut Attempt, _| {
            attempt.give_answer();
            Effect::Close
        });
        let skip = Effect::in_activity(|attempt: &mut Attempt, around| attempt.next(around));
        let to_study = Effect::in_activity(|attempt: &mut Attempt, around| {
            study::open(around.words.problem_as_study(attempt.problem()).into(), 0)
        });
        Form::new(DialogLayout::Menu, say!(context.words, "problems")).items([
            button("action-resume", Effect::Close),
            button("action-give-answer", give_answer),
            button("action-next-problem", skip),
            button("study", to_study).when(context.rights.may_open_files),
            button(
                "action-other-problems",
                list(Arc::clone(&BUILT_IN_PROBLEMS)),
            ),
            button("action-leave", Effect::Leave),
        ])
    }
}
