//! A winner signs the list of the day's best quick games.

use super::keyboard::{keyboard, other_letters, repeatable};
use crate::basics::settings::Language;
use crate::game::{BestGame, INITIALS};
use crate::rules::Player;
use crate::viewer::TextEdit;
use crate::viewer::screen::prelude::*;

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
        let letter_key = |letter| {
            let key = button("letter", editing(TextEdit::Append(letter)));
            if self.missing() <= 1 {
                key.leading_to("action-done")
            } else {
                key
            }
        };
        let done = match self.missing() {
            0 => button(
                "action-done",
                Effect::from(Order::Sign(self.game.clone())).then(Effect::Close),
            ),
            _ => button("action-done", Effect::Close).label(say!(context.words, "action-cancel")),
        };
        let actions = [
            repeatable("action-erase", editing(TextEdit::Erase)),
            // Somebody who only drums on Enter must leave nothing on the list.
            done.preselected(true),
            other_letters(|own: &mut Self| &mut own.alphabet),
        ];
        keyboard(slots.join("  "), self.alphabet, letter_key, actions)
            .paragraph(say!(context.words, "best-initials"))
            .only_for(self.winner)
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
