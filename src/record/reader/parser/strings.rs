//! A game as one string of pits, and a list of such games with their numbers and final stores.

use super::Parser;
use super::line::Mode;
use crate::record::fault::excerpt;
use crate::record::notation::{WrittenMove, pits_in};
use crate::record::reader::draft::MoveOrder;
use crate::record::reader::pending_text::Explanation;
use crate::record::reader::progress::{GameStage, MoveStyle};
use crate::record::reader::token::{Numeral, NumeralSuffix, TokenKind};
use crate::record::reader::vocabulary::WordMeaning;
use crate::record::results::Stated;
use crate::record::trial::Trial;
use crate::record::written::OtherReading;
use crate::rules::Rules;

/// No phone or account has such a long number.
const SURELY_A_GAME: usize = 20;
/// In characters.
const NARROWEST_PAGE: usize = 40;
/// Up to this length, a word such as `ID` accounts for a number.
const LONGEST_ID: usize = 7;

/// Of a numeral before or after a string.
pub enum StringRole {
    RowNumber,
    /// The first of two.
    Stores(Stated),
    /// Of a string that was broken into lines.
    LastPits,
    Unexplained,
}

impl Parser<'_> {
    pub(super) fn read_digits(&mut self, digits: &str) {
        let progress = self.progress();
        let is_other_number = digits.contains('0') && !self.is_in_list(digits);
        let leads_title =
            self.site.starts_line() && self.ahead.meaning_on_line(0).is_some() && is_other_number;
        let is_remark = self.is_in_prose() && !self.is_game_in_prose(digits);
        if self.is_in_comment() || leads_title || is_remark {
            return self.pass_digits(digits);
        }
        let is_among_moves = progress.is_open()
            && progress.style != Some(MoveStyle::String)
            && self.is_close_to_game();
        if is_other_number || is_among_moves || progress.is_row_short() {
            return self.refuse_as_move(&excerpt(digits));
        }
        if are_moves_run_together(digits) {
            return self.refuse(format!(
                "it is unclear whether {} is pits alone or moves of two digits: put spaces between the moves",
                excerpt(digits)
            ));
        }
        if !self.line.has_moves {
            self.part_from_string_above();
        }
        self.add_string(digits);
    }

    /// By its length, or by the stores beside it.
    fn is_in_list(&self, digits: &str) -> bool {
        self.line.has_result
            || self.ahead.numeral_on_line(1).is_some() && self.ahead.numeral_on_line(0).is_some()
            || digits.len() >= SURELY_A_GAME
    }

    /// Only a long string may have been broken into lines.
    fn part_from_string_above(&mut self) {
        let is_after_string = self.progress().style == Some(MoveStyle::String);
        if is_after_string && self.last_string_length < NARROWEST_PAGE {
            self.splitter.note_new_game();
        }
        self.splitter.note_break(self.site.spot);
    }

    fn is_game_in_prose(&self, digits: &str) -> bool {
        let is_named = matches!(
            self.line.word_before,
            Some(WordMeaning::Game | WordMeaning::Move)
        ) && self.site.joint.is_colon();
        is_named || self.is_in_list(digits)
    }

    /// Unless they could be a game.
    fn pass_digits(&mut self, digits: &str) {
        let is_id = self.explanation_before(0) == Explanation::Label && digits.len() <= LONGEST_ID;
        let is_legal = Trial::at_start(Rules::default()).allows(pits_in(digits));
        let may_go_on = self.line.has_string && !self.line.has_result;
        if !self.is_in_prose() {
            self.begin_prose(self.next_word());
        }
        if may_go_on || (is_legal && !is_id) {
            self.refuse_as_unclear(excerpt(digits));
        }
    }

    fn add_string(&mut self, digits: &str) {
        for written in pits_in(digits) {
            self.splitter.add_move(
                written,
                MoveStyle::String,
                MoveOrder::AsPlayed,
                self.site.spot,
            );
        }
        self.last_string_length = digits.len();
        self.line.mode = Mode::Moves;
        self.line.has_moves = true;
        self.line.has_string = true;
    }

    pub(super) fn role_beside_string(&self, numeral: Numeral) -> Option<StringRole> {
        let progress = self.progress();
        let is_move_number =
            progress.stage != GameStage::Between && progress.is_next(numeral.value);
        match self.numerals_before_string() {
            _ if self.is_in_comment() => None,
            Some(1) if numeral.ending == NumeralSuffix::Bare => self.as_stores(numeral),
            Some(_) if is_move_number => None,
            Some(0 | 2) => self.is_row_number(numeral).then_some(StringRole::RowNumber),
            _ if self.line.has_string && !self.line.has_result => {
                let is_last_pair = self.ahead.numeral_on_line(1).is_none();
                let stores = self.as_stores(numeral).filter(|_| is_last_pair);
                Some(stores.unwrap_or(StringRole::Unexplained))
            }
            _ => self
                .is_end_of_string(numeral)
                .then_some(StringRole::LastPits),
        }
    }

    /// How many more stand between this numeral and a string on its line.
    fn numerals_before_string(&self) -> Option<usize> {
        if self.line.has_moves {
            return None;
        }
        let mut rest = self.ahead.rest_of_line().enumerate().take(3);
        let (count, next) = rest.find(|(_, token)| token.numeral().is_none())?;
        let is_string = |digits: &str| !digits.contains('0') || digits.len() > LONGEST_ID;
        matches!(&next.kind, TokenKind::Digits(digits) if is_string(digits)).then_some(count)
    }

    /// A digit alone is one only if the rows count up, since it may be the first pit.
    fn is_row_number(&self, numeral: Numeral) -> bool {
        let is_bare_digit = numeral.digits == 1 && numeral.ending == NumeralSuffix::Bare;
        !is_bare_digit
            || numeral.value == self.last_game_number + 1
            || self.explanation_before(0) == Explanation::Label
    }

    /// Beside a string they need no dash.
    fn as_stores(&self, first: Numeral) -> Option<StringRole> {
        let second = self.ahead.numeral_on_line(0)?;
        Stated::of_pair(first.value, second.value).map(StringRole::Stores)
    }

    fn is_end_of_string(&self, numeral: Numeral) -> bool {
        let progress = self.progress();
        let is_under_string = progress.is_open() && progress.style == Some(MoveStyle::String);
        let is_alone = self.site.starts_line() && self.ahead.on_line(0).is_none();
        is_under_string
            && is_alone
            && self.last_string_length >= NARROWEST_PAGE
            && !numeral.to_string().contains('0')
    }

    pub(super) fn read_beside_string(&mut self, numeral: Numeral, role: StringRole) {
        match role {
            StringRole::RowNumber => {
                self.last_game_number = numeral.value;
                self.line.mode = Mode::Moves;
                self.splitter.note_new_game();
            }
            StringRole::Stores(stated) => {
                self.skip();
                self.report_result(stated, OtherReading::Nothing);
            }
            StringRole::LastPits => self.add_string(&numeral.to_string()),
            StringRole::Unexplained => self.refuse(format!(
                "{numeral} stands apart from the string of pits: join it on, or give both final stores"
            )),
        }
    }
}

fn are_moves_run_together(digits: &str) -> bool {
    let read = |pair| WrittenMove::read(str::from_utf8(pair).ok()?);
    let moves = digits.as_bytes().chunks(2).map(read);
    digits.len().is_multiple_of(2)
        && digits.is_ascii()
        && moves.clone().all(|written| written.is_some())
        && Trial::at_start(Rules::default()).allows(moves.flatten())
}
