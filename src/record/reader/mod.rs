//! Finds the games in a file as people really keep them, one at a time and in bounded memory.
//!
//! It has one rule: **whatever is shaped like a move or a result is either used or reported.**
//! No line is passed over as a whole. Words, dates and comments are, and a number among words
//! becomes a [`StrayNumber`](super::written::StrayNumber), which the check reports if it could have been played.
//!
//! | Step | Gives |
//! |---|---|
//! | [`lines`] | Lines of text, in any [`encoding`]. A [`foreign`] file is named for what it is |
//! | [`scanner`] | A [`token`] for each word and number, with a word's meaning from the [`vocabulary`] |
//! | [`parser`] | What each token is there: a move, its number, a result, a stray number or a fault |
//! | [`splitter`] | A [`draft`] for each run of moves, with its share of the [`pending_text`] before and after it |
//! | [`merger`] | Games. Where the text leaves it open whether a game goes on, the board decides |

mod bestemshe;
mod draft;
mod encoding;
mod foreign;
mod limits;
mod lines;
mod merger;
mod parser;
mod pending_result;
mod pending_text;
mod playstrategy;
mod progress;
mod scanner;
mod splitter;
mod token;
mod vocabulary;

use std::io::{self, Read};

use super::written::WrittenGame;
use draft::FragmentLink;
pub use encoding::encoding_of;
use lines::Lines;
use merger::FragmentMerger;
use parser::Parser;
use scanner::Scanner;

/// An iterator over the games of a file.
///
/// A game that cannot be understood is still given, with its fault, and so are those after it.
/// An `Err` means that the file itself can be read no further, and is the last item. If its kind is
/// `InvalidData`, it names the line, the cause and the next step.
pub struct Reader<'a> {
    parser: Parser<'a>,
    merger: FragmentMerger,
}

impl<'a> Reader<'a> {
    /// Reads the start of the source at once, to tell its kind and its encoding.
    pub fn new(source: impl Read + 'a) -> io::Result<Self> {
        Ok(Self::of(Scanner::new(Lines::new(source)?)))
    }

    /// The same, but its games have their comments, marks and variations.
    pub fn keeping_remarks(source: impl Read + 'a) -> io::Result<Self> {
        Ok(Self::of(
            Scanner::new(Lines::new(source)?).keeping_remarks(),
        ))
    }

    fn of(scanner: Scanner<'a>) -> Self {
        Self {
            parser: Parser::new(scanner),
            merger: FragmentMerger::default(),
        }
    }
}

impl Iterator for Reader<'_> {
    type Item = io::Result<WrittenGame>;

    fn next(&mut self) -> Option<Self::Item> {
        while let Some(mut fragment) = self.parser.next_fragment() {
            if let Some(line) = self.parser.bestemshe_line
                && fragment.link == FragmentLink::Separate
            {
                bestemshe::follow_heading(&mut fragment.game, line);
            }
            if let Some(game) = self.merger.add(fragment) {
                return Some(Ok(game));
            }
        }
        match self.merger.take_last() {
            Some(game) => Some(Ok(game)),
            None => self.parser.take_error().map(Err),
        }
    }
}
