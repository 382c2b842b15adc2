//! Spelling a name with three buttons, or typing it.

use super::alphabets::{letters, next_alphabet};
use super::prelude::*;
use crate::basics::settings::Language;
use crate::game::is_unprintable;
use crate::rules::Player;
use crate::screens::{Section, TextEdit};
use crate::words::{LONGEST_SHOWN_NAME, printable};

#[derive(Clone, Debug)]
pub struct Spelling {
    pub player: Player,
    /// Whose letters are offered.
    pub alphabet: Language,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Done,
    Letter(char),
    Space,
    OtherLetters,
    Erase,
}

impl Screen for Spelling {
    type Action = Action;

    fn heading(&self, context: &Context) -> Heading {
        let name = printable(self.name(context));
        Heading::new(DialogLayout::Keyboard, format!("{name}_"))
    }

    fn items(&self, _: &Context) -> Vec<Item<Action>> {
        let mut actions = vec![Action::Done];
        actions.extend(letters(self.alphabet).chars().map(Action::Letter));
        actions.extend([Action::Space, Action::OtherLetters, Action::Erase]);
        buttons(actions)
    }

    fn label(&self, action: Action, context: &Context) -> String {
        let id = match action {
            Action::Letter(letter) => return letter.into(),
            Action::Done => "action-done",
            Action::Space => "action-space",
            Action::OtherLetters => "action-other-letters",
            Action::Erase => "action-erase",
        };
        say!(context.words, id)
    }

    fn choose(&mut self, action: Action, _: &Source, context: &Context) -> Effect {
        match action {
            Action::Done => Effect::Close,
            Action::Letter(capital) => {
                let letter = in_fitting_case(capital, self.name(context));
                self.edit_text(TextEdit::Append(letter), context)
            }
            Action::Space => self.edit_text(TextEdit::Append(' '), context),
            Action::OtherLetters => {
                self.alphabet = next_alphabet(self.alphabet);
                Effect::Nothing
            }
            Action::Erase => self.edit_text(TextEdit::Erase, context),
        }
    }

    fn edit_text(&mut self, edit: TextEdit, context: &Context) -> Effect {
        let mut options = context.options.clone();
        let name = &mut options.setup.names[self.player];
        match edit {
            TextEdit::Append(character) => {
                if name.chars().count() < LONGEST_SHOWN_NAME && !is_unprintable(character) {
                    name.push(character);
                }
            }
            TextEdit::Erase => {
                name.pop();
            }
            _ => return Effect::Nothing,
        }
        Effect::SetOptions(Box::new(options))
    }

    fn section(&self, item: Item<Action>) -> Section {
        if matches!(item, Item::Button(Action::Letter(_))) {
            Section::Main
        } else {
            Section::Actions
        }
    }
}

impl Spelling {
    fn name<'a>(&self, context: &Context<'a>) -> &'a str {
        &context.options.setup.names[self.player]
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
