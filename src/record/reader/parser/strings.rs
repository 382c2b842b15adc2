//! A game as one string of pits, and a list of such games with their numbers and final stores.

use super::Parser;
use crate::record::fault::excerpt;
use crate::record::notation::{WrittenMove, pits_in};
use crate::record::reader::draft::Order;
use crate::record::reader::progress::{Stage, Style};
use crate::record::reader::token::{Ending, Kind, Numeral};
use crate::record::reader::vocabulary::Meaning;
use crate::record::results::Stated;
use crate::record::trial::Trial;
use crate::record::written::{Otherwise, unclear_move};
use crate::rules::Rules;

/// No phone or account has such a long number.
const SURELY_A_GAME: usize = 20;
/// In characters.
const NARROWEST_PAGE: usize = 40;
/// Up to this length, a word such as `ID` accounts for a number.
const LONGEST_ID: usize = 7;

impl Parser<'_> {
    pub(super) fn read_digits(&mut self, digits: &str) {
        let progress = self.cutter.progress();
        let is_before_word = self.ahead.meaning_on_line(0).is_some();
        let leads_title = self.site.starts_line() && is_before_word && digits.contains('0');
        if self.is_in_comment()
            || leads_title
            || (self.is_in_prose() && !self.is_game_in_prose(digits))
        {
            return self.pass_digits(digits);
        }
        let is_among_moves =
            progress.is_open() && progress.style != Some(Style::String) && self.is_close_to_game();
        if digits.contains('0') || is_among_moves || progress.is_row_short() {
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

    /// Only a long string may have been broken into lines.
    fn part_from_string_above(&mut self) {
        let is_after_string = self.cutter.progress().style == Some(Style::String);
        if is_after_string && self.last_string_length < NARROWEST_PAGE {
            self.cutter.note_new_game();
        }
        self.cutter.note_break(self.site.spot);
    }

    fn is_game_in_prose(&self, digits: &str) -> bool {
        let is_named = matches!(self.line.word_before, Some(Meaning::Game | Meaning::Move))
            && self.site.joint.is_colon();
        let has_result = self.line.has_result || self.ahead.run_of_moves(0) >= 2;
        !digits.contains('0') && (is_named || has_result || digits.len() >= SURELY_A_GAME)
    }

    /// Unless they could be a game.
    fn pass_digits(&mut self, digits: &str) {
        let is_id = self.is_labelled(0) && digits.len() <= LONGEST_ID;
        let is_legal = Trial::at_start(Rules::default()).allows(pits_in(digits));
        let may_go_on = self.line.has_string && !self.line.has_result;
        let word = self
            .line
            .prose
            .get_or_insert_with(|| excerpt(digits))
            .clone();
        if may_go_on || (is_legal && !is_id) {
            self.refuse(unclear_move(&excerpt(digits), &word));
        }
    }

    fn add_string(&mut self, digits: &str) {
        for written in pits_in(digits) {
            self.cutter
                .add_move(written, Style::String, Order::AsPlayed, self.site.spot);
        }
        self.last_string_length = digits.len();
        self.line.prose = None;
        self.line.has_moves = true;
        self.line.has_string = true;
    }

    /// Reads a numeral that comes before or after a string. Tells whether it did.
    pub(super) fn read_beside_string(&mut self, numeral: Numeral) -> bool {
        if self.is_in_comment() {
            return false;
        }
        let progress = self.cutter.progress();
        match self.numerals_before_string() {
            Some(1) if numeral.ending == Ending::Bare => self.read_stores(numeral),
            Some(_) if progress.stage != Stage::Between && progress.is_next(numeral.value) => false,
            Some(0 | 2) => self.read_row_number(numeral),
            _ if progress.style == Some(Style::String) => {
                self.read_after_string(numeral, progress.stage)
            }
            _ => false,
        }
    }

    /// How many more stand between this numeral and a string on its line.
    fn numerals_before_string(&self) -> Option<usize> {
        if self.line.has_moves {
            return None;
        }
        let mut rest = self.ahead.rest_of_line().enumerate().take(3);
        let (count, next) = rest.find(|(_, token)| token.numeral().is_none())?;
        matches!(&next.kind, Kind::Digits(digits) if !digits.contains('0')).then_some(count)
    }

    /// A digit alone is a row's number only if the rows count up, since it may be the first pit.
    fn read_row_number(&mut self, numeral: Numeral) -> bool {
        let is_bare_digit = numeral.digits == 1 && numeral.ending == Ending::Bare;
        if is_bare_digit && numeral.value != self.last_game_number + 1 && !self.is_labelled(0) {
            return false;
        }
        self.last_game_number = numeral.value;
        self.line.prose = None;
        self.cutter.note_new_game();
        true
    }

    /// Beside a string they need no dash.
    fn read_stores(&mut self, first: Numeral) -> bool {
        let second = self.ahead.numeral_on_line(0);
        let Some(stated) = second.and_then(|second| Stated::of_pair(first.value, second.value))
        else {
            return false;
        };
        self.skip();
        self.claim(stated, Otherwise::Nothing);
        true
    }

    fn read_after_string(&mut self, numeral: Numeral, stage: Stage) -> bool {
        let text = numeral.to_string();
        let ends_line = self.ahead.numeral_on_line(1).is_none();
        let may_be_stores = self.line.has_string && !self.line.has_result;
        if may_be_stores && ends_line && self.read_stores(numeral) {
            return true;
        }
        let is_alone = self.site.starts_line() && self.ahead.on_line(0).is_none();
        let may_be_broken = stage == Stage::Open && self.last_string_length >= NARROWEST_PAGE;
        if may_be_broken && is_alone && !text.contains('0') {
            self.add_string(&text);
            return true;
        }
        if may_be_stores {
            self.refuse(format!(
                "{text} stands apart from the string of pits: join it on, or give both final stores"
            ));
        }
        may_be_stores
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
