//! The letters that three buttons can spell with.

use crate::basics::settings::Language;
use crate::viewer::screen::Item;
use crate::viewer::screen::prelude::*;

/// A button for each capital, which does what `typing` makes of it.
pub fn letter_buttons(
    alphabet: Language,
    typing: impl Fn(char) -> Effect,
) -> impl Iterator<Item = Item> {
    let letters = match alphabet {
        Language::Kazakh => "АӘБВГҒДЕЁЖЗИЙКҚЛМНҢОӨПРСТУҰҮФХҺЦЧШЩЪЫІЬЭЮЯ",
        Language::Russian => "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ",
        Language::English => "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789",
    };
    letters.chars().map(move |letter| {
        button("letter", typing(letter))
            .numbered(letter as usize)
            .label(letter.into())
    })
}

pub fn next_alphabet(alphabet: Language) -> Language {
    match alphabet {
        Language::Kazakh => Language::Russian,
        Language::Russian => Language::English,
        Language::English => Language::Kazakh,
    }
}
