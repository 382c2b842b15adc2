//! When two names are the same.

use unicode_normalization::UnicodeNormalization;

use crate::game::{Setup, is_unprintable};

/// Whoever gives no name is remembered too, as one person.
pub const NAMELESS: &str = "";

/// A name less all that two people may type differently: case, spacing, and the form of its letters.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NameKey(String);

impl NameKey {
    pub fn of(name: &str) -> Self {
        let visible = name
            .nfkc()
            .filter(|&each| each.is_whitespace() || !is_invisible(each));
        // By way of the capitals, ß meets ss and ς meets σ.
        let folded = visible
            .flat_map(char::to_uppercase)
            .flat_map(char::to_lowercase);
        Self(tidy_name(&String::from_iter(folded)))
    }

    pub fn is_nameless(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether the name, or any word in it, begins so.
    pub fn has_beginning(&self, beginning: &Self) -> bool {
        let later_words = self.0.match_indices([' ', '-']).map(|(index, _)| index + 1);
        std::iter::once(0)
            .chain(later_words)
            .any(|start| self.0[start..].starts_with(&beginning.0))
    }
}

fn is_invisible(character: char) -> bool {
    let has_no_width = matches!(character, '\u{ad}' | '\u{200b}'..='\u{200d}' | '\u{2060}');
    has_no_width || is_unprintable(character)
}

/// With one space between its words, and its accents on their letters.
pub fn tidy_name(name: &str) -> String {
    let words = Vec::from_iter(name.split_whitespace());
    words.join(" ").nfc().collect()
}

/// The name of whoever takes lessons and solves problems while this is the next game.
pub fn learners_name(next_game: &Setup) -> &str {
    let first_human = next_game.humans().next();
    first_human.map_or(NAMELESS, |seat| &next_game.names[seat])
}
