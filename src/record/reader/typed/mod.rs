//! Games as people type them: in rows, sheets, lists and chats, with or without tags above.
//!
//! It has one principle: **the board tries each reading, and where two are legal that is a mistake.**
//!
//! | Step | Gives |
//! |---|---|
//! | [`tokens`] | The words, numbers and signs of a line, with each word's meaning from the [`vocabulary`] |
//! | [`line`], [`pairs`] | A [`part`] for each: a move, a result, words, or something that may be either |
//! | [`source`] | The parts of all lines, also those of a [`sheet`] and a [`diagram`] |
//! | [`heading`] | A game's tags, and the names that are certain |
//! | [`game`], [`gaps`], [`strays`] | One reading of the game. A [`trial`] on the board settles each doubtful part |
//! | This file | The one reading that is legal |

mod diagram;
mod game;
mod gaps;
mod heading;
mod line;
mod pairs;
mod part;
mod sheet;
mod source;
mod strays;
mod tokens;
mod trial;
mod vocabulary;

use super::TextCursor;
use crate::basics::complaint::Complaint;
use crate::record::check::check;
use crate::record::names::{oware, variations_in};
use crate::record::notation::{Notation, moves_in_string};
use crate::record::setup::names_its_rules;
use crate::record::written::WrittenGame;
use crate::rules::{Rules, Variation};
use game::{GameReading, GameWalk};
use heading::GameHeading;
use part::PartKind;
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
        let readings = self.readings(&heading);
        let (reading, doubt) = self.choose(&readings, &heading);
        let first_line = self.parts.get(heading.length).map(|first| first.line);
        let has_tags = self
            .parts
            .range(0..heading.length)
            .any(|part| part.ends_moves());

        let mut walk = GameWalk::new(&mut self.parts, &heading, reading);
        if let Some((complaint, line)) = doubt.zip(first_line) {
            walk.game.add_mistake(complaint, line);
        }
        while walk.step() {}
        let (game, length) = walk.finish();
        self.parts.drop_first(length);
        (has_tags || !game.entries.is_empty()).then_some(game)
    }

    /// The likeliest first.
    fn readings(&mut self, heading: &GameHeading) -> Vec<GameReading> {
        let first_parts = Vec::from_iter(
            (heading.length..heading.length + 8).map_while(|index| self.parts.get(index)),
        );
        let mut moves = first_parts.iter().filter_map(|part| match part.kind {
            PartKind::String => moves_in_string(part.text).next(),
            _ => part.as_move(),
        });
        let notation = moves
            .clone()
            .nth(1)
            .or(moves.next())
            .map(|written| written.notation());
        let numberings: &[bool] = match (first_parts.first().map(|first| first.kind), notation) {
            (Some(PartKind::Bare(1, _)), Some(Notation::Pit)) => &[false, true],
            (Some(PartKind::Bare(1, _)), _) => &[true],
            _ => &[false],
        };
        let variations = match (&self.named_games[..], notation) {
            _ if names_its_rules(&heading.game) => vec![None],
            ([], Some(Notation::Letter)) => vec![Some(oware())],
            ([], _) | (_, None) => vec![None],
            (named, _) => named.iter().copied().map(Some).collect(),
        };
        let mut readings = Vec::new();
        for &has_bare_numbers in numberings {
            readings.extend(variations.iter().map(|&variation| GameReading {
                variation,
                has_bare_numbers,
            }));
        }
        readings
    }

    /// The reading that is legal, or else the one that stays so for longest. With two, what to say of that.
    fn choose(
        &mut self,
        readings: &[GameReading],
        heading: &GameHeading,
    ) -> (GameReading, Option<Complaint>) {
        let likeliest = readings[0];
        if readings.len() == 1 && likeliest.variation.is_none() {
            return (likeliest, None);
        }
        let tries = Vec::from_iter(
            readings
                .iter()
                .map(|&reading| self.try_reading(reading, heading)),
        );
        let legal = Vec::from_iter(
            tries
                .iter()
                .filter(|tried| tried.is_legal)
                .map(|tried| tried.reading),
        );
        match legal[..] {
            [only] => (only, None),
            [one, other, ..] => (one, Some(ambiguity(one, other))),
            [] => {
                // Landing pits prove which game it is, whatever a club or a bulletin is called.
                let usual = self.try_reading(
                    GameReading {
                        variation: None,
                        ..likeliest
                    },
                    heading,
                );
                let provable = usual.has_landings.then_some(&usual);
                let furthest = tries
                    .iter()
                    .chain(provable)
                    .rev()
                    .max_by_key(|tried| (tried.is_legal, tried.parts_read));
                (furthest.map_or(likeliest, |tried| tried.reading), None)
            }
        }
    }

    fn try_reading(&mut self, reading: GameReading, heading: &GameHeading) -> TriedReading {
        let mut walk = GameWalk::new(&mut self.parts, heading, reading);
        let has_wrong_number = |walk: &GameWalk| {
            let number = walk.game.entries.last().and_then(|last| last.as_number());
            number.is_some() && number != walk.board.due_number() && reading.has_bare_numbers
        };
        while walk.step() && !walk.is_wrong() && !has_wrong_number(&walk) {}
        let (has_landings, is_wrong) = (
            walk.notation.is_some_and(Notation::has_landing),
            walk.is_wrong() || has_wrong_number(&walk),
        );
        let (game, parts_read) = walk.finish();
        let is_legal = !is_wrong && game.has_moves() && check(&game).mistake.is_none();
        TriedReading {
            reading,
            is_legal,
            parts_read,
            has_landings,
        }
    }
}

struct TriedReading {
    reading: GameReading,
    is_legal: bool,
    /// Up to the first that is wrong.
    parts_read: usize,
    has_landings: bool,
}

fn ambiguity(one: GameReading, other: GameReading) -> Complaint {
    if one.has_bare_numbers != other.has_bare_numbers {
        return Complaint::new("mistake-pits-or-numbers");
    }
    let name = |reading: GameReading| {
        reading
            .variation
            .unwrap_or(Rules::default().variation())
            .name
    };
    Complaint::new("mistake-which-game")
        .with("one", name(one))
        .with("other", name(other))
}
