//! A row of a list: a whole game as one string of pits, perhaps with its stores and its players.

use super::line::{LineParser, LinePlace};
use super::part::PartKind;
use super::tokens::{Lexeme, SHORTEST_STRING};
use crate::record::notation::counts_on;
use crate::record::results::Stated;
use crate::rules::Both;

/// A line of pits that is so long may have been broken by an editor.
pub const WRAPPED_STRING: usize = 30;
/// After a word, fewer digits are more likely an id than a game.
const LONGEST_ID: usize = 11;

impl LineParser<'_, '_> {
    /// Among numbered moves, a long number is a typo.
    pub fn holds_string(&self) -> bool {
        let rules_it_out = |distance: isize| {
            let token = self.token(distance);
            let goes_on = || token.value() > 1 && counts_on(self.memory.last_number, token.value());
            let is_move_number = token.has_dot() && (self.is_move(distance + 1) || goes_on());
            is_move_number || token.lexeme == Lexeme::LineComment
        };
        let distances = 0..self.tokens.len() as isize;
        distances
            .take_while(|&each| !rules_it_out(each))
            .any(|each| self.is_string(each))
    }

    fn is_string(&self, distance: isize) -> bool {
        let (before, token) = (self.token(distance - 1), self.token(distance));
        if self.memory.has_long_string && before.lexeme == Lexeme::End && token.width > 0 {
            let has_own_string = self.tokens[1..]
                .iter()
                .any(|later| later.width >= SHORTEST_STRING);
            return !has_own_string && self.pair_at(distance).is_none();
        }
        let is_named = before.is_label() || (before.is_word() && token.spacing() == " ");
        let next = self.token(distance + 1);
        let has_result = next.width > 0 || next.lexeme == Lexeme::Result;
        let is_id = is_named && token.width <= LONGEST_ID && !has_result;
        token.lexeme == Lexeme::Letters || (token.width >= SHORTEST_STRING && !is_id)
    }

    pub fn take_in_list_row(&mut self) {
        let [is_short, is_next_short, is_third_short] =
            [0, 1, 2].map(|distance| (1..=3).contains(&self.token(distance).width));
        let follows_string = self
            .parts
            .last()
            .is_some_and(|last| last.kind == PartKind::PitString);
        if self.is_string(0) {
            self.add(PartKind::PitString);
            self.place = LinePlace::Start;
            let is_last = self.token(1).lexeme == Lexeme::End;
            self.memory.has_long_string = is_last && self.token(0).width >= WRAPPED_STRING;
        } else if self.take_pair() {
            // It is the row's result.
        } else if is_short && is_next_short && !is_third_short {
            let [south, north] = [0, 1].map(|distance| self.token(distance).value());
            let stated = Stated::of_pair(south, north);
            self.add_result(
                self.result(stated.unwrap_or(Stated::Stores(Both([south, north]))), 1),
                1,
            );
        } else if is_short && follows_string && !self.is_in_words() {
            self.add(PartKind::Mistake("mistake-apart-from-string"));
        } else {
            self.take_word();
        }
    }
}
