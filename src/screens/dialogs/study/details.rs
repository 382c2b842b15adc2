//! A study's title, players, date and result, as at the head of a score sheet.

use super::Writing;
use crate::rules::Player;
use crate::screens::dialogs::prelude::*;
use crate::screens::table::{StudyCommand, StudyText};
use crate::words::shown_name;

#[derive(Clone, Debug)]
pub struct Details;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Write(StudyText),
    Result,
    Back,
}

impl Screen for Details {
    type Action = Action;

    fn heading(&self, context: &Context) -> Heading {
        Heading::new(DialogLayout::Rows, say!(context.words, "tool-details"))
    }

    fn items(&self, _: &Context) -> Vec<Item<Action>> {
        buttons([
            Action::Write(StudyText::Title),
            Action::Write(StudyText::Name(Player::South)),
            Action::Write(StudyText::Name(Player::North)),
            Action::Write(StudyText::Date),
            Action::Result,
            Action::Back,
        ])
    }

    fn label(&self, action: Action, context: &Context) -> String {
        let words = context.words;
        let Some(board) = context.table.activity.study() else {
            return String::new();
        };
        match action {
            Action::Write(which) => match board.document.text(which, board.route()) {
                "" => format!("{}: …", name_of(which, context)),
                text => format!("{}: {}", name_of(which, context), shown_name(text)),
            },
            Action::Result => {
                let result = board.document.study().result().text();
                format!("{}: {result}", say!(words, "study-result"))
            }
            Action::Back => say!(words, "action-back"),
        }
    }

    fn enter_hint(&self, action: Action, context: &Context) -> String {
        match action {
            Action::Write(_) | Action::Result => say!(context.words, "hint-change"),
            Action::Back => self.label(action, context),
        }
    }

    fn choose(&mut self, action: Action, _: &Source, context: &Context) -> Effect {
        match (action, context.table.activity.study()) {
            (Action::Write(which), Some(board)) => Effect::open(Writing::new(which, board)),
            (Action::Result, _) => Effect::Tool(StudyCommand::NextResult.into()),
            (Action::Write(_), None) | (Action::Back, _) => Effect::Close,
        }
    }
}

pub fn name_of(which: StudyText, context: &Context) -> String {
    let id = match which {
        StudyText::Comment => "tool-comment",
        StudyText::Title => "study-title",
        StudyText::Name(player) => player.name(),
        StudyText::Date => "study-date",
    };
    say!(context.words, id)
}
