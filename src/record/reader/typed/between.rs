//! Keeps what stands before, between and after the moves: words, remarks, results and diagrams.

use super::diagram;
use super::game::GameWalk;
use super::heading::{self, GameHeading};
use super::part::{PartKind, TypedPart, TypedResult, Wording};
use crate::record::results::{GameResult, Stated};
use crate::record::written::RecordItem;
use crate::rules::Both;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TextPlace {
    Heading,
    AmongMoves,
    End,
}

impl GameWalk<'_, '_> {
    pub fn keep_heading(&mut self, heading: &GameHeading) {
        self.weigh_strays(0..heading.length, TextPlace::Heading);
        for index in (0..heading.length).filter(|index| !heading.used.contains(index)) {
            self.keep(index, TextPlace::Heading);
        }
        self.has_result_above = !self.game.results.is_empty();
    }

    /// Moves on to the next move, or else past all that is still this game's. Tells which.
    pub fn go_to_next_move(&mut self) -> bool {
        let between = self.index..self.index_of_next_move();
        let goes_on = self.goes_on(between.clone());
        let (place, end) = match goes_on {
            true => (TextPlace::AmongMoves, between.end),
            false => (TextPlace::End, self.end_of_own_text(between.clone())),
        };
        self.weigh_strays(between.clone(), place);
        for index in between.start..end {
            self.keep(index, place);
        }
        self.index = end;
        goes_on
    }

    fn index_of_next_move(&mut self) -> usize {
        let mut index = self.index;
        let mut is_closed = false;
        while let Some(part) = self.parts.get(index) {
            let is_played = match part.kind {
                PartKind::Result(pair) => self.is_pair_played(pair, index),
                PartKind::LeadingDigits(stray) => {
                    let written = stray.written.filter(|each| each.notation().has_landing());
                    !is_closed && written.is_some() && self.board.allows(written)
                }
                PartKind::Bare(..) if is_closed => !self.parts.stands_alone(index),
                _ => part.is_surely_played() || part.ends_moves(),
            };
            if is_played {
                break;
            }
            is_closed |= part.is_sure_result() && self.closes_game(&part);
            index += 1;
        }
        index
    }

    fn keep(&mut self, index: usize, place: TextPlace) {
        let part = self.parts.at(index);
        let TypedPart { text, mut line, .. } = part;
        match part.kind {
            PartKind::EmptyLine | PartKind::Stray(_) => return,
            PartKind::Tag if place == TextPlace::End => {
                heading::add_tag(&mut self.game, &part);
            }
            PartKind::Tag => {}
            PartKind::Remark => self.game.add_remark(text, line),
            PartKind::Assessment => self.game.add_assessment(text, line),
            PartKind::Result(result) => self.keep_result(result, part, place),
            PartKind::Diagram if !self.is_shown_by(&part) => self.blame("mistake-diagram", part),
            _ => self.game.add_comment(text, line),
        }
        if !part.ends_moves() {
            line += text.matches('\n').count() as u32;
        }
        self.game.last_line = self.game.last_line.max(line);
    }

    pub fn is_shown_by(&self, part: &TypedPart) -> bool {
        let shows = |position| diagram::shows(part.text, &position);
        part.kind == PartKind::Diagram && self.board.position.is_none_or(shows)
    }

    pub fn is_beside_move(&self, part: &TypedPart) -> bool {
        self.last_played.is_some_and(|last| last.line == part.line)
    }

    /// Two numbers may also be a time, some ages, or the stores so far.
    pub fn is_result(&self, part: &TypedPart) -> bool {
        let Some(result) = part.as_result() else {
            return false;
        };
        let half_of_all = self
            .start
            .position
            .map_or(0, |start| start.rules().pebbles() / 2);
        match (result.stated, result.wording) {
            (_, Wording::Bracketed) if self.has_running_stores => false,
            (Stated::Result(_), _) | (_, Wording::Announced) => true,
            (Stated::Stores(stores), _)
                if self.game.has_moves() && self.board.has_stores(stores) =>
            {
                !(self.has_running_stores && self.is_beside_move(part))
            }
            (Stated::Stores(Both([south, north])), Wording::AmongWords) if part.text.is_empty() => {
                south + north > half_of_all.into() && !result.may_be_time
            }
            _ => !result.may_be_time,
        }
    }

    fn keep_result(&mut self, result: TypedResult, part: TypedPart, place: TextPlace) {
        if let (Stated::Stores(stores), TextPlace::AmongMoves) = (result.stated, place) {
            let is_in_row = self.is_beside_move(&part) && self.board.has_stores(stores);
            let is_aside = result.wording == Wording::Bracketed
                || (is_in_row && result.wording == Wording::Alone);
            self.has_running_stores |= is_aside && !result.may_be_time;
            if self.is_result(&part) {
                return self.game.add(RecordItem::Stores(stores), part.line);
            }
        }
        if !self.is_result(&part) {
            return self.game.add_comment(part.text, part.line);
        }
        match (result.stated, result.in_words) {
            (Stated::Stores(stores), Some(GameResult::Unfinished)) if place == TextPlace::End => {
                self.game.add(RecordItem::Stores(stores), part.line);
                self.game.add_comment(part.text, part.line);
            }
            (Stated::Stores(_), Some(in_words)) => {
                self.game.add_result(result.stated, part.line);
                self.game.add_result(Stated::Result(in_words), part.line);
            }
            // As in `Black won 1-0`.
            (Stated::Result(GameResult::Won(one)), Some(GameResult::Won(other)))
                if one != other =>
            {
                self.blame("mistake-result-in-words", part);
            }
            (stated, _) => self.game.add_result(stated, part.line),
        }
    }
}
