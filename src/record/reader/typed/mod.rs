//! Games as people type them: in rows, sheets, lists and chats, with or without tags above.
//!
//! It has one principle: **the board tries each reading, and where two are legal that is a mistake.**
//!
//! | Step | Gives |
//! |---|---|
//! | [`tokens`] | The words, numbers and signs of a line, with each word's meaning from the [`vocabulary`] |
//! | [`line`], [`numbers`], [`pairs`], [`lists`] | A [`part`] for each: a move, a result, words, or something that may be either |
//! | [`source`] | The parts of all lines, also those of a [`sheet`] and a [`diagram`] |
//! | [`heading`] | A game's tags, and the names that are certain |
//! | [`game`], [`gaps`], [`strays`], [`ending`] | One reading of the game. A [`trial`] on the board settles each doubtful part |
//! | [`readings`] | The one reading that is legal |

mod diagram;
mod ending;
mod game;
mod gaps;
mod heading;
mod line;
mod lists;
mod numbers;
mod pairs;
mod part;
mod readings;
mod sheet;
mod source;
mod strays;
mod tokens;
mod trial;
mod vocabulary;

use super::TextCursor;
use crate::record::names::variations_in;
use crate::record::written::WrittenGame;
use crate::rules::Variation;
use game::GameWalk;
use source::PartSource;
pub use vocabulary::is_notation_word;

pub struct TypedReader<'a> {
    parts: PartSource<'a>,
    /// By the last heading that named any. A bulletin names its game once.
    named_games: Vec<&'static Variation>,
}

impl<'a> TypedReader<'a> {
    pub fn new(text: TextCursor<'a>) -> Self {
        Self {
            parts: PartSource::new(text),
            named_games: Vec::new(),
        }
    }

    /// Where another reader may try the next game, unless that has begun with typed words.
    pub fn start_of_untouched_game(&self) -> Option<TextCursor<'a>> {
        self.parts.start()
    }

    /// After another reader has taken a game.
    pub fn skip_to(&mut self, text: TextCursor<'a>) {
        self.parts = PartSource::new(text);
    }

    pub fn is_at_end(&mut self) -> bool {
        self.parts.get(0).is_none()
    }

    /// Gives nothing for words that no game follows.
    pub fn read_game(&mut self) -> Option<WrittenGame> {
        let heading = heading::read(&mut self.parts);
        let named = variations_in(&heading.words);
        if !named.is_empty() {
            self.named_games = named;
        }
        let choice = readings::choose(&mut self.parts, &heading, &self.named_games);
        let mut walk = GameWalk::new(&mut self.parts, &heading, choice.reading);
        if let Some(complaint) = choice.ambiguity {
            let line = walk.parts.at(heading.length).line;
            walk.game.add_mistake(complaint, line);
        }
        while walk.step() {}
        let (game, length) = walk.finish();
        self.parts.drop_first(length);
        (heading.has_tags || !game.entries.is_empty()).then_some(game)
    }
}
