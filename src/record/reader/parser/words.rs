//! Words and dates, which begin prose.

use super::Parser;
use super::header::Column;
use super::line::Mode;
use crate::record::notation::WrittenMove;
use crate::record::reader::pending_text::Explanation;
use crate::record::reader::progress::{GameStage, Numbering};
use crate::record::reader::vocabulary::WordMeaning;
use crate::record::written::NumberShape;

impl Parser<'_> {
    pub(super) fn read_word(&mut self, text: String, meaning: WordMeaning) {
        // In `1. White 32 Black 98` the words are part of the moves.
        if let WordMeaning::Side(side) = meaning
            && self.ahead.is_move_on_line(0)
            && self.ahead.meaning_on_line(0).is_none()
            && !self.is_in_prose()
        {
            self.line.mover = Some(side);
            return;
        }
        let is_in_row = || self.progress().is_open() && !self.site.starts_line();
        if self.column() == Some(Column::Other) && is_in_row() {
            return;
        }
        if meaning == WordMeaning::Bestemshe {
            self.bestemshe_line.get_or_insert(self.site.spot.line);
        }
        self.line.verdict.note(meaning);
        self.begin_prose(text);
        self.end_title_at_colon();
    }

    pub(super) fn begin_prose(&mut self, last_word: String) {
        self.line.mode = Mode::Prose { last_word };
        self.line.labelled = None;
        if !self.is_in_comment() {
            self.splitter.note_words(self.site.spot);
        }
    }

    /// As in `Aida - Bolat: 32 98 11`. Close under a game, `Better: 45 67` is a remark on it.
    pub(super) fn end_title_at_colon(&mut self) {
        if !self.ahead.joint(0).is_colon() {
            return;
        }
        let may_begin_game =
            !self.is_close_to_game() || self.progress().stage == GameStage::Between;
        let is_title =
            !self.line.has_moves && !self.line.verdict.announces_result && !self.is_in_comment();
        let is_before_time = self.ahead.joint(1).is_colon();
        let leads_moves = !is_before_time && self.ahead.is_run_of_moves(0);
        if leads_moves && is_title && may_begin_game {
            self.line.mode = Mode::Moves;
        }
    }

    /// `4.12.23` and `4:58:44` may be rows too, and are if the rows before are written so.
    pub(super) fn read_date(&mut self, text: String) {
        let progress = self.progress();
        let is_due = |number| progress.is_next(number) && progress.is_row_full();
        let Some((number, moves)) = as_row(&text).filter(|&(number, _)| is_due(number)) else {
            if self.site.starts_line() {
                self.begin_prose(text);
            }
            return;
        };
        if progress.joins_moves && !self.is_in_prose() {
            self.splitter
                .add_number(number, Numbering::Dotted, self.site.spot);
            for written in moves {
                self.add_move(written);
            }
        } else if self.is_in_prose() || (self.site.starts_line() && self.ahead.on_line(0).is_some())
        {
            self.begin_prose(text);
            self.report_stray(NumberShape::Number(number), Explanation::Form);
            for written in moves {
                self.report_stray(NumberShape::Move(written), Explanation::Form);
            }
        } else {
            self.refuse(format!(
                "it is unclear whether {text} is a row of moves, a date or a time: \
                 put spaces between moves, and a date in {{braces}}"
            ));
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
