//! Tells a move number from a move with a full stop, and from the numbers of a title.

use super::Parser;
use super::header::Column;
use crate::record::notation::Notation;
use crate::record::reader::progress::{Progress, Stage};
use crate::record::reader::token::{Ending, Joint, Numeral, Token};
use crate::record::reader::vocabulary::Meaning;
use crate::rules::Player;

/// A row of pits alone, with its number.
const ROW_LENGTH: usize = 3;

impl Parser<'_> {
    /// Tells whether the numeral was one.
    pub(super) fn read_move_number(&mut self, numeral: Numeral) -> bool {
        let progress = self.cutter.progress();
        let number = numeral.value;
        if self.is_in_comment()
            || self.is_half_of_pair()
            || number == 0
            || numeral.ending == Ending::Tuzdyk
        {
            return false;
        }
        let is_number = match self.column() {
            Some(Column::Other) => false,
            Some(Column::Numbers) if self.is_first_in_cell() => true,
            _ if self.is_named_as_move(number, progress) => true,
            _ if self.is_in_prose() => self.is_number_in_prose(numeral, progress),
            _ if numeral.is_dotted() => self.is_dotted_number(numeral, progress),
            Some(Column::Moves(_)) => false,
            _ => numeral.ending == Ending::Bare && self.is_bare_number(numeral, progress),
        };
        if is_number {
            self.add_number(numeral, progress);
        }
        is_number
    }

    fn add_number(&mut self, numeral: Numeral, progress: Progress) {
        let spot = self.site.spot;
        let number = numeral.value;
        let is_dotted = numeral.is_dotted();
        // An 11 that has lost a digit must not begin another game.
        let next = self.ahead.dotted_numbers().find(|&next| next != 1);
        let is_mistyped = number == 1
            && progress.stage != Stage::Between
            && next.is_some_and(|next| next > 2 && progress.is_next(next - 1));
        if is_mistyped {
            self.cutter.add_number_to_same_game(number, spot);
        } else {
            self.cutter.add_number(number, !is_dotted, spot);
        }
        if self.ahead.meaning_on_line(0) == Some(Meaning::Move) && self.ahead.is_move_on_line(1) {
            self.skip();
        }
        self.line.prose = None;
        // Nothing else would show that South's pit is missing.
        let is_norths_pit = numeral.ending == Ending::Dots && !self.ahead.is_long_move(0);
        self.line.mover = is_norths_pit.then_some(Player::North);
    }

    /// As the first numeral of `3-2` and of `4-10` is. That of `1:32:98` is not.
    fn is_half_of_pair(&self) -> bool {
        let is_tied =
            self.ahead.joint(0) >= Joint::Colon && self.ahead.numeral_on_line(0).is_some();
        let leads_row = self.ahead.is_long_move(0) && self.ahead.is_move_on_line(1);
        is_tied && !leads_row
    }

    fn is_first_in_cell(&self) -> bool {
        self.site.starts_line() || self.site.cell != self.site_before.cell
    }

    /// Whether a game could begin or go on with this number.
    fn is_due(&self, number: u32, progress: Progress) -> bool {
        let is_norths = progress.is_repeated(number) && progress.moves_in_row() == Some(1);
        let is_among_pits = progress.is_in(Notation::Pit)
            && (self.line.has_moves || progress.moves_in_row() == Some(0));
        progress.is_next(number)
            || (is_norths && !self.line.has_moves)
            || (number == 1 && !is_among_pits)
    }

    /// As in `Move 1: 32 98` and `1-жүріс 32 98`.
    fn is_named_as_move(&self, number: u32, progress: Progress) -> bool {
        let has_word_before =
            self.line.word_before == Some(Meaning::Move) && !self.site.joint.is_colon();
        let has_word_after = self.ahead.meaning_on_line(0) == Some(Meaning::Move)
            && (self.site.starts_line() || !progress.awaits_move());
        let is_before_move = (has_word_before && self.ahead.is_move_on_line(0))
            || (has_word_after && self.ahead.is_move_on_line(1));
        let is_a_pit = progress.is_unnumbered() && progress.is_in(Notation::Pit);
        is_before_move && self.is_due(number, progress) && !is_a_pit
    }

    fn is_number_in_prose(&self, numeral: Numeral, progress: Progress) -> bool {
        let number = numeral.value;
        let is_norths = numeral.ending == Ending::Dots && progress.is_repeated(number);
        let is_due = self.is_due(number, progress) || progress.is_next_in_another_block(number);
        let is_before_move = self.ahead.is_move_on_line(0);
        let is_a_pit = progress.is_unnumbered() && progress.is_in(Notation::Pit);
        match (self.line.word_before, numeral.is_dotted()) {
            // `Game 1. 32 98 2. 11` has lost its space, and `Game 1. 32 98 11` has no numbers.
            (Some(Meaning::Game), true) => {
                is_due && is_before_move && self.ahead.run_of_moves(0) <= 2
            }
            (Some(Meaning::Label | Meaning::Unit), true) => is_due && is_before_move,
            (Some(Meaning::Game | Meaning::Label | Meaning::Unit), false) => false,
            (_, true) => {
                let is_first = progress.stage == Stage::Between && self.ahead.is_long_move(0);
                let is_after_tags = is_first && is_before_move && self.cutter.has_tags_waiting();
                let goes_on = progress.is_next(number)
                    && progress.moves_in_row().is_some_and(|moves| moves >= 2);
                goes_on || ((is_due || is_norths || is_after_tags) && self.ahead.is_move(0))
            }
            (_, false) => {
                let is_bare_here =
                    numeral.digits == 1 || progress.row.is_some_and(|row| row.is_bare);
                let is_row_due = is_due && !progress.is_row_short() && !is_a_pit;
                is_bare_here && is_row_due && is_before_move && self.ahead.is_long_move(0)
            }
        }
    }

    fn is_dotted_number(&self, numeral: Numeral, progress: Progress) -> bool {
        if self.is_move_with_stop(numeral, progress) {
            return false;
        }
        // As in `1. Aida - Bolat`.
        let is_before_word =
            self.ahead.meaning_on_line(0).is_some() && !self.ahead.is_move_on_line(0);
        let goes_on = progress.is_next(numeral.value) || progress.is_repeated(numeral.value);
        !is_before_word || (progress.stage != Stage::Between && goes_on)
    }

    /// As the last move of a sentence is, and the `32.` of `1.32.98`.
    fn is_move_with_stop(&self, numeral: Numeral, progress: Progress) -> bool {
        let number = numeral.value;
        let has_shape = numeral.as_move().is_some_and(|written| {
            let style = progress.binding_style();
            style.is_none_or(|style| style.takes(written.notation()))
        });
        let is_before_move = self.ahead.is_move(0);
        if !has_shape || !progress.awaits_move() {
            return false;
        }
        let Some(moves_in_row) = progress.moves_in_row() else {
            let begins_game = number == 1 && is_before_move && !self.line.has_moves;
            return progress.style.is_some() && !begins_game;
        };
        let is_expected = number == 1 || progress.is_next(number) || progress.is_repeated(number);
        if self.site.starts_line() && (is_expected || self.ahead.is_move_on_line(0)) {
            return false;
        }
        let is_half_full = moves_in_row == 1 && is_before_move;
        let leads_norths_move = match numeral.ending {
            Ending::Dots => moves_in_row == 1 && self.ahead.on_line(0).is_some() || is_half_full,
            _ => is_half_full && !progress.is_in(Notation::Pit),
        };
        let is_norths_number = progress.is_repeated(number) && leads_norths_move;
        let next = self.ahead.get(0).and_then(Token::numeral);
        let counts_on = next.is_some_and(|next| next.is_dotted() && next.value == number + 1);
        let is_next_number = progress.is_next(number) && (is_half_full || counts_on);
        !(is_norths_number || is_next_number || progress.is_next_in_another_block(number))
    }

    fn is_bare_number(&self, numeral: Numeral, progress: Progress) -> bool {
        let number = numeral.value;
        let starts_line = self.site.starts_line();
        let is_before_number = self
            .ahead
            .get(0)
            .and_then(Token::numeral)
            .is_some_and(Numeral::is_dotted);
        let is_among_pits = progress.is_in(Notation::Pit) && (progress.is_open() || number != 1);
        if numeral.digits == 1 && !is_among_pits && !is_before_number && self.ahead.is_long_move(0)
        {
            // The `2` of `Aida 2` over a game is in prose. One alone on its line is a page's.
            return self.ahead.on_line(0).is_some() || self.is_due(number, progress);
        }
        if number == 1 && (starts_line || !progress.is_open()) && self.counts_rows_of_pits() {
            return !progress.is_row_short() || starts_line;
        }
        let Some(row) = progress.row else {
            return false;
        };
        let is_next = progress.is_next(number) || progress.is_next_in_another_block(number);
        if !row.is_bare {
            return is_next && starts_line && numeral.digits == 1 && !progress.is_in(Notation::Pit);
        }
        let leads_row = starts_line && self.ahead.on_line(0).is_some();
        if row.moves >= 2 {
            let is_plain =
                self.ahead.joint(0) <= Joint::Apart && self.ahead.meaning_on_line(0).is_none();
            return is_next || (progress.is_open() && is_plain && number != 1);
        }
        let is_alone = starts_line && self.ahead.on_line(0).is_none();
        let is_spare = is_alone
            && is_next
            && (row.moves == 0 || numeral.digits == 1)
            && !progress.is_in(Notation::Pit);
        (leads_row && (is_next || progress.is_repeated(number))) || is_spare
    }

    /// Whether this `1` begins rows such as `1 3 9`, `2 1 5`, `3 3 9`. Pits can fall so by chance,
    /// so it takes a header, or rows on lines of their own, or many of them.
    fn counts_rows_of_pits(&self) -> bool {
        const ROWS_ON_ONE_LINE: usize = 4;

        let number_of_row = |row: usize| {
            let token = self.ahead.get((row - 1) * ROW_LENGTH - 1)?;
            let numeral = token.numeral()?;
            (numeral.ending == Ending::Bare && numeral.value as usize == row).then_some(token)
        };
        let is_one_row = self.site.starts_line() && self.ahead.run_of_moves(0) == ROW_LENGTH - 1;
        let has_second_row = number_of_row(2).is_some_and(|token| token.site.starts_line());
        (is_one_row && (has_second_row || self.header().is_some()))
            || (2..=ROWS_ON_ONE_LINE).all(|row| number_of_row(row).is_some())
    }
}
