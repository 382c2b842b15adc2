//! A study's title, players, date and result, as at the head of a score sheet.

use super::Writing;
use crate::rules::Player;
use crate::viewer::activities::study::{StudyBoard, StudyCommand, StudyText, using};
use crate::viewer::screen::prelude::*;
use crate::words::shown_name;

const TEXTS: [StudyText; 4] = [
    StudyText::Title,
    StudyText::Name(Player::South),
    StudyText::Name(Player::North),
    StudyText::Date,
];

#[derive(Clone, Debug)]
pub struct Details;

impl Screen for Details {
    fn describe(&self, context: &Context) -> Form {
        let form = Form::new(DialogLayout::Rows, say!(context.words, "tool-details"));
        let Some(board) = context.activity.downcast::<StudyBoard>() else {
            return form.items([back()]);
        };
        let row = |name, value: &str, effect| {
            let value = if value.is_empty() {
                "…".into()
            } else {
                shown_name(value)
            };
            button(name, effect)
                .label(format!("{}: {value}", say!(context.words, name)))
                .hint("hint-change")
        };
        let text_row = |which: StudyText| {
            row(
                which.name(),
                board.document.text(which, board.route()),
                Effect::open(Writing::new(which, board)),
            )
        };
        let result = board.document.study().result().text();
        form.items(TEXTS.map(text_row)).items([
            row("study-result", result, using(StudyCommand::NextResult)),
            back(),
        ])
    }
}
