//! Cuts a file into tokens, one at a time. Its comments in braces and its variations give none.

mod brackets;
mod lexeme;
mod remarks;
mod signs;
mod whole_lines;

use std::io;
use std::ops::Range;

use logos::Logos;

use super::limits::MAX_ENTRIES;
use super::lines::Lines;
use super::token::{Joint, Numeral, NumeralSuffix, Spot, TableCell, Token, TokenKind, TokenSite};
use super::vocabulary::WordMeaning;
use crate::record::fault::{Fault, excerpt};
use crate::record::notation::WrittenMove;
use crate::record::results::Stated;
use crate::record::tag_syntax;
use brackets::Brackets;
use lexeme::Lexeme;
use remarks::RemarkCollector;
pub use remarks::Remarks;

/// Fewer digits are a number, and so many may be a game.
const SHORTEST_STRING: usize = 5;
/// With a dot they are a move number, up to so many.
const LONGEST_MOVE_NUMBER: usize = 6;
/// No result in brackets takes more, with its words.
const LONGEST_BRACKET_BYTES: usize = 120;

pub struct Scanner<'a> {
    lines: Lines<'a>,
    line: ScannedLine,
    spot: Spot,
    brackets: Brackets,
    follows_tag: bool,
    /// None if remarks are dropped.
    remarks: Option<RemarkCollector>,
}

/// The line that is being cut.
#[derive(Default)]
struct ScannedLine {
    text: String,
    /// Where the next lexeme is looked for.
    offset: usize,
    /// Where the last token ended. None before the first.
    token_end: Option<usize>,
    cell: Option<TableCell>,
    follows_word: bool,
    in_line_comment: bool,
    /// Until it is known whether the line is one token.
    is_new: bool,
}

impl<'a> Scanner<'a> {
    pub fn new(lines: Lines<'a>) -> Self {
        Self {
            lines,
            line: ScannedLine::default(),
            spot: Spot::default(),
            brackets: Brackets::default(),
            follows_tag: false,
            remarks: None,
        }
    }

    /// None at the end of the file.
    pub fn next_token(&mut self) -> io::Result<Option<Token>> {
        loop {
            let found = if self.line.is_new {
                Ok(self.read_whole_line())
            } else if self.line.offset < self.line.text.len() {
                self.read_on_with_remarks()
            } else if let Some(text) = self.lines.next_line()? {
                self.begin_line(text).map(|()| None)
            } else {
                let unclosed = self.brackets.close_all().err();
                return Ok(unclosed.map(|fault| self.token_of_fault(fault)));
            };
            match found {
                Ok(None) => {}
                Ok(Some(token)) => return Ok(Some(token)),
                Err(fault) => return Ok(Some(self.token_of_fault(fault))),
            }
        }
    }

    fn begin_line(&mut self, text: String) -> Result<(), Fault> {
        let text = signs::tidy(text);
        self.spot.line += 1;
        if !text.contains(char::is_alphanumeric) {
            self.spot.paragraph += 1;
        }
        self.note_line_break(&text)?;
        self.line = ScannedLine {
            cell: signs::separator_of(&text).map(|separator| TableCell {
                separator,
                index: 0,
            }),
            text,
            is_new: true,
            ..ScannedLine::default()
        };
        // A bracket that one game left open must not swallow the games after it.
        if self.line.text.trim_start().starts_with("[Event ") {
            self.brackets.close_all()?;
        }
        Ok(())
    }

    fn read_whole_line(&mut self) -> Option<Token> {
        self.line.is_new = false;
        if self.brackets.is_open() {
            return None;
        }
        let kind = whole_lines::read(self.line.text.trim(), self.spot.line, self.follows_tag)?;
        self.line.offset = self.line.text.len();
        Some(self.token(kind, 0..self.line.offset))
    }

    /// Reads one lexeme or one piece of a comment, which need not give a token.
    fn read_on(&mut self) -> Result<Option<Token>, Fault> {
        if self.brackets.is_in_comment() {
            return self.pass_comment().map(|()| None);
        }
        let Some((lexeme, span)) = self.next_lexeme() else {
            return Ok(None);
        };
        let heeds_brackets = !self.line.in_line_comment;
        let kind = match lexeme {
            Lexeme::OpenComment if heeds_brackets => {
                self.brackets.open_comment(self.spot.line)?;
                None
            }
            Lexeme::OpenVariation if heeds_brackets => {
                let kind = self.peek_into_brackets();
                self.brackets.open_variation(self.spot.line)?;
                kind
            }
            _ if self.brackets.is_in_variation() => {
                // The last move of a variation runs into its bracket, as in `34)`.
                let may_close = matches!(lexeme, Lexeme::CloseVariation | Lexeme::Numeral(_));
                if may_close && self.line.text[span.clone()].ends_with(')') {
                    self.brackets.close_variation();
                }
                None
            }
            Lexeme::LineComment => self.read_comment_sign(&span),
            _ => kind_of(lexeme, &self.line.text[span.clone()], self.spot.line),
        };
        Ok(kind.map(|kind| self.token(kind, span)))
    }

    fn next_lexeme(&mut self) -> Option<(Lexeme, Range<usize>)> {
        let start = self.line.offset;
        let mut lexer = Lexeme::lexer(&self.line.text[start..]);
        let Some(lexeme) = lexer.next() else {
            self.line.offset = self.line.text.len();
            return None;
        };
        let mut lexeme = lexeme.unwrap_or(Lexeme::Jumble);
        let mut length = lexer.slice().len();
        // `1-ойын` only begins as the ordinal `1-ой` does.
        if lexeme == Lexeme::Numeral(NumeralSuffix::Ordinal)
            && lexer.remainder().starts_with(char::is_alphabetic)
            && let Some(dash) = lexer.slice().find('-')
        {
            lexeme = Lexeme::Numeral(NumeralSuffix::Bare);
            length = dash;
        }
        let first = start + lexer.span().start;
        self.line.offset = first + length;
        Some((lexeme, first..self.line.offset))
    }

    fn pass_comment(&mut self) -> Result<(), Fault> {
        let rest = &self.line.text[self.line.offset..];
        let Some(index) = rest.find(['{', '}']) else {
            self.line.offset = self.line.text.len();
            return Ok(());
        };
        self.line.offset += index + 1;
        if rest[index..].starts_with('{') {
            return self.brackets.open_comment(self.spot.line);
        }
        self.brackets.close_comment();
        Ok(())
    }

    /// What counts in the bracket that has just opened: a result, or the side of `Aida (White)`.
    fn peek_into_brackets(&self) -> Option<TokenKind> {
        if self.brackets.is_in_variation() {
            return None;
        }
        let rest = &self.line.text[self.line.offset..];
        let mut near = rest.bytes().take(LONGEST_BRACKET_BYTES);
        let inside = &rest[..near.position(|byte| byte == b')')?];
        if inside.starts_with('{') {
            return None;
        }
        match WordMeaning::of(inside.trim()) {
            side @ WordMeaning::Side(_) if self.line.follows_word => {
                Some(TokenKind::Word(inside.trim().into(), side))
            }
            _ => Stated::among_words(inside).map(TokenKind::ResultInBrackets),
        }
    }

    /// The `#` of `Game #2` begins no comment.
    fn read_comment_sign(&mut self, span: &Range<usize>) -> Option<TokenKind> {
        let (sign, rest) = self.line.text[span.start..].split_at(span.len());
        if sign == "#" && rest.starts_with(|next: char| next.is_ascii_digit()) {
            return Some(TokenKind::Word(sign.into(), WordMeaning::Label));
        }
        self.line.in_line_comment = true;
        Some(TokenKind::Word(sign.into(), WordMeaning::Other))
    }

    fn token(&mut self, kind: TokenKind, span: Range<usize>) -> Token {
        self.spot.token += 1;
        let line = &mut self.line;
        let between = &line.text[line.token_end.unwrap_or(0)..span.start];
        if let Some(cell) = &mut line.cell {
            cell.index += between
                .chars()
                .filter(|&each| each == cell.separator)
                .count();
        }
        // A `;` also parts columns and clauses, so it begins a comment only between a move and a word,
        // and not where it has no space after it and more cells follow.
        if let TokenKind::Word(_, meaning) = kind
            && !matches!(meaning, WordMeaning::Side(_) | WordMeaning::Move)
            && !line.follows_word
            && !line.in_line_comment
            && between.contains(';')
            && !(between.ends_with(';') && line.text[span.end..].contains(';'))
        {
            line.in_line_comment = true;
        }
        let site = TokenSite {
            joint: line
                .token_end
                .map_or(Joint::NewLine, |_| signs::joint_of(between)),
            spot: self.spot,
            cell: line.cell,
            in_line_comment: line.in_line_comment,
        };
        let token = Token { kind, site };
        line.token_end = Some(span.end);
        line.follows_word = token.meaning().is_some();
        self.follows_tag = token.is_tag();
        token
    }

    fn token_of_fault(&self, fault: Fault) -> Token {
        let spot = Spot {
            line: fault.line,
            ..self.spot
        };
        Token {
            kind: TokenKind::Fault(fault.what),
            site: TokenSite {
                spot,
                joint: Joint::Apart,
                ..TokenSite::default()
            },
        }
    }
}

/// None for punctuation.
fn kind_of(lexeme: Lexeme, text: &str, line: u64) -> Option<TokenKind> {
    Some(match lexeme {
        Lexeme::Numeral(ending) => numeral(text, ending),
        Lexeme::MarkedDigits => digits(text),
        Lexeme::Squares => TokenKind::Squares(WrittenMove::read(text)?),
        Lexeme::TuzdykMark => TokenKind::TuzdykMark,
        Lexeme::Score => {
            TokenKind::Score(text.trim_matches(['(', '[', ' ', ']', ')']).parse().ok()?)
        }
        Lexeme::Note => TokenKind::Note(excerpt(text.trim_matches(['{', '[', '%', ' ', ']', '}']))),
        Lexeme::Result(result) => TokenKind::Result(result),
        Lexeme::Half => TokenKind::Half,
        Lexeme::Date => TokenKind::Date(text.into()),
        Lexeme::Word => TokenKind::Word(excerpt(text), WordMeaning::of(text)),
        Lexeme::Phrase => TokenKind::Word(excerpt(text), WordMeaning::Other),
        Lexeme::Side(player) => TokenKind::Word(text.into(), WordMeaning::Side(player)),
        Lexeme::NumberSign => TokenKind::Word(text.into(), WordMeaning::Label),
        Lexeme::Jumble | Lexeme::CloseVariation => TokenKind::Jumble(excerpt(text)),
        Lexeme::Tag => {
            whole_lines::within_limit(tag_syntax::parse_strict(text, line)?, TokenKind::Tag)
        }
        Lexeme::Sign if text.contains(char::is_alphabetic) => {
            TokenKind::Word(text.into(), WordMeaning::Other)
        }
        Lexeme::Sign if text.contains(is_lost_digit) => TokenKind::Jumble(text.into()),
        Lexeme::Sign | Lexeme::LineComment | Lexeme::OpenComment | Lexeme::OpenVariation => {
            return None;
        }
    })
}

/// A digit of another script, or a character that could not be decoded.
fn is_lost_digit(character: char) -> bool {
    character.is_numeric() || character == char::REPLACEMENT_CHARACTER
}

fn numeral(text: &str, ending: NumeralSuffix) -> TokenKind {
    let length = text.bytes().take_while(u8::is_ascii_digit).count();
    let text = &text[..length];
    let is_dotted = matches!(ending, NumeralSuffix::Dot | NumeralSuffix::Dots);
    let is_number = length < SHORTEST_STRING || (is_dotted && length <= LONGEST_MOVE_NUMBER);
    match text.parse() {
        Ok(value) if is_number => TokenKind::Numeral(Numeral {
            value,
            digits: length,
            ending,
        }),
        Ok(_) | Err(_) => digits(text),
    }
}

/// Enough of them to pass the limit on a game.
fn digits(text: &str) -> TokenKind {
    TokenKind::Digits(text.chars().take(MAX_ENTRIES + 1).collect())
}
