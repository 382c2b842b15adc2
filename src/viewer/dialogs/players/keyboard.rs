//! The keys that three buttons spell with: first a row, and then a key in it.

use crate::basics::settings::Language;
use crate::viewer::Section;
use crate::viewer::screen::Item;
use crate::viewer::screen::prelude::*;

/// A key for each capital, over a row of `actions`. The highlight enters a row in its middle.
pub fn keyboard(
    text: String,
    alphabet: Language,
    letter_key: impl Fn(char) -> Item,
    actions: impl IntoIterator<Item = Item>,
) -> Form {
    let rows = match alphabet {
        Language::Kazakh => "АӘБВГҒД ЕЁЖЗИЙК ҚЛМНҢОӨ ПРСТУҰҮ ФХҺЦЧШЩ ЪЫІЬЭЮЯ",
        Language::Russian => "АБВГДЕЁ ЖЗИЙКЛМ НОПРСТУ ФХЦЧШЩЪ ЫЬЭЮЯ",
        Language::English => "ABCDEFG HIJKLMN OPQRSTU VWXYZ 0123456789",
    };
    let key = |letter| {
        letter_key(letter)
            .numbered(letter as usize)
            .label(letter.into())
    };
    let mut form = Form::new(DialogLayout::Keyboard, text);
    for (row, letters) in rows.split(' ').enumerate() {
        form = form.items_in(Section::Keys(row), letters.chars().map(key));
    }
    form.items_in(Section::Keys(rows.split(' ').count()), actions)
}

/// `alphabet_of` finds the alphabet in the keyboard's dialog.
pub fn other_letters<S: Screen>(alphabet_of: fn(&mut S) -> &mut Language) -> Item {
    let switch = Effect::in_dialog(move |own: &mut S| {
        let alphabet = alphabet_of(own);
        *alphabet = match alphabet {
            Language::Kazakh => Language::Russian,
            Language::Russian => Language::English,
            Language::English => Language::Kazakh,
        };
    });
    repeatable("action-other-letters", switch)
}

/// After any other key, the highlight goes back to the whole row.
pub fn repeatable(name: &'static str, effect: Effect) -> Item {
    button(name, effect).leading_to(name)
}
