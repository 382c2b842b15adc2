//! Hands results to the splitter, with what their lines say of them.

use super::Parser;
use super::header::Column;
use crate::record::notation::Notation;
use crate::record::reader::pending_result::{PendingResult, Wording};
use crate::record::reader::pending_text::Explanation;
use crate::record::reader::token::Token;
use crate::record::results::{GameResult, Stated};
use crate::record::written::{OtherReading, WrittenResult};

const DRAW: Stated = Stated::Result(GameResult::Drawn);

impl Parser<'_> {
    /// `1/2` alone is a draw, but also a page's number, and a row of two pits.
    pub(super) fn read_half(&mut self) {
        let progress = self.progress();
        let has_pits = progress.is_in(Notation::Pit) || progress.binding_style().is_none();
        if self.line.verdict.announces_result {
            self.report_result(DRAW, OtherReading::Nothing);
        } else if has_pits && progress.awaits_move() {
            self.refuse(
                "it is unclear whether 1/2 is two pits or a draw: write 1 2, or 1/2-1/2".into(),
            );
        } else if self.line.has_moves || self.explanation_before(0) != Explanation::Label {
            self.report_result(DRAW, OtherReading::Nothing);
        }
    }

    pub(super) fn read_result_in_brackets(&mut self, stated: Stated) {
        let other_reading = match stated {
            // A variation of one move.
            DRAW if self.progress().is_in(Notation::Dashed) => return,
            Stated::Stores(_) if !self.line.has_moves => OtherReading::Range,
            Stated::Stores(_) | Stated::Result(_) => OtherReading::Nothing,
        };
        self.report_result_as(Wording::Remark, stated, other_reading);
    }

    pub(super) fn wording(&self) -> Wording {
        if self.line.verdict.announces_result {
            Wording::Announced
        } else if self.column() == Some(Column::Other) {
            Wording::Remark
        } else if self.line.is_in_prose() {
            Wording::AmongWords
        } else {
            Wording::Bare
        }
    }

    pub(super) fn report_result(&mut self, stated: Stated, other_reading: OtherReading) {
        self.report_result_as(self.wording(), stated, other_reading);
    }

    fn report_result_as(&mut self, wording: Wording, stated: Stated, other_reading: OtherReading) {
        let spot = self.site.spot;
        self.line.has_result |= other_reading != OtherReading::Time;
        let found = PendingResult {
            result: WrittenResult {
                stated,
                other_reading,
                line: spot.line,
            },
            spot,
            wording,
        };
        if !found.is_tentative() {
            self.header.take_if(|header| header.is_only_spaced());
        }
        self.splitter.add_result(found);
        match (stated, self.result_in_words()) {
            // A player may resign who is ahead.
            (Stated::Stores(_), Some(result)) => {
                self.report_result_as(wording, Stated::Result(result), OtherReading::Nothing);
            }
            // People say `Black won 1-0`.
            (Stated::Result(written), Some(said)) if written != said => self.refuse(format!(
                "the result {} is written, but the words say {}: mend one, with South's points first",
                written.text(),
                said.text()
            )),
            _ => {}
        }
    }

    /// By all the words of the line, up to any moves.
    fn result_in_words(&self) -> Option<GameResult> {
        let mut verdict = self.line.verdict;
        let rest = self
            .ahead
            .rest_of_line()
            .take_while(|token| token.numeral().is_none());
        for word in rest.filter_map(Token::meaning) {
            verdict.note(word);
        }
        verdict.result()
    }
}
