//! Finds the games in a file as people really keep them, one at a time and in bounded memory.
//!
//! Bytes become [`lines`], and each line becomes [`tokens`]. The [`parser`] passes over [`titles`],
//! adds the rest to the [`draft`] of a game, and decides where one game ends and the next begins.
//! Nothing here knows a rule of the game.

mod draft;
mod encoding;
mod lines;
mod parser;
mod titles;
mod tokens;

use std::io::{self, Read};

use super::written::WrittenGame;
use lines::Lines;
use parser::Parser;
pub use tokens::leading_result;

/// An iterator over the games of a file.
///
/// A game that cannot be understood is still given, with its fault, and so are those after it.
/// An `Err` means that the file itself can be read no further, and is the last item.
pub struct Reader<'a> {
    /// `None` once the file has ended or failed.
    lines: Option<Lines<'a>>,
    parser: Parser,
}

impl<'a> Reader<'a> {
    /// Reads the start of the source at once, to tell its encoding.
    pub fn new(source: impl Read + 'a) -> io::Result<Self> {
        Ok(Self {
            lines: Some(Lines::new(source)?),
            parser: Parser::default(),
        })
    }
}

impl Iterator for Reader<'_> {
    type Item = io::Result<WrittenGame>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let Some(game) = self.parser.take_game() {
                return Some(Ok(game));
            }
            match self.lines.as_mut()?.next_line() {
                Ok(Some(text)) => self.parser.read_line(&text),
                Ok(None) => {
                    self.lines = None;
                    self.parser.end_file();
                }
                Err(error) => {
                    self.lines = None;
                    let line = self.parser.lines_read() + 1;
                    let message = format!("line {line}: {error}");
                    return Some(Err(io::Error::new(error.kind(), message)));
                }
            }
        }
    }
}
