//! Numbers among words. One is a mistake wherever the game could have had it as a move.

use std::ops::Range;

use super::game::GameWalk;
use super::gaps::GapPlace;
use super::part::{PartKind, StrayNumber, TypedPart};
use super::tokens::SHORTEST_STRING;
use crate::basics::complaint::Complaint;
use crate::record::limits::MAX_LOOSE_NUMBERS;
use crate::record::notation::{Notation, WrittenMove};

/// With the word beside it.
type StrayInText<'a> = (StrayNumber, TypedPart<'a>);

impl GameWalk<'_, '_> {
    pub fn weigh_strays(&mut self, gap: Range<usize>, place: GapPlace) {
        let mut strays: Vec<StrayInText> = Vec::new();
        let mut is_among_moves = place != GapPlace::Heading;
        let mut is_closed = false;
        for index in gap.clone() {
            let part = self.parts.at(index);
            let (mut stray, word) = match part.kind {
                PartKind::Stray(stray) => (stray, part),
                PartKind::Leading(written) => (
                    StrayNumber::unexplained(written),
                    self.parts.get(index + 1).unwrap_or(part),
                ),
                _ => {
                    is_closed |= place == GapPlace::End
                        && part.as_result().is_some()
                        && self.closes_game(&part);
                    is_among_moves &= !(place == GapPlace::End && part.is_empty_line());
                    continue;
                }
            };
            if strays.len() == MAX_LOOSE_NUMBERS {
                return self.add_mistake("mistake-too-many-numbers", part);
            }
            // The one before it may be its move number, with no dot.
            let before = strays
                .last()
                .and_then(|(before, _)| before.written?.to_string().parse().ok());
            stray.number =
                stray.number.or(before
                    .filter(|_| before == self.board.due_number() && self.board.is_row_full()));
            strays.push((stray, word));
            if let Some(first) = self.hidden_game(&strays) {
                return self.doubt(first);
            }
            if !is_closed && self.could_be_move((stray, word), is_among_moves, place, gap.end) {
                return self.doubt((stray, word));
            }
        }
    }

    /// A chat may hold a whole game with a name before each move, and a row of numbers is hardly
    /// anything but moves. Gives the first of them.
    fn hidden_game<'a>(&self, strays: &[StrayInText<'a>]) -> Option<StrayInText<'a>> {
        let last = |count: usize| {
            let last = &strays[strays.len().checked_sub(count)?..];
            let moves = last.iter().map(|(stray, _)| {
                stray
                    .written
                    .filter(|_| !stray.is_explained && stray.number.is_none())
            });
            Some((last[0], moves.collect::<Option<Vec<_>>>()?))
        };
        let opening = last(2).filter(|(_, moves)| {
            moves[0].notation().has_landing()
                && moves[1].notation().has_landing()
                && self.start.allows(moves.clone())
        });
        let line = strays.last()?.1.line;
        let row = last(SHORTEST_STRING).filter(|((_, first), moves)| {
            first.line == line
                && moves
                    .iter()
                    .all(|written| written.notation() == moves[0].notation())
        });
        opening.or(row).map(|(first, _)| first)
    }

    /// `next` is the index of the part after the gap.
    fn could_be_move(
        &mut self,
        (stray, word): StrayInText,
        is_among_moves: bool,
        place: GapPlace,
        next: usize,
    ) -> bool {
        let next_played = self.parts.next_played(next);
        let is_suspect = !stray.is_explained
            && (is_among_moves || (self.last_played.is_none() && next_played.is_none()));
        let Some(written) = stray.written else {
            return is_suspect;
        };
        let first_move = next_played.and_then(|part| part.as_move());
        let notation = self
            .notation
            .or(first_move.as_ref().map(WrittenMove::notation));
        let is_over_game = place != GapPlace::AmongMoves
            && next_played.is_some()
            && self.last_played.is_none_or(|last| last.line < word.line);
        // No move stands before the first number. Any digit could be a pit, so `Round 3` has to be taken at its word.
        if (place == GapPlace::Heading && next_played.is_some() && first_move.is_none())
            || (is_over_game
                && stray.is_explained
                && stray.number.is_none()
                && notation == Some(Notation::Pit))
            || notation.is_some_and(|notation| notation != written.notation())
        {
            return false;
        }
        let board = if stray.number == self.board.due_number() {
            self.board.without_number()
        } else {
            self.board
        };
        match board.after([written]) {
            _ if is_suspect && is_among_moves => true,
            None => false,
            Some(_) if !stray.is_explained || place == GapPlace::End => true,
            Some(after) => next_played.is_some() && !after.reach(self.parts, next).meets_wrong_move,
        }
    }

    fn doubt(&mut self, (stray, word): StrayInText) {
        let complaint = match stray.written {
            Some(written) => Complaint::new("mistake-move-or-words").with("move", written),
            None => Complaint::new("mistake-no-move"),
        };
        self.game
            .add_mistake(complaint.quoting(word.text), word.line);
    }
}
