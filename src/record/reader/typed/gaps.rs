//! What stands between two moves: whether the game goes on after it, and whose its results and words are.

use std::ops::Range;

use super::diagram;
use super::game::GameWalk;
use super::heading::{self, GameHeading};
use super::line::WRAPPED_STRING;
use super::part::{PartKind, TypedPart, TypedResult, Wording};
use super::tokens::SHORTEST_STRING;
use crate::record::conclusion::are_stores_of;
use crate::record::notation::{Notation, moves_in_string};
use crate::record::results::Stated;
use crate::record::tag_syntax;
use crate::record::written::RecordItem;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum GapPlace {
    Heading,
    AmongMoves,
    End,
}

/// Where the game ends.
impl<'a> GameWalk<'a, '_> {
    /// Moves on to the next move, or else past all that is still this game's. Tells which.
    pub fn cross_gap(&mut self) -> bool {
        let gap = self.index..self.end_of_gap();
        let next = self.parts.get(gap.end).filter(|next| !next.ends_moves());
        let goes_on = next.is_some_and(|next| self.goes_on(gap.clone(), next));
        let place = if goes_on {
            GapPlace::AmongMoves
        } else {
            GapPlace::End
        };
        self.weigh_strays(gap.clone(), place);
        self.index = if goes_on {
            gap.end
        } else {
            self.end_of_own_text(gap.clone())
        };
        for index in gap.start..self.index {
            self.keep(index, place);
        }
        if !goes_on {
            self.take_tags_below(gap.end);
        }
        goes_on
    }

    fn end_of_gap(&mut self) -> usize {
        let mut index = self.index;
        let mut is_closed = false;
        while let Some(part) = self.parts.get(index) {
            let is_played = match part.kind {
                PartKind::Result(pair) => self.is_pair_played(pair, index),
                PartKind::Leading(written) => {
                    !is_closed && written.notation().has_landing() && self.board.allows([written])
                }
                PartKind::Bare(..) if is_closed => !self.parts.stands_alone(index),
                _ => part.is_surely_played() || part.ends_moves(),
            };
            if is_played {
                break;
            }
            is_closed |= self.closes_game(&part);
            index += 1;
        }
        index
    }

    pub fn closes_game(&self, part: &TypedPart) -> bool {
        match part.kind {
            PartKind::Result(result) => {
                self.is_result(result, part, GapPlace::End)
                    && matches!(result.stated, Stated::Result(_))
            }
            PartKind::GameTitle => self.last_played.is_some_and(|last| part.line > last.line),
            _ => false,
        }
    }

    fn goes_on(&mut self, gap: Range<usize>, next: TypedPart<'a>) -> bool {
        let Some(last) = self.last_played.filter(|_| self.game.has_moves()) else {
            return true;
        };
        let between = || self.parts.range(gap.clone());
        let is_closed = between().any(|part| self.closes_game(part));
        let has_title =
            between().any(|part| part.is_words() && part.line > last.line && part.line < next.line);
        let has_stores = between().any(|part| {
            part.as_result()
                .is_some_and(|result| self.is_result(result, part, GapPlace::End))
        });
        let has_slip = between().any(|part| matches!(part.kind, PartKind::Stray(stray) if stray.written.is_none() && !stray.is_explained));
        let is_first_number = match next.kind {
            PartKind::Number(number) => number == 1,
            PartKind::Bare(1, written) => {
                self.reading.has_bare_numbers && self.is_bare_number(1, written)
            }
            _ => false,
        };
        match next.kind {
            _ if is_first_number => !is_closed && self.goes_on_after_number_one(gap.end, has_title),
            PartKind::Number(_) | PartKind::TuzdykMark | PartKind::Score(_) => true,
            _ if is_closed => {
                self.board.number.is_some() && !self.board.is_row_full() && next.line == last.line
            }
            PartKind::Mistake(_) => true,
            PartKind::String => gap.is_empty() && self.goes_on_with_string(last, next),
            _ if matches!(last.kind, PartKind::String) => false,
            _ if self.board.number.is_some()
                && self.board.position.is_some()
                && !self.board.is_row_full() =>
            {
                true
            }
            PartKind::Bare(number, written) if self.is_bare_number(number, written) => true,
            _ if has_slip => true,
            _ if has_title || has_stores => self.board_says_it_goes_on(gap.end, next),
            _ => true,
        }
    }

    /// North's first move may repeat the number, and `11.` may have lost a digit.
    fn goes_on_after_number_one(&mut self, index: usize, has_title: bool) -> bool {
        let first_move = self
            .parts
            .next_played(index + 1)
            .and_then(|part| part.as_move());
        let is_norths = first_move
            .is_some_and(|written| written.mover.is_some() && self.board.allows([written]));
        if self.board.number == Some(1)
            && (self.board.due_number() == Some(1) || self.board.position.is_none())
        {
            return is_norths || (!has_title && self.board.position.is_some());
        }
        let number = self.parts.at(index);
        let is_beside = self.board.number == Some(1)
            && self
                .last_played
                .is_some_and(|last| last.line == number.line);
        if is_beside && !has_title {
            self.add_mistake("mistake-side-by-side", number);
            return true;
        }
        let here = self.board.without_number().reach(self.parts, index + 1);
        let anew = self.start.reach(self.parts, index);
        !here.meets_wrong_move && here.moves > anew.moves
    }

    fn goes_on_with_string(&mut self, last: TypedPart, next: TypedPart) -> bool {
        let is_long = last.text.len() >= WRAPPED_STRING.max(next.text.len());
        let is_wrapped =
            matches!(last.kind, PartKind::String) && (is_long || last.line == next.line);
        let Some(after) = self
            .board
            .after(moves_in_string(next.text))
            .filter(|_| is_wrapped)
        else {
            return is_wrapped && !self.start.allows(moves_in_string(next.text));
        };
        let has_been_wrapped = self.game.moves().count() > last.text.len();
        let ends_game = after
            .position
            .is_some_and(|position| position.ending(false).is_some());
        let could_be_game =
            next.text.len() >= SHORTEST_STRING && self.start.allows(moves_in_string(next.text));
        if could_be_game && !has_been_wrapped && !ends_game {
            self.add_mistake("mistake-one-game-or-two", next);
        }
        true
    }

    /// For moves with no numbers, after a title or after stores.
    fn board_says_it_goes_on(&mut self, index: usize, next: TypedPart) -> bool {
        let here = self.board.without_number().reach(self.parts, index).moves;
        let anew = self.start.reach(self.parts, index);
        if self.is_wrong() {
            // One mistake is to give one error, so only good evidence begins another game.
            return anew.moves < 2 || anew.meets_wrong_move || self.notation == Some(Notation::Pit);
        }
        if here == anew.moves && here > 0 {
            self.add_mistake("mistake-one-game-or-two", next);
        }
        here >= anew.moves
    }

    /// The rest of the gap is the next game's heading. A result belongs to the game on its line or in
    /// its paragraph, or else to the one that has none.
    fn end_of_own_text(&mut self, gap: Range<usize>) -> usize {
        let (Some(last), Some(next)) = (self.last_played, self.parts.get(gap.end)) else {
            return gap.end;
        };
        let parts = Vec::from_iter(self.parts.range(gap.clone()).copied());
        let is_result = |part: &TypedPart| {
            part.as_result()
                .is_some_and(|result| self.is_result(result, part, GapPlace::End))
        };
        let end_of_line = |from: usize, line| {
            from + parts[from..]
                .iter()
                .take_while(|part| part.line <= line)
                .count()
        };
        if last.line == next.line {
            let through_result = parts
                .iter()
                .position(is_result)
                .map_or(0, |index| index + 1);
            let remarks = parts[through_result..]
                .iter()
                .take_while(|part| !part.is_words());
            return gap.start + through_result + remarks.count();
        }
        let before_title = parts
            .iter()
            .take_while(|part| part.line == last.line || !matches!(part.kind, PartKind::GameTitle));
        let mut own = before_title
            .take_while(|part| part.line < next.line)
            .position(TypedPart::is_empty_line)
            .unwrap_or_else(|| {
                let is_attached = |part: &&TypedPart| {
                    part.line == last.line
                        || matches!(part.kind, PartKind::Remark | PartKind::Assessment)
                };
                parts.iter().take_while(is_attached).count()
            });
        let shows_end =
            |part: &TypedPart| matches!(part.kind, PartKind::Diagram) && self.is_shown_by(part);
        own = own.max(
            parts
                .iter()
                .rposition(shows_end)
                .map_or(0, |index| index + 1),
        );

        let Some(index) = (own..parts.len())
            .find(|&index| is_result(&parts[index]) && parts[index].line < next.line)
        else {
            return gap.start + own;
        };
        let (part, above) = (parts[index], &parts[own..index]);
        let wording = part.as_result().map(|result| result.wording);
        let has_result = self.has_result_above
            || self.game.tag("Result").is_some()
            || parts[..own].iter().any(is_result);
        let is_with_next = above.iter().any(TypedPart::is_empty_line)
            && !parts[index..].iter().any(TypedPart::is_empty_line);
        let is_under_title = above
            .iter()
            .any(|part| matches!(part.kind, PartKind::GameTitle));
        let is_own = match wording {
            _ if self.has_result_above || is_under_title => false,
            Some(Wording::Bare | Wording::Bracketed) if !above.iter().any(TypedPart::is_words) => {
                true
            }
            _ if is_with_next || parts[..own].iter().any(is_result) => false,
            Some(Wording::Announced) => true,
            _ if has_result => false,
            _ => {
                self.add_mistake("mistake-whose-result", part);
                true
            }
        };
        gap.start
            + if is_own {
                end_of_line(index, part.line)
            } else {
                own
            }
    }

    /// Those that no game follows, and a `Result` that closes the game's paragraph.
    fn take_tags_below(&mut self, first: usize) {
        let is_tag = |part: &TypedPart| matches!(part.kind, PartKind::Tag);
        let tags =
            Vec::from_iter((first..).map_while(|index| self.parts.get(index).filter(is_tag)));
        let end = first + tags.len();
        let is_last = (end..)
            .map_while(|index| self.parts.get(index))
            .all(|part| part.is_empty_line());
        let is_closing_result = matches!(tags[..], [only] if tag_syntax::parse(only.text, 0).is_some_and(|(tag, _)| tag.is("Result")))
            && self.index == first
            && self.parts.get(end).is_some_and(|part| part.is_empty_line());
        let has_own_tags = self.parts.range(0..self.index).any(is_tag);
        if tags.is_empty() || has_own_tags || !(is_last || is_closing_result) {
            return;
        }
        for index in self.index..first {
            self.keep(index, GapPlace::End);
        }
        self.index = first;
        for tag in tags
            .iter()
            .take_while(|tag| heading::add_tag(&mut self.game, tag))
        {
            self.index += 1;
            self.last_played = Some(*tag);
        }
        self.game.last_line = self.last_played.map_or(0, |last| last.line);
    }
}

/// Keeping what is there.
impl GameWalk<'_, '_> {
    pub fn keep_heading(&mut self, heading: &GameHeading) {
        self.weigh_strays(0..heading.length, GapPlace::Heading);
        for index in (0..heading.length).filter(|index| !heading.used.contains(index)) {
            self.keep(index, GapPlace::Heading);
        }
        self.has_result_above = !self.game.results.is_empty();
    }

    fn keep(&mut self, index: usize, place: GapPlace) {
        let part = self.parts.at(index);
        let TypedPart { text, line, .. } = part;
        match part.kind {
            PartKind::EmptyLine | PartKind::Stray(_) => return,
            PartKind::Tag => {}
            PartKind::Remark => self.game.add_remark(text, line),
            PartKind::Assessment => self.game.add_assessment(text, line),
            PartKind::Result(result) => self.keep_result(result, part, place),
            PartKind::Diagram if !self.is_shown_by(&part) => {
                self.add_mistake("mistake-diagram", part)
            }
            _ => self.game.add_comment(text, line),
        }
        let lines = if part.ends_moves() {
            0
        } else {
            text.matches('\n').count()
        };
        self.game.last_line = self.game.last_line.max(line + lines as u32);
    }

    fn is_shown_by(&self, diagram: &TypedPart) -> bool {
        self.board
            .position
            .is_none_or(|position| diagram::shows(diagram.text, &position))
    }

    /// Two numbers may also be a time, some ages, or the stores so far.
    fn is_result(&self, result: TypedResult, part: &TypedPart, place: GapPlace) -> bool {
        let is_beside_move = self.last_played.is_some_and(|last| last.line == part.line);
        let is_running =
            self.has_running_stores && (result.wording == Wording::Bracketed || is_beside_move);
        let Stated::Stores(stores) = result.stated else {
            return !(is_running && result.wording == Wording::Bracketed);
        };
        let board = self.board.position.filter(|_| place != GapPlace::Heading);
        let half_of_all = self
            .start
            .position
            .map_or(0, |start| u32::from(start.rules().pebbles()) / 2);
        let is_small = stores.0.iter().sum::<u32>() <= half_of_all;
        match result.wording {
            Wording::Announced => true,
            _ if is_running => false,
            _ if board.is_some_and(|board| are_stores_of(stores, &board)) => true,
            Wording::AmongWords if is_small && part.text.is_empty() => false,
            _ => !result.may_be_time,
        }
    }

    fn keep_result(&mut self, result: TypedResult, part: TypedPart, place: GapPlace) {
        let is_among_moves = place == GapPlace::AmongMoves;
        let is_beside_move = self.last_played.is_some_and(|last| last.line == part.line);
        let is_aside = result.wording == Wording::Bracketed
            || (is_beside_move && result.wording == Wording::Bare);
        self.has_running_stores |= is_among_moves
            && is_aside
            && !result.may_be_time
            && matches!(result.stated, Stated::Stores(_));
        match result.stated {
            _ if !self.is_result(result, &part, place) => {
                self.game.add_comment(part.text, part.line)
            }
            Stated::Stores(stores) if is_among_moves => {
                self.game.add(RecordItem::Stores(stores), part.line)
            }
            stated => {
                self.game.add_result(stated, part.line);
                if let Some(in_words) = result.in_words {
                    self.game.add_result(Stated::Result(in_words), part.line);
                }
            }
        }
    }
}
