//! Moves, with their marks and scores, and what stands in a move's place but is none.

use super::Parser;
use super::header::Column;
use crate::record::notation::{Notation, WrittenMove};
use crate::record::reader::draft::MoveOrder;
use crate::record::reader::pending_text::Explanation;
use crate::record::reader::progress::{GameStage, MoveStyle};
use crate::record::reader::token::Numeral;
use crate::record::written::NumberShape;
use crate::rules::Player;

impl Parser<'_> {
    /// For a numeral that is nothing else.
    pub(super) fn read_move(&mut self, numeral: Numeral) {
        let Some(written) = numeral.as_move() else {
            return self.refuse_as_move(&numeral.to_string());
        };
        let progress = self.progress();
        let is_pit = written.notation() == Notation::Pit;
        let is_alone = !self.ahead.is_move(0) && self.ahead.get(0).is_some();
        let is_before_title = self
            .ahead
            .get(0)
            .is_some_and(|next| next.meaning().is_some());
        if is_pit
            && progress.stage == GameStage::Between
            && (is_before_title || is_alone && progress.style.is_some())
        {
            // The number of a page or a round, and no game of one move.
            self.begin_prose(self.next_word());
            return self.report_stray(NumberShape::Move(written), Explanation::Nothing);
        }
        let may_begin_anew =
            progress.stage == GameStage::Interrupted && self.ahead.is_run_of_moves(0);
        match progress.binding_style() {
            Some(style) if !style.takes(written.notation()) && !may_begin_anew => {
                self.refuse(format!(
                    "{written} is not written as the moves before it are: \
                     write every move as two digits, as in 76, or every move as its pit alone"
                ));
            }
            Some(_) | None => self.add_move(written),
        }
        if (numeral.is_dotted() || self.ahead.joint(0).is_tight()) && self.ahead.is_move_on_line(0)
        {
            self.splitter.note_joined_moves();
        }
    }

    pub(super) fn read_squares(&mut self, written: WrittenMove) {
        if self.is_in_comment_on_game() {
            self.report_stray(NumberShape::Move(written), Explanation::Comment);
        } else if self.is_in_prose() {
            self.refuse_as_unclear(written);
        } else {
            self.add_move(written);
        }
    }

    pub(super) fn add_move(&mut self, mut written: WrittenMove) {
        let order = match self.header() {
            Some(header) if header.first == Player::North => MoveOrder::NorthFirst,
            Some(_) | None => MoveOrder::AsPlayed,
        };
        let by_column = match self.column() {
            Some(Column::Moves(player)) => Some(player),
            _ if order == MoveOrder::NorthFirst => Some(self.side_in_turned_row()),
            _ => None,
        };
        written.mover = written.mover.or(by_column).or(self.line.mover);
        if self.is_rest_of_numbered_game() {
            self.splitter.go_on(self.site.spot);
        }
        let style = MoveStyle::Moves(written.notation());
        self.splitter
            .add_move(written, style, order, self.site.spot);
        self.line.has_moves = true;
    }

    /// After words, a move begins no other game if it is alone, or if the numbers go on after it.
    fn is_rest_of_numbered_game(&self) -> bool {
        let progress = self.progress();
        let numbers_go_on = || {
            self.ahead
                .dotted_numbers()
                .next()
                .is_some_and(|next| progress.is_next(next))
        };
        progress.stage == GameStage::Interrupted
            && progress.row.is_some()
            && (!self.ahead.is_move(0) || numbers_go_on())
    }

    /// With no cells to go by, the first of two moves is North's, and one alone is South's.
    fn side_in_turned_row(&self) -> Player {
        let is_first = self.progress().is_row_empty() || !self.line.has_moves;
        if is_first && self.ahead.run_of_moves(0) > 0 {
            Player::North
        } else {
            Player::South
        }
    }

    pub(super) fn read_tuzdyk_mark(&mut self) {
        let is_before_word = self.site.starts_line() && self.ahead.meaning_on_line(0).is_some();
        if self.is_in_prose() || is_before_word {
            return;
        }
        match self.splitter.last_move() {
            Some(written) => written.tuzdyk = true,
            None => self.refuse("X follows no move: take it out".into()),
        }
    }

    pub(super) fn read_score(&mut self, score: u32) {
        if self.is_in_prose() || self.column() == Some(Column::Other) {
            return;
        }
        match self.splitter.last_move() {
            Some(written) if written.score.is_none() => written.score = Some(score),
            Some(_) | None => self.refuse(format!("({score}) follows no move: take it out")),
        }
    }

    /// In a title it is a name or a class, as `Aida7` and `5B` are. Among moves it is a mistyped one.
    pub(super) fn read_jumble(&mut self, text: String) {
        const LETTERS_OF_A_NAME: usize = 3;

        let progress = self.progress();
        let letters = text.chars().take_while(|each| each.is_alphabetic()).count();
        let is_name = self.site.starts_line() && letters >= LETTERS_OF_A_NAME;
        let is_before_moves = self.ahead.is_move_on_line(0);
        let is_in_title = self.site.starts_line() && !progress.is_open() && !is_before_moves;
        let is_string = text.chars().filter(char::is_ascii_digit).count() > 4;
        let is_words = self.is_in_prose() || self.column() == Some(Column::Other) || is_name;
        if !is_words && (!is_in_title || is_string) {
            return self.refuse_as_move(&text);
        }
        self.begin_prose(text.clone());
        for digits in text.split(|each: char| !each.is_ascii_digit()) {
            if let Some(written) = WrittenMove::read(digits) {
                self.report_stray(NumberShape::Move(written), Explanation::Form);
            }
        }
    }

    pub(super) fn refuse_as_move(&mut self, text: &str) {
        self.refuse(format!(
            "{text:?} is not a move: write the pit played and the pit reached, as in 76(10) or 68X"
        ));
    }
}
