//! The letters that three buttons can spell with.

use crate::basics::settings::Language;

pub fn letters(alphabet: Language) -> &'static str {
    match alphabet {
        Language::Kazakh => "АӘБВГҒДЕЁЖЗИЙКҚЛМНҢОӨПРСТУҰҮФХҺЦЧШЩЪЫІЬЭЮЯ",
        Language::Russian => "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ",
        Language::English => "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789",
    }
}

pub fn next_alphabet(alphabet: Language) -> Language {
    match alphabet {
        Language::Kazakh => Language::Russian,
        Language::Russian => Language::English,
        Language::English => Language::Kazakh,
    }
}
