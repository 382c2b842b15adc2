//! Follows one reading of a typed game on the board, from its first move to wherever it ends.
//!
//! This file takes the moves, and `between` what stands between them.

use super::heading::GameHeading;
use super::part::{PartKind, TypedPart, TypedResult};
use super::source::{MOST_PARTS, PartSource};
use super::trial::Trial;
use crate::basics::complaint::Complaint;
use crate::game::Setup;
use crate::record::notation::{Notation, WrittenMove, counts_on, moves_in_string};
use crate::record::results::{GameResult, Stated};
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
    /// A game that was not played has only its heading.
    has_moves_to_come: bool,
}

impl<'a, 'b> GameWalk<'a, 'b> {
    pub fn new(parts: &'b mut PartSource<'a>, heading: &GameHeading, reading: GameReading) -> Self {
        let mut game = heading.game.clone();
        if let Some(variation) = reading.variation {
            game.has_rules_from_heading = true;
            let line = parts.at(heading.length).line;
            game.add_tag(Tag::new("Rules", variation.name, line));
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
            has_moves_to_come: !heading.is_unplayed_game,
        };
        walk.keep_heading(heading);
        walk
    }

    pub fn is_wrong(&self) -> bool {
        self.board.position.is_none() || self.game.has_mistake()
    }

    /// Takes the next move or number, and all up to the one after it. Tells whether the game goes on.
    pub fn step(&mut self) -> bool {
        let Some(part) = self
            .parts
            .get_in_game(self.index)
            .filter(|_| self.has_moves_to_come)
        else {
            return false;
        };
        self.take(part);
        self.index += 1;
        self.last_played = Some(part);
        self.game.last_line = self.game.last_line.max(part.line);
        self.go_to_next_move()
    }

    /// With the number of parts that it has taken.
    pub fn finish(self) -> (WrittenGame, usize) {
        let mut game = self.game;
        if self.index >= MOST_PARTS {
            game.add_mistake(Complaint::new("mistake-too-many-moves"), game.last_line);
        }
        if !game.has_moves() && game.tags.is_empty() && !game.entries.is_empty() {
            game.add_mistake(Complaint::new("mistake-only-numbers"), game.entries[0].line);
        }
        (game, self.index)
    }

    pub fn blame(&mut self, id: &'static str, part: TypedPart) {
        let complaint = Complaint::new(id).quoting(part.text);
        self.game.add_mistake(complaint, part.line);
    }

    fn take(&mut self, part: TypedPart) {
        let number = match part.kind {
            PartKind::Bare(number, written) if self.is_bare_number(number, written) => Some(number),
            PartKind::Dotted(number, _) if self.is_dotted_number(number) => Some(number),
            _ => part.as_number(),
        };
        if let Some(number) = number {
            self.board.number = Some(number);
            return self.game.add(RecordItem::Number(number), part.line);
        }
        match part.kind {
            PartKind::PitString => self.add_string(part),
            PartKind::Result(pair) => self.add_pair(pair, part),
            PartKind::TuzdykMark | PartKind::Score(_) => self.add_to_move(part),
            PartKind::Mistake(id) => self.blame(id, part),
            PartKind::Bare(_, None) => self.blame("mistake-no-move", part),
            PartKind::LeadingDigits(stray) => self.add_moves(stray.written, part.line),
            _ => self.add_moves(part.as_move(), part.line),
        }
    }

    fn add_moves(&mut self, moves: impl IntoIterator<Item = WrittenMove>, line: u32) {
        for written in moves {
            self.notation.get_or_insert(written.notation());
            self.board.play(&written);
            self.game.add(RecordItem::Move(written), line);
        }
    }

    fn add_to_move(&mut self, part: TypedPart) {
        match (self.game.move_just_added(), part.kind) {
            (
                Some(WrittenMove {
                    score: none @ None, ..
                }),
                PartKind::Score(score),
            ) => *none = Some(score),
            (Some(written), PartKind::TuzdykMark) => written.tuzdyk = true,
            _ => self.blame("mistake-no-move-before", part),
        }
    }

    fn add_string(&mut self, part: TypedPart) {
        let starts = (0..part.text.len()).step_by(2);
        let pairs = starts.map(|start| WrittenMove::read(part.text.get(start..start + 2)?));
        let as_pairs: Option<Vec<_>> = pairs.collect();
        if !self.game.has_moves() && as_pairs.is_some_and(|pairs| self.board.allows(pairs)) {
            self.blame("mistake-string-of-pairs", part);
        }
        self.add_moves(moves_in_string(part.text), part.line);
    }

    fn add_pair(&mut self, pair: TypedResult, part: TypedPart) {
        let moves = pair.moves();
        self.joins_moves |= moves.len() == 2;
        let is_telling = |part: &TypedPart| part.is_surely_played() || part.is_sure_result();
        let next = self.parts.find_near(self.index + 1, is_telling);
        if moves.len() == 1 && next.is_none_or(|next| next.as_number() == Some(1)) {
            self.blame("mistake-move-or-result", part);
        }
        self.add_moves(moves, part.line);
    }

    pub fn is_bare_number(&self, number: u32, written: Option<WrittenMove>) -> bool {
        let has_landings = self.notation.is_some_and(Notation::has_landing);
        let is_no_move = has_landings && (number <= 9 || written.is_none());
        if self.reading.has_bare_numbers {
            return self.board.number.is_none() || self.board.is_row_full() || is_no_move;
        }
        // Its dot has been forgotten.
        let is_due = self.board.is_row_full() && self.board.due_number() == Some(number);
        is_due && (is_no_move || (has_landings && !self.board.with_number(None).allows(written)))
    }

    fn is_dotted_number(&mut self, number: u32) -> bool {
        let next = self.parts.next_played(self.index + 1).map(|next| next.kind);
        let has_moves = matches!(next, Some(PartKind::Move(_) | PartKind::Bare(..)));
        counts_on(self.board.number, number) && (has_moves || self.board.is_row_full())
    }

    /// Whether `32-98` is two moves, or `1-1` is one.
    pub fn is_pair_played(&mut self, pair: TypedResult, index: usize) -> bool {
        let is_legal = self.board.allows(pair.moves());
        let next = self.parts.get(index + 1);
        let has_more =
            next.is_some_and(|next| next.as_number() > Some(1) || next.as_move().is_some());
        let follows_number = self.parts.at(index - 1).as_number().is_some();
        match (pair.stated, self.notation) {
            _ if pair.as_moves.is_none() => false,
            (Stated::Result(_), Some(Notation::Dashed)) => is_legal,
            // With more pits after it, `1-1` may be a typo for two of them. The check refuses it.
            (Stated::Result(GameResult::Drawn), Some(Notation::Pit)) => {
                next.is_some_and(|next| next.as_move().is_some() && self.is_beside_move(&next))
            }
            (Stated::Result(_), Some(Notation::Pit | Notation::Letter)) => false,
            (Stated::Result(_), _) => is_legal && has_more && self.board.number.is_some(),
            (Stated::Stores(stores), _) if self.board.has_stores(stores) => {
                is_legal && self.joins_moves
            }
            (_, notation) => {
                self.joins_moves
                    || follows_number
                    || (is_legal && notation == Some(Notation::Digits))
            }
        }
    }
}
