//! The menu over a problem.

use super::prelude::*;
use super::problem_list::ProblemList;

#[derive(Clone, Debug)]
pub struct ProblemMenu;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Resume,
    GiveAnswer,
    Skip,
    Study,
    List,
    Leave,
}

impl Screen for ProblemMenu {
    type Action = Action;

    fn heading(&self, context: &Context) -> Heading {
        Heading::new(DialogLayout::Menu, say!(context.words, "problems"))
    }

    fn items(&self, context: &Context) -> Vec<Item<Action>> {
        let mut actions = vec![Action::Resume, Action::GiveAnswer, Action::Skip];
        if !context.presentation.kiosk {
            actions.push(Action::Study);
        }
        actions.extend([Action::List, Action::Leave]);
        buttons(actions)
    }

    fn label(&self, action: Action, context: &Context) -> String {
        let id = match action {
            Action::Resume => "action-resume",
            Action::GiveAnswer => "action-give-answer",
            Action::Skip => "action-next-problem",
            Action::Study => "study",
            Action::List => "action-other-problems",
            Action::Leave => "action-leave",
        };
        say!(context.words, id)
    }

    fn choose(&mut self, action: Action, _: &Source, _: &Context) -> Effect {
        match action {
            Action::Resume => Effect::Close,
            Action::GiveAnswer => Effect::Close.then(Effect::GiveAnswer),
            Action::Skip => Effect::NextProblem,
            Action::Study => Effect::StudyWhatIsShown,
            Action::List => Effect::open(ProblemList::built_in()),
            Action::Leave => Effect::Leave,
        }
    }
}
