//! A comment as text, `{like this}`: writing it so that it stays a comment, and reading it again.
//!
//! A character that could end it or pass for something else is written by its number, as `&#125;`.

use crate::game::is_unprintable;

/// What the reader would take for a tag, a chance game or a hint.
const RESERVED_AFTER_BRACKET: [&str; 4] = ["Event", "%die", "%card", "%hint"];

/// With its braces, and with one space between its words.
pub fn format(text: &str) -> String {
    let words: Vec<&str> = text.split(' ').filter(|word| !word.is_empty()).collect();
    let text = words.join(" ");
    let mut written = String::from("{");
    for (index, character) in text.char_indices() {
        if needs_number(character, index, &text[index + character.len_utf8()..]) {
            written += &format!("&#{};", u32::from(character));
        } else {
            written.push(character);
        }
    }
    written + "}"
}

fn needs_number(character: char, index: usize, rest: &str) -> bool {
    match character {
        '{' | '}' => true,
        '&' => rest.starts_with('#'),
        '[' => RESERVED_AFTER_BRACKET
            .iter()
            .any(|word| rest.starts_with(word)),
        // A line that begins with `{"` may be a game in JSON.
        '"' => index == 0,
        ' ' => false,
        _ => is_unprintable(character) || character.is_whitespace() || is_tidied_away(character),
    }
}

/// The reader drops invisible marks, and makes wide signs plain.
fn is_tidied_away(character: char) -> bool {
    is_invisible(character) || is_wide(character)
}

/// The marks that chats and web pages add.
pub fn is_invisible(character: char) -> bool {
    matches!(
        character,
        '\u{ad}'
            | '\u{61c}'
            | '\u{200b}'..='\u{200f}'
            | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{2069}'
            | '\u{fe0f}'
            | '\u{feff}'
    )
}

/// The forms of ASCII's characters that East Asian keyboards give.
pub fn is_wide(character: char) -> bool {
    ('！'..='～').contains(&character)
}

/// The text of what stood between the braces.
pub fn parse(written: &str) -> String {
    let words: Vec<&str> = written.split_whitespace().collect();
    let tidy = words.join(" ");
    let mut pieces = tidy.split("&#");
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match split_number(piece) {
            Some((character, rest)) => {
                text.push(character);
                text.push_str(rest);
            }
            None => {
                text.push_str("&#");
                text.push_str(piece);
            }
        }
    }
    text
}

/// Given the text after `&#`: the character that is meant, and the text after its `;`.
fn split_number(text: &str) -> Option<(char, &str)> {
    let (digits, rest) = text.split_once(';')?;
    Some((char::from_u32(digits.parse().ok()?)?, rest))
}
