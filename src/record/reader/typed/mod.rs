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
//! | [`game`], [`between`], [`strays`], [`ending`] | One reading of the game. A [`trial`] on the board settles each doubtful part |
//! | [`readings`] | The one reading that is legal |

mod between;
mod diagram;
mod ending;
mod game;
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
use crate::record::setup::names_its_rules;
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

    /// By its own `Event`, or else by a heading above. None, if its tags give the rules.
    pub fn games_named_for(&self, game: &WrittenGame) -> Vec<&'static Variation> {
        let title = game.tag_value("Event").unwrap_or_default();
        let own = variations_in(title);
        match own[..] {
            _ if names_its_rules(game) => Vec::new(),
            [] => self.named_games.clone(),
            _ => own,
        }
    }

    pub fn is_at_end(&mut self) -> bool {
        self.parts.get(0).is_none()
    }

    /// Gives nothing for words that no game follows.
    pub fn read_game(&mut self) -> Option<WrittenGame> {
        let heading = heading::read(&mut self.parts);
        if !heading.named_games.is_empty() {
            self.named_games.clone_from(&heading.named_games);
        }
        let named = self.games_named_for(&heading.game);
        let choice = readings::choose(&mut self.parts, &heading, &named);
        let mut walk = GameWalk::new(&mut self.parts, &heading, choice.reading);
        if let Some(complaint) = choice.ambiguity {
            let line = walk.parts.at(heading.length).line;
            walk.game.add_mistake(complaint, line);
        }
        while walk.step() {}
        let (game, length) = walk.finish();
        self.parts.drop_first(length);
        (heading.has_tags || heading.is_unplayed_game || !game.entries.is_empty()).then_some(game)
    }
}
