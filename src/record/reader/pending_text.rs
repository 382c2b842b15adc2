//! All that has come since the last move: tags, results, faults, and numbers among words.
//!
//! Whose it is shows only with the next move. [`PendingText::absorb`] gives it to a game that goes on,
//! and [`PendingText::share`] parts it between two games.

use super::draft::Draft;
use super::limits::{self, MAX_PENDING, MAX_TAGS};
use super::pending_result::{Neighbours, PendingResult, ResultOwner, Wording};
use super::progress::MoveStyle;
use super::token::Spot;
use crate::record::fault::{Fault, excerpt};
use crate::record::notation::{MovePath, Notation, WrittenMove};
use crate::record::tags;
use crate::record::trial::Trial;
use crate::record::written::{NumberShape, OtherReading, RecordItem, StrayNumber, Tag};
use crate::rules::Rules;

#[derive(Default)]
pub struct PendingText {
    pub tags: Vec<Tag>,
    /// Those that stand in a sentence.
    quoted_tags: Vec<QuotedTag>,
    results: Vec<PendingResult>,
    strays: Vec<PendingStray>,
    faults: Vec<PendingFault>,
    /// The first line after the last move's that has any text.
    pub first_line: Option<u64>,
    first_tag: Option<Spot>,
    /// A result, a tag or a heading such as `Game 2` has come.
    pub closes_game: bool,
    pub has_result: bool,
    pub has_star: bool,
    /// Of all in the lists.
    count: usize,
}

/// What a game begins with.
#[derive(Clone, Copy)]
pub enum Start {
    Number,
    Move(MoveStyle),
    /// A hint, or nothing at all.
    NoMove,
}

pub struct QuotedTag {
    pub tag: Tag,
    /// No word stands before it, so it is more likely meant.
    pub leads_line: bool,
}

/// A [`StrayNumber`] that has no game yet.
pub struct PendingStray {
    pub stray: StrayNumber,
    pub explanation: Explanation,
    pub follows_result: bool,
    pub spot: Spot,
}

/// A [`Fault`] that has no game yet.
struct PendingFault {
    spot: Spot,
    what: String,
}

impl PendingFault {
    fn add_to(self, draft: &mut Draft) {
        draft.add_fault(Fault {
            line: self.spot.line,
            what: self.what,
        });
    }
}

/// Where a stray number stands in the game that it is given to.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Standing {
    AmongMoves,
    Apart,
}

/// What explains a number among words.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Explanation {
    /// As in `Round 11`.
    Label,
    /// It is part of something else, such as a time, a date or a name.
    Form,
    /// It is in a comment to the end of its line.
    Comment,
    Nothing,
}

impl PendingStray {
    fn as_move(&self) -> Option<WrittenMove> {
        match self.stray.shape {
            NumberShape::Move(written) => Some(written),
            NumberShape::Number(_) => None,
        }
    }

    /// A lone `0` is no move, but may be half of a result.
    fn matters_in(&self, style: Option<MoveStyle>) -> bool {
        match (self.as_move(), style) {
            (Some(written), _) if written.path == MovePath::Pit(0) => true,
            (Some(written), Some(MoveStyle::Moves(own)))
                if written.notation() == Notation::Dashed =>
            {
                own == Notation::Dashed
            }
            (Some(written), Some(style)) => style.takes(written.notation()),
            (Some(_), None) | (None, _) => true,
        }
    }

    /// Among a game's moves, one that nothing accounts for is a fault, whether or not it is legal.
    fn add_to(&self, draft: &mut Draft, style: Option<MoveStyle>, standing: Standing) {
        if !self.matters_in(style) {
            return;
        }
        let item = if standing == Standing::AmongMoves && self.explanation == Explanation::Nothing {
            RecordItem::Unreadable(self.stray.doubt().into())
        } else {
            RecordItem::StrayNumber(Box::new(self.stray.clone()))
        };
        draft.add(item, self.spot.line);
    }
}

/// Filling it.
impl PendingText {
    pub fn add_tag(&mut self, tag: Tag, spot: Spot) {
        self.closes_game = true;
        self.first_tag.get_or_insert(spot);
        if self.tags.len() < MAX_TAGS {
            self.tags.push(tag);
        } else {
            self.add_fault(spot, limits::too_many_tags());
        }
    }

    pub fn add_quoted_tag(&mut self, quoted: QuotedTag, spot: Spot) {
        if self.quoted_tags.len() < MAX_TAGS {
            self.quoted_tags.push(quoted);
        } else {
            self.add_fault(spot, limits::too_many_tags());
        }
    }

    /// For tags that turn out to stand in the midst of prose.
    pub fn doubt_tags(&mut self, spot: Spot) {
        for tag in std::mem::take(&mut self.tags) {
            let leads_line = true;
            self.add_quoted_tag(QuotedTag { tag, leads_line }, spot);
        }
    }

    pub fn add_result(&mut self, found: PendingResult) {
        if self.take_place(found.spot) {
            self.has_result |=
                found.result.other_reading == OtherReading::Nothing && !found.is_tentative();
            self.closes_game |= !found.is_tentative();
            self.results.push(found);
        }
    }

    pub fn add_stray(&mut self, pending: PendingStray) {
        if self.take_place(pending.spot) {
            self.strays.push(pending);
        }
    }

    /// A line's first fault is enough.
    pub fn add_fault(&mut self, spot: Spot, what: String) {
        let is_first = self
            .faults
            .last()
            .is_none_or(|last| last.spot.line != spot.line);
        if is_first && self.take_place(spot) {
            self.faults.push(PendingFault { spot, what });
        }
    }

    /// Counts one more thing that is pending, and tells whether it is within the limit.
    fn take_place(&mut self, spot: Spot) -> bool {
        self.count += 1;
        if self.count == MAX_PENDING + 1 {
            let what = limits::too_much_text();
            self.faults.push(PendingFault { spot, what });
        }
        self.count <= MAX_PENDING
    }
}

/// Looking into it.
impl PendingText {
    pub fn is_empty(&self) -> bool {
        self.count == 0
            && self.first_line.is_none()
            && !self.closes_game
            && self.quoted_tags.is_empty()
    }

    pub fn tag(&self, name: &str) -> Option<&Tag> {
        self.tags.iter().find(|tag| tag.is(name))
    }

    /// Whether all that closes the game may turn out to be its moves.
    pub fn may_be_moves(&self) -> bool {
        let is_moves =
            |found: &PendingResult| matches!(found.result.other_reading, OtherReading::Moves(_));
        self.tags.is_empty() && self.results.last().is_some_and(is_moves)
    }

    /// Whether it has to be told even if the file has no game.
    pub fn has_trouble(&self) -> bool {
        const DIGITS_OF_A_GAME: usize = 4;

        let strays = self.strays.iter();
        let unexplained = strays.filter(|pending| pending.explanation == Explanation::Nothing);
        !self.faults.is_empty()
            || self.unexplained_moves().next().is_some()
            || unexplained.count() >= DIGITS_OF_A_GAME
    }

    fn unexplained_moves(&self) -> impl Iterator<Item = (&PendingStray, WrittenMove)> {
        let unexplained = self
            .strays
            .iter()
            .filter(|pending| pending.explanation == Explanation::Nothing);
        let moves = unexplained.filter_map(|pending| Some((pending, pending.as_move()?)));
        moves.filter(|(_, written)| written.notation() == Notation::Digits)
    }

    /// A chat may hold a whole game, with a name before each move.
    fn hidden_game(&self) -> Option<PendingFault> {
        let moves: Vec<_> = self.unexplained_moves().collect();
        for (&(pending, first), &(_, reply)) in moves.iter().zip(moves.iter().skip(1)) {
            if Trial::at_start(Rules::default()).allows([first, reply]) {
                return Some(PendingFault {
                    spot: pending.spot,
                    what: pending.stray.doubt(),
                });
            }
        }
        None
    }
}

/// Emptying it.
impl PendingText {
    /// Into a game that goes on after it.
    pub fn absorb(mut self, draft: &mut Draft) {
        for found in std::mem::take(&mut self.results) {
            draft.add_result_among_moves(found);
        }
        self.give_all_to(draft);
    }

    /// Into the last game of a file, or into one that has no moves.
    pub fn close(mut self, draft: &mut Draft) {
        self.faults.extend(self.hidden_game());
        self.strays.retain(|pending| !pending.follows_result);
        for found in std::mem::take(&mut self.results) {
            draft.add_result(found);
        }
        self.give_all_to(draft);
    }

    /// Between a game that has ended, if there is one, and the next.
    pub fn share(mut self, mut previous: Option<&mut Draft>, next: &mut Draft, start: Start) {
        self.faults.extend(self.hidden_game());
        if let Some(previous) = &mut previous {
            self.give_own_to(previous, next.first);
        }
        for found in std::mem::take(&mut self.results) {
            // A time over a game is the time of day.
            if found.result.other_reading != OtherReading::Time {
                next.has_result_above |= !found.is_tentative();
                next.add_result(found);
            }
        }
        // Any digit could be a first pit, so `Round 3` has to be taken at its word.
        let is_trusted = |pending: &PendingStray| {
            let is_explained =
                matches!(pending.explanation, Explanation::Label | Explanation::Form);
            is_explained || !pending.matters_in(Some(MoveStyle::Moves(Notation::Pit)))
        };
        if matches!(start, Start::Move(MoveStyle::Moves(Notation::Pit)))
            && self.strays.iter().all(is_trusted)
        {
            self.strays.clear();
        }
        for pending in std::mem::take(&mut self.strays) {
            let is_after_tags = pending.spot.is_from(self.first_tag);
            match start {
                // No move stands before the first number.
                Start::Number => {}
                Start::Move(style) => pending.add_to(next, Some(style), Standing::Apart),
                Start::NoMove if is_after_tags => pending.add_to(
                    next,
                    Some(MoveStyle::Moves(Notation::Digits)),
                    Standing::AmongMoves,
                ),
                Start::NoMove => {}
            }
        }
        self.give_all_to(next);
    }

    /// Leaves what is the next game's. A stray number may be either's, and so stays too.
    fn give_own_to(&mut self, previous: &mut Draft, next_move: Spot) {
        let last = previous.last;
        let first_tag = self.first_tag;
        let awaits_move = previous.progress.row.is_none_or(|row| !row.is_full());
        let style = previous.progress.style;
        let may_be_own =
            |pending: &&PendingStray| !pending.follows_result && !pending.spot.is_from(first_tag);
        for pending in self.strays.iter().filter(may_be_own) {
            let is_close = pending.spot.paragraph == last.paragraph && awaits_move;
            let standing = if pending.spot.line == last.line || is_close {
                Standing::AmongMoves
            } else {
                Standing::Apart
            };
            pending.add_to(previous, style, standing);
        }

        let is_own = |fault: &mut PendingFault| {
            let spot = fault.spot;
            let is_close = spot.paragraph == last.paragraph && spot.line < next_move.line;
            (spot.line <= last.line || is_close) && !spot.is_from(first_tag)
        };
        for fault in self.faults.extract_if(.., is_own) {
            fault.add_to(previous);
        }

        for found in std::mem::take(&mut self.results) {
            let neighbours = Neighbours {
                last_move: last,
                next_move,
                first_line: self.first_line,
                first_tag,
                previous_has_result: previous.has_result()
                    || (self.has_star && found.wording != Wording::Bare),
                previous_has_result_above: previous.has_result_above,
            };
            match found.owner(&neighbours) {
                Some(ResultOwner::Previous) => previous.add_result(found),
                None if !found.is_tentative() => previous.add_fault(whose_result(&found)),
                Some(ResultOwner::Next) | None => self.results.push(found),
            }
        }
    }

    /// But for the results.
    fn give_all_to(self, draft: &mut Draft) {
        for tag in self.tags {
            draft.add_tag(tag);
        }
        for QuotedTag { tag, leads_line } in self.quoted_tags {
            if draft.game.tag(&tag.name).is_some() {
                continue;
            }
            if !tags::is_mere_label(&tag) {
                draft.add_fault(quoted_or_meant(&tag));
            } else if leads_line {
                draft.add_tag(tag);
            }
        }
        for fault in self.faults {
            fault.add_to(draft);
        }
        for pending in self.strays {
            pending.add_to(draft, draft.progress.style, Standing::AmongMoves);
        }
    }
}

fn whose_result(found: &PendingResult) -> Fault {
    Fault {
        line: found.spot.line,
        what:
            "it is unclear whether the result on this line is of the game above or the game below: \
               put it right after its game's last move"
                .into(),
    }
}

fn quoted_or_meant(tag: &Tag) -> Fault {
    Fault {
        line: tag.line,
        what: format!(
            "it is unclear whether the tag {} among words is this game's or only quoted: \
             put it with the game's tags, or put the text in {{braces}}",
            excerpt(&tag.name)
        ),
    }
}
