//! Players' names, and spelling one with three buttons.

use super::Language;

/// In characters.
pub const MAX_NAME: usize = 200;
/// The most that a dialog lets a player spell, and that the window shows.
pub const SHORT_NAME: usize = 16;

pub fn alphabet(language: Language) -> &'static str {
    match language {
        Language::Kazakh => "АӘБВГҒДЕЁЖЗИЙКҚЛМНҢОӨПРСТУҰҮФХҺЦЧШЩЪЫІЬЭЮЯ",
        Language::Russian => "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ",
        Language::English => "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789",
    }
}

/// Characters that act on a line or a terminal instead of showing in it.
pub fn is_unprintable(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
}

pub(super) fn append(name: &mut String, character: char) {
    if name.chars().count() < SHORT_NAME && !is_unprintable(character) {
        name.push(character);
    }
}

/// Only the first letter of each word stays a capital.
pub(super) fn append_picked(name: &mut String, capital: char) {
    let begins_word = name
        .chars()
        .next_back()
        .is_none_or(|last| !last.is_alphabetic());
    append(
        name,
        if begins_word {
            capital
        } else {
            capital.to_lowercase().next().unwrap_or(capital)
        },
    );
}
