//! Reads a [`Pair`] as a result, a time, a move with a dash, or two moves.

use super::Parser;
use super::header::Column;
use super::pair::Pair;
use crate::record::notation::{Notation, WrittenMove};
use crate::record::reader::pending_result::Wording;
use crate::record::reader::pending_text::Explanation;
use crate::record::reader::progress::{GameStage, MoveStyle};
use crate::record::reader::token::{Joint, Numeral, NumeralSuffix, Token, TokenKind};
use crate::record::reader::vocabulary::WordMeaning;
use crate::record::results::Stated;
use crate::record::written::{NumberShape, OtherReading};

/// Of a pair that is no `1-0`.
pub enum PairRole {
    /// `10-12` among words, or `14:30` anywhere.
    Remark,
    /// `7-6`
    OneMove(WrittenMove),
    /// `32:98`
    TwoMoves,
    /// A last `11-54`.
    StoresOrMoves(Stated, Vec<WrittenMove>),
    Stores(Stated),
}

impl Parser<'_> {
    /// The pair that begins with this numeral.
    pub(super) fn pair_from(&self, first: Numeral) -> Option<Pair> {
        let second = self.ahead.numeral_on_line(0)?;
        let joint = self.ahead.joint(0);
        let pair = Pair {
            first,
            second,
            joint,
        };
        // `Result;1;0` needs no dash.
        let is_joined = joint > Joint::Apart || self.line.word_before == Some(WordMeaning::Result);
        let is_bare =
            first.ending == NumeralSuffix::Bare && second.ending != NumeralSuffix::Ordinal;
        (is_joined && is_bare && !self.is_in_chain(pair) && !self.ends_in_move_number(pair))
            .then_some(pair)
    }

    /// As `44 - 1` is in `44 - 1-0`, and `9-1` in `3-9-1-5`.
    fn is_in_chain(&self, pair: Pair) -> bool {
        let goes_on = self.ahead.joint(1).binds_as_tightly_as(pair.joint)
            && self.ahead.numeral_on_line(1).is_some();
        let follows_on =
            self.site.joint.binds_as_tightly_as(pair.joint) && self.line.word_before.is_none();
        goes_on || (follows_on && !pair.has_zero())
    }

    /// `Game 1: 1. 32` and `98 - 2. 11`
    fn ends_in_move_number(&self, pair: Pair) -> bool {
        let number = pair.second.value;
        let is_next = self.progress().is_next(number) && !pair.has_zero();
        let leads_row = is_next || (number > 0 && self.ahead.is_move_on_line(1));
        pair.second.is_dotted() && !pair.joint.is_tight() && leads_row
    }

    fn is_before_next_number(&self) -> bool {
        let next = self.ahead.get(1).and_then(Token::numeral);
        next.is_some_and(|next| self.progress().is_next(next.value))
    }

    fn is_before_more_moves(&self) -> bool {
        self.ahead.is_move(1) || self.is_before_next_number()
    }
}

/// `1-0`, `2:0` and `1-1`.
impl Parser<'_> {
    pub(super) fn as_points(&self, pair: Pair) -> Option<Stated> {
        let stated = pair
            .stated()
            .filter(|stated| matches!(stated, Stated::Result(_)))?;
        let is_something_else = if self.is_in_prose() {
            // `Round 1: 1 September`
            self.ahead.meaning_on_line(1) == Some(WordMeaning::Unit) && !pair.has_zero()
        } else {
            let is_before_mark = matches!(
                self.ahead.kind_on_line(1),
                Some(TokenKind::Score(_) | TokenKind::TuzdykMark)
            );
            is_before_mark || self.stands_among_moves(pair)
        };
        (!is_something_else && pair.second.ending != NumeralSuffix::Tuzdyk).then_some(stated)
    }

    fn stands_among_moves(&self, pair: Pair) -> bool {
        let progress = self.progress();
        let is_dashed_game = progress.is_in(Notation::Dashed);
        if !progress.awaits_move() {
            false
        } else if pair.has_zero() {
            // A last stone in the home.
            is_dashed_game && pair.first.value > 0 && self.is_before_more_moves()
        } else if progress.is_row_empty() && !progress.is_in(Notation::Digits) {
            true
        } else if progress.is_in(Notation::Pit) {
            self.ahead.is_move_on_line(1) || self.is_before_next_number()
        } else {
            (is_dashed_game || progress.is_row_short()) && self.is_before_more_moves()
        }
    }

    /// After moves with dashes, a last `1-1` may be one more.
    pub(super) fn read_points(&mut self, pair: Pair, stated: Stated) {
        self.skip();
        let progress = self.progress();
        let as_move = pair
            .as_one_move()
            .filter(|_| progress.is_in(Notation::Dashed));
        let follows_move = progress.awaits_move() && self.line.has_moves && !self.is_in_prose();
        match as_move {
            Some(written) if follows_move && !pair.has_zero() => {
                return self.report_result(stated, OtherReading::Moves(vec![written]));
            }
            Some(written) => self.report_stray(NumberShape::Move(written), Explanation::Form),
            // Among pits alone, `then 1-1` may be two of them.
            None if self.is_in_prose() && !pair.has_zero() => self.report_both_as_stray(pair),
            None => {}
        }
        self.report_result(stated, OtherReading::Nothing);
    }
}

/// Any other pair.
impl Parser<'_> {
    /// None if its numerals are better read one by one.
    pub(super) fn role_of_pair(&self, pair: Pair) -> Option<PairRole> {
        let progress = self.progress();
        if self.is_among_words() {
            // The colon of `Game 2: 32 98` joins nothing.
            let ends_label = pair.joint == Joint::SpacedColon
                && self.line.word_before.is_some_and(WordMeaning::is_label);
            return (!ends_label).then_some(PairRole::Remark);
        }
        if let Some(written) = pair.as_one_move() {
            return Some(PairRole::OneMove(written));
        }
        let may_be_last_moves = progress.is_unnumbered()
            && pair.first.digits == 2
            && progress.style != Some(MoveStyle::String);
        match (pair.as_two_moves(), pair.stated()) {
            (Some(_), _) if self.is_in_place_of_moves(pair) => Some(PairRole::TwoMoves),
            _ if pair.is_time() && !(may_be_last_moves && progress.joins_moves) => {
                Some(PairRole::Remark)
            }
            (Some(moves), Some(stated)) if may_be_last_moves => {
                Some(PairRole::StoresOrMoves(stated, moves))
            }
            (Some(_), None) => Some(PairRole::TwoMoves),
            (_, Some(stated)) if !self.ahead.is_move_on_line(1) => Some(PairRole::Stores(stated)),
            _ => None,
        }
    }

    fn is_among_words(&self) -> bool {
        let leads_title = self.site.starts_line()
            && self.ahead.meaning_on_line(1).is_some()
            && !self.progress().is_row_short();
        self.is_in_prose() || leads_title || self.column() == Some(Column::Other)
    }

    fn is_in_place_of_moves(&self, pair: Pair) -> bool {
        let progress = self.progress();
        if progress.is_row_empty() {
            true
        } else if progress.is_unnumbered() {
            self.ahead.is_move_on_line(1) || (progress.joins_moves && self.ahead.is_move(1))
        } else if pair.is_time() {
            false
        } else if progress.stage == GameStage::Between {
            let is_over_string = matches!(
                self.ahead.get(1).map(|next| &next.kind),
                Some(TokenKind::Digits(_))
            );
            (progress.style.is_none() && !is_over_string) || self.ahead.is_move(1)
        } else {
            self.is_before_next_number()
        }
    }

    pub(super) fn read_pair(&mut self, pair: Pair, role: PairRole) {
        match role {
            PairRole::Remark => self.read_pair_in_remark(pair),
            PairRole::OneMove(written) => self.read_dashed(pair, written),
            PairRole::TwoMoves => self.read_two_moves(pair),
            PairRole::StoresOrMoves(stated, moves) => {
                self.skip();
                self.report_result(stated, OtherReading::Moves(moves));
            }
            PairRole::Stores(stated) => {
                self.skip();
                self.report_result(stated, OtherReading::Nothing);
            }
        }
    }

    fn read_two_moves(&mut self, pair: Pair) {
        self.read_move(pair.first);
        self.skip();
        self.read_move(pair.second);
        self.splitter.note_joined_moves();
    }

    /// After moves with no dashes, a last `2-1` is more likely a result that no game has.
    fn read_dashed(&mut self, pair: Pair, written: WrittenMove) {
        let progress = self.progress();
        let is_own_style = progress.binding_style().is_none() || progress.is_in(Notation::Dashed);
        let is_in_row = progress.is_row_short() && !self.site.starts_line();
        if !(is_own_style || is_in_row || self.is_before_more_moves()) {
            self.skip();
            self.refuse(format!(
                "{written} is neither a result nor written as the moves before it are: \
                 write 1-0, 0-1 or 1/2-1/2"
            ));
        } else if progress.is_in(Notation::Pit) {
            self.read_two_moves(pair);
        } else {
            self.skip();
            self.add_move(written);
        }
    }

    fn read_pair_in_remark(&mut self, pair: Pair) {
        let explanation = self.explanation_before(1);
        let is_before_move = self.ahead.on_line(1).is_some() && self.ahead.is_long_move(1);
        self.skip();
        if is_before_move && self.is_in_prose() && !pair.is_time() && !self.is_in_comment_on_game()
        {
            self.refuse_as_unclear(pair.first);
        }
        if self.column() != Some(Column::Other) {
            if let Some(written) = pair.as_one_move() {
                self.report_stray(NumberShape::Move(written), explanation);
            }
            self.report_both_as_stray(pair);
        }
        if let Some(stated @ Stated::Stores(_)) = pair.stated() {
            let other_reading = match self.wording() {
                Wording::Announced
                    if !pair.is_time() || self.line.word_before == Some(WordMeaning::Result) =>
                {
                    OtherReading::Nothing
                }
                _ if pair.is_time() => OtherReading::Time,
                _ => OtherReading::Range,
            };
            self.report_result(stated, other_reading);
        }
    }

    fn report_both_as_stray(&mut self, pair: Pair) {
        for (numeral, other) in [(pair.first, pair.second), (pair.second, pair.first)] {
            if let Some(written) = numeral.as_move() {
                self.report_stray_beside(
                    other.to_string(),
                    NumberShape::Move(written),
                    Explanation::Form,
                );
            }
        }
    }
}
