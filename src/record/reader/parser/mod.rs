//! Decides what each token is, by its line, by the tokens ahead, and by how the game is written so far.
//!
//! A word begins *prose*, which lasts to the end of its line or to the next move number. A number in
//! prose is never taken for a move, and never dropped: it goes to the cutter as an aside.
//!
//! | File | Reads |
//! |---|---|
//! | `numbers` | Move numbers |
//! | `moves` | Moves, with their marks and scores |
//! | `pairs` | Two joined numbers: a result, a time, a move with a dash, or two moves |
//! | `strings` | A game as one string of pits |
//! | `prose` | Words, and the numbers and tags among them |

mod header;
mod lookahead;
mod moves;
mod numbers;
mod pairs;
mod prose;
mod strings;

use std::io;

use super::claim::Wording;
use super::cutter::Cutter;
use super::draft::Passage;
use super::progress::Stage;
use super::scanner::Scanner;
use super::token::{Kind, Numeral, Site, Token};
use super::vocabulary::Meaning;
use crate::record::fault::Fault;
use crate::record::results::{GameResult, Stated};
use crate::record::written::{Otherwise, WrittenGame};
use crate::rules::Player;
use header::{Column, Header};
use lookahead::Lookahead;

pub struct Parser<'a> {
    ahead: Lookahead<'a>,
    cutter: Cutter,
    /// Of the token that is being read.
    site: Site,
    /// Of the one before.
    site_before: Site,
    line: Line,
    header: Option<Header>,
    /// The 2 of the last heading such as `Game 2`, or of the last row of a list.
    last_game_number: u32,
    /// In pits.
    last_string_length: usize,
    is_finished: bool,
}

/// What the present line has had so far.
#[derive(Default)]
struct Line {
    /// The last word, while prose lasts.
    prose: Option<String>,
    /// The meaning of the token just before, if that is a word.
    word_before: Option<Meaning>,
    /// The last number that a word has accounted for, as `Classes` does for all of `10 11 12`.
    labelled: Option<u32>,
    is_comment: bool,
    has_moves: bool,
    has_string: bool,
    has_result: bool,
    /// Whose the next moves are said to be.
    mover: Option<Player>,
    /// The first side that the prose names, and the first word for winning, losing or a result.
    side: Option<Player>,
    verdict: Option<Meaning>,
}

impl<'a> Parser<'a> {
    pub fn new(scanner: Scanner<'a>) -> Self {
        Self {
            ahead: Lookahead::new(scanner),
            cutter: Cutter::default(),
            site: Site::default(),
            site_before: Site::default(),
            line: Line::default(),
            header: None,
            last_game_number: 0,
            last_string_length: 0,
            is_finished: false,
        }
    }

    pub fn next_passage(&mut self) -> Option<Passage> {
        loop {
            let passage = self.cutter.take();
            if passage.is_some() || self.is_finished {
                return passage;
            }
            match self.ahead.advance() {
                Some(token) => self.read(token),
                None => self.finish(),
            }
        }
    }

    /// Why the file could not be read to its end, once there are no more passages.
    pub fn take_error(&mut self) -> Option<io::Error> {
        self.ahead.error.take()
    }

    fn finish(&mut self) {
        self.is_finished = true;
        match self.ahead.error {
            Some(_) => self.cutter.break_off(),
            None => self.cutter.end_file(),
        }
    }

    fn read(&mut self, token: Token) {
        self.site_before = std::mem::replace(&mut self.site, token.site);
        if token.site.starts_line() {
            self.begin_line(&token);
        }
        let meaning = token.meaning();
        match token.kind {
            Kind::Numeral(numeral) => self.read_numeral(numeral),
            Kind::Digits(digits) => self.read_digits(&digits),
            Kind::Squares(written) => self.read_squares(written),
            Kind::TuzdykMark => self.read_tuzdyk_mark(),
            Kind::Score(score) => self.read_score(score),
            Kind::Note(text) => self.cutter.add_note(&text, self.site.spot),
            Kind::Result(GameResult::Unfinished) if self.is_in_prose() => {}
            Kind::Result(GameResult::Unfinished) => self.cutter.note_star(self.site.spot),
            Kind::Result(result) => self.claim(Stated::Result(result), Otherwise::Nothing),
            Kind::Half => self.read_half(),
            Kind::ResultInBrackets(stated) => self.read_result_in_brackets(stated),
            Kind::Date(text) => self.read_date(text),
            Kind::Word(text, meaning) => self.read_word(text, meaning),
            Kind::Jumble(text) => self.read_jumble(text),
            Kind::Tag(tag) => self.read_tag(*tag),
            Kind::UnquotedTag(tag) => self.read_unquoted_tag(*tag),
            Kind::Game(game) => self.cutter.add_game(*game),
            Kind::Fault(what) => self.read_fault(what),
        }
        self.line.word_before = meaning;
    }

    fn begin_line(&mut self, first: &Token) {
        self.line = Line {
            is_comment: first.site.in_line_comment,
            ..Line::default()
        };
        if first.meaning().is_some()
            && let Some(header) = Header::read([first].into_iter().chain(self.ahead.rest_of_line()))
        {
            self.header = Some(header);
        }
    }

    /// The order matters: `1-0` is never move 1, and the `1` of `1: 32` is never a store.
    fn read_numeral(&mut self, numeral: Numeral) {
        let is_read = self.read_points(numeral)
            || self.read_beside_string(numeral)
            || self.read_move_number(numeral)
            || self.read_pair(numeral)
            || self.read_in_prose(numeral);
        if !is_read {
            self.read_move(numeral);
        }
    }

    /// A bracket that was left open between two games may have swallowed a third.
    fn read_fault(&mut self, what: String) {
        let line = self.site.spot.line;
        let is_left_open = self.ahead.get(0).is_some_and(Token::is_tag) && !self.site.starts_line();
        let is_between_games =
            self.cutter.progress().stage == Stage::Between && !self.cutter.has_tags_waiting();
        let is_after_last_game = self.cutter.last_spot().is_none_or(|last| last.line < line);
        if is_left_open && is_between_games && is_after_last_game {
            self.cutter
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
        self.cutter.add_fault(self.site.spot, what);
    }

    /// Whether no empty line has come since the last move.
    fn is_close_to_game(&self) -> bool {
        let last = self.cutter.last_spot();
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
        let is_under_game = self.line.is_comment && self.cutter.progress().stage != Stage::Between;
        self.is_in_comment() && (self.line.has_moves || self.line.has_result || is_under_game)
    }

    fn is_in_prose(&self) -> bool {
        self.line.prose.is_some() || self.is_in_comment()
    }

    fn wording(&self) -> Wording {
        if self.line.verdict.is_some() {
            Wording::Announced
        } else if self.column() == Some(Column::Other) {
            Wording::Remark
        } else if self.line.prose.is_some() {
            Wording::AmongWords
        } else {
            Wording::Bare
        }
    }
}
