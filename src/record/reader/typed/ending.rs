//! Where a typed game ends, and how much of the text after its last move is still its own.

use std::ops::Range;

use super::game::GameWalk;
use super::lists::WRAPPED_STRING;
use super::part::{PartKind, TypedPart, Wording};
use super::tokens::SHORTEST_STRING;
use crate::record::limits::MAX_TAGS;
use crate::record::notation::{Notation, moves_in_string};
use crate::record::tag_syntax;

impl GameWalk<'_, '_> {
    /// A result such as `1-0` does, and a title such as `Game 2`.
    pub fn closes_game(&self, part: &TypedPart) -> bool {
        let is_title = part.kind == PartKind::GameTitle && !self.is_beside_move(part);
        is_title || (part.states_outcome() && self.is_result(part))
    }

    /// Whether the move after some text is this game's. If it may be either's, that is noted as a mistake.
    pub fn goes_on(&mut self, between: Range<usize>) -> bool {
        let Some(next) = self.parts.get_in_game(between.end) else {
            return false;
        };
        let Some(last) = self.last_played.filter(|_| self.game.has_moves()) else {
            return true;
        };
        let has = |is_it: &dyn Fn(&TypedPart) -> bool| self.parts.range(between.clone()).any(is_it);
        let is_closed = has(&|part| self.closes_game(part));
        let has_stores = has(&|part| self.is_result(part));
        let has_title =
            has(&|part| part.is_words() && last.line < part.line && part.line < next.line);
        let has_typo = has(&|part| matches!(part.kind, PartKind::Stray(stray) if stray.is_typo()));
        let number = match next.kind {
            PartKind::Bare(number, written) if self.is_bare_number(number, written) => Some(number),
            _ => next.as_number(),
        };
        match next.kind {
            _ if number == Some(1) => {
                !is_closed && self.goes_on_after_number_one(between.end, has_title)
            }
            PartKind::Number(_) | PartKind::TuzdykMark | PartKind::Score(_) => true,
            _ if is_closed => self.board.is_row_open() && next.line == last.line,
            PartKind::Mistake(_) => true,
            PartKind::PitString => between.is_empty() && self.goes_on_with_string(last, next),
            _ if last.kind == PartKind::PitString => false,
            _ if self.board.is_row_open() || number.is_some() || has_typo => true,
            _ => !(has_title || has_stores) || self.goes_on_by_the_board(between.end),
        }
    }

    /// North's first move may repeat the number, and `11.` may have lost a digit.
    fn goes_on_after_number_one(&mut self, index: usize, has_title: bool) -> bool {
        let number = self.parts.at(index);
        let next = self.parts.next_played(index + 1);
        let named = next.and_then(|next| next.as_move().filter(|first| first.mover.is_some()));
        let names_mover = named.is_some() && self.board.allows(named);
        if self.board.number == Some(1) && !self.board.is_row_full() {
            return names_mover || (!has_title && self.board.is_row_open());
        }
        if self.board.number == Some(1) && self.is_beside_move(&number) {
            self.blame("mistake-side-by-side", number);
            return true;
        }
        let here = self.board.with_number(None).play_on(self.parts, index + 1);
        !here.meets_wrong_move && here.moves > self.start.play_on(self.parts, index).moves
    }

    fn goes_on_with_string(&mut self, last: TypedPart, next: TypedPart) -> bool {
        let is_long = last.text.len() >= WRAPPED_STRING.max(next.text.len());
        if last.kind != PartKind::PitString || !(is_long || last.line == next.line) {
            return false;
        }
        let pits = || moves_in_string(next.text);
        let could_be_game = next.text.len() >= SHORTEST_STRING && self.start.allows(pits());
        let Some(end) = self.board.after(pits()).and_then(|after| after.position) else {
            return !could_be_game;
        };
        let has_gone_on = self.game.moves().count() > last.text.len();
        if could_be_game && !has_gone_on && end.ending(false).is_none() {
            self.blame("mistake-one-game-or-two", next);
        }
        true
    }

    /// For moves with no numbers, after a title or after stores.
    fn goes_on_by_the_board(&mut self, index: usize) -> bool {
        let here = self.board.with_number(None).play_on(self.parts, index);
        let anew = self.start.play_on(self.parts, index);
        if self.is_wrong() {
            // One mistake is to give one error, so only good evidence begins another game.
            return anew.moves < 2 || anew.meets_wrong_move || self.notation == Some(Notation::Pit);
        }
        if here.moves == anew.moves && here.moves > 0 {
            self.blame("mistake-one-game-or-two", self.parts.at(index));
        }
        here.moves >= anew.moves
    }

    /// The rest of that text is the next game's heading.
    pub fn end_of_own_text(&mut self, between: Range<usize>) -> usize {
        let mut parts = Vec::from_iter(self.parts.range(between.clone()).copied());
        let unplayed = self.unplayed_game_in(&parts);
        let Some(next) = unplayed.or(self.parts.get(between.end)) else {
            return between.end;
        };
        let own = if self.is_beside_move(&next) {
            let result = parts.iter().position(|part| self.is_result(part));
            end_of_run(&parts, result.unwrap_or(0), |part| !part.is_words())
        } else {
            parts.retain(|part| part.line < next.line);
            let paragraph = self.own_paragraph(&parts);
            let result_end = self.end_of_own_result(&parts, paragraph);
            result_end.unwrap_or(paragraph)
        };
        let tags_end = self.end_of_own_tags(between.end, own == between.len());
        tags_end
            .filter(|_| unplayed.is_none())
            .unwrap_or(between.start + own)
    }

    /// The `+/-` of a bulletin's next pair of players.
    fn unplayed_game_in<'a>(&self, parts: &[TypedPart<'a>]) -> Option<TypedPart<'a>> {
        let is_own = |part: &TypedPart| !part.is_empty_line() && !self.closes_game(part);
        let names = end_of_run(parts, end_of_run(parts, 0, is_own), |part| !part.is_words());
        parts[names..]
            .iter()
            .copied()
            .find(TypedPart::says_not_played)
    }

    /// Up to an empty line or the next game's title, but with any diagram of the game's end.
    fn own_paragraph(&self, parts: &[TypedPart]) -> usize {
        let title = end_of_run(parts, 0, |part| {
            part.kind != PartKind::GameTitle || self.is_beside_move(part)
        });
        let paragraph = parts[..title].iter().position(TypedPart::is_empty_line);
        let attached = end_of_run(parts, 0, |part| {
            self.is_beside_move(part)
                || matches!(part.kind, PartKind::Remark | PartKind::Assessment)
        });
        let diagram = parts.iter().rposition(|part| self.is_shown_by(part));
        let diagram_end = diagram.map_or(0, |index| index + 1);
        paragraph.unwrap_or(attached).max(diagram_end)
    }

    /// A result beyond the game's own paragraph belongs to the game in its paragraph, or to the one that has none.
    fn end_of_own_result(&mut self, parts: &[TypedPart], paragraph: usize) -> Option<usize> {
        let index = (paragraph..parts.len()).find(|&index| self.is_result(&parts[index]))?;
        let (part, above, below) = (parts[index], &parts[paragraph..index], &parts[index..]);
        let has_empty_line = |parts: &[TypedPart]| parts.iter().any(TypedPart::is_empty_line);
        let has_result_below = parts[..paragraph].iter().any(|part| self.is_result(part));
        match part.as_result()?.wording {
            _ if self.has_result_above || above.iter().any(|part| self.closes_game(part)) => {
                return None;
            }
            // `1-0`, some lines below the last move.
            Wording::Alone | Wording::Bracketed if !above.iter().any(TypedPart::is_words) => {}
            // `Aida - Bolat 1-0`, right above the next game.
            _ if has_result_below || (has_empty_line(above) && !has_empty_line(below)) => {
                return None;
            }
            Wording::Announced => {}
            _ if self.game.tag("Result").is_some() => return None,
            _ => self.blame("mistake-whose-result", part),
        }
        Some(end_of_run(parts, index, |later| later.line <= part.line))
    }

    /// A game with no tags above it has those that no game follows, and a `Result` that closes its paragraph.
    fn end_of_own_tags(&mut self, first: usize, is_adjacent: bool) -> Option<usize> {
        let is_tag = |part: &TypedPart| part.kind == PartKind::Tag;
        let (tag, _) = tag_syntax::parse(self.parts.get(first).filter(is_tag)?.text, 0)?;
        let tags =
            (first..first + MAX_TAGS).map_while(|index| self.parts.get(index).filter(is_tag));
        let count = tags.count();
        let mut after = (first + count..).map_while(|index| self.parts.get(index));
        let is_paragraph_over = after.next().is_none_or(|part| part.is_empty_line());
        let closes_paragraph = count == 1 && tag.is("Result") && is_adjacent;
        let is_own =
            is_paragraph_over && (closes_paragraph || after.all(|part| part.is_empty_line()));
        (is_own && !self.parts.range(0..first).any(is_tag)).then_some(first + count)
    }
}

/// The index of the first part from `first` on that is not in the run.
fn end_of_run(parts: &[TypedPart], first: usize, is_in_run: impl Fn(&TypedPart) -> bool) -> usize {
    let run = parts[first..].iter().take_while(|part| is_in_run(part));
    first + run.count()
}
