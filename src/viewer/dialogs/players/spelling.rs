//! Spelling a name with three buttons, or typing it.

use super::alphabets::{letter_buttons, next_alphabet};
use crate::basics::settings::Language;
use crate::game::is_unprintable;
use crate::rules::Player;
use crate::viewer::screen::prelude::*;
use crate::viewer::{Section, TextEdit};
use crate::words::{LONGEST_SHOWN_NAME, printable};

#[derive(Clone, Debug)]
pub struct Spelling {
    pub player: Player,
    /// Whose letters are offered.
    pub alphabet: Language,
}

impl Screen for Spelling {
    fn describe(&self, context: &Context) -> Form {
        let name = &context.options.setup.names[self.player];
        let append = |character| self.edited(TextEdit::Append(character), context);
        let other_letters =
            Effect::in_dialog(|own: &mut Self| own.alphabet = next_alphabet(own.alphabet));
        Form::new(DialogLayout::Keyboard, format!("{}_", printable(name)))
            .items_in(Section::Actions, [button("action-done", Effect::Close)])
            .items(letter_buttons(self.alphabet, |capital| {
                append(in_fitting_case(capital, name))
            }))
            .items_in(
                Section::Actions,
                [
                    button("action-space", append(' ')),
                    button("action-other-letters", other_letters),
                    button("action-erase", self.edited(TextEdit::Erase, context)),
                ],
            )
    }

    fn edit_text(&mut self, edit: TextEdit, context: &Context) -> Effect {
        self.edited(edit, context)
    }
}

impl Spelling {
    fn edited(&self, edit: TextEdit, context: &Context) -> Effect {
        let mut options = context.options.clone();
        let name = &mut options.setup.names[self.player];
        let has_room = name.chars().count() < LONGEST_SHOWN_NAME;
        match edit {
            TextEdit::Append(character) if has_room && !is_unprintable(character) => {
                name.push(character)
            }
            TextEdit::Erase => {
                name.pop();
            }
            _ => return Effect::Nothing,
        }
        Effect::set_options(options)
    }
}

/// Only the first letter of each word stays a capital.
fn in_fitting_case(capital: char, name_so_far: &str) -> char {
    let is_within_word = name_so_far.ends_with(char::is_alphabetic);
    if is_within_word {
        capital.to_lowercase().next().unwrap_or(capital)
    } else {
        capital
    }
}
