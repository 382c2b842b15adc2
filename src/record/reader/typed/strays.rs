//! Numbers among words. One is a mistake wherever the game could have had it as a move.

use std::ops::Range;

use super::between::TextPlace;
use super::game::GameWalk;
use super::part::{PartKind, StrayNumber, TypedPart};
use crate::basics::complaint::Complaint;
use crate::record::limits::MAX_LOOSE_NUMBERS;
use crate::record::notation::Notation;

const NUMBERS_IN_A_ROW: usize = 5;

/// A stray number, and the word beside it.
#[derive(Clone, Copy)]
struct StrayInText<'a> {
    stray: StrayNumber,
    word: TypedPart<'a>,
}

impl GameWalk<'_, '_> {
    pub fn weigh_strays(&mut self, between: Range<usize>, place: TextPlace) {
        let mut strays: Vec<StrayInText> = Vec::new();
        // After a game's result or its paragraph, they are less and less likely to be its moves.
        let (mut is_closed, mut is_apart) = (false, place == TextPlace::Heading);
        for index in between.clone() {
            let part = self.parts.at(index);
            if place == TextPlace::End {
                is_closed |= part.states_outcome() && self.is_result(&part);
                is_apart |= part.is_empty_line();
            }
            let (mut stray, word) = match part.kind {
                PartKind::Stray(stray) => (stray, part),
                PartKind::LeadingDigits(stray) => {
                    (stray, self.parts.get(index + 1).unwrap_or(part))
                }
                _ => continue,
            };
            if strays.len() == MAX_LOOSE_NUMBERS {
                return self.blame("mistake-too-many-numbers", part);
            }
            // The one before it may be its move number, with no dot.
            let before = strays.last().and_then(|before| before.stray.written);
            let number = before.and_then(|written| written.to_string().parse().ok());
            stray.number = stray.number.or(number.filter(|_| self.board.is_row_full()));
            let found = StrayInText { stray, word };
            strays.push(found);
            let is_doubtful = !is_closed && self.could_be_move(found, is_apart, place, between.end);
            if let Some(doubtful) = self.hidden_game(&strays).or(is_doubtful.then_some(found)) {
                return self.doubt(doubtful);
            }
        }
    }

    /// A chat may hold a whole game with a name before each move, and a row of numbers is hardly
    /// anything but moves. Gives the first of them.
    fn hidden_game<'a>(&self, strays: &[StrayInText<'a>]) -> Option<StrayInText<'a>> {
        let last = strays.last()?;
        let notation = last.stray.written?.notation();
        let is_alike = |other: &&StrayInText| {
            let written = other.stray.written.filter(|_| !other.stray.is_explained);
            written.is_some_and(|each| each.notation() == notation)
        };
        let latest = strays.iter().rev().take(NUMBERS_IN_A_ROW);
        let alike = Vec::from_iter(latest.take_while(is_alike));
        let is_one_row = |first: &StrayInText| first.word.line == last.word.line;
        let first = match alike[..] {
            [.., first] if alike.len() == NUMBERS_IN_A_ROW && is_one_row(first) => first,
            [second, first, ..] if notation.has_landing() && first.stray.number.is_none() => {
                let moves = [first.stray.written?, second.stray.written?];
                self.start.allows(moves).then_some(first)?
            }
            _ => return None,
        };
        Some(*first)
    }

    /// `next` is the index of the part after all these words.
    fn could_be_move(
        &mut self,
        found: StrayInText,
        is_apart: bool,
        place: TextPlace,
        next: usize,
    ) -> bool {
        let StrayInText { stray, word } = found;
        let next_played = self.parts.next_played(next);
        let is_suspect = !stray.is_explained && !is_apart;
        let Some(written) = stray.written else {
            let has_no_game = place == TextPlace::Heading && next_played.is_none();
            return is_suspect || (has_no_game && !stray.is_explained);
        };
        let next_move = next_played.and_then(|part| part.as_move());
        let notation = self.notation.or(next_move.map(|each| each.notation()));
        let is_above_game =
            place != TextPlace::AmongMoves && next_played.is_some() && !self.is_beside_move(&word);
        // Any digit could be a pit, so `Round 3` has to be taken at its word.
        let is_trusted = is_above_game
            && stray.is_explained
            && stray.number.is_none()
            && notation == Some(Notation::Pit);
        let is_above_first_number =
            place == TextPlace::Heading && is_above_game && next_move.is_none();
        let is_unlike_moves = notation.is_some_and(|notation| notation != written.notation());
        let has_own_number = stray.number == self.board.due_number();
        let number = self.board.number.filter(|_| !has_own_number);
        let board = self.board.with_number(number);
        match board.after([written]) {
            _ if is_trusted || is_above_first_number || is_unlike_moves => false,
            // `58 better was 45`, even if 45 is not legal.
            None => is_suspect,
            Some(_) if !stray.is_explained || place == TextPlace::End => true,
            Some(_) if next_played.is_none() => stray.number.is_some(),
            // `Round 21`, only if the next moves would fit after 21 too.
            Some(after) => !after.play_on(self.parts, next).meets_wrong_move,
        }
    }

    fn doubt(&mut self, StrayInText { stray, word }: StrayInText) {
        let complaint = match stray.written {
            Some(written) => Complaint::new("mistake-move-or-words").with("move", written),
            None => Complaint::new("mistake-no-move"),
        };
        self.game
            .add_mistake(complaint.quoting(word.text), word.line);
    }
}
