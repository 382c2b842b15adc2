//! Two numbers with a dash or a colon between them, and results in their other forms.

use super::line::{LineParser, LinePlace};
use super::part::{PartKind, TypedResult, Wording};
use super::tokens::Lexeme;
use super::vocabulary::{WordMeaning, meanings_in, result_in_words};
use crate::record::results::{DASHES, Stated};
use crate::rules::Both;

/// On each side of a result, so many tokens may say whose it is.
const TOKENS_BESIDE_RESULT: usize = 12;

/// What stands between the two numbers.
#[derive(Clone, Copy)]
pub struct PairJoint {
    is_colon: bool,
    has_spaces: bool,
}

/// Or seconds.
pub fn are_minutes(digits: &str) -> bool {
    digits.len() == 2 && digits < "60"
}

impl LineParser<'_, '_> {
    fn joint_after(&self, distance: isize) -> Option<PairJoint> {
        let (first, second) = (self.token(distance), self.token(distance + 1));
        if first.width == 0 {
            return None;
        }
        let sign = second.spacing().trim();
        let has_spaces = sign != second.spacing();
        let is_dash = sign.strip_prefix(DASHES) == Some("") || sign == "→";
        let is_colon = matches!(second.spacing(), ":" | "：" | " : ");
        let ends_sentence = second.has_dot() && !(has_spaces && self.is_move(distance + 2));
        let is_announced = self.token(distance - 1).means(WordMeaning::Result)
            && sign.len() <= 1
            && Stated::of_pair(first.value(), second.value()).is_some();
        let has_numbers = second.width > 0 || ends_sentence;
        (has_numbers && (is_dash || is_colon || is_announced)).then_some(PairJoint {
            is_colon,
            has_spaces,
        })
    }

    /// None in a longer chain, such as `3-9-1-5`. No pit is 0, so `4 - 1 - 0` ends in a pair.
    pub fn pair_at(&self, distance: isize) -> Option<PairJoint> {
        let joint = self.joint_after(distance)?;
        let binds = |other: Option<PairJoint>| {
            other.is_some_and(|other| joint.has_spaces || !other.has_spaces)
        };
        let has_zero = [0, 1]
            .map(|each| self.token(distance + each).value())
            .contains(&0);
        let follows_joint = binds(self.joint_after(distance - 1)) && !has_zero;
        (!follows_joint && !binds(self.joint_after(distance + 1))).then_some(joint)
    }

    /// As `1-0` or `2:0` is.
    pub fn is_result_pair(&self, distance: isize) -> bool {
        let [south, north] = [0, 1].map(|each| self.token(distance + each).value());
        let is_result = matches!(Stated::of_pair(south, north), Some(Stated::Result(_)));
        is_result && self.pair_at(distance).is_some()
    }

    /// Tells whether the token in hand began a pair that means more than its two numbers.
    pub fn take_pair(&mut self) -> bool {
        let Some(PairJoint { is_colon, .. }) = self.pair_at(0) else {
            return false;
        };
        let texts = [0, 1].map(|distance| self.token(distance).plain_text());
        // No result is written as `2:00`.
        if is_colon && texts[1].len() == 2 && texts[1].starts_with('0') {
            self.index += 1;
            return true;
        }
        let widths = texts
            .clone()
            .map(|text| text.matches(char::is_numeric).count());
        let is_dashed = widths == [1, 1] && !is_colon;
        let has_mark =
            texts.concat().len() > widths[0] + widths[1] || self.token(2).lexeme == Lexeme::Score;
        let is_numbered_row = self.place == LinePlace::Start && widths == [1, 2] && self.is_move(2);
        let [south, north] = [0, 1].map(|distance| self.token(distance).value());
        let Some(stated) = Stated::of_pair(south, north).filter(|_| !has_mark && !is_numbered_row)
        else {
            if is_dashed {
                if !self.is_in_words() {
                    self.end_words();
                    self.words_from += 1;
                }
                self.index += 1;
                self.take_move(&texts.join("-"));
            }
            return is_dashed;
        };
        let mut result = self.result(stated, 1);
        let begins_words = self.place == LinePlace::Start && self.is_prose(2);
        let may_be_moves = (is_dashed || widths == [2, 2]) && !self.is_in_words() && !begins_words;
        if !self.is_list_row {
            result.may_be_time = is_colon && south < 60 && are_minutes(&texts[1]);
            result.as_moves = may_be_moves.then_some(Both([south as u8, north as u8]));
        }
        if begins_words && matches!(stated, Stated::Stores(_)) {
            result.wording = Wording::AmongWords;
        }
        self.add_result(result, 1);
        true
    }

    /// One that is a single token.
    pub fn take_result(&mut self, text: &str) {
        let Some(stated) = Stated::read(text).filter(|_| text != "*" || !self.is_in_words()) else {
            return self.take_word();
        };
        let mut result = self.result(stated, 0);
        if self.token(0).lexeme == Lexeme::Variation && result.wording != Wording::Announced {
            result.may_be_time = text
                .split_once(':')
                .is_some_and(|(_, last)| are_minutes(last));
            result.wording = Wording::Bracketed;
        }
        self.add_result(result, 0);
    }

    /// Of the tokens from the one in hand up to the distance `last`.
    pub fn result(&self, stated: Stated, last: isize) -> TypedResult {
        let words_from = |first: isize, step: isize| -> Vec<WordMeaning> {
            let near =
                (0..TOKENS_BESIDE_RESULT as isize).map(|count| self.token(first + step * count));
            let prose = near.take_while(|token| {
                token.is_word() || matches!(token.lexeme, Lexeme::Variation | Lexeme::Letter)
            });
            prose
                .flat_map(|token| meanings_in(token.text()).take(TOKENS_BESIDE_RESULT))
                .collect()
        };
        let mut words = words_from(-1, -1);
        let wording = match words.iter().any(|word| word.announces_result()) {
            true => Wording::Announced,
            false if self.is_in_words() => Wording::AmongWords,
            false => Wording::Alone,
        };
        words.reverse();
        words.extend(words_from(last + 1, 1));
        TypedResult {
            stated,
            wording,
            in_words: result_in_words(&words),
            as_moves: None,
            may_be_time: false,
        }
    }

    pub fn add_result(&mut self, result: TypedResult, last: isize) {
        // A whole game may be commented out, or its tag.
        let is_of_game = self.number_in_words.is_some() || self.token(0).spacing().contains('"');
        let is_commented_out = self.tokens[0].lexeme == Lexeme::LineComment && is_of_game;
        let is_of_match = (1..=3).any(|distance| self.token(-distance).means(WordMeaning::Match));
        let are_stores = matches!(result.stated, Stated::Stores(_));
        if are_stores && result.wording == Wording::AmongWords && !self.is_list_row {
            // It may be a time or some ages, so the words keep it.
            self.push(PartKind::Result(result), "");
            self.take_word();
        } else if !is_commented_out && !is_of_match {
            let (first, last_token) = (self.token(0), self.token(last));
            let length =
                first.onwards().len() - last_token.onwards().len() + last_token.text().len();
            // The word `Result` alone says no more than the result.
            if self.words_from + 1 == self.index && self.token(-1).means(WordMeaning::Result) {
                self.words_from += 1;
            }
            self.add_text(PartKind::Result(result), &first.onwards()[..length]);
            self.words_from += last as usize;
            let is_aside = result.may_be_time || result.wording == Wording::Bracketed;
            let stays_in_moves =
                self.place == LinePlace::Moves && (is_aside || result.as_moves.is_some());
            if self.place != LinePlace::Comment && !stays_in_moves {
                self.place = LinePlace::Start;
            }
        }
        self.index += last as usize;
    }
}
