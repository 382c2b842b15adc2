//! Two numbers with a dash or a colon between them, and results in their other forms.

use super::line::{LineParser, LinePlace};
use super::part::{PartKind, TypedResult, Wording};
use super::tokens::{Lexeme, TypedToken};
use super::vocabulary::{WordMeaning, meanings_in, result_in_words};
use crate::record::notation::WrittenMove;
use crate::record::results::Stated;
use crate::rules::Both;

/// On each side of a result, so many tokens may say whose it is.
const TOKENS_BESIDE_RESULT: usize = 16;

pub(super) struct NumberPair<'a> {
    numbers: [TypedToken<'a>; 2],
    has_colon: bool,
}

impl NumberPair<'_> {
    fn values(&self) -> [u32; 2] {
        self.numbers
            .map(|number| number.value().unwrap_or(u32::MAX))
    }

    fn widths(&self) -> [usize; 2] {
        self.numbers.map(|number| number.width())
    }

    pub fn stated(&self) -> Option<Stated> {
        let [south, north] = self.values();
        Stated::of_pair(south, north)
    }

    pub fn is_result(&self) -> bool {
        self.stated().is_some() && self.widths() != [2, 2]
    }
}

impl<'a> LineParser<'a, '_> {
    /// None in a longer chain, such as `3-9-1-5`.
    pub fn pair_at(&self, index: usize) -> Option<NumberPair<'a>> {
        let joint_at = |index: usize| match *self.tokens.get(index..index + 3)? {
            [first, joint, second] if first.lexeme == Lexeme::Digits => {
                let is_joint = joint.lexeme == Lexeme::Dash
                    || (joint.lexeme == Lexeme::Colon && joint.is_joined == second.is_joined);
                let ends_sentence = matches!(second.lexeme, Lexeme::Dotted | Lexeme::NorthsNumber)
                    && (second.is_joined || self.move_after(index + 2).is_none());
                (is_joint && (second.lexeme == Lexeme::Digits || ends_sentence))
                    .then_some([first, joint, second])
            }
            _ => None,
        };
        let [first, joint, second] = joint_at(index)?;
        let binds_as_much = |other: Option<[TypedToken; 3]>| {
            other.is_some_and(|[_, other, _]| other.is_joined || !joint.is_joined)
        };
        let has_zero = [first, second].iter().any(|number| number.digits() == "0");
        let follows_joint = binds_as_much(index.checked_sub(2).and_then(joint_at)) && !has_zero;
        (!follows_joint && !binds_as_much(joint_at(index + 2))).then_some(NumberPair {
            numbers: [first, second],
            has_colon: joint.lexeme == Lexeme::Colon,
        })
    }

    /// Tells whether the token in hand began a pair that means more than its two numbers.
    pub fn take_pair(&mut self) -> bool {
        let Some(pair) = self.pair_at(self.index) else {
            return false;
        };
        let last = self.index + 2;
        let [first, second] = pair.numbers.map(|number| number.digits());
        let has_mark = first.len() + second.len() > pair.widths().iter().sum()
            || self.lexeme_at(Some(last + 1)) == Some(Lexeme::Score);
        let is_dashed = pair.widths() == [1, 1] && !pair.has_colon;
        let is_numbered_row = self.place == LinePlace::Start
            && pair.widths() == [1, 2]
            && self.move_after(last).is_some();
        match pair.stated() {
            Some(stated) if !has_mark && !is_numbered_row => self.add_pair(stated, &pair),
            _ if is_dashed && !self.is_list_row => {
                self.index = last;
                self.take_move(WrittenMove::read(&format!("{first}-{second}")));
            }
            _ => return false,
        }
        true
    }

    fn add_pair(&mut self, stated: Stated, pair: &NumberPair) {
        let last = self.index + 2;
        let [south, north] = pair.values();
        let begins_words = self.place == LinePlace::Start && self.is_word_after(last);
        let is_in_words = self.is_in_words() || begins_words;
        let has_shape_of_moves =
            pair.widths() == [2, 2] || (pair.widths() == [1, 1] && !pair.has_colon);
        let mut result = self.result_up_to(last, stated);
        if !self.is_list_row {
            result.may_be_time =
                pair.has_colon && pair.widths()[1] == 2 && south < 60 && north < 60;
            result.as_moves =
                (has_shape_of_moves && !is_in_words).then_some(Both([south as u8, north as u8]));
        }
        if begins_words && result.wording == Wording::Bare && matches!(stated, Stated::Stores(_)) {
            result.wording = Wording::AmongWords;
        }
        self.add_result(result, last);
    }

    /// One that is a single token.
    pub fn take_result(&mut self, text: &str) {
        let Some(stated) = Stated::read(text) else {
            return self.add_to_words();
        };
        let mut result = self.result_up_to(self.index, stated);
        if self.token().lexeme == Lexeme::Variation && result.wording != Wording::Announced {
            result.wording = Wording::Bracketed;
            result.may_be_time = text
                .split_once(':')
                .is_some_and(|(_, seconds)| seconds.len() == 2 && seconds < "60");
        }
        self.add_result(result, self.index);
    }

    /// In a list they may stand in two columns.
    pub fn take_stores(&mut self, second: usize) {
        let [south, north] =
            [self.index, second].map(|index| self.tokens[index].value().unwrap_or_default());
        let stated = Stated::of_pair(south, north).unwrap_or(Stated::Stores(Both([south, north])));
        self.add_result(self.result_up_to(second, stated), second);
    }

    /// Of the tokens from the one in hand to `last`.
    fn result_up_to(&self, last: usize, stated: Stated) -> TypedResult {
        let words_in = |tokens: &mut dyn Iterator<Item = &TypedToken>| -> Vec<WordMeaning> {
            let is_no_move = |token: &&TypedToken| {
                !matches!(
                    token.lexeme,
                    Lexeme::Digits | Lexeme::Dotted | Lexeme::Comment
                )
            };
            let near = tokens.take(TOKENS_BESIDE_RESULT).take_while(is_no_move);
            near.flat_map(|token| meanings_in(token.text()).take(TOKENS_BESIDE_RESULT))
                .collect()
        };
        let mut words = words_in(&mut self.tokens[..self.index].iter().rev());
        let wording = if words.iter().any(|word| word.announces_result()) {
            Wording::Announced
        } else if self.is_in_words() {
            Wording::AmongWords
        } else {
            Wording::Bare
        };
        words.reverse();
        words.extend(words_in(&mut self.tokens[last + 1..].iter()));
        TypedResult {
            stated,
            wording,
            in_words: result_in_words(&words),
            as_moves: None,
            may_be_time: false,
        }
    }

    fn add_result(&mut self, result: TypedResult, last: usize) {
        let text = self.token().text_up_to(&self.tokens[last]);
        let is_commented_out = self.tokens[0].lexeme == Lexeme::LineComment && self.index > 1;
        let may_be_words = matches!(result.stated, Stated::Stores(_))
            && result.wording == Wording::AmongWords
            && !self.is_list_row;
        if is_commented_out {
            self.add_to_words();
        } else if may_be_words {
            // It may be a time or an age, so the words keep it.
            self.push(PartKind::Result(result), "");
            self.add_to_words();
        } else {
            self.add_text(PartKind::Result(result), text);
            let may_be_moves = result.as_moves.is_some()
                || result.may_be_time
                || result.wording == Wording::Bracketed;
            if self.place != LinePlace::Comment && !(may_be_moves && self.place == LinePlace::Moves)
            {
                self.place = LinePlace::Start;
            }
        }
        self.index = last;
    }
}
