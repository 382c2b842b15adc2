//! Gathers the comments, variations and marks that the scanner passes over, for a reader that keeps them.
//!
//! They are kept as they are written, with their brackets. `record::annotations` makes sense of them.

use super::Scanner;
use crate::record::comment;
use crate::record::fault::Fault;
use crate::record::reader::limits::{self, MAX_REMARK_BYTES};
use crate::record::reader::token::Token;

/// All that stands between two tokens.
#[derive(Debug, Default)]
pub struct Remarks {
    /// In the paragraph of the token before.
    pub trailing: String,
    /// After an empty line, so that they may belong to the next game.
    pub leading: String,
}

/// Past [`MAX_REMARK_BYTES`].
struct TooLong;

#[derive(Default)]
pub struct RemarkCollector {
    gathered: Remarks,
    /// An empty line has come since the last token, outside any bracket.
    is_in_new_paragraph: bool,
    /// The open bracket is part of a sentence, such as `Aida (White)`.
    is_in_prose: bool,
}

/// How things stood before a piece of the line was read.
#[derive(Clone, Copy)]
struct Before {
    offset: usize,
    is_in_brackets: bool,
    in_line_comment: bool,
    follows_word: bool,
}

impl Scanner<'_> {
    pub fn keeping_remarks(mut self) -> Self {
        self.remarks = Some(RemarkCollector::default());
        self
    }

    /// Those that have come since the last call. A bracket that is still open has to wait.
    pub fn take_remarks(&mut self) -> Option<Box<Remarks>> {
        let remarks = self.remarks.as_mut()?;
        if self.brackets.is_open() {
            return None;
        }
        remarks.take()
    }

    /// `text` is the line that begins.
    pub(super) fn note_line_break(&mut self, text: &str) -> Result<(), Fault> {
        let Some(remarks) = &mut self.remarks else {
            return Ok(());
        };
        if self.brackets.is_open() {
            let added = remarks.add_bracketed("\n");
            return added.map_err(|TooLong| self.remarks_too_long());
        }
        remarks.is_in_new_paragraph |= text.trim().is_empty();
        Ok(())
    }

    pub(super) fn read_on_with_remarks(&mut self) -> Result<Option<Token>, Fault> {
        if self.remarks.is_none() {
            return self.read_on();
        }
        let before = Before {
            offset: self.line.offset,
            is_in_brackets: self.brackets.is_open(),
            in_line_comment: self.line.in_line_comment,
            follows_word: self.line.follows_word,
        };
        let token = self.read_on()?;
        let kept = self.keep_remark(before);
        kept.map_err(|TooLong| self.remarks_too_long())?;
        Ok(token)
    }

    /// Hands on the piece of the line that has just been read, if it is part of a remark.
    fn keep_remark(&mut self, before: Before) -> Result<(), TooLong> {
        let Some(remarks) = &mut self.remarks else {
            return Ok(());
        };
        let piece = &self.line.text[before.offset..self.line.offset];
        let rest = self.line.text[before.offset..].trim_start_matches([' ', '\t']);
        if before.is_in_brackets {
            remarks.add_bracketed(piece)
        } else if self.brackets.is_open() {
            remarks.open_bracket(rest, before.follows_word);
            remarks.add_bracketed(piece)
        } else if before.in_line_comment {
            Ok(())
        } else if self.line.in_line_comment {
            remarks.add_line_comment(rest)
        } else if !before.follows_word && before.offset > 0 {
            remarks.add_any_mark(rest)
        } else {
            Ok(())
        }
    }

    fn remarks_too_long(&self) -> Fault {
        Fault {
            line: self.spot.line,
            what: limits::remarks_too_long(),
        }
    }
}

impl RemarkCollector {
    /// For the token that has just been found.
    fn take(&mut self) -> Option<Box<Remarks>> {
        self.is_in_new_paragraph = false;
        let is_empty = self.gathered.trailing.is_empty() && self.gathered.leading.is_empty();
        (!is_empty).then(|| Box::new(std::mem::take(&mut self.gathered)))
    }

    /// An outermost bracket opens. `rest` is the line from that bracket on.
    fn open_bracket(&mut self, rest: &str, follows_word: bool) {
        let is_round = rest.starts_with('(');
        let has_moves = rest[1..]
            .trim_start()
            .starts_with(|first: char| first.is_ascii_digit());
        self.is_in_prose = is_round && follows_word && !has_moves;
    }

    /// A piece of a bracket.
    fn add_bracketed(&mut self, piece: &str) -> Result<(), TooLong> {
        if self.is_in_prose {
            return Ok(());
        }
        self.add(piece)
    }

    /// From its sign to the end of its line.
    fn add_line_comment(&mut self, text: &str) -> Result<(), TooLong> {
        self.add(&comment::format(
            text.trim_start_matches(['#', '%', '/', ' ', '\t'])
                .trim_end(),
        ))
    }

    /// Takes a `!`, a `?` or a `$4` from the head of the text after a move.
    fn add_any_mark(&mut self, rest: &str) -> Result<(), TooLong> {
        if rest.starts_with(['!', '?']) {
            return self.add(&rest[..1]);
        }
        let Some(numbered) = rest.strip_prefix('$') else {
            return Ok(());
        };
        let digits = numbered.bytes().take_while(u8::is_ascii_digit).count();
        self.add(&format!(" {} ", &rest[..=digits]))
    }

    fn add(&mut self, text: &str) -> Result<(), TooLong> {
        let remarks = if self.is_in_new_paragraph {
            &mut self.gathered.leading
        } else {
            &mut self.gathered.trailing
        };
        if remarks.len() + text.len() > MAX_REMARK_BYTES {
            remarks.clear();
            return Err(TooLong);
        }
        remarks.push_str(text);
        Ok(())
    }
}
