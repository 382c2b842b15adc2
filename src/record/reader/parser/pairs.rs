//! Two numbers with a dash or a colon between them: a result, a time, one move, or two.

use super::Parser;
use super::header::Column;
use crate::record::notation::{Notation, Path, WrittenMove};
use crate::record::reader::claim::{Claim, Wording};
use crate::record::reader::progress::Stage;
use crate::record::reader::token::{Ending, Joint, Kind, Numeral, Token};
use crate::record::reader::vocabulary::Meaning;
use crate::record::results::{GameResult, Stated};
use crate::record::written::{Otherwise, Shape, WrittenResult, unclear_move};

#[derive(Clone, Copy)]
struct Pair {
    first: Numeral,
    second: Numeral,
    joint: Joint,
}

impl Pair {
    fn stated(self) -> Option<Stated> {
        let is_padded = |numeral: Numeral| numeral.digits > 1 && numeral.value < 10;
        let stated = Stated::of_pair(self.first.value, self.second.value);
        stated.filter(|_| !is_padded(self.first) && !is_padded(self.second))
    }

    fn is_time(self) -> bool {
        let has_minutes = self.second.digits == 2 && self.second.value < 60;
        self.joint == Joint::Colon && self.first.value < 24 && has_minutes
    }

    fn has_zero(self) -> bool {
        self.first.value == 0 || self.second.value == 0
    }

    /// As `7-6` is.
    fn as_one_move(self) -> Option<WrittenMove> {
        let has_shape = self.joint.is_dash() && self.first.digits == 1 && self.second.digits == 1;
        has_shape.then(|| WrittenMove {
            tuzdyk: self.second.ending == Ending::Tuzdyk,
            ..WrittenMove::along(Path::Dashed(
                self.first.value as u8,
                self.second.value as u8,
            ))
        })
    }

    /// As `32:98` is.
    fn as_two_moves(self) -> Option<Vec<WrittenMove>> {
        let moves = vec![self.first.as_move()?, self.second.as_move()?];
        (self.first.digits == self.second.digits).then_some(moves)
    }
}

impl Parser<'_> {
    /// The pair that begins with this numeral. In `44 - 1-0` and `3-9-1-5` the first numeral begins none.
    fn pair_from(&self, first: Numeral) -> Option<Pair> {
        let second = self.ahead.numeral_on_line(0)?;
        let joint = self.ahead.joint(0);
        let pair = Pair {
            first,
            second,
            joint,
        };
        let is_announced = self.line.word_before == Some(Meaning::Result);
        let is_joined = joint > Joint::Apart || is_announced;
        let joins_on = self.ahead.joint(1) >= joint.max(Joint::SpacedColon)
            && self.ahead.numeral_on_line(1).is_some();
        let is_joined_on = self.site.joint >= joint.max(Joint::SpacedColon)
            && self.line.word_before.is_none()
            && !pair.has_zero();
        let is_next_number = second.is_dotted()
            && second.value > 0
            && self.ahead.is_move_on_line(1)
            && joint < Joint::Colon;
        let is_bare = first.ending == Ending::Bare && second.ending != Ending::Ordinal;
        (is_joined && is_bare && !joins_on && !is_joined_on && !is_next_number).then_some(pair)
    }

    /// Reads `1-0`, `2:0` or `1-1`, unless they are moves here. Tells whether it did.
    pub(super) fn read_points(&mut self, numeral: Numeral) -> bool {
        let Some(pair) = self.pair_from(numeral) else {
            return false;
        };
        let Some(stated @ Stated::Result(_)) = pair.stated() else {
            return false;
        };
        let is_date = self.ahead.meaning_on_line(1) == Some(Meaning::Unit) && !pair.has_zero();
        if is_date && self.is_in_prose() {
            return false;
        }
        let progress = self.cutter.progress();
        let may_be_move = progress.awaits_move() && !self.is_in_prose();
        let is_dashed_game = progress.is_in(Notation::Dashed);
        let goes_on = self.ahead.is_move(1) || self.is_before_next_number(1);
        let fills_row = progress.moves_in_row() == Some(0) && !progress.is_in(Notation::Digits);
        let is_move = may_be_move
            && match (pair.has_zero(), progress.is_in(Notation::Pit)) {
                (true, _) => is_dashed_game && goes_on && pair.first.value > 0,
                (false, true) => {
                    fills_row || self.ahead.is_move_on_line(1) || self.is_before_next_number(1)
                }
                (false, false) => {
                    fills_row || (goes_on && (is_dashed_game || progress.is_row_short()))
                }
            };
        let is_before_mark = matches!(
            self.ahead.kind_on_line(1),
            Some(Kind::Score(_) | Kind::TuzdykMark)
        );
        let is_marked =
            pair.second.ending == Ending::Tuzdyk || (is_before_mark && !self.is_in_prose());
        if is_move || is_marked {
            return false;
        }
        self.skip();
        let as_move = pair.as_one_move().filter(|_| is_dashed_game);
        match as_move {
            Some(written) if may_be_move && self.line.has_moves && !pair.has_zero() => {
                self.claim(stated, Otherwise::Moves(vec![written]));
            }
            Some(written) => {
                self.set_aside(Shape::Move(written), true);
                self.claim(stated, Otherwise::Nothing);
            }
            None => {
                // Among pits alone, `then 1-1` may as well be two of them.
                if self.is_in_prose() && !pair.has_zero() {
                    self.set_moves_aside(pair);
                }
                self.claim(stated, Otherwise::Nothing);
            }
        }
        true
    }

    /// Reads any other pair, unless its numerals are better read one by one. Tells whether it did.
    pub(super) fn read_pair(&mut self, numeral: Numeral) -> bool {
        let Some(pair) = self.pair_from(numeral) else {
            return false;
        };
        let progress = self.cutter.progress();
        let is_before_word = self.ahead.meaning_on_line(1).is_some();
        let leads_title = self.site.starts_line() && is_before_word && !progress.is_row_short();
        let is_among_words =
            self.is_in_prose() || leads_title || self.column() == Some(Column::Other);
        if is_among_words {
            return self.read_pair_among_words(pair);
        }
        if let Some(written) = pair.as_one_move() {
            return self.read_dashed(pair, written);
        }
        let is_in_game = progress.stage != Stage::Between;
        let goes_on =
            self.ahead.is_move_on_line(1) || (progress.joins_moves && self.ahead.is_move(1));
        let are_moves = match progress.moves_in_row() {
            Some(0) => true,
            Some(_) => !pair.is_time() && self.is_before_next_number(1),
            None if is_in_game => goes_on,
            None => !pair.is_time() && (progress.style.is_none() || self.ahead.is_move(1)),
        };
        let stated = pair.stated();
        match (pair.as_two_moves(), stated) {
            (Some(_), _) if are_moves || (stated.is_none() && !pair.is_time()) => {
                self.read_move(pair.first);
                self.skip();
                self.read_move(pair.second);
                self.cutter.note_joined_moves();
            }
            (Some(moves), Some(stated)) if progress.is_unnumbered() && pair.first.digits == 2 => {
                self.skip();
                self.claim(stated, Otherwise::Moves(moves));
            }
            _ if pair.is_time() => {
                self.read_pair_among_words(pair);
            }
            (_, Some(stated)) if !self.ahead.is_move_on_line(1) => {
                self.skip();
                self.claim(stated, Otherwise::Nothing);
            }
            _ => return false,
        }
        true
    }

    /// Among other moves, a last `2-1` is more likely a result that no game has than a move.
    fn read_dashed(&mut self, pair: Pair, written: WrittenMove) -> bool {
        let progress = self.cutter.progress();
        let is_own_style = progress.binding_style().is_none() || progress.is_in(Notation::Dashed);
        let is_in_row = progress.is_row_short() && !self.site.starts_line();
        if !(is_own_style || is_in_row || self.ahead.is_move(1) || self.is_before_next_number(1)) {
            self.skip();
            self.refuse(format!(
                "{written} is neither a result nor written as the moves before it are: \
                 write 1-0, 0-1 or 1/2-1/2"
            ));
        } else if progress.is_in(Notation::Pit) {
            self.read_move(pair.first);
            self.skip();
            self.read_move(pair.second);
        } else {
            self.skip();
            self.add_move(written);
        }
        true
    }

    fn read_pair_among_words(&mut self, pair: Pair) -> bool {
        let is_labelled = self.is_labelled(1);
        // The colon of `Game 2: 32 98` joins nothing.
        if pair.joint == Joint::SpacedColon && self.line.word_before.is_some_and(Meaning::is_label)
        {
            return false;
        }
        let is_run =
            self.ahead.is_long_move(1) && self.ahead.on_line(1).is_some() && self.is_in_prose();
        self.skip();
        if is_run && !pair.is_time() && !self.is_in_comment_on_game() {
            let word = self.line.prose.clone().unwrap_or_default();
            self.refuse(unclear_move(&pair.first.to_string(), &word));
        }
        if self.column() != Some(Column::Other) {
            if let Some(written) = pair.as_one_move() {
                self.set_aside(Shape::Move(written), is_labelled);
            }
            self.set_moves_aside(pair);
        }
        if let Some(stated @ Stated::Stores(_)) = pair.stated() {
            match self.wording() {
                _ if pair.is_time() => self.claim(stated, Otherwise::Time),
                Wording::Announced | Wording::Tag => self.claim(stated, Otherwise::Nothing),
                Wording::Bare | Wording::AmongWords | Wording::Remark => {
                    self.claim(stated, Otherwise::Range);
                }
            }
        }
        true
    }

    fn set_moves_aside(&mut self, pair: Pair) {
        for written in [pair.first, pair.second]
            .into_iter()
            .filter_map(Numeral::as_move)
        {
            self.set_aside(Shape::Move(written), true);
        }
    }

    fn is_before_next_number(&self, index: usize) -> bool {
        let progress = self.cutter.progress();
        let next = self.ahead.get(index).and_then(Token::numeral);
        next.is_some_and(|next| progress.is_next(next.value))
    }

    /// `1/2` alone is a draw, but also a final's name, a page's number, and a row of two pits.
    pub(super) fn read_half(&mut self) {
        let progress = self.cutter.progress();
        let is_named = self.is_labelled(0) && self.line.verdict.is_none() && !self.line.has_moves;
        let has_pits = progress.is_in(Notation::Pit) || progress.binding_style().is_none();
        if has_pits && progress.awaits_move() && self.line.verdict.is_none() {
            self.refuse(
                "it is unclear whether 1/2 is two pits or a draw: write 1 2, or 1/2-1/2".into(),
            );
        } else if !is_named {
            self.claim(Stated::Result(GameResult::Drawn), Otherwise::Nothing);
        }
    }

    pub(super) fn read_result_in_brackets(&mut self, stated: Stated) {
        let is_other_move = self.cutter.progress().is_in(Notation::Dashed)
            && stated == Stated::Result(GameResult::Drawn);
        let otherwise = match stated {
            Stated::Result(_) if is_other_move => return,
            Stated::Result(_) => Otherwise::Nothing,
            Stated::Stores(_) => Otherwise::Range,
        };
        self.claim_as(Wording::Remark, stated, otherwise);
    }

    pub(super) fn claim(&mut self, stated: Stated, otherwise: Otherwise) {
        self.claim_as(self.wording(), stated, otherwise);
    }

    fn claim_as(&mut self, wording: Wording, stated: Stated, otherwise: Otherwise) {
        let spot = self.site.spot;
        if otherwise == Otherwise::Nothing {
            self.check_against_words(stated);
        }
        let claim = Claim {
            result: WrittenResult {
                stated,
                otherwise,
                line: spot.line,
            },
            spot,
            wording,
        };
        if !claim.is_tentative() {
            self.header.take_if(|header| header.is_only_spaced());
        }
        self.line.has_result |= claim.result.otherwise != Otherwise::Time;
        self.cutter.add_claim(claim);
    }

    /// People say `Black won 1-0`, and a record means South by that.
    fn check_against_words(&mut self, stated: Stated) {
        let winner = match (self.line.side, self.line.verdict) {
            (Some(side), Some(Meaning::Won)) => side,
            (Some(side), Some(Meaning::Lost)) => side.opponent(),
            _ => return,
        };
        if stated == Stated::Result(GameResult::Won(winner.opponent())) {
            let result = GameResult::Won(winner).text();
            self.refuse(format!(
                "the words say that {winner:?} won, but the result says otherwise: \
                 South's points come first, as in {result}"
            ));
        }
    }
}
