//! Decides what each token is, by its line, by the tokens ahead, and by how the game is written so far.
//!
//! A word begins *prose*, which lasts to the end of its line or to the next move number. A number in
//! prose is never taken for a move, and never dropped: it goes to the splitter as a stray number.
//!
//! | File | Reads |
//! |---|---|
//! | `numbers` | Move numbers |
//! | `moves` | Moves, with their marks and scores |
//! | `pairs` | Two joined numbers: a result, a time, a move with a dash, or two moves |
//! | `results` | What a result's line says of it |
//! | `strings` | A game as one string of pits |
//! | `words`, `stray_numbers`, `tags` | Words and dates; the numbers among them; tags, meant or quoted |
//!
//! Each rule's comment has the text that it is for. After a change, run
//! `PROPTEST_CASES=200000 scripts/test -- insertions::`.

mod header;
mod line;
mod lookahead;
mod moves;
mod numbers;
mod pair;
mod pairs;
mod results;
mod stray_numbers;
mod strings;
mod tags;
mod words;

use std::io;

use super::draft::GameFragment;
use super::progress::{GameProgress, GameStage};
use super::scanner::Scanner;
use super::splitter::GameSplitter;
use super::token::{Numeral, Token, TokenKind, TokenSite};
use crate::record::fault::Fault;
use crate::record::results::{GameResult, Stated};
use crate::record::written::{OtherReading, WrittenGame};
use header::{Column, Header};
use line::LineState;
use lookahead::Lookahead;
use pair::Pair;
use pairs::PairRole;
use strings::StringRole;

pub struct Parser<'a> {
    ahead: Lookahead<'a>,
    splitter: GameSplitter,
    /// Of the token that is being read.
    site: TokenSite,
    /// Of the one before.
    site_before: TokenSite,
    line: LineState,
    header: Option<Header>,
    /// The 2 of the last heading such as `Game 2`, or of the last row of a list.
    last_game_number: u32,
    /// The last move number had words before it, so the next may too.
    numbers_follow_words: bool,
    /// In pits.
    last_string_length: usize,
    /// The first line on which that game is named.
    pub bestemshe_line: Option<u64>,
    is_finished: bool,
}

/// What a numeral is where it stands.
enum NumeralRole {
    /// The start of `1-0`.
    Points(Pair, Stated),
    BesideString(StringRole),
    MoveNumber,
    Pair(Pair, PairRole),
    StrayNumber,
    Move,
}

impl<'a> Parser<'a> {
    pub fn new(scanner: Scanner<'a>) -> Self {
        Self {
            ahead: Lookahead::new(scanner),
            splitter: GameSplitter::default(),
            site: TokenSite::default(),
            site_before: TokenSite::default(),
            line: LineState::default(),
            header: None,
            last_game_number: 0,
            numbers_follow_words: false,
            last_string_length: 0,
            bestemshe_line: None,
            is_finished: false,
        }
    }

    pub fn next_fragment(&mut self) -> Option<GameFragment> {
        loop {
            let fragment = self.splitter.take();
            if fragment.is_some() || self.is_finished {
                return fragment;
            }
            while let Some(remarks) = self.ahead.take_remarks() {
                self.splitter.add_remarks(&remarks);
            }
            match self.ahead.advance() {
                Some(token) => self.read(token),
                None => self.finish(),
            }
        }
    }

    /// Why the file could not be read to its end, once there are no more fragments.
    pub fn take_error(&mut self) -> Option<io::Error> {
        self.ahead.error.take()
    }

    fn finish(&mut self) {
        self.is_finished = true;
        match self.ahead.error {
            Some(_) => self.splitter.break_off(),
            None => self.splitter.end_file(),
        }
    }

    fn read(&mut self, token: Token) {
        self.site_before = std::mem::replace(&mut self.site, token.site);
        if token.site.starts_line() {
            self.begin_line(&token);
        }
        let meaning = token.meaning();
        match token.kind {
            TokenKind::Numeral(numeral) => self.read_numeral(numeral),
            TokenKind::Digits(digits) => self.read_digits(&digits),
            TokenKind::Squares(written) => self.read_squares(written),
            TokenKind::TuzdykMark => self.read_tuzdyk_mark(),
            TokenKind::Score(score) => self.read_score(score),
            TokenKind::Note(text) => self.splitter.add_note(&text, self.site.spot),
            TokenKind::Result(GameResult::Unfinished) if self.is_in_prose() => {}
            TokenKind::Result(GameResult::Unfinished) => self.splitter.note_star(self.site.spot),
            TokenKind::Result(result) => {
                self.report_result(Stated::Result(result), OtherReading::Nothing)
            }
            TokenKind::Half => self.read_half(),
            TokenKind::ResultInBrackets(stated) => self.read_result_in_brackets(stated),
            TokenKind::Date(text) => self.read_date(text),
            TokenKind::Word(text, meaning) => self.read_word(text, meaning),
            TokenKind::Jumble(text) => self.read_jumble(text),
            TokenKind::Tag(tag) => self.read_tag(*tag),
            TokenKind::UnquotedTag(tag) => self.read_unquoted_tag(*tag),
            TokenKind::Game(game) => self.splitter.add_game(*game),
            TokenKind::Fault(what) => self.read_fault(what),
        }
        self.line.word_before = meaning;
    }

    fn begin_line(&mut self, first: &Token) {
        self.line = LineState {
            is_comment: first.site.in_line_comment,
            ..LineState::default()
        };
        if first.meaning().is_some()
            && let Some(header) = Header::read(
                [first].into_iter().chain(self.ahead.rest_of_line()),
                self.ahead.next_line(),
            )
        {
            self.header = Some(header);
        }
    }

    /// The order matters: `1-0` is never move 1, and the `1` of `1: 32` is never a store.
    fn role_of(&self, numeral: Numeral) -> NumeralRole {
        let pair = self.pair_from(numeral);
        if let Some(pair) = pair
            && let Some(stated) = self.as_points(pair)
        {
            NumeralRole::Points(pair, stated)
        } else if let Some(role) = self.role_beside_string(numeral) {
            NumeralRole::BesideString(role)
        } else if self.is_move_number(numeral) {
            NumeralRole::MoveNumber
        } else if let Some(pair) = pair
            && let Some(role) = self.role_of_pair(pair)
        {
            NumeralRole::Pair(pair, role)
        } else if self.is_stray(numeral) {
            NumeralRole::StrayNumber
        } else {
            NumeralRole::Move
        }
    }

    fn read_numeral(&mut self, numeral: Numeral) {
        // The sheet has ended, and a game in the usual form follows.
        let leads_row =
            self.site.starts_line() && numeral.is_dotted() && self.ahead.is_move_on_line(0);
        if leads_row && self.column() == Some(Column::Other) {
            self.header = None;
        }
        match self.role_of(numeral) {
            NumeralRole::Points(pair, stated) => self.read_points(pair, stated),
            NumeralRole::BesideString(role) => self.read_beside_string(numeral, role),
            NumeralRole::MoveNumber => self.read_move_number(numeral),
            NumeralRole::Pair(pair, role) => self.read_pair(pair, role),
            NumeralRole::StrayNumber => self.read_stray(numeral),
            NumeralRole::Move => self.read_move(numeral),
        }
    }

    fn progress(&self) -> GameProgress {
        self.splitter.progress()
    }

    /// A bracket that was left open between two games may have swallowed a third.
    fn read_fault(&mut self, what: String) {
        let line = self.site.spot.line;
        let is_left_open = self.ahead.get(0).is_some_and(Token::is_tag) && !self.site.starts_line();
        let is_between_games =
            self.progress().stage == GameStage::Between && !self.splitter.has_tags_waiting();
        let is_after_last_game = self
            .splitter
            .last_spot()
            .is_none_or(|last| last.line < line);
        if is_left_open && is_between_games && is_after_last_game {
            self.splitter
                .add_game(WrittenGame::unreadable(Fault { line, what }));
        } else {
            self.refuse(what);
        }
    }

    /// Takes the next token as a part of this one.
    fn skip(&mut self) {
        self.ahead.advance();
    }

    fn refuse(&mut self, what: String) {
        self.splitter.add_fault(self.site.spot, what);
    }

    /// Whether no empty line has come since the last move.
    fn is_close_to_game(&self) -> bool {
        let last = self.splitter.last_spot();
        last.is_some_and(|last| last.paragraph == self.site.spot.paragraph)
    }

    fn header(&self) -> Option<&Header> {
        let header = self.header.as_ref();
        header.filter(|header| header.rules_over(self.site.cell))
    }

    fn column(&self) -> Option<Column> {
        self.header()?.column_of(self.site.cell)
    }

    /// A header says more surely than a `;` does what a cell is.
    fn is_in_comment(&self) -> bool {
        self.site.in_line_comment && self.column().is_none()
    }

    /// Such a comment may name moves. Where it has no game to be about, its sign is more likely a slip.
    fn is_in_comment_on_game(&self) -> bool {
        let is_under_game = self.line.is_comment && self.progress().stage != GameStage::Between;
        self.is_in_comment() && (self.line.has_moves || self.line.has_result || is_under_game)
    }

    fn is_in_prose(&self) -> bool {
        self.line.is_in_prose() || self.is_in_comment()
    }
}
