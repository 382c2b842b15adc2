//! Gathers the comments, variations and marks that the scanner passes over, for a reader that keeps them.
//!
//! They are kept as they are written, with their brackets. `record::annotations` makes sense of them.

use crate::record::comment;
use crate::record::reader::limits::MAX_REMARK_BYTES;

/// All that stands between two tokens.
#[derive(Debug, Default)]
pub struct Remarks {
    /// In the paragraph of the token before.
    pub trailing: String,
    /// After an empty line, so that they may belong to the next game.
    pub leading: String,
}

/// Past [`MAX_REMARK_BYTES`].
pub struct TooLong;

#[derive(Default)]
pub struct RemarkCollector {
    gathered: Remarks,
    /// An empty line has come since the last token, outside any bracket.
    is_in_new_paragraph: bool,
    /// The open bracket is part of a sentence, such as `Aida (White)`.
    is_in_prose: bool,
}

impl RemarkCollector {
    /// For the token that has just been found.
    pub fn take(&mut self) -> Option<Box<Remarks>> {
        self.is_in_new_paragraph = false;
        let is_empty = self.gathered.trailing.is_empty() && self.gathered.leading.is_empty();
        (!is_empty).then(|| Box::new(std::mem::take(&mut self.gathered)))
    }

    pub fn note_empty_line(&mut self) {
        self.is_in_new_paragraph = true;
    }

    /// An outermost bracket opens. `rest` is the line from that bracket on.
    pub fn open_bracket(&mut self, rest: &str, follows_word: bool) {
        let is_round = rest.starts_with('(');
        let has_moves = rest[1..]
            .trim_start()
            .starts_with(|first: char| first.is_ascii_digit());
        self.is_in_prose = is_round && follows_word && !has_moves;
    }

    /// A piece of a bracket.
    pub fn add_bracketed(&mut self, piece: &str) -> Result<(), TooLong> {
        if self.is_in_prose {
            return Ok(());
        }
        self.add(piece)
    }

    /// From its sign to the end of its line.
    pub fn add_line_comment(&mut self, text: &str) -> Result<(), TooLong> {
        self.add(&comment::format(
            text.trim_start_matches(['#', '%', '/', ' ', '\t'])
                .trim_end(),
        ))
    }

    /// Takes a `!`, a `?` or a `$4` from the head of the text after a move.
    pub fn add_any_mark(&mut self, rest: &str) -> Result<(), TooLong> {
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
