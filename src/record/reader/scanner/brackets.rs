//! The comments and variations that are open, since they may run over several lines.
//!
//! A variation here is what it is in chess: other moves, in round brackets.

use crate::record::fault::Fault;
use crate::record::reader::limits::{self, MAX_NESTING};

#[derive(Default)]
pub struct Brackets {
    /// The line on which the open comment began.
    comment: Option<u64>,
    /// The lines on which the open variations began, the outermost first.
    variations: Vec<u64>,
}

impl Brackets {
    pub fn is_in_comment(&self) -> bool {
        self.comment.is_some()
    }

    pub fn is_in_variation(&self) -> bool {
        !self.variations.is_empty()
    }

    pub fn is_open(&self) -> bool {
        self.is_in_comment() || self.is_in_variation()
    }

    /// Comments do not nest, so one that is open has lost its brace, and may have swallowed moves.
    pub fn open_comment(&mut self, line: u64) -> Result<(), Fault> {
        match self.comment.replace(line) {
            Some(earlier) => Err(never_closed(earlier, '{', '}')),
            None => Ok(()),
        }
    }

    pub fn close_comment(&mut self) {
        self.comment = None;
    }

    pub fn open_variation(&mut self, line: u64) -> Result<(), Fault> {
        if self.variations.len() == MAX_NESTING {
            self.variations.clear();
            let what = limits::too_deep();
            return Err(Fault { line, what });
        }
        self.variations.push(line);
        Ok(())
    }

    pub fn close_variation(&mut self) {
        self.variations.pop();
    }

    /// Starts afresh. It is a fault if anything was still open.
    pub fn close_all(&mut self) -> Result<(), Fault> {
        let before = std::mem::take(self);
        if let Some(line) = before.comment {
            return Err(never_closed(line, '{', '}'));
        }
        if let Some(&line) = before.variations.first() {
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
