//! Cuts a record's lines into tokens, and drops its comments and variations.

use logos::Logos;

use super::Fault;

pub const MAX_NESTING: usize = 64;

#[derive(Logos, Clone, Copy, Debug, PartialEq, Eq)]
// Separators of columns, quotes of spreadsheets, and marks such as !? and +-.
#[logos(skip r#"[\s,;:|/`"'“”«»!?+=±∓∞._…*~\-–—−\x00\x1a\u{feff}\u{200b}]"#)]
#[logos(skip r"\$[0-9]+")]
pub enum Kind {
    #[regex(r#"\[\s*[A-Za-z][A-Za-z0-9_]*\s*"([^\\"]|\\[^\n])*"\s*\]"#)]
    Tag,
    /// `12.`, `12...` or `12)`
    #[regex(r"[0-9]+ ?(\.+|…|\))")]
    Number,
    /// A move, or a move number with no dot. A spreadsheet may add `.0`.
    #[regex(r"[0-9]+(\.0)?", priority = 10)]
    Digits,
    #[regex(r"[0-9][0-9][xXхХ]", priority = 10)]
    MarkedMove,
    #[regex(r"[xXхХ×]", priority = 10)]
    Mark,
    #[regex(r"[(\[] *[0-9]+ *[)\]]")]
    Score,
    #[regex(r"1 ?[-–—−:] ?0")]
    SouthWon,
    #[regex(r"0 ?[-–—−:] ?1")]
    NorthWon,
    #[regex(r"(1/2|½|0[.,]5) ?[-–—−:] ?(1/2|½|0[.,]5)|1/2|½")]
    Drawn,
    #[token("*", priority = 10)]
    Unfinished,
    /// A date or a time of day.
    #[regex(r"[0-9]{1,2}[./][0-9]{1,2}[./]([0-9]{2}|[0-9]{4})|[0-9]{4}[-./][0-9]{1,2}[-./][0-9]{1,2}|[0-9]{1,2}:[0-9]{2}(:[0-9]{2})?")]
    Date,
    #[regex(r"[A-Za-z\u{c0}-\u{d6}\u{d8}-\u{52f}]+", priority = 5)]
    Word,
    /// Letters and digits together, which may be a mistyped move.
    #[regex(r"[0-9A-Za-z\u{c0}-\u{d6}\u{d8}-\u{52f}]+", priority = 1)]
    Junk,
    #[token("{")]
    OpenComment,
    #[token("(")]
    OpenVariation,
    #[token(")")]
    CloseVariation,
    #[regex(r"#|%|//|; *[A-Za-z\u{400}-\u{52f}]{2}")]
    RestIsComment,
    /// A comment that tells a chance game: `{[%die +2]}`.
    #[regex(r"\{ *\[%(die|card) [^\]}]*\] *\}")]
    Chance,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
}

/// Comments and variations may run over several lines.
#[derive(Default)]
pub struct Lexer {
    /// The lines on which the open comment and the open variations began.
    comment: Option<u64>,
    variations: Vec<u64>,
}

impl Lexer {
    pub fn is_open(&self) -> bool {
        self.comment.is_some() || !self.variations.is_empty()
    }

    /// Closes whatever is open, which is a fault.
    pub fn close(&mut self) -> Result<(), Fault> {
        let Self {
            comment,
            variations,
        } = std::mem::take(self);
        let unclosed = |line, open, close| Fault {
            line,
            what: format!("the {open} on this line is never closed: add its {close}"),
        };
        let fault = comment
            .map(|line| unclosed(line, '{', '}'))
            .or(variations.first().map(|&line| unclosed(line, '(', ')')));
        fault.map_or(Ok(()), Err)
    }

    pub fn tokens<'a>(&mut self, mut text: &'a str, line: u64) -> Result<Vec<Token<'a>>, Fault> {
        let mut tokens = Vec::new();
        loop {
            if self.comment.is_some() {
                let Some((_, rest)) = text.split_once('}') else {
                    return Ok(tokens);
                };
                (text, self.comment) = (rest, None);
            }
            let mut lexer = Kind::lexer(text);
            let Some(kind) = lexer.next() else {
                return Ok(tokens);
            };
            let token = Token {
                kind: kind.unwrap_or(Kind::Junk),
                text: lexer.slice().trim_end_matches(".0"),
            };
            text = lexer.remainder();
            let inside = !self.variations.is_empty();
            match token.kind {
                Kind::RestIsComment if !inside => return Ok(tokens),
                Kind::OpenComment => self.comment = Some(line),
                Kind::OpenVariation if self.variations.len() == MAX_NESTING => {
                    self.variations.clear();
                    return Err(Fault {
                        line,
                        what: format!(
                            "variations are nested more than {MAX_NESTING} deep: take some out"
                        ),
                    });
                }
                Kind::OpenVariation => self.variations.push(line),
                Kind::CloseVariation | Kind::Number if inside && token.text.ends_with(')') => {
                    self.variations.pop();
                }
                _ if inside => {}
                _ => tokens.push(token),
            }
        }
    }
}
