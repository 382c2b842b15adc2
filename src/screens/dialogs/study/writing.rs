//! Typing a comment, a title, a name or a date. Every letter goes into the study at once.

use super::details::name_of;
use super::text_box::TextBox;
use crate::game::MAX_NAME;
use crate::screens::TextEdit;
use crate::screens::dialogs::prelude::*;
use crate::screens::table::{StudyBoard, StudyText};

/// In characters. A record holds so many, even if each has to be written by its number.
const LONGEST_COMMENT: usize = 100_000;

#[derive(Clone, Debug)]
pub struct Writing {
    which: StudyText,
    text: TextBox,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Done,
}

impl Writing {
    pub fn new(which: StudyText, board: &StudyBoard) -> Self {
        let longest = match which {
            StudyText::Comment => LONGEST_COMMENT,
            StudyText::Title | StudyText::Name(_) | StudyText::Date => MAX_NAME,
        };
        let text = TextBox::new(board.document.text(which, board.route()), longest);
        Self { which, text }
    }
}

impl Screen for Writing {
    type Action = Action;

    fn heading(&self, context: &Context) -> Heading {
        let mut title = name_of(self.which, context);
        if self.which == StudyText::Comment
            && let Some(played) = context.ledger().last_move()
        {
            title = format!("{title}: {} {played}", played.before.numbering());
        }
        let placeholder = match self.which {
            StudyText::Date => say!(context.words, "study-date-form"),
            StudyText::Comment | StudyText::Title | StudyText::Name(_) => String::new(),
        };
        Heading::new(DialogLayout::Writing(self.text.view(placeholder)), title)
    }

    fn items(&self, _: &Context) -> Vec<Item<Action>> {
        buttons([Action::Done])
    }

    fn label(&self, Action::Done: Action, context: &Context) -> String {
        say!(context.words, "action-done")
    }

    fn choose(&mut self, Action::Done: Action, _: &Source, _: &Context) -> Effect {
        Effect::Close
    }

    fn edit_text(&mut self, edit: TextEdit, _: &Context) -> Effect {
        let effect = self.text.edit(&edit);
        Effect::SetStudyText(self.which, self.text.text().trim().into()).then(effect)
    }
}
