//! The characters between a record's words and numbers.

use crate::record::comment::{is_invisible, is_wide};
use crate::record::reader::token::Joint;
use crate::record::results::DASHES;

/// Of columns. A line that has several kinds goes by the first of them in this list.
const SEPARATORS: [char; 4] = ['\t', ';', '|', ','];

pub fn separator_of(line: &str) -> Option<char> {
    SEPARATORS.into_iter().find(|&each| line.contains(each))
}

/// Of two tokens on one line, with this text between them.
pub fn joint_of(between: &str) -> Joint {
    if between == " " {
        return Joint::Apart;
    }
    let sign = between.trim_matches([' ', '\u{a0}']);
    let is_dash = |each: char| DASHES.contains(&each) || matches!(each, '>' | '→');
    let (tight, spaced) = match sign {
        "" => return Joint::Apart,
        ":" => (Joint::Colon, Joint::SpacedColon),
        _ if sign.chars().all(is_dash) => (Joint::Dash, Joint::SpacedDash),
        _ => return Joint::Apart,
    };
    if sign == between { tight } else { spaced }
}

/// Takes out the invisible marks that chats and web pages add, and makes wide digits and signs plain.
/// What is in quotes may be a name, and stays as it is.
pub fn tidy(line: String) -> String {
    if line.is_ascii() {
        return line;
    }
    let mut tidied = String::with_capacity(line.len());
    let mut is_quoted = false;
    for character in line.chars() {
        if character == '"' && !tidied.ends_with('\\') {
            is_quoted = !is_quoted;
        }
        if is_quoted {
            tidied.push(character);
        } else if !is_invisible(character) {
            tidied.push(narrowed(character));
        }
    }
    tidied
}

fn narrowed(character: char) -> char {
    match character {
        _ if is_wide(character) => char::from(b'!' + (character as u32 - '！' as u32) as u8),
        _ if character.is_whitespace() && !character.is_ascii() => ' ',
        _ => character,
    }
}
