//! Finds the games in a file, one at a time. Each goes to the first of these that takes it.
//!
//! | Reader | Takes | Its rule |
//! |---|---|---|
//! | [`playstrategy`] | A line of JSON | The fields of PlayStrategy's API |
//! | [`pgn`] | Tags, and under them only what the standard has | The standard's grammar. An unknown symbol is a mistake |
//! | [`typed`] | Anything else | The board tries each reading. Two that are legal are a mistake |
//!
//! None of them drops anything: what is no move, tag or result is kept as a comment.

mod foreign;
mod loading;
mod pgn;
pub mod pgn_tokens;
mod playstrategy;
mod typed;

use super::written::WrittenGame;
use crate::rules::Rules;
pub use loading::{read_text, read_text_and_encoding};
use typed::TypedReader;

/// The text that is still to be read.
#[derive(Clone, Copy)]
pub struct TextCursor<'a> {
    rest: &'a str,
    /// The one that it begins on, from 1.
    line: u32,
}

impl<'a> TextCursor<'a> {
    pub fn new(rest: &'a str) -> Self {
        Self { rest, line: 1 }
    }

    pub fn rest(&self) -> &'a str {
        self.rest
    }

    /// Moves on by so many bytes, and gives them.
    fn advance(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.line += taken.bytes().filter(|&byte| byte == b'\n').count() as u32;
        self.rest = rest;
        taken
    }

    fn skip_space(&mut self) {
        self.advance(self.rest.len() - self.rest.trim_start().len());
    }

    /// Without its end.
    fn rest_of_line(&self) -> &'a str {
        self.rest
            .split_once('\n')
            .map_or(self.rest, |(line, _)| line)
    }
}

/// A game that cannot be understood is still given, with its mistake, and so are those after it.
/// The text's lines end in `\n`, as [`read_text`] leaves them.
pub fn games_in(text: &str) -> impl Iterator<Item = WrittenGame> {
    let mut typed = TypedReader::new(TextCursor::new(text));
    let usual = Rules::default().variation();
    std::iter::from_fn(move || {
        loop {
            // Only the board can tell whether a heading is right about a game's rules.
            let is_settled = |(game, _): &_| {
                typed
                    .games_named_for(game)
                    .iter()
                    .all(|&named| named == usual)
            };
            if let Some(start) = typed.start_of_untouched_game()
                && let Some((game, end)) =
                    playstrategy::read(start).or_else(|| pgn::read(start).filter(is_settled))
            {
                typed.skip_to(end);
                return Some(game);
            }
            if typed.is_at_end() {
                return None;
            }
            if let Some(game) = typed.read_game() {
                return Some(game);
            }
        }
    })
}
