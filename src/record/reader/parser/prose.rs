//! Words, and the numbers, dates and tags that stand among them.

use super::Parser;
use super::header::Column;
use crate::record::notation::{Notation, WrittenMove};
use crate::record::reader::gap::{Account, QuotedTag};
use crate::record::reader::progress::Stage;
use crate::record::reader::token::{Ending, Kind, Numeral, Token};
use crate::record::reader::vocabulary::Meaning;
use crate::record::written::{Aside, Shape, Tag, unclear_move};

/// The check tries no more than these of the rows that a remark may hide.
const ROWS_IN_A_REMARK: u32 = 5;

impl Parser<'_> {
    pub(super) fn read_word(&mut self, text: String, meaning: Meaning) {
        // In `1. White 32 Black 98` the words are part of the moves.
        let is_before_move =
            self.ahead.is_move_on_line(0) && self.ahead.meaning_on_line(0).is_none();
        if let Meaning::Side(side) = meaning
            && is_before_move
            && !self.is_in_prose()
        {
            self.line.mover = Some(side);
            return;
        }
        if self.column() == Some(Column::Other)
            && self.cutter.progress().is_open()
            && !self.site.starts_line()
        {
            return;
        }
        if let Meaning::Side(side) = meaning {
            self.line.side.get_or_insert(side);
        }
        if meaning.announces_result()
            && self
                .line
                .verdict
                .is_none_or(|first| first == Meaning::Result)
        {
            self.line.verdict = Some(meaning);
        }
        self.begin_prose(text);
        if self.is_title_before_moves() {
            self.line.prose = None;
        }
    }

    pub(super) fn begin_prose(&mut self, word: String) {
        self.line.prose = Some(word);
        self.line.labelled = None;
        if !self.is_in_comment() {
            self.cutter.note_words(self.site.spot);
        }
    }

    /// As in `Aida - Bolat: 32 98 11`. Close under a game, `Better: 45 67` is a remark on it.
    fn is_title_before_moves(&self) -> bool {
        let may_begin = !self.is_close_to_game() || self.cutter.progress().stage == Stage::Between;
        let is_on_new_line = !self.line.has_moves && !self.is_in_comment();
        let is_time = self.ahead.joint(1).is_colon();
        self.ahead.joint(0).is_colon()
            && self.ahead.is_run_of_moves(0)
            && self.line.verdict.is_none()
            && may_begin
            && is_on_new_line
            && !is_time
    }

    /// Whether a word accounts for the number that is being read, which ends before `next`.
    /// A word that has a number of its own after it does not, unless it is a month.
    pub(super) fn is_labelled(&self, next: usize) -> bool {
        let has_own_number = self.ahead.numeral_on_line(next + 1).is_some();
        let is_label_after = match self.ahead.meaning_on_line(next) {
            Some(Meaning::Unit) => true,
            Some(meaning) => meaning.is_label() && !has_own_number,
            None => false,
        };
        self.line.word_before.is_some_and(Meaning::is_label) || is_label_after
    }

    /// Reads a numeral that is part of a title or a remark. Tells whether it was.
    pub(super) fn read_in_prose(&mut self, numeral: Numeral) -> bool {
        if self.column() == Some(Column::Other) {
            return true;
        }
        if !self.is_in_prose() {
            if !self.begins_prose(numeral) {
                return false;
            }
            let word = match self.ahead.kind_on_line(0) {
                Some(Kind::Word(word, _)) => word.clone(),
                Some(_) | None => numeral.to_string(),
            };
            self.begin_prose(word);
        }
        if self.line.word_before == Some(Meaning::Game) && self.read_game_number(numeral) {
            return true;
        }
        let counts_on = self
            .line
            .labelled
            .is_some_and(|last| last + 1 == numeral.value);
        let is_labelled = self.is_labelled(0) || counts_on || numeral.ending == Ending::Ordinal;
        self.line.labelled = is_labelled.then_some(numeral.value);
        self.set_numeral_aside(numeral, is_labelled);
        if self.is_title_before_moves() {
            self.line.prose = None;
        }
        true
    }

    /// As `12 December`, `2026` and the `1.` of `1. Aida - Bolat` do. A move may have a remark after it too.
    fn begins_prose(&self, numeral: Numeral) -> bool {
        let progress = self.cutter.progress();
        let is_before_word =
            self.ahead.meaning_on_line(0).is_some() && !self.ahead.is_move_on_line(0);
        let is_among_moves = progress.is_open() && self.is_close_to_game();
        let has_shape = numeral.as_move().is_some_and(|written| {
            progress
                .binding_style()
                .is_none_or(|style| style.takes(written.notation()))
        });
        if numeral.ending == Ending::Ordinal {
            true
        } else if numeral.is_year() {
            self.site.starts_line() && (is_before_word || !is_among_moves)
        } else if self.site.starts_line() {
            let is_short = numeral.digits <= 2 || !is_among_moves;
            is_before_word && is_short && !(is_among_moves && has_shape && progress.awaits_move())
        } else {
            // As in `4. 58 44 12 minutes`, and after a result.
            let is_after_all = progress.stage == Stage::Between && self.line.has_result;
            (self.is_labelled(0) && !progress.awaits_move()) || (is_before_word && is_after_all)
        }
    }

    /// `Game 2` is a heading if the games count up. Tells whether this was one.
    fn read_game_number(&mut self, numeral: Numeral) -> bool {
        let is_next = numeral.value == self.last_game_number + 1;
        let is_among_pits =
            self.cutter.progress().is_in(Notation::Pit) && self.last_game_number == 0;
        let is_set_off =
            self.ahead.joint(0).is_colon() || numeral.is_dotted() || !self.ahead.is_move_on_line(0);
        if !is_next || is_among_pits || !is_set_off || self.line.has_moves || self.is_in_comment() {
            return false;
        }
        self.last_game_number = numeral.value;
        self.cutter.note_new_game();
        if self.ahead.is_move_on_line(0) {
            self.line.prose = None;
        }
        true
    }

    fn set_numeral_aside(&mut self, numeral: Numeral, is_labelled: bool) {
        if self.is_plainly_a_move(numeral, is_labelled) {
            let word = self.line.prose.clone().unwrap_or_default();
            return self.refuse(unclear_move(&numeral.to_string(), &word));
        }
        let may_be_number = self.cutter.progress().row.is_some_and(|row| {
            let is_near = (row.number..row.number + ROWS_IN_A_REMARK).contains(&numeral.value);
            is_near && (numeral.is_dotted() || row.is_bare || numeral.digits == 1)
        });
        if may_be_number {
            self.set_aside(Shape::Number(numeral.value), true);
        }
        match numeral.as_move() {
            Some(written) => self.set_aside(Shape::Move(written), is_labelled),
            // Two moves may have run together.
            None => self.set_halves_aside(&numeral.to_string()),
        }
    }

    /// Moves that stand together, or have their marks or their first number, are too plain to set aside.
    fn is_plainly_a_move(&self, numeral: Numeral, is_labelled: bool) -> bool {
        let progress = self.cutter.progress();
        let is_first_row = progress.is_open() && progress.row.is_some_and(|row| row.number == 1);
        let begins_game = numeral.value == 1 && numeral.is_dotted() && !is_first_row;
        if self.is_in_comment() && begins_game && self.ahead.is_move_on_line(0) {
            return true;
        }
        let is_before_score = matches!(self.ahead.kind_on_line(0), Some(Kind::Score(_)));
        let is_run = match numeral.digits {
            1 => self.ahead.run_of_moves(0) >= 3,
            2 => is_before_score || (self.ahead.is_move_on_line(0) && self.ahead.is_long_move(0)),
            _ => false,
        };
        let is_plain = (is_run && !is_labelled) || numeral.ending == Ending::Tuzdyk;
        is_plain && !self.is_in_comment_on_game()
    }

    fn set_halves_aside(&mut self, digits: &str) {
        let Some((first, second)) = digits.split_at_checked(2) else {
            return;
        };
        for written in [first, second].into_iter().filter_map(WrittenMove::read) {
            if written.notation() == Notation::Digits {
                self.set_aside(Shape::Move(written), true);
            }
        }
    }

    pub(super) fn set_aside(&mut self, shape: Shape, is_labelled: bool) {
        let word = self
            .line
            .prose
            .clone()
            .unwrap_or_else(|| "the moves".into());
        let account = if self.is_in_comment_on_game() {
            Account::Comment
        } else if is_labelled {
            Account::Label
        } else {
            Account::Nothing
        };
        self.cutter
            .add_aside(Aside { shape, word }, account, self.site.spot);
    }

    /// `4.12.23` and `4:58:44` may be rows too, and are if the rows before are written so.
    pub(super) fn read_date(&mut self, text: String) {
        let progress = self.cutter.progress();
        let may_begin_row = progress.stage != Stage::Between && !self.line.has_moves;
        match as_row(&text).filter(|&(number, _)| may_begin_row && progress.is_next(number)) {
            Some((number, moves)) if progress.joins_moves && !self.is_in_prose() => {
                self.cutter.add_number(number, false, self.site.spot);
                moves.into_iter().for_each(|written| self.add_move(written));
            }
            Some((number, moves)) if self.ahead.on_line(0).is_some() => {
                self.begin_prose(text);
                self.set_aside(Shape::Number(number), true);
                moves
                    .into_iter()
                    .for_each(|written| self.set_aside(Shape::Move(written), true));
            }
            Some(_) => self.refuse(format!(
                "it is unclear whether {text} is a row of moves, a date or a time: \
                 put spaces between moves, and a date in {{braces}}"
            )),
            None if self.site.starts_line() => self.begin_prose(text),
            None => {}
        }
    }

    /// One that shares its line with words is quoted, unless the moves follow it at once.
    pub(super) fn read_tag(&mut self, tag: Tag) {
        let after_tags = self.ahead.rest_of_line().find(|token| !token.is_tag());
        let is_before_word = after_tags
            .is_some_and(|token| token.meaning().is_some() && !token.site.in_line_comment);
        let is_before_moves = after_tags
            .and_then(Token::numeral)
            .is_some_and(|numeral| numeral.is_dotted());
        let spot = self.site.spot;
        if is_before_word || (self.is_in_prose() && !is_before_moves) {
            let leads_line = !self.is_in_prose();
            self.cutter
                .add_quoted_tag(QuotedTag { tag, leads_line }, spot);
        } else {
            self.line = Default::default();
            self.header = None;
            self.cutter.add_tag(tag, spot);
        }
    }

    /// After a game's moves, `[Black resigned]` is a remark, unless other tags come with it.
    pub(super) fn read_unquoted_tag(&mut self, tag: Tag) {
        let is_after_moves = self.cutter.last_spot().is_some() && !self.cutter.has_tags_waiting();
        let has_digits = tag.value.contains(char::is_numeric);
        if is_after_moves && !has_digits && !self.ahead.get(0).is_some_and(Token::is_tag) {
            self.begin_prose(tag.name);
        } else {
            self.read_tag(tag);
        }
    }
}

/// The move number and the two moves that a date or a time would be.
fn as_row(text: &str) -> Option<(u32, [WrittenMove; 2])> {
    let parts: Vec<&str> = text.split(['.', '/', ':']).collect();
    let [number, south, north] = parts[..] else {
        return None;
    };
    let read = |part: &str| WrittenMove::read(part).filter(|_| !part.starts_with('0'));
    Some((number.parse().ok()?, [read(south)?, read(north)?]))
}
