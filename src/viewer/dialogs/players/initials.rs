//! A winner signs the list of the day's best quick games.

use super::alphabets::{letter_buttons, next_alphabet};
use crate::basics::settings::Language;
use crate::game::{BestGame, INITIALS};
use crate::rules::Player;
use crate::viewer::screen::prelude::*;
use crate::viewer::{Section, TextEdit};

#[derive(Clone, Debug)]
pub struct Initials {
    /// With the initials so far.
    pub game: BestGame,
    pub winner: Player,
    /// Whose letters are offered.
    pub alphabet: Language,
}

impl Screen for Initials {
    fn describe(&self, context: &Context) -> Form {
        let padded = self.game.initials.chars().chain(std::iter::repeat('_'));
        let slots: Vec<String> = padded.take(INITIALS).map(String::from).collect();
        let editing = |edit| Effect::in_dialog(|own: &mut Self| own.edit(edit));
        let letters = letter_buttons(self.alphabet, |letter| editing(TextEdit::Append(letter)));
        let other_letters =
            Effect::in_dialog(|own: &mut Self| own.alphabet = next_alphabet(own.alphabet));
        let done = match self.missing() {
            0 => button(
                "action-done",
                Effect::from(Order::Sign(self.game.clone())).then(Effect::Close),
            ),
            _ => button("action-done", Effect::Close).label(say!(context.words, "action-cancel")),
        };
        Form::new(DialogLayout::Keyboard, slots.join("  "))
            .paragraph(say!(context.words, "best-initials"))
            .only_for(self.winner)
            .items(letters.map(|letter| {
                if self.missing() <= 1 {
                    letter.leading_to("action-done")
                } else {
                    letter
                }
            }))
            .items_in(
                Section::Actions,
                [
                    button("action-other-letters", other_letters),
                    button("action-erase", editing(TextEdit::Erase)),
                    // Somebody who only drums on Enter must leave nothing on the list.
                    done.preselected(true),
                ],
            )
    }

    fn edit_text(&mut self, edit: TextEdit, _: &Context) -> Effect {
        self.edit(edit);
        Effect::Nothing
    }
}

impl Initials {
    fn missing(&self) -> usize {
        INITIALS.saturating_sub(self.game.initials.chars().count())
    }

    fn edit(&mut self, edit: TextEdit) {
        match edit {
            TextEdit::Append(letter) if letter.is_alphanumeric() && self.missing() > 0 => {
                self.game.initials.extend(letter.to_uppercase().next());
            }
            TextEdit::Erase => {
                self.game.initials.pop();
            }
            _ => {}
        }
    }
}
