//! Cuts the remarks that the reader has kept into their pieces.

use crate::record::notation::WrittenMove;

pub struct Piece<'a> {
    pub kind: PieceKind<'a>,
    /// The text from here on.
    pub rest: &'a str,
}

#[derive(Clone, Copy)]
pub enum PieceKind<'a> {
    /// Each without its brackets.
    Comment(&'a str),
    Variation(&'a str),
    Mark(&'a str),
    /// With three dots, it is before a move of North's.
    Number {
        number: u32,
        is_norths: bool,
    },
    Move(WrittenMove),
    Word(&'a str),
}

pub fn pieces(text: &str) -> Vec<Piece<'_>> {
    let mut pieces = Vec::new();
    let mut rest = text;
    loop {
        rest = rest.trim_start_matches(|each: char| each.is_whitespace() || each == ',');
        if rest.is_empty() {
            return pieces;
        }
        let (kind, after) = split_piece(rest);
        pieces.push(Piece { kind, rest });
        rest = after;
    }
}

/// The first piece of a text that is not empty, and the text after it.
fn split_piece(text: &str) -> (PieceKind<'_>, &str) {
    if let Some(inside) = text.strip_prefix('{') {
        let (comment, after) = inside.split_once('}').unwrap_or((inside, ""));
        return (PieceKind::Comment(comment), after);
    }
    if let Some(inside) = text.strip_prefix(';') {
        let (comment, after) = inside.split_once('\n').unwrap_or((inside, ""));
        return (PieceKind::Comment(comment), after);
    }
    if let Some(inside) = text.strip_prefix('(') {
        let (variation, after) = split_at_closing_bracket(inside);
        return (PieceKind::Variation(variation), after);
    }
    if text.starts_with(['!', '?']) {
        let (mark, after) = split_while(text, |each| matches!(each, '!' | '?'));
        return (PieceKind::Mark(mark), after);
    }
    let (digits, after_digits) = split_while(text, |each| each.is_ascii_digit());
    let (dots, after_dots) = split_while(after_digits, |each| matches!(each, '.' | '…'));
    if !dots.is_empty()
        && let Ok(number) = digits.parse()
    {
        let is_norths = dots != ".";
        return (PieceKind::Number { number, is_norths }, after_dots);
    }
    let (word, after) = split_word(text);
    let kind = match WrittenMove::read(&word.replace(' ', "")) {
        Some(written) => PieceKind::Move(written),
        None if word.starts_with('$') => PieceKind::Mark(word),
        None => PieceKind::Word(word),
    };
    (kind, after)
}

/// With the score in brackets after it, if it has one.
fn split_word(text: &str) -> (&str, &str) {
    let is_in_word = |each: char| !each.is_whitespace() && !"{(!?,;".contains(each);
    let (_, after) = split_while(text, is_in_word);
    let after_score = after.trim_start().strip_prefix('(').and_then(|inside| {
        let (score, rest) = split_while(inside, |each| each.is_ascii_digit());
        rest.strip_prefix(')').filter(|_| !score.is_empty())
    });
    text.split_at(text.len() - after_score.unwrap_or(after).len())
}

fn split_while(text: &str, is_wanted: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|each| !is_wanted(each)).unwrap_or(text.len()))
}

/// What is in a bracket that has been opened, and what comes after it.
fn split_at_closing_bracket(text: &str) -> (&str, &str) {
    let mut open = 1;
    let mut is_in_comment = false;
    for (index, character) in text.char_indices() {
        match character {
            '{' => is_in_comment = true,
            '}' => is_in_comment = false,
            '(' if !is_in_comment => open += 1,
            ')' if !is_in_comment => open -= 1,
            _ => {}
        }
        if open == 0 {
            return (&text[..index], &text[index + 1..]);
        }
    }
    (text, "")
}
