//! Follows one reading of a typed game on the board, from its first move to wherever it ends.
//!
//! This file takes the moves. `gaps` takes what stands between them, and finds the end.

use super::heading::GameHeading;
use super::part::{PartKind, TypedPart, TypedResult};
use super::source::{MOST_PARTS, PartSource};
use super::trial::Trial;
use crate::basics::complaint::Complaint;
use crate::game::Setup;
use crate::record::conclusion::are_stores_of;
use crate::record::notation::{MovePath, Notation, WrittenMove, moves_in_string};
use crate::record::results::Stated;
use crate::record::setup::read_setup;
use crate::record::tag_syntax::Tag;
use crate::record::written::{RecordItem, WrittenGame};
use crate::rules::{Rules, Variation};

/// One way to read a game.
#[derive(Clone, Copy)]
pub struct GameReading {
    /// From a heading. None leaves it to the tags.
    pub variation: Option<&'static Variation>,
    /// Its move numbers have no dots.
    pub has_bare_numbers: bool,
}

pub struct GameWalk<'a, 'b> {
    pub parts: &'b mut PartSource<'a>,
    pub game: WrittenGame,
    /// Of the next part to take.
    pub index: usize,
    pub start: Trial,
    pub board: Trial,
    pub reading: GameReading,
    /// Of the first move.
    pub notation: Option<Notation>,
    /// The last that was among the moves.
    pub last_played: Option<TypedPart<'a>>,
    pub has_result_above: bool,
    /// Stores have stood beside earlier moves, so those beside the last one are no result.
    pub has_running_stores: bool,
    /// Two moves have been written as `32-98`.
    joins_moves: bool,
}

impl<'a, 'b> GameWalk<'a, 'b> {
    pub fn new(parts: &'b mut PartSource<'a>, heading: &GameHeading, reading: GameReading) -> Self {
        let mut game = heading.game.clone();
        let first = parts.get(heading.length);
        if let Some(variation) = reading.variation {
            game.add_tag(Tag::new(
                "Rules",
                variation.name,
                first.map_or(1, |first| first.line),
            ));
        }
        let setup = read_setup(&game).unwrap_or_else(|_| Setup::usual(Rules::default()));
        let start = Trial::at_start(&setup);
        let mut walk = Self {
            parts,
            game,
            index: heading.length,
            start,
            board: start,
            reading,
            notation: None,
            last_played: None,
            has_result_above: false,
            has_running_stores: false,
            joins_moves: false,
        };
        walk.keep_heading(heading);
        walk
    }

    pub fn is_wrong(&self) -> bool {
        self.board.position.is_none() || self.game.has_mistake()
    }

    /// Takes the next move or number, and all up to the one after it. Tells whether the game goes on.
    pub fn step(&mut self) -> bool {
        let Some(part) = self.parts.get(self.index).filter(|part| !part.ends_moves()) else {
            return false;
        };
        self.take(part);
        self.index += 1;
        self.last_played = Some(part);
        self.game.last_line = self.game.last_line.max(part.line);
        self.cross_gap()
    }

    pub fn finish(mut self) -> (WrittenGame, usize) {
        let line = self.game.last_line;
        if self.index >= MOST_PARTS {
            self.game
                .add_mistake(Complaint::new("mistake-too-many-moves"), line);
        }
        if let Some(first) = self
            .game
            .entries
            .first()
            .filter(|_| !self.game.has_moves() && self.game.tags.is_empty())
        {
            self.game
                .add_mistake(Complaint::new("mistake-only-numbers"), first.line);
        }
        (self.game, self.index)
    }

    fn take(&mut self, part: TypedPart) {
        match part.kind {
            PartKind::Number(number) => self.add_number(number, part.line),
            PartKind::Bare(number, written) if self.is_bare_number(number, written) => {
                self.add_number(number, part.line)
            }
            PartKind::Dotted(number, _) if self.is_dotted_number(number) => {
                self.add_number(number, part.line)
            }
            PartKind::Move(written)
            | PartKind::Leading(written)
            | PartKind::Bare(_, Some(written))
            | PartKind::Dotted(_, written) => {
                self.add_move(written, part.line);
            }
            PartKind::String => self.add_string(part),
            PartKind::Result(pair) => self.add_pair(pair, part),
            PartKind::TuzdykMark | PartKind::Score(_) => self.add_to_move(part),
            PartKind::Mistake(id) => self.add_mistake(id, part),
            _ => self.add_mistake("mistake-no-move", part),
        }
    }

    pub fn add_mistake(&mut self, id: &'static str, part: TypedPart) {
        self.game
            .add_mistake(Complaint::new(id).quoting(part.text), part.line);
    }

    fn add_number(&mut self, number: u32, line: u32) {
        self.board.number = Some(number);
        self.game.add(RecordItem::Number(number), line);
    }

    fn add_move(&mut self, written: WrittenMove, line: u32) {
        self.notation.get_or_insert(written.notation());
        self.board.play(&written);
        self.game.add(RecordItem::Move(written), line);
    }

    fn add_to_move(&mut self, part: TypedPart) {
        match (self.game.move_just_added(), part.kind) {
            (Some(written), PartKind::Score(score)) if written.score.is_none() => {
                written.score = Some(score)
            }
            (Some(written), PartKind::TuzdykMark) => written.tuzdyk = true,
            _ => self.add_mistake("mistake-no-move-before", part),
        }
    }

    fn add_string(&mut self, part: TypedPart) {
        let text = part.text.trim_end_matches(".0");
        let as_pairs = text.as_bytes().chunks(2).map(|pair| match *pair {
            [pit @ b'0'..=b'9', landing @ b'0'..=b'9'] => Some(WrittenMove::along(
                MovePath::Digits(pit - b'0', landing - b'0'),
            )),
            _ => None,
        });
        if !self.game.has_moves()
            && as_pairs
                .collect::<Option<Vec<_>>>()
                .is_some_and(|pairs| self.board.allows(pairs))
        {
            self.add_mistake("mistake-string-of-pairs", part);
        }
        for written in moves_in_string(text) {
            self.add_move(written, part.line);
        }
    }

    fn add_pair(&mut self, pair: TypedResult, part: TypedPart) {
        let moves = pair.moves();
        self.joins_moves |= moves.len() == 2;
        if moves.len() == 1 && !self.is_followed_by_more(self.index) {
            self.add_mistake("mistake-move-or-result", part);
        }
        for written in moves {
            self.add_move(written, part.line);
        }
    }

    pub fn is_bare_number(&self, number: u32, written: Option<WrittenMove>) -> bool {
        let has_landings = self.notation.is_some_and(Notation::has_landing);
        let cannot_be_move = has_landings
            && !self
                .board
                .without_number()
                .allows(written.filter(|_| number > 9).or(WrittenMove::read("0")));
        if self.reading.has_bare_numbers {
            let is_digit_among_moves = has_landings && number <= 9;
            self.board.number.is_none() || self.board.is_row_full() || is_digit_among_moves
        } else {
            // Its dot has been forgotten.
            self.board.is_row_full() && self.board.due_number() == Some(number) && cannot_be_move
        }
    }

    fn is_dotted_number(&mut self, number: u32) -> bool {
        let Some(last) = self.board.number else {
            return false;
        };
        let next = self.parts.next_played(self.index + 1);
        let has_moves = next.is_some_and(|next| {
            next.as_move().is_some() && !matches!(next.kind, PartKind::Dotted(..))
        });
        (has_moves || self.board.is_row_full()) && number.wrapping_sub(last) <= 1
    }

    /// By a result, or by a move or a number that does not begin another game.
    fn is_followed_by_more(&mut self, index: usize) -> bool {
        let is_result =
            |part: &TypedPart| part.as_result().is_some_and(|result| !result.may_be_time);
        let next = self
            .parts
            .find_near(index + 1, |part| part.is_surely_played() || is_result(part));
        next.is_some_and(|next| next.as_number() != Some(1))
    }

    /// Whether `32-98` is two moves, or `1-1` is one.
    pub fn is_pair_played(&mut self, pair: TypedResult, index: usize) -> bool {
        let moves = pair.moves();
        match pair.stated {
            _ if moves.is_empty() => false,
            Stated::Result(_) if self.notation == Some(Notation::Dashed) => {
                self.board.allows(moves)
            }
            Stated::Result(_) => {
                self.notation.is_none_or(Notation::has_landing)
                    && self.board.allows(moves)
                    && self.is_amid_row(index)
            }
            Stated::Stores(_) if self.joins_moves && self.board.allows(moves.clone()) => true,
            Stated::Stores(stores)
                if self
                    .board
                    .position
                    .is_some_and(|board| are_stores_of(stores, &board)) =>
            {
                false
            }
            Stated::Stores(_) => {
                let follows_number = index == self.index
                    && self
                        .last_played
                        .is_some_and(|last| last.as_number().is_some());
                let has_digits = self.notation == Some(Notation::Digits);
                self.joins_moves
                    || (follows_number && !self.game.has_moves())
                    || (has_digits && self.board.allows(moves))
            }
        }
    }

    /// Whether the same line has more moves after a part, and they go on with this game.
    fn is_amid_row(&mut self, index: usize) -> bool {
        let (part, next) = (self.parts.get(index), self.parts.get(index + 1));
        let goes_on = |next: TypedPart| {
            next.as_number().is_some_and(|number| number > 1) || next.as_move().is_some()
        };
        self.board.number.is_some() && part.is_some() && next.is_some_and(goes_on)
    }
}
