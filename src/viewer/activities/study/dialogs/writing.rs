//! Typing a comment, a title, a name or a date. Every letter goes into the study at once.

use crate::game::MAX_NAME;
use crate::viewer::TextEdit;
use crate::viewer::activities::study::{StudyBoard, StudyText};
use crate::viewer::screen::TextBox;
use crate::viewer::screen::prelude::*;

/// In characters. A record holds so many, even if each has to be written by its number.
const LONGEST_COMMENT: usize = 100_000;

#[derive(Clone, Debug)]
pub struct Writing {
    which: StudyText,
    text: TextBox,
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
    fn describe(&self, context: &Context) -> Form {
        let mut title = say!(context.words, self.which.name());
        if self.which == StudyText::Comment
            && let Some(played) = context.ledger().last_move()
        {
            title = format!("{title}: {} {played}", played.before.numbering());
        }
        let placeholder = match self.which {
            StudyText::Date => say!(context.words, "study-date-form"),
            StudyText::Comment | StudyText::Title | StudyText::Name(_) => String::new(),
        };
        Form::new(DialogLayout::Writing(self.text.view(placeholder)), title)
            .items([button("action-done", Effect::Close)])
    }

    fn edit_text(&mut self, edit: TextEdit, _: &Context) -> Effect {
        let effect = self.text.edit(&edit);
        let (which, text) = (self.which, self.text.text().trim().to_owned());
        Effect::in_activity(move |board: &mut StudyBoard, _| {
            board.set_text(which, text);
            effect
        })
    }
}
