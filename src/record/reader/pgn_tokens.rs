//! The tokens of the PGN standard. A comment and a variation are one token each.

use super::TextCursor;
use crate::record::comment;
use crate::record::limits::MAX_NESTING;
use crate::record::notation::WrittenMove;
use crate::record::tag_syntax::{self, Tag};
use crate::rules::Player;

/// Signs for who stands better. Where one begins another, the longer is first.
const ASSESSMENTS: [&str; 22] = [
    "+--", "--+", "+/-", "-/+", "+/−", "−/+", "+/=", "=/+", "=/∞", "+-", "-+", "+−", "−+", "+–",
    "–+", "+=", "=+", "±", "∓", "⩲", "⩱", "∞",
];

#[derive(Clone, Debug)]
pub enum PgnToken<'a> {
    Tag(Box<Tag>),
    /// With three dots, it says that North moves next.
    Number(u32, Option<Player>),
    Move(WrittenMove),
    /// What is between the braces.
    Comment(&'a str),
    /// What follows a `;`, or a `%` that begins a line.
    LineComment(&'a str),
    /// What is between the brackets.
    Variation(&'a str),
    /// `!?` or `$5`
    Mark,
    /// `±`
    Assessment,
    /// Anything else, such as a result.
    Symbol,
}

impl<'a> TextCursor<'a> {
    /// With its text.
    pub fn next_token(&mut self) -> Option<(PgnToken<'a>, &'a str)> {
        self.skip_space();
        let (token, length) = first_token(self.rest, self.line)?;
        Some((token, self.advance(length)))
    }
}

/// With its length.
fn first_token(text: &str, line: u32) -> Option<(PgnToken<'_>, usize)> {
    let inside = |length: usize| &text[1..length - 1];
    let found = match text.as_bytes().first()? {
        b'0'..=b'9' => move_number(text),
        b'[' => {
            tag_syntax::parse(text, line).map(|(tag, length)| (PgnToken::Tag(tag.into()), length))
        }
        b'{' => comment::length(text).map(|length| (PgnToken::Comment(inside(length)), length)),
        b'(' => variation_length(text)
            .ok()
            .map(|length| (PgnToken::Variation(inside(length)), length)),
        b';' | b'%' => {
            let length = text.find('\n').unwrap_or(text.len());
            Some((
                PgnToken::LineComment(text[..length].trim_start_matches([';', '%'])),
                length,
            ))
        }
        b'!' | b'?' => Some((
            PgnToken::Mark,
            run_length(text, |byte| b"!?".contains(&byte)),
        )),
        b'$' => match run_length(&text[1..], |byte| byte.is_ascii_digit()) {
            0 => None,
            digits => Some((PgnToken::Mark, 1 + digits)),
        },
        _ => assessment_length(text).map(|length| (PgnToken::Assessment, length)),
    };
    Some(found.unwrap_or_else(|| symbol(text)))
}

fn run_length(text: &str, is_in_run: impl Fn(u8) -> bool) -> usize {
    text.bytes().take_while(|&byte| is_in_run(byte)).count()
}

/// Any number of dots may follow it, and spaces may stand between them.
fn move_number(text: &str) -> Option<(PgnToken<'_>, usize)> {
    let (digits, rest) = text.split_at(run_length(text, |byte| byte.is_ascii_digit()));
    let dots = rest[..rest.len() - rest.trim_start_matches(['.', '…', ' ']).len()].trim_end();
    if dots.is_empty() {
        return None;
    }
    let is_norths = dots.contains("...") || dots.contains(". . .") || dots.contains('…');
    let number = PgnToken::Number(digits.parse().ok()?, is_norths.then_some(Player::North));
    Some((number, digits.len() + dots.len()))
}

pub fn assessment_length(text: &str) -> Option<usize> {
    let is_level = text.starts_with('=') && !text.starts_with("==");
    let sign = ASSESSMENTS.iter().find(|&sign| text.starts_with(sign));
    sign.map(|sign| sign.len()).or(is_level.then_some(1))
}

/// A move takes the score after it along.
fn symbol(text: &str) -> (PgnToken<'_>, usize) {
    let ends_symbol = |&(index, character): &(usize, char)| match character {
        '0'..='9' | 'a'..='z' | 'A'..='Z' | '-' => false,
        '(' | ')' | '{' | '[' | ';' | '!' | '?' | '$' | '*' | ',' => true,
        _ => character.is_whitespace() || assessment_length(&text[index..]).is_some(),
    };
    let end = text.char_indices().skip(1).find(ends_symbol);
    let length = end.map_or(text.len(), |(index, _)| index);
    for length in [length + score_length(&text[length..]), length] {
        if let Some(written) = WrittenMove::read(&text[..length]) {
            return (PgnToken::Move(written), length);
        }
    }
    (PgnToken::Symbol, length)
}

/// Of the ` (10)` that a text begins with, or else 0.
fn score_length(text: &str) -> usize {
    let after_score = text
        .trim_ascii_start()
        .strip_prefix('(')
        .and_then(|inside| {
            let digits = run_length(inside, |byte| byte.is_ascii_digit());
            inside[digits..].strip_prefix(')').filter(|_| digits > 0)
        });
    after_score.map_or(0, |rest| text.len() - rest.len())
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BadVariation {
    NeverClosed,
    TooDeep,
}

/// The length of the variation that a text begins with, brackets and all.
pub fn variation_length(text: &str) -> Result<usize, BadVariation> {
    // In a remark such as `(well played; nearly)`, a semicolon is only punctuation.
    let first_two = text[1..].trim_start().chars().take(2);
    let is_prose = first_two.filter(|each| each.is_alphabetic()).count() == 2;
    let mut depth = 0;
    let mut index = 0;
    while let Some(skipped) = text[index..].find(['(', ')', '{', ';', '[']) {
        index += skipped;
        let rest = &text[index..];
        let mut length = 1;
        match rest.as_bytes()[0] {
            b'(' if depth == MAX_NESTING => return Err(BadVariation::TooDeep),
            b'(' => depth += 1,
            b')' if depth == 1 => return Ok(index + 1),
            b')' => depth -= 1,
            b'{' => length = comment::length(rest).ok_or(BadVariation::NeverClosed)?,
            b';' if !is_prose => length = rest.find('\n').unwrap_or(rest.len()),
            b'[' if tag_syntax::begins_as_tag(rest) => break,
            _ => {}
        }
        index += length;
    }
    Err(BadVariation::NeverClosed)
}
