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
        _ => is_unprintable(character) || character.is_whitespace(),
    }
}

/// The length of the comment that a text begins with, braces and all. None if it is never closed.
///
/// A `{` inside is text, as the standard has it. But after a tag or an empty line, it opens the next game's.
pub fn length(text: &str) -> Option<usize> {
    let mut brace = 0;
    loop {
        let inside = &text[brace + 1..];
        let (passed, rest) = inside.split_at(inside.find(['{', '}'])?);
        brace += 1 + passed.len();
        if rest.starts_with('}') {
            return Some(brace + 1);
        }
        if ["\"]", "\n[", "\n\n"]
            .iter()
            .any(|sign| passed.contains(sign))
        {
            return None;
        }
    }
}

/// The `die +2` of `{[%die +2]}`, and the same of a card or a hint.
pub fn incident_in(written: &str) -> Option<&str> {
    let inside = written.strip_prefix('{')?.strip_suffix('}')?.trim();
    let incident = inside.strip_prefix("[%")?.strip_suffix(']')?;
    let is_chance = matches!(incident.split_once(' ')?.0, "die" | "card");
    let is_ours = is_chance || matches!(incident, "hint south" | "hint north");
    (is_ours && !incident.contains(']')).then_some(incident)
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
