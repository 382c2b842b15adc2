//! The program's languages run from the left, and only a name may run from the right.

use unicode_bidi::{BidiClass, bidi_class};

const LEFT_TO_RIGHT_MARK: char = '\u{200e}';

/// Marks where each right-to-left name ends. Otherwise it would draw the numbers and names after it
/// into its own direction, and "A – B, 10 : 0" would show the loser as the winner.
pub fn with_names_kept_apart(text: &str) -> String {
    let mut marked = String::new();
    let mut has_marks = false;
    // Where in `marked` the name that is being read ends so far.
    let mut end_of_name = None;
    for character in text.chars() {
        match (bidi_class(character), end_of_name) {
            (BidiClass::R | BidiClass::AL, _)
            | (BidiClass::NSM | BidiClass::BN | BidiClass::AN, Some(_)) => {
                end_of_name = Some(marked.len() + character.len_utf8());
            }
            (BidiClass::WS, _) | (_, None) => {}
            (_, Some(end)) => {
                marked.insert(end, LEFT_TO_RIGHT_MARK);
                has_marks = true;
                end_of_name = None;
            }
        }
        marked.push(character);
    }
    if has_marks {
        // The line as a whole runs from the left, even if a name opens it.
        marked.insert(0, LEFT_TO_RIGHT_MARK);
    }
    marked
}

pub fn without_marks(text: &str) -> String {
    text.replace(LEFT_TO_RIGHT_MARK, "")
}
