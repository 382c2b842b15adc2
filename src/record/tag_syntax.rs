//! One tag as text, `[Name "value"]`: writing it, reading it, and the escapes in its value.

use crate::game::is_unprintable;

/// What keyboards and word processors put round a value, besides the standard's `"`.
const OTHER_QUOTES: [char; 6] = ['\'', '“', '”', '„', '«', '»'];

/// `[Name "value"]`
#[derive(Clone, Debug)]
pub struct Tag {
    pub name: String,
    pub value: String,
    pub line: u32,
}

impl Tag {
    pub fn new(name: &str, value: &str, line: u32) -> Self {
        let (name, value) = (name.into(), value.into());
        Self { name, value, line }
    }

    /// In any letter case.
    pub fn is(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }
}

/// The tag as one line, without the line's end.
pub fn format(name: &str, value: &str) -> String {
    format!("[{name} \"{}\"]", escape(value))
}

/// Reads the tag that a text begins with, and gives its length too.
pub fn parse(text: &str, line: u32) -> Option<(Tag, usize)> {
    let (name, quoted) = split_name(text)?;
    let (value, rest) = match quoted.strip_prefix('"') {
        Some(inside) => split_value(inside).map(|(value, rest)| (unescape(value), rest))?,
        None => split_typed_value(quoted).map(|(value, rest)| (value.into(), rest))?,
    };
    let name = name.into();
    Some((Tag { name, value, line }, text.len() - rest.len()))
}

/// Whether a text begins with a bracket, a name and a `"`, even if it does not go on as a tag.
pub fn begins_as_tag(text: &str) -> bool {
    split_name(text).is_some_and(|(_, quoted)| quoted.starts_with('"'))
}

fn split_name(text: &str) -> Option<(&str, &str)> {
    let text = text.strip_prefix('[')?.trim_start();
    let is_in_name = |each: char| each.is_ascii_alphanumeric() || "_+#=:-".contains(each);
    let (name, rest) = text.split_at(text.find(|each| !is_in_name(each))?);
    let begins_well = name.starts_with(|first: char| first.is_ascii_alphabetic());
    begins_well.then_some((name, rest.trim_start()))
}

/// People leave quotes inside a value unescaped, so it ends only at one that has the bracket after it.
fn split_value(text: &str) -> Option<(&str, &str)> {
    let mut is_escaped = false;
    for (index, byte) in text.bytes().take_while(|&byte| byte != b'\n').enumerate() {
        if byte == b'"'
            && !is_escaped
            && let Some(rest) = text[index + 1..].trim_start().strip_prefix(']')
        {
            return Some((&text[..index], rest));
        }
        is_escaped = byte == b'\\' && !is_escaped;
    }
    None
}

fn split_typed_value(quoted: &str) -> Option<(&str, &str)> {
    let text = quoted.strip_prefix(OTHER_QUOTES)?;
    let (inside, rest) = text.split_at(text.find(['[', ']', '\n'])?);
    let is_quote = |each| each == '"' || OTHER_QUOTES.contains(&each);
    Some((
        inside.trim_end().strip_suffix(is_quote)?,
        rest.strip_prefix(']')?,
    ))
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
