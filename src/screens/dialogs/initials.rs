//! A winner signs the list of the day's best quick games.

use super::alphabets::{letters, next_alphabet};
use super::prelude::*;
use crate::basics::settings::Language;
use crate::game::{BestGame, INITIALS};
use crate::rules::Player;
use crate::screens::{Section, TextEdit};

#[derive(Clone, Debug)]
pub struct Initials {
    /// With the initials so far.
    pub game: BestGame,
    pub winner: Player,
    /// Whose letters are offered.
    pub alphabet: Language,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Letter(char),
    OtherLetters,
    Erase,
    /// It signs once all the initials are there, and until then only closes.
    Done,
}

impl Screen for Initials {
    type Action = Action;

    fn heading(&self, context: &Context) -> Heading {
        let padded = self.game.initials.chars().chain(std::iter::repeat('_'));
        let slots: Vec<String> = padded.take(INITIALS).map(String::from).collect();
        Heading::new(DialogLayout::Keyboard, slots.join("  "))
            .paragraph(say!(context.words, "best-initials"))
    }

    fn items(&self, _: &Context) -> Vec<Item<Action>> {
        let letters = letters(self.alphabet).chars().map(Action::Letter);
        buttons(letters.chain([Action::OtherLetters, Action::Erase, Action::Done]))
    }

    /// Somebody who only drums on Enter must leave nothing on the list.
    fn preselected(&self, _: &Context) -> Option<Action> {
        Some(Action::Done)
    }

    fn label(&self, action: Action, context: &Context) -> String {
        let id = match action {
            Action::Letter(letter) => return letter.into(),
            Action::OtherLetters => "action-other-letters",
            Action::Erase => "action-erase",
            Action::Done if self.is_full() => "action-done",
            Action::Done => "action-cancel",
        };
        say!(context.words, id)
    }

    fn choose(&mut self, action: Action, _: &Source, context: &Context) -> Effect {
        match action {
            Action::Letter(letter) => self.edit_text(TextEdit::Append(letter), context),
            Action::Erase => self.edit_text(TextEdit::Erase, context),
            Action::OtherLetters => {
                self.alphabet = next_alphabet(self.alphabet);
                Effect::Nothing
            }
            Action::Done if self.is_full() => Effect::Sign(self.game.clone()),
            Action::Done => Effect::Close,
        }
    }

    fn highlight_after(&self, chosen: Action) -> Option<Action> {
        let has_finished = matches!(chosen, Action::Letter(_)) && self.is_full();
        has_finished.then_some(Action::Done)
    }

    fn edit_text(&mut self, edit: TextEdit, _: &Context) -> Effect {
        match edit {
            TextEdit::Append(letter) if letter.is_alphanumeric() && !self.is_full() => {
                self.game.initials.extend(letter.to_uppercase().next());
            }
            TextEdit::Erase => {
                self.game.initials.pop();
            }
            _ => {}
        }
        Effect::Nothing
    }

    fn only_for(&self) -> Option<Player> {
        Some(self.winner)
    }

    fn section(&self, item: Item<Action>) -> Section {
        match item {
            Item::Button(Action::Letter(_)) => Section::Main,
            Item::Button(_) | Item::Field(_) => Section::Actions,
        }
    }
}

impl Initials {
    fn is_full(&self) -> bool {
        self.game.initials.chars().count() >= INITIALS
    }
}
