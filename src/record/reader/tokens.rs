//! Cuts a record's lines into tokens, and drops its comments and variations.
//!
//! Give [`Tokenizer::tokenize`] each line in turn, and call [`Tokenizer::close_all`] where nothing
//! may be open any more. A variation here is what it is in chess: other moves, in round brackets.

use logos::Logos;

use crate::record::fault::Fault;
use crate::record::notation::GameResult;
use crate::rules::Player;

const MAX_NESTING: usize = 64;

#[derive(Logos, Clone, Copy, Debug, PartialEq, Eq)]
// Separators of columns, quotes of spreadsheets, and marks such as !? and +-.
#[logos(skip r#"[\s,;:|/`"'“”«»!?+=±∓∞._…*~\-–—−\x00\x1a\u{feff}\u{200b}]"#)]
// The numbered remarks of chess programs, such as $4.
#[logos(skip r"\$[0-9]+")]
pub enum TokenKind {
    /// `[Name "value"]`, well formed.
    #[regex(r#"\[\s*[A-Za-z][A-Za-z0-9_]*\s*"([^\\"]|\\[^\n])*"\s*\]"#)]
    Tag,
    /// `12.`, `12...` or `12)`
    #[regex(r"[0-9]+ ?(\.+|…|\))")]
    MoveNumber,
    /// A move, or a move number with no dot. A spreadsheet may add `.0`.
    #[regex(r"[0-9]+(\.0)?", priority = 10)]
    Digits,
    /// `68X`, with a Latin or a Cyrillic letter.
    #[regex(r"[0-9][0-9][xXхХ]", priority = 10)]
    TuzdykMove,
    /// An `X` that stands apart from its move.
    #[regex(r"[xXхХ×]", priority = 10)]
    TuzdykMark,
    /// `(10)` or `[10]`
    #[regex(r"[(\[] *[0-9]+ *[)\]]")]
    Score,
    #[regex(r"1 ?[-–—−:] ?0", |_| GameResult::Won(Player::South))]
    #[regex(r"0 ?[-–—−:] ?1", |_| GameResult::Won(Player::North))]
    #[regex(r"(1/2|½|0[.,]5) ?[-–—−:] ?(1/2|½|0[.,]5)|1/2|½", |_| GameResult::Drawn)]
    #[token("*", |_| GameResult::Unfinished, priority = 10)]
    Result(GameResult),
    /// A date or a time of day.
    #[regex(r"[0-9]{1,2}[./][0-9]{1,2}[./]([0-9]{2}|[0-9]{4})|[0-9]{4}[-./][0-9]{1,2}[-./][0-9]{1,2}|[0-9]{1,2}:[0-9]{2}(:[0-9]{2})?")]
    Date,
    /// Latin, Greek or Cyrillic letters.
    #[regex(r"[A-Za-z\u{c0}-\u{d6}\u{d8}-\u{52f}]+", priority = 5)]
    Word,
    /// Letters and digits together, which may be a mistyped move; or a sign that means nothing.
    #[regex(r"[0-9A-Za-z\u{c0}-\u{d6}\u{d8}-\u{52f}]+", priority = 1)]
    Unknown,
    #[token("{")]
    OpenComment,
    #[token("(")]
    OpenVariation,
    #[token(")")]
    CloseVariation,
    /// The rest of the line is a comment. After `;` it takes a word, since `;` also parts columns.
    #[regex(r"#|%|//|; *[A-Za-z\u{400}-\u{52f}]{2}")]
    LineComment,
    /// A comment that tells a chance game: `{[%die +2]}`.
    #[regex(r"\{ *\[%(die|card) [^\]}]*\] *\}")]
    Chance,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: TokenKind,
    pub text: &'a str,
}

impl Token<'_> {
    /// Two bare digits may still turn out to be a move number.
    pub fn looks_like_move(&self) -> bool {
        let is_two_digits = self.kind == TokenKind::Digits && self.text.len() == 2;
        is_two_digits || self.kind == TokenKind::TuzdykMove
    }

    /// The number in the token. One that is too large becomes `u32::MAX`, which fits no board.
    pub fn number(&self) -> u32 {
        let digits = self.text.trim_matches(|each: char| !each.is_ascii_digit());
        digits.parse().unwrap_or(u32::MAX)
    }

    /// The last move of a variation runs into its bracket, and `34)` looks like a move number.
    fn closes_variation(&self) -> bool {
        self.kind == TokenKind::CloseVariation
            || (self.kind == TokenKind::MoveNumber && self.text.ends_with(')'))
    }
}

/// The first token of a text, and the text after it.
fn split_token(text: &str) -> Option<(Token<'_>, &str)> {
    let mut lexer = TokenKind::lexer(text);
    let token = Token {
        kind: lexer.next()?.unwrap_or(TokenKind::Unknown),
        // A spreadsheet writes 12 as 12.0.
        text: lexer.slice().trim_end_matches(".0"),
    };
    Some((token, lexer.remainder()))
}

pub fn starts_with_strict_tag(text: &str) -> bool {
    split_token(text).is_some_and(|(first, _)| first.kind == TokenKind::Tag)
}

/// The result that a text begins with, in any of its spellings.
pub fn leading_result(text: &str) -> Option<GameResult> {
    let (first, _) = split_token(text)?;
    let TokenKind::Result(result) = first.kind else {
        return None;
    };
    Some(result)
}

/// Remembers the comments and variations that are open, since they may run over several lines.
#[derive(Default)]
pub struct Tokenizer {
    /// The line on which the open comment began.
    open_comment: Option<u64>,
    /// The lines on which the open variations began, the outermost first.
    open_variations: Vec<u64>,
}

impl Tokenizer {
    pub fn is_in_comment_or_variation(&self) -> bool {
        self.open_comment.is_some() || self.is_in_variation()
    }

    fn is_in_variation(&self) -> bool {
        !self.open_variations.is_empty()
    }

    /// The tokens of a line that lie outside all comments and variations.
    pub fn tokenize<'a>(&mut self, mut text: &'a str, line: u64) -> Result<Vec<Token<'a>>, Fault> {
        let mut tokens = Vec::new();
        loop {
            if self.open_comment.is_some() {
                let Some((_comment, rest)) = text.split_once('}') else {
                    break;
                };
                self.open_comment = None;
                text = rest;
            }
            let Some((token, rest)) = split_token(text) else {
                break;
            };
            text = rest;

            if token.kind == TokenKind::OpenComment {
                self.open_comment = Some(line);
            } else if token.kind == TokenKind::OpenVariation {
                self.open_variation(line)?;
            } else if self.is_in_variation() {
                if token.closes_variation() {
                    self.open_variations.pop();
                }
            } else if token.kind == TokenKind::LineComment {
                break;
            } else {
                tokens.push(token);
            }
        }
        Ok(tokens)
    }

    fn open_variation(&mut self, line: u64) -> Result<(), Fault> {
        if self.open_variations.len() == MAX_NESTING {
            self.open_variations.clear();
            return Err(Fault {
                line,
                what: format!("variations are nested more than {MAX_NESTING} deep: take some out"),
            });
        }
        self.open_variations.push(line);
        Ok(())
    }

    /// Starts afresh. It is a fault if anything was still open.
    pub fn close_all(&mut self) -> Result<(), Fault> {
        let before = std::mem::take(self);
        if let Some(line) = before.open_comment {
            return Err(never_closed(line, '{', '}'));
        }
        if let Some(&line) = before.open_variations.first() {
            return Err(never_closed(line, '(', ')'));
        }
        Ok(())
    }
}

fn never_closed(line: u64, open: char, close: char) -> Fault {
    Fault {
        line,
        what: format!("the {open} on this line is never closed: add its {close}"),
    }
}
