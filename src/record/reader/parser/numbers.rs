//! Tells a move number from a move with a full stop, and from the numbers of a title.

use super::Parser;
use super::header::Column;
use super::line::Mode;
use crate::record::notation::Notation;
use crate::record::reader::progress::{GameStage, Numbering};
use crate::record::reader::token::{Joint, Numeral, NumeralSuffix};
use crate::record::reader::vocabulary::WordMeaning;
use crate::rules::Player;

/// Of a row of pits alone, with its number.
const ROW_LENGTH: usize = 3;

impl Parser<'_> {
    pub(super) fn is_move_number(&self, numeral: Numeral) -> bool {
        let is_ruled_out = numeral.value == 0 || numeral.ending == NumeralSuffix::Tuzdyk;
        if is_ruled_out || self.is_in_comment() || self.is_half_of_pair() {
            return false;
        }
        match self.column() {
            Some(Column::Other) => false,
            Some(Column::Numbers) if self.is_first_in_cell() => true,
            _ if self.is_named_as_move(numeral.value) => true,
            _ if self.is_in_prose() => self.is_number_in_prose(numeral),
            _ if numeral.is_dotted() => {
                !self.is_move_with_stop(numeral) && !self.numbers_a_title(numeral)
            }
            Some(Column::Moves(_)) => false,
            _ => numeral.ending == NumeralSuffix::Bare && self.is_bare_number(numeral),
        }
    }

    pub(super) fn read_move_number(&mut self, numeral: Numeral) {
        let spot = self.site.spot;
        let numbering = if numeral.is_dotted() {
            Numbering::Dotted
        } else {
            Numbering::Bare
        };
        if self.is_mistyped_one(numeral.value) {
            self.splitter.add_number_to_same_game(numeral.value, spot);
        } else {
            self.splitter.add_number(numeral.value, numbering, spot);
        }
        if self.is_before_word_for_move() {
            self.skip();
        }
        self.numbers_follow_words = numeral.value > 1 && self.line.is_in_prose();
        self.line.mode = Mode::Moves;
        // Nothing else would show that South's pit is missing in `4... 5`.
        let is_norths_pit = numeral.ending == NumeralSuffix::Dots && !self.ahead.is_long_move(0);
        self.line.mover = is_norths_pit.then_some(Player::North);
    }

    /// In `10. … 1. … 12.`, which must not begin another game.
    fn is_mistyped_one(&self, number: u32) -> bool {
        let progress = self.progress();
        let goes_on = |next: u32| next > 2 && progress.is_next(next - 1);
        number == 1
            && progress.stage != GameStage::Between
            && self
                .ahead
                .dotted_numbers()
                .find(|&next| next != 1)
                .is_some_and(goes_on)
    }

    /// As the first numeral of `3-2` and of `4-10` is. That of `1:32:98` is not.
    fn is_half_of_pair(&self) -> bool {
        let is_tied = self.ahead.joint(0).is_tight() && self.ahead.numeral_on_line(0).is_some();
        let leads_row = self.ahead.is_long_move(0) && self.ahead.is_move_on_line(1);
        is_tied && !leads_row
    }

    fn is_first_in_cell(&self) -> bool {
        self.site.starts_line() || self.site.cell != self.site_before.cell
    }

    /// Whether a game could begin or go on with this number.
    fn is_due(&self, number: u32) -> bool {
        let progress = self.progress();
        let is_norths = progress.is_repeated(number) && progress.moves_in_row() == Some(1);
        let is_a_pits_place =
            progress.is_in(Notation::Pit) && (self.line.has_moves || progress.is_row_empty());
        progress.is_next(number)
            || progress.is_next_in_another_block(number)
            || (is_norths && !self.line.has_moves)
            || (number == 1 && !is_a_pits_place)
    }
}

/// Beside words.
impl Parser<'_> {
    /// `Move 1: 32 98`, `1-жүріс 32 98` and `1 White 3`.
    fn is_named_as_move(&self, number: u32) -> bool {
        let progress = self.progress();
        let follows_word = self.line.word_before == Some(WordMeaning::Move)
            && !self.site.joint.is_colon()
            && self.ahead.is_move_on_line(0);
        let leads_word =
            self.is_before_word_for_move() && (self.site.starts_line() || !progress.awaits_move());
        let leads_side = self.site.starts_line()
            && matches!(self.ahead.meaning_on_line(0), Some(WordMeaning::Side(_)))
            && self.ahead.is_move_on_line(0);
        (follows_word || leads_word || leads_side)
            && self.is_due(number)
            && !progress.has_unnumbered_pits()
    }

    fn is_before_word_for_move(&self) -> bool {
        self.ahead.meaning_on_line(0) == Some(WordMeaning::Move) && self.ahead.is_move_on_line(1)
    }

    fn is_number_in_prose(&self, numeral: Numeral) -> bool {
        let leads_due_move = self.is_due(numeral.value) && self.ahead.is_move_on_line(0);
        match (self.line.word_before, numeral.is_dotted()) {
            // `Game 1. 32 98 2. 11` is numbered, and `Game 1. 32 98 11` is not.
            (Some(WordMeaning::Game), true) => leads_due_move && self.ahead.run_of_moves(0) <= 2,
            // `Round 1. 32 98`
            (Some(WordMeaning::Label | WordMeaning::Unit), true) => leads_due_move,
            (Some(WordMeaning::Game | WordMeaning::Label | WordMeaning::Unit), false) => false,
            (_, true) => self.resumes_moves(numeral) && !self.is_in_mid_sentence(numeral.value),
            (_, false) => leads_due_move && self.is_bare_number_in_prose(numeral),
        }
    }

    /// `and then 4. 58 44`
    fn resumes_moves(&self, numeral: Numeral) -> bool {
        let progress = self.progress();
        let number = numeral.value;
        let is_next_row = progress.is_next(number) && progress.is_row_full();
        let is_norths = numeral.ending == NumeralSuffix::Dots && progress.is_repeated(number);
        // A game from a position may begin at any number.
        let is_first = self.splitter.has_tags_waiting()
            && self.ahead.is_move_on_line(0)
            && self.ahead.is_long_move(0);
        is_next_row || ((self.is_due(number) || is_norths || is_first) && self.ahead.is_move(0))
    }

    /// `White could play 3. 47 here`: words go on after the moves, and no more numbers do.
    fn is_in_mid_sentence(&self, number: u32) -> bool {
        let follows_word = self
            .line
            .word_before
            .is_some_and(|word| word != WordMeaning::Move)
            && !self.site.joint.is_colon();
        let is_after_result = number > 1 && self.splitter.has_result_waiting();
        let has_next_number = self.ahead.dotted_numbers().next() == Some(number + 1);
        let is_remark = self.ahead.has_word_after_moves() && !self.numbers_follow_words;
        follows_word && !has_next_number && (is_after_result || is_remark)
    }

    /// `Aida: 2 11 54`
    fn is_bare_number_in_prose(&self, numeral: Numeral) -> bool {
        let progress = self.progress();
        (numeral.digits == 1 || progress.has_bare_numbers())
            && self.ahead.is_long_move(0)
            && !progress.is_row_short()
            && !progress.has_unnumbered_pits()
    }

    /// `1. Aida - Bolat`
    fn numbers_a_title(&self, numeral: Numeral) -> bool {
        let progress = self.progress();
        let goes_on = progress.is_next(numeral.value) || progress.is_repeated(numeral.value);
        self.ahead.is_before_prose() && !(progress.stage != GameStage::Between && goes_on)
    }
}

/// With a dot.
impl Parser<'_> {
    /// The `44.` of `4. 58 44.`, and the `32.` of `1.32.98`.
    fn is_move_with_stop(&self, numeral: Numeral) -> bool {
        let progress = self.progress();
        let number = numeral.value;
        if !progress.awaits_move() || !progress.takes(numeral) {
            return false;
        }
        if progress.is_unnumbered() {
            let begins_game = number == 1 && self.ahead.is_move(0) && !self.line.has_moves;
            let begins_row =
                self.site.starts_line() && numeral.digits == 1 && self.ahead.is_move_on_line(0);
            return progress.style.is_some() && !begins_game && !begins_row;
        }
        !(self.leads_its_line(number)
            || self.is_repeated_for_north(numeral)
            || self.leaves_row_short(number)
            || progress.is_next_in_another_block(number))
    }

    fn leads_its_line(&self, number: u32) -> bool {
        let progress = self.progress();
        let is_expected = number == 1 || progress.is_next(number) || progress.is_repeated(number);
        self.site.starts_line() && (is_expected || self.ahead.is_move_on_line(0))
    }

    /// `25. 25 25... 68`. Among pits alone, one dot is not enough.
    fn is_repeated_for_north(&self, numeral: Numeral) -> bool {
        let progress = self.progress();
        let leads_move = match numeral.ending {
            NumeralSuffix::Dots => {
                self.ahead.is_move(0)
                    || self
                        .ahead
                        .get(0)
                        .is_some_and(|next| next.meaning().is_some())
            }
            _ => self.ahead.is_move(0) && !progress.is_in(Notation::Pit),
        };
        progress.is_repeated(numeral.value) && progress.moves_in_row() == Some(1) && leads_move
    }

    /// The `11.` of `10. 97 11. 74`, and of the empty rows in `10. 97 11. 12. 13.`
    fn leaves_row_short(&self, number: u32) -> bool {
        let progress = self.progress();
        let leads_move = progress.moves_in_row() == Some(1) && self.ahead.is_move(0);
        let counts_on = self.ahead.dotted_number(0) == Some(number + 1);
        progress.is_next(number) && (leads_move || counts_on)
    }
}

/// With no dot.
impl Parser<'_> {
    fn is_bare_number(&self, numeral: Numeral) -> bool {
        let progress = self.progress();
        let number = numeral.value;
        let starts_line = self.site.starts_line();
        if self.is_digit_before_long_move(numeral) {
            // One that is alone on its line may be a page's.
            self.ahead.on_line(0).is_some() || self.is_due(number)
        } else if number == 1 && (starts_line || !progress.is_open()) && self.counts_rows_of_pits()
        {
            starts_line || !progress.is_row_short()
        } else if progress.has_bare_numbers() {
            self.is_number_in_bare_sheet(numeral)
        } else {
            // It has lost its dot.
            starts_line
                && numeral.digits == 1
                && progress.is_next(number)
                && !progress.is_in(Notation::Pit)
        }
    }

    /// The `2` of `2 11 54`.
    fn is_digit_before_long_move(&self, numeral: Numeral) -> bool {
        let progress = self.progress();
        let is_among_pits =
            progress.is_in(Notation::Pit) && (progress.is_open() || numeral.value != 1);
        numeral.digits == 1
            && !is_among_pits
            && self.ahead.dotted_number(0).is_none()
            && self.ahead.is_long_move(0)
    }

    fn is_number_in_bare_sheet(&self, numeral: Numeral) -> bool {
        let progress = self.progress();
        let number = numeral.value;
        let is_next = progress.is_next(number) || progress.is_next_in_another_block(number);
        if progress.row.is_some_and(|row| row.is_full()) {
            // A wrong number is still a number, so that it is told as one.
            let stands_alone =
                self.ahead.joint(0) <= Joint::Apart && self.ahead.meaning_on_line(0).is_none();
            return is_next || (progress.is_open() && stands_alone && number != 1);
        }
        if !self.site.starts_line() {
            return false;
        }
        if self.ahead.on_line(0).is_some() {
            return is_next || progress.is_repeated(number);
        }
        // Of a row that was never filled.
        let is_no_move = progress.is_row_empty() || numeral.digits == 1;
        is_next && is_no_move && !progress.is_in(Notation::Pit)
    }

    /// Whether this `1` begins rows such as `1 3 9`, `2 1 5`, `3 3 9`. Pits can fall so by chance,
    /// so it takes a header, or rows on lines of their own, or many of them.
    fn counts_rows_of_pits(&self) -> bool {
        const ROWS_ON_ONE_LINE: usize = 4;

        let number_of_row = |row: usize| {
            let token = self.ahead.get((row - 1) * ROW_LENGTH - 1)?;
            let numeral = token.numeral()?;
            (numeral.ending == NumeralSuffix::Bare && numeral.value as usize == row)
                .then_some(token)
        };
        let is_one_row = self.site.starts_line() && self.ahead.run_of_moves(0) == ROW_LENGTH - 1;
        let has_second_row = number_of_row(2).is_some_and(|token| token.site.starts_line());
        (is_one_row && (has_second_row || self.header().is_some()))
            || (2..=ROWS_ON_ONE_LINE).all(|row| number_of_row(row).is_some())
    }
}
