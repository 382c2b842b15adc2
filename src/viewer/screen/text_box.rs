//! A text that is being typed, with a caret in it.

use crate::controls::Direction;
use crate::game::is_unprintable;
use crate::viewer::effect::Effect;
use crate::viewer::{TextEdit, Transfer, TypedText};
use crate::words::{Notice, printable};

/// In characters, on either side of the caret. No screen shows as many.
const IN_VIEW: usize = 1_000;

#[derive(Clone, Debug)]
pub struct TextBox {
    before_caret: String,
    after_caret: String,
    /// In characters. A text that is longer already can only be shortened.
    longest: usize,
}

impl TextBox {
    pub fn new(text: &str, longest: usize) -> Self {
        Self {
            before_caret: text.into(),
            after_caret: String::new(),
            longest,
        }
    }

    pub fn text(&self) -> String {
        format!("{}{}", self.before_caret, self.after_caret)
    }

    /// `placeholder` is shown while it is empty.
    pub fn view(&self, placeholder: String) -> TypedText {
        // In whole blocks, or the lines would break elsewhere at every letter.
        let hidden = (self.before_caret.chars().count() / IN_VIEW).saturating_sub(1) * IN_VIEW;
        TypedText {
            before_caret: printable(&String::from_iter(self.before_caret.chars().skip(hidden))),
            after_caret: printable(&String::from_iter(self.after_caret.chars().take(IN_VIEW))),
            placeholder,
        }
    }

    pub fn edit(&mut self, edit: &TextEdit) -> Effect {
        match edit {
            TextEdit::Append(character) => return self.insert(&character.to_string()),
            TextEdit::Insert(text) => return self.insert(text),
            TextEdit::Erase => {
                self.before_caret.pop();
            }
            TextEdit::Delete => {
                self.take_next();
            }
            TextEdit::Clear => *self = Self::new("", self.longest),
            TextEdit::Caret(Direction::Left) => {
                if let Some(passed) = self.before_caret.pop() {
                    self.after_caret.insert(0, passed);
                }
            }
            TextEdit::Caret(Direction::Right) => {
                let passed = self.take_next();
                self.before_caret.extend(passed);
            }
            TextEdit::CaretToEnd(Direction::Left) => {
                self.after_caret = self.text();
                self.before_caret.clear();
            }
            TextEdit::CaretToEnd(Direction::Right) => {
                self.before_caret = self.text();
                self.after_caret.clear();
            }
            // Only the host can read the clipboard.
            TextEdit::Paste => return Effect::Transfer(Transfer::PasteText),
        }
        Effect::Nothing
    }

    /// All of it or nothing. A line's end becomes a space.
    fn insert(&mut self, text: &str) -> Effect {
        let room = self.longest.saturating_sub(self.text().chars().count());
        let spaced = text
            .chars()
            .map(|each| if each.is_whitespace() { ' ' } else { each });
        let typed = spaced.filter(|&each| !is_unprintable(each));
        if typed.clone().nth(room).is_some() {
            return Effect::Notice(Notice {
                id: "notice-too-long",
                detail: self.longest.to_string(),
            });
        }
        self.before_caret.extend(typed);
        Effect::Nothing
    }

    fn take_next(&mut self) -> Option<char> {
        (!self.after_caret.is_empty()).then(|| self.after_caret.remove(0))
    }
}
