//! One tag as text, `[Name "value"]`: writing it, reading it, and the escapes in its value.

use super::written::Tag;
use crate::game::is_unprintable;

/// What keyboards and word processors put round a value.
const QUOTES: [char; 7] = ['"', '\'', '“', '”', '„', '«', '»'];

/// The tag as one line, without the line's end.
pub fn format(name: &str, value: &str) -> String {
    format!("[{name} \"{}\"]", escape(value))
}

/// Reads a tag that is quoted and escaped as [`format()`] does it.
pub fn parse_strict(text: &str, line: u64) -> Option<Tag> {
    let (name, rest) = inside_brackets(text)?.split_once('"')?;
    let value = rest.trim_end().strip_suffix('"')?;
    Some(Tag {
        name: name.trim().into(),
        value: unescape(value),
        line,
    })
}

/// Reads a tag that was typed with other quotes, or with unescaped ones inside.
pub fn parse_loose(text: &str, line: u64) -> Option<Tag> {
    let tag = parse_unquoted(text, line)?;
    let value = inside_quotes(&tag.value)?.into();
    Some(Tag { value, ..tag })
}

/// Reads a tag that was typed with no quotes. A remark in brackets reads as one too.
pub fn parse_unquoted(text: &str, line: u64) -> Option<Tag> {
    let (name, value) = inside_brackets(text)?.split_once(char::is_whitespace)?;
    is_tag_name(name).then(|| Tag {
        name: name.into(),
        value: value.trim().into(),
        line,
    })
}

/// Whether a text begins with a bracket, a name and a quote.
pub fn begins_as_tag(text: &str) -> bool {
    let name = text.strip_prefix('[').and_then(|rest| rest.split_once('"'));
    name.is_some_and(|(name, _)| is_tag_name(name.trim()))
}

fn inside_brackets(text: &str) -> Option<&str> {
    text.strip_prefix('[')?.strip_suffix(']')
}

fn inside_quotes(text: &str) -> Option<&str> {
    text.strip_prefix(QUOTES)?.strip_suffix(QUOTES)
}

fn is_tag_name(name: &str) -> bool {
    name.starts_with(|first: char| first.is_ascii_alphabetic())
        && name.chars().all(|each| each.is_ascii_alphanumeric())
}

/// Escapes quotes, backslashes, and whatever could act on a line or a terminal.
fn escape(value: &str) -> String {
    let mut escaped = String::new();
    for character in value.chars() {
        if character == '"' || character == '\\' || is_unprintable(character) {
            escaped.extend(character.escape_default());
        } else {
            escaped.push(character);
        }
    }
    escaped
}

fn unescape(mut text: &str) -> String {
    let mut plain = String::new();
    while let Some((before, after)) = text.split_once('\\') {
        // A backslash that begins no escape stands for itself.
        let (character, rest) = split_escape(after).unwrap_or(('\\', after));
        plain.push_str(before);
        plain.push(character);
        text = rest;
    }
    plain + text
}

/// Given the text after a backslash: the character that is meant, and the text after the escape.
fn split_escape(text: &str) -> Option<(char, &str)> {
    if let Some(numbered) = text.strip_prefix("u{") {
        // Not past the next backslash, or a line of unclosed escapes would be searched for each.
        let end = numbered.find(['}', '\\'])?;
        let (digits, rest) = numbered.split_at(end);
        let rest = rest.strip_prefix('}')?;
        let code = u32::from_str_radix(digits, 16).ok()?;
        return Some((char::from_u32(code)?, rest));
    }
    let mut characters = text.chars();
    let character = match characters.next()? {
        '\\' => '\\',
        '"' => '"',
        'n' => '\n',
        'r' => '\r',
        't' => '\t',
        _ => return None,
    };
    Some((character, characters.as_str()))
}
