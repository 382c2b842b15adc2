//! A run of problems: narrowing it down by theme and level, solving it, and printing from it.

use std::sync::Arc;

use strum::IntoEnumIterator;

use super::prelude::*;
use crate::screens::transfer::Content;
use crate::study::{
    BUILT_IN_PROBLEMS, HIGHEST_LEVEL, ON_A_WORKSHEET, Problem, Selection, Theme, spread,
};

#[derive(Clone, Debug)]
pub struct ProblemList {
    all: Arc<[Problem]>,
    selection: Selection,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Solve,
    NextTheme,
    NextLevel,
    Print,
    Back,
}

impl ProblemList {
    pub fn built_in() -> Self {
        Self::of(Arc::clone(&BUILT_IN_PROBLEMS))
    }

    /// They are in rising order.
    pub fn of(all: Arc<[Problem]>) -> Self {
        let selection = Selection::default();
        Self { all, selection }
    }

    fn selected(&self) -> Vec<Problem> {
        let all = self.all.iter();
        all.filter(|problem| self.selection.has(problem))
            .cloned()
            .collect()
    }
}

impl Screen for ProblemList {
    type Action = Action;

    fn heading(&self, context: &Context) -> Heading {
        let selected = self.selected();
        let solved = selected
            .iter()
            .filter(|problem| context.table.desk.solved.has(problem));
        let tally = say!(
            context.words,
            "problems-solved",
            solved = solved.count(),
            count = selected.len()
        );
        Heading::new(DialogLayout::Menu, say!(context.words, "problems")).paragraph(tally)
    }

    fn items(&self, context: &Context) -> Vec<Item<Action>> {
        let mut actions = vec![Action::Solve, Action::NextTheme, Action::NextLevel];
        if !context.presentation.kiosk {
            actions.push(Action::Print);
        }
        actions.push(Action::Back);
        buttons(actions)
    }

    fn label(&self, action: Action, context: &Context) -> String {
        let words = context.words;
        match (action, self.selection) {
            (Action::Solve, _) => say!(words, "action-solve"),
            (
                Action::NextTheme,
                Selection {
                    theme: Some(theme), ..
                },
            ) => {
                say!(words, "problems-theme", theme = words.theme(theme))
            }
            (Action::NextTheme, _) => say!(words, "problems-every-theme"),
            (
                Action::NextLevel,
                Selection {
                    level: Some(level), ..
                },
            ) => {
                say!(words, "problems-level", level = level)
            }
            (Action::NextLevel, _) => say!(words, "problems-every-level"),
            (Action::Print, _) => say!(words, "action-worksheet"),
            (Action::Back, _) => say!(words, "action-back"),
        }
    }

    fn enter_hint(&self, action: Action, context: &Context) -> String {
        match action {
            Action::NextTheme | Action::NextLevel => say!(context.words, "hint-change"),
            Action::Solve | Action::Print | Action::Back => self.label(action, context),
        }
    }

    fn choose(&mut self, action: Action, _: &Source, context: &Context) -> Effect {
        let selected = self.selected();
        match action {
            Action::Solve | Action::Print if selected.is_empty() => Effect::Nothing,
            Action::Solve => {
                let first = context.table.next_unsolved(&selected, 0).unwrap_or(0);
                Effect::StartProblem(selected.into(), first)
            }
            Action::Print => {
                let problems = spread(&selected, ON_A_WORKSHEET);
                Effect::SaveAs(Content::Worksheet(problems.into(), context.words))
            }
            Action::NextTheme => {
                self.selection.theme = after(self.selection.theme, Theme::iter());
                Effect::Nothing
            }
            Action::NextLevel => {
                self.selection.level = after(self.selection.level, 1..=HIGHEST_LEVEL);
                Effect::Nothing
            }
            Action::Back => Effect::Close,
        }
    }
}

/// None stands for all of them, and comes between the last and the first.
fn after<T: PartialEq>(present: Option<T>, mut values: impl Iterator<Item = T>) -> Option<T> {
    if let Some(present) = present {
        values.find(|value| *value == present);
    }
    values.next()
}
