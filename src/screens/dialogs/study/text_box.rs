//! A text that is being typed, with a caret in it.

use crate::controls::Direction;
use crate::game::is_unprintable;
use crate::screens::{TextEdit, TypedText};
use crate::words::printable;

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
        TypedText {
            before_caret: printable(&self.before_caret),
            after_caret: printable(&self.after_caret),
            placeholder,
        }
    }

    pub fn edit(&mut self, edit: &TextEdit) {
        match edit {
            TextEdit::Append(character) => self.insert(&character.to_string()),
            TextEdit::Insert(text) => self.insert(text),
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
            TextEdit::Paste => {}
        }
    }

    /// A line's end becomes a space.
    fn insert(&mut self, text: &str) {
        let room = self.longest.saturating_sub(self.text().chars().count());
        let spaced = text
            .chars()
            .map(|each| if each.is_whitespace() { ' ' } else { each });
        let typed = spaced.filter(|&each| !is_unprintable(each));
        self.before_caret.extend(typed.take(room));
    }

    fn take_next(&mut self) -> Option<char> {
        (!self.after_caret.is_empty()).then(|| self.after_caret.remove(0))
    }
}
