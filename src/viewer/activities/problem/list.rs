//! A run of problems: narrowing it down by theme and level, solving it, and printing from it.

use std::sync::Arc;

use strum::IntoEnumIterator;

use super::start_unsolved;
use crate::study::{HIGHEST_LEVEL, ON_A_WORKSHEET, Problem, Selection, Theme, spread};
use crate::viewer::Content;
use crate::viewer::files::{LAST_FOLDER, save_as};
use crate::viewer::screen::prelude::*;
use crate::words::shown_name;

#[derive(Clone, Debug)]
pub struct ProblemList {
    /// In rising order.
    pub all: Arc<[Problem]>,
    pub selection: Selection,
}

impl Screen for ProblemList {
    fn describe(&self, context: &Context) -> Form {
        let words = context.words;
        let selected: Arc<[Problem]> = self
            .all
            .iter()
            .filter(|problem| self.selection.has(problem))
            .cloned()
            .collect();
        let solved = selected
            .iter()
            .filter(|problem| context.has_solved(problem));
        let tally = say!(
            words,
            "problems-solved",
            solved = solved.count(),
            count = selected.len()
        );
        let solver = context.learner().map(|person| shown_name(&person.name));
        let solver = solver.filter(|name| !name.is_empty());
        let theme = match self.selection.theme {
            Some(theme) => say!(words, "problems-theme", theme = words.theme(theme)),
            None => say!(words, "problems-every-theme"),
        };
        let level = match self.selection.level {
            Some(level) => say!(words, "problems-level", level = level),
            None => say!(words, "problems-every-level"),
        };
        let next_theme = Effect::in_dialog(|list: &mut Self| {
            list.selection.theme = after(list.selection.theme, Theme::iter())
        });
        let next_level = Effect::in_dialog(|list: &mut Self| {
            list.selection.level = after(list.selection.level, 1..=HIGHEST_LEVEL)
        });
        let (solve, print) = if selected.is_empty() {
            (Effect::Nothing, Effect::Nothing)
        } else {
            let worksheet = Content::Worksheet(spread(&selected, ON_A_WORKSHEET).into(), words);
            (
                start_unsolved(selected, context),
                save_as(worksheet, &say!(words, "problems"), LAST_FOLDER),
            )
        };
        Form::new(DialogLayout::Menu, say!(words, "problems"))
            .paragraphs(solver)
            .paragraph(tally)
            .items([
                button("action-solve", solve),
                button("theme", next_theme).label(theme).hint("hint-change"),
                button("level", next_level).label(level).hint("hint-change"),
                button("action-worksheet", print).when(context.rights.may_open_files),
                back(),
            ])
    }
}

/// None stands for all of them, and comes between the last and the first.
fn after<T: PartialEq>(present: Option<T>, mut values: impl Iterator<Item = T>) -> Option<T> {
    if let Some(present) = present {
        values.find(|value| *value == present);
    }
    values.next()
}
