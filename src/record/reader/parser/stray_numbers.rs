//! The numbers of titles and remarks.

use std::fmt::Display;

use super::Parser;
use super::header::Column;
use super::line::Mode;
use crate::record::notation::{Notation, WrittenMove};
use crate::record::reader::pending_text::Explanation;
use crate::record::reader::progress::GameStage;
use crate::record::reader::token::{Numeral, NumeralSuffix, TokenKind};
use crate::record::reader::vocabulary::WordMeaning;
use crate::record::written::{NumberShape, StrayNumber, unclear_move};

/// The check tries no more than these of the rows that a remark may hide.
const ROWS_IN_A_REMARK: u32 = 5;

impl Parser<'_> {
    pub(super) fn is_stray(&self, numeral: Numeral) -> bool {
        self.column() == Some(Column::Other) || self.is_in_prose() || self.begins_prose(numeral)
    }

    fn begins_prose(&self, numeral: Numeral) -> bool {
        let progress = self.progress();
        let is_before_word = self.ahead.is_before_prose();
        let is_under_moves = progress.is_open() && self.is_close_to_game();
        let numbers_title =
            numeral.is_dotted() && is_before_word && progress.binding_style().is_none();
        if numeral.ending == NumeralSuffix::Ordinal || numbers_title {
            true
        } else if numeral.is_year() {
            self.site.starts_line() && (is_before_word || !is_under_moves)
        } else if self.site.starts_line() {
            // `12 December`, but not `11 a good move`. A digit before a word is never surely a pit.
            let may_be_move = numeral.digits > 2
                || (numeral.digits == 2 && progress.takes(numeral) && progress.awaits_move());
            is_before_word && !(is_under_moves && may_be_move)
        } else {
            // `4. 58 44 12 minutes` and `1-0 8 moves`
            let is_after_result = progress.stage == GameStage::Between && self.line.has_result;
            let has_label = self.explanation_before(0) == Explanation::Label;
            (has_label && !progress.awaits_move()) || (is_before_word && is_after_result)
        }
    }

    /// Of the number that is being read, which ends before the token at `next`.
    /// A word that has a number of its own after it is no label of this one, unless it is a month.
    pub(super) fn explanation_before(&self, next: usize) -> Explanation {
        let has_own_number = self.ahead.numeral_on_line(next + 1).is_some();
        let is_label_after = match self.ahead.meaning_on_line(next) {
            Some(WordMeaning::Unit) => true,
            Some(meaning) => meaning.is_label() && !has_own_number,
            None => false,
        };
        if is_label_after || self.line.word_before.is_some_and(WordMeaning::is_label) {
            Explanation::Label
        } else {
            Explanation::Nothing
        }
    }

    pub(super) fn read_stray(&mut self, numeral: Numeral) {
        if self.column() == Some(Column::Other) {
            return;
        }
        if !self.is_in_prose() {
            self.begin_prose(self.next_word());
        }
        if self.is_game_heading(numeral) {
            return self.read_game_heading(numeral);
        }
        let counts_on = self
            .line
            .labelled
            .is_some_and(|last| last + 1 == numeral.value);
        let explanation = if counts_on || numeral.ending == NumeralSuffix::Ordinal {
            Explanation::Label
        } else {
            self.explanation_before(0)
        };
        self.line.labelled = (explanation == Explanation::Label).then_some(numeral.value);
        if self.is_plainly_a_move(numeral, explanation) {
            self.refuse_as_unclear(numeral);
        } else {
            self.report_stray_numeral(numeral, explanation);
        }
        self.end_title_at_colon();
    }

    /// On any line, for a message.
    pub(super) fn next_word(&self) -> String {
        match self.ahead.get(0).map(|next| &next.kind) {
            Some(TokenKind::Word(word, _)) => word.clone(),
            Some(_) | None => "the words".into(),
        }
    }

    /// `Game 2` and `2 партия` are, if the games count up.
    fn is_game_heading(&self, numeral: Numeral) -> bool {
        let follows_word = self.line.word_before == Some(WordMeaning::Game)
            && (self.ahead.joint(0).is_colon()
                || numeral.is_dotted()
                || !self.ahead.is_move_on_line(0));
        let leads_word =
            self.site.starts_line() && self.ahead.meaning_on_line(0) == Some(WordMeaning::Game);
        let may_be_pit = self.progress().is_in(Notation::Pit) && self.last_game_number == 0;
        let counts_up = numeral.value == self.last_game_number + 1 && !may_be_pit;
        (follows_word || leads_word) && counts_up && !self.line.has_moves && !self.is_in_comment()
    }

    fn read_game_heading(&mut self, numeral: Numeral) {
        self.last_game_number = numeral.value;
        self.splitter.note_new_game();
        if self.ahead.is_move_on_line(0) {
            self.line.mode = Mode::Moves;
        }
    }

    /// Moves that stand together, or have their marks or their first number, are too plain to be stray.
    fn is_plainly_a_move(&self, numeral: Numeral, explanation: Explanation) -> bool {
        let progress = self.progress();
        let is_first_row = progress.is_open() && progress.row.is_some_and(|row| row.number == 1);
        let begins_game = numeral.value == 1 && numeral.is_dotted() && !is_first_row;
        if self.is_in_comment() && begins_game && self.ahead.is_move_on_line(0) {
            return true;
        }
        // `90+30` and `14.30` are no moves of Togyzkumalak's.
        let is_round = |numeral: Numeral| numeral.value.is_multiple_of(10);
        let has_round_number =
            is_round(numeral) || self.ahead.numeral_on_line(0).is_some_and(is_round);
        let is_before_move = self.ahead.is_move_on_line(0) && self.ahead.is_long_move(0);
        let is_before_score = matches!(self.ahead.kind_on_line(0), Some(TokenKind::Score(_)));
        let is_run = match numeral.digits {
            1 => self.ahead.run_of_moves(0) >= 3,
            2 => is_before_score || (is_before_move && !has_round_number),
            _ => false,
        };
        let is_plain = (is_run && explanation == Explanation::Nothing)
            || numeral.ending == NumeralSuffix::Tuzdyk;
        is_plain && !self.is_in_comment_on_game()
    }

    /// As all that it could be: a move number, a move, or two moves that ran together.
    fn report_stray_numeral(&mut self, numeral: Numeral, explanation: Explanation) {
        let progress = self.progress();
        let is_near = progress.row.is_some_and(|row| {
            (row.number..row.number + ROWS_IN_A_REMARK).contains(&numeral.value)
        });
        if is_near && (numeral.is_dotted() || numeral.digits == 1 || progress.has_bare_numbers()) {
            self.report_stray(NumberShape::Number(numeral.value), Explanation::Form);
        }
        if let Some(written) = numeral.as_move() {
            return self.report_stray(NumberShape::Move(written), explanation);
        }
        let digits = numeral.to_string();
        let (first, second) = digits.split_at(2);
        for written in [first, second].into_iter().filter_map(WrittenMove::read) {
            if written.notation() == Notation::Digits {
                self.report_stray(NumberShape::Move(written), Explanation::Form);
            }
        }
    }

    pub(super) fn report_stray(&mut self, shape: NumberShape, explanation: Explanation) {
        self.report_stray_beside(self.line.last_word().into(), shape, explanation);
    }

    pub(super) fn report_stray_beside(
        &mut self,
        word: String,
        shape: NumberShape,
        explanation: Explanation,
    ) {
        let explanation = if self.is_in_comment_on_game() {
            Explanation::Comment
        } else {
            explanation
        };
        self.splitter
            .add_stray(StrayNumber { shape, word }, explanation, self.site.spot);
    }

    pub(super) fn refuse_as_unclear(&mut self, shape: impl Display) {
        self.refuse(unclear_move(&shape.to_string(), self.line.last_word()));
    }
}
