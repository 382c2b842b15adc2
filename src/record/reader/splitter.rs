//! Decides where one game ends and the next begins.
//!
//! The parser adds what it reads, and last calls [`GameSplitter::end_file`]. Moves and their numbers go
//! to a [`Draft`], and all else to the [`PendingText`] after them. Finished drafts wait for [`GameSplitter::take`].

use std::collections::VecDeque;

use super::draft::{Draft, FragmentLink, GameFragment, MoveOrder};
use super::pending_result::{PendingResult, Wording};
use super::pending_text::{Explanation, PendingStray, PendingText, QuotedTag, Start};
use super::progress::{GameProgress, GameStage, MoveStyle, Numbering};
use super::scanner::Remarks;
use super::token::Spot;
use crate::record::fault::excerpt;
use crate::record::notation::WrittenMove;
use crate::record::results::Stated;
use crate::record::tags;
use crate::record::written::{OtherReading, StrayNumber, Tag, WrittenGame, WrittenResult};

/// So many tags together are a game's, and not an example.
const TAGS_OF_A_GAME: usize = 4;

#[derive(Default)]
pub struct GameSplitter {
    draft: Option<Draft>,
    pending: PendingText,
    last_tag: Spot,
    since_tag: SinceTag,
    /// They go to whichever game comes next, be it the present one.
    waiting_remarks: String,
    finished: VecDeque<GameFragment>,
}

/// What has come since the last tag or move.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum SinceTag {
    #[default]
    Nothing,
    Words,
    Fault,
    Star,
    /// A bare one.
    Result,
}

/// What the parser asks.
impl GameSplitter {
    pub fn take(&mut self) -> Option<GameFragment> {
        self.finished.pop_front()
    }

    pub fn progress(&self) -> GameProgress {
        let Some(draft) = &self.draft else {
            return GameProgress::default();
        };
        let stage = if self.pending.closes_game {
            GameStage::Between
        } else if self.pending.first_line.is_some() {
            GameStage::Interrupted
        } else {
            GameStage::Open
        };
        GameProgress {
            stage,
            ..draft.progress
        }
    }

    /// Of the last move or number.
    pub fn last_spot(&self) -> Option<Spot> {
        self.draft.as_ref().map(|draft| draft.last)
    }

    pub fn has_result_waiting(&self) -> bool {
        self.draft.is_some() && self.pending.has_result
    }

    pub fn has_tags_waiting(&self) -> bool {
        !self.pending.tags.is_empty()
    }

    /// The move that a mark or a score would belong to.
    pub fn last_move(&mut self) -> Option<&mut WrittenMove> {
        self.draft
            .as_mut()
            .filter(|_| !self.pending.closes_game)?
            .last_move()
    }
}

/// Moves and their numbers.
impl GameSplitter {
    pub fn add_number(&mut self, number: u32, numbering: Numbering, spot: Spot) {
        let link = self.link_of_number(number, spot);
        self.draft_after(link, Start::Number, spot)
            .add_number(number, numbering, spot);
    }

    /// What comes next is known to be the same game's, whatever stands before it.
    pub fn go_on(&mut self, spot: Spot) {
        self.draft_after(None, Start::NoMove, spot);
    }

    /// The same for a number, whatever it says.
    pub fn add_number_to_same_game(&mut self, number: u32, spot: Spot) {
        let draft = self.draft_after(None, Start::Number, spot);
        draft.add_number(number, Numbering::Dotted, spot);
    }

    pub fn add_move(
        &mut self,
        written: WrittenMove,
        style: MoveStyle,
        order: MoveOrder,
        spot: Spot,
    ) {
        let link = self.link_of_move(style);
        self.draft_after(link, Start::Move(style), spot)
            .add_move(written, style, order, spot);
    }

    pub fn add_note(&mut self, text: &str, spot: Spot) {
        let link = self.has_tags_waiting().then_some(FragmentLink::Separate);
        self.draft_after(link, Start::NoMove, spot)
            .add_note(text, spot);
    }

    pub fn note_joined_moves(&mut self) {
        if let Some(draft) = &mut self.draft {
            draft.progress.joins_moves = true;
        }
    }

    /// How a draft would begin here. None if the present one goes on.
    fn link_of_number(&mut self, number: u32, spot: Spot) -> Option<FragmentLink> {
        let draft = self.draft.as_ref()?;
        let progress = self.progress();
        if progress.stage == GameStage::Between {
            // A page's header may have a result or a tag in it.
            let begins_anew = ["Event", "FEN"]
                .iter()
                .any(|name| self.pending.tag(name).is_some());
            let is_same = progress.row.is_some_and(|row| row.number == number);
            let is_repeated = is_same && self.pending.may_be_moves();
            let goes_on = (progress.is_next(number) || is_repeated) && !begins_anew;
            return (!goes_on).then_some(FragmentLink::Separate);
        }
        // A hint may come before the first number.
        let has_begun = progress.style.is_some() || progress.row.is_some();
        if number != 1 || !has_begun {
            return None;
        }
        if progress.is_repeated(number) {
            let has_moves = progress.style.is_some();
            return (has_moves && !progress.is_open()).then_some(FragmentLink::Loose);
        }
        let is_first_row = progress.row.is_some_and(|row| row.highest == 1);
        if is_first_row && draft.first.line == spot.line {
            let what = "two games seem to stand side by side: put one below the other";
            self.add_fault(spot, what.into());
            return None;
        }
        Some(FragmentLink::Separate)
    }

    /// How a draft would begin here. None if the present one goes on.
    fn link_of_move(&self, style: MoveStyle) -> Option<FragmentLink> {
        let progress = self.progress();
        match progress.stage {
            GameStage::Open => None,
            GameStage::Interrupted if progress.is_row_short() => None,
            GameStage::Interrupted => match (progress.style, style) {
                (Some(own), MoveStyle::Moves(notation)) if own.takes(notation) => {
                    Some(FragmentLink::Loose)
                }
                (Some(MoveStyle::String) | None, _) => Some(FragmentLink::Loose),
                (Some(MoveStyle::Moves(_)), _) => Some(FragmentLink::Separate),
            },
            GameStage::Between if self.pending.may_be_moves() => Some(FragmentLink::Loose),
            GameStage::Between => Some(FragmentLink::Separate),
        }
    }

    /// Empties the pending text. With a link, another draft begins.
    fn draft_after(&mut self, link: Option<FragmentLink>, start: Start, spot: Spot) -> &mut Draft {
        self.since_tag = SinceTag::Nothing;
        if link.is_some() || self.draft.is_none() {
            let mut next = Draft::new(link.unwrap_or(FragmentLink::Separate), spot);
            std::mem::take(&mut self.pending).share(self.draft.as_mut(), &mut next, start);
            next.game.introduction = std::mem::take(&mut self.waiting_remarks);
            self.finished.extend(self.draft.take().map(Draft::finish));
            return self.draft.insert(next);
        }
        let draft = self.draft.as_mut().expect("it was just looked at");
        draft
            .game
            .add_remarks(&std::mem::take(&mut self.waiting_remarks));
        if !self.pending.is_empty() {
            std::mem::take(&mut self.pending).absorb(draft);
        }
        draft
    }
}

/// Tags.
impl GameSplitter {
    pub fn add_tag(&mut self, tag: Tag, spot: Spot) {
        if self.has_tags_waiting() {
            self.end_tags_before(&tag, spot);
        }
        if let Some(found) = self.as_late_result(&tag, spot) {
            return self.add_result(found);
        }
        self.last_tag = spot;
        self.since_tag = SinceTag::Nothing;
        let differs = |earlier: &Tag| earlier.value != tag.value && !tags::is_mere_label(&tag);
        if self.pending.tag(&tag.name).is_some_and(differs) {
            let what = format!("the tag {} is given twice: keep one", excerpt(&tag.name));
            self.pending.add_fault(spot, what);
        }
        self.pending.add_tag(tag, spot);
    }

    pub fn add_quoted_tag(&mut self, quoted: QuotedTag, spot: Spot) {
        self.pending.add_quoted_tag(quoted, spot);
    }

    /// The waiting tags may be a game with no moves, or an example in an article.
    fn end_tags_before(&mut self, tag: &Tag, spot: Spot) {
        let waiting = &self.pending.tags;
        let is_repeated = self.pending.tag(&tag.name).is_some();
        let is_same = |other: Option<&Tag>| other.is_some_and(|other| other.is(&tag.name));
        let begins_again = is_same(waiting.first()) && !is_same(waiting.last());
        let is_apart = spot.paragraph != self.last_tag.paragraph;
        match self.since_tag {
            SinceTag::Nothing if is_repeated && (is_apart || begins_again) => self.end_game(),
            SinceTag::Nothing => {}
            SinceTag::Words if is_repeated && waiting.len() >= TAGS_OF_A_GAME => self.end_game(),
            SinceTag::Words => self.pending.doubt_tags(spot),
            SinceTag::Fault | SinceTag::Star if is_repeated => self.end_game(),
            SinceTag::Fault | SinceTag::Star => {}
            SinceTag::Result => self.end_game(),
        }
    }

    /// A `Result` tag that comes first after the moves of a game that has none may be that game's.
    fn as_late_result(&self, tag: &Tag, spot: Spot) -> Option<PendingResult> {
        let lacks_tag = self.draft.as_ref()?.game.tag("Result").is_none();
        let is_first = !self.has_tags_waiting() && self.since_tag < SinceTag::Star;
        if !(tag.is("Result") && lacks_tag && is_first) {
            return None;
        }
        Some(PendingResult {
            result: WrittenResult {
                stated: Stated::in_tag(&tag.value)?,
                other_reading: OtherReading::Nothing,
                line: spot.line,
            },
            spot,
            wording: Wording::Tag,
        })
    }
}

/// All else.
impl GameSplitter {
    pub fn add_remarks(&mut self, remarks: &Remarks) {
        let is_close_to_moves = !self.has_tags_waiting() && self.waiting_remarks.is_empty();
        match &mut self.draft {
            Some(draft) if is_close_to_moves => draft.game.add_remarks(&remarks.trailing),
            Some(_) | None => self.waiting_remarks.push_str(&remarks.trailing),
        }
        self.waiting_remarks.push_str(&remarks.leading);
    }

    pub fn add_result(&mut self, found: PendingResult) {
        if !found.is_tentative() {
            self.note_break(found.spot);
        }
        if found.wording == Wording::Bare && !found.is_tentative() {
            self.since_tag = SinceTag::Result;
        }
        self.pending.add_result(found);
    }

    pub fn add_stray(&mut self, stray: StrayNumber, explanation: Explanation, spot: Spot) {
        self.pending.add_stray(PendingStray {
            stray,
            explanation,
            follows_result: self.has_result_waiting(),
            spot,
        });
    }

    pub fn add_fault(&mut self, spot: Spot, what: String) {
        self.since_tag = self.since_tag.max(SinceTag::Fault);
        self.pending.add_fault(spot, what);
    }

    pub fn note_words(&mut self, spot: Spot) {
        self.since_tag = self.since_tag.max(SinceTag::Words);
        self.note_break(spot);
    }

    /// `*` ends an unfinished game, but is also a bullet and a footnote's mark.
    pub fn note_star(&mut self, spot: Spot) {
        self.since_tag = self.since_tag.max(SinceTag::Star);
        self.pending.first_line.get_or_insert(spot.line);
        self.pending.has_star = true;
    }

    /// Something that may part two games, unless it is on the line of the last move.
    pub fn note_break(&mut self, spot: Spot) {
        if self.last_spot().is_none_or(|last| last.line < spot.line) {
            self.pending.first_line.get_or_insert(spot.line);
        }
    }

    /// A heading such as `Game 2`.
    pub fn note_new_game(&mut self) {
        self.pending.closes_game = true;
    }

    /// A line that is a game by itself.
    pub fn add_game(&mut self, game: WrittenGame) {
        self.end_game();
        let link = FragmentLink::Separate;
        self.finished.push_back(GameFragment { game, link });
    }

    /// Tags under the last game are its own, unless it has some of them already.
    pub fn end_file(&mut self) {
        if self.since_tag == SinceTag::Nothing
            && let Some(last) = &mut self.draft
            && self
                .pending
                .tags
                .iter()
                .all(|tag| last.game.tag(&tag.name).is_none())
        {
            self.pending
                .tags
                .drain(..)
                .for_each(|tag| last.add_tag(tag));
        }
        self.end_game();
    }

    /// Where no more moves can follow. Any waiting tags are a game with none.
    fn end_game(&mut self) {
        let mut pending = std::mem::take(&mut self.pending);
        let since_tag = std::mem::take(&mut self.since_tag);
        let remarks = std::mem::take(&mut self.waiting_remarks);
        let mut last = self.draft.take();
        let mut without_moves = Draft::new(FragmentLink::Separate, self.last_tag);
        if !pending.tags.is_empty() {
            if since_tag == SinceTag::Words {
                let what = "these tags have words after them, but no moves: \
                            add the moves or a result, or put quoted tags in {braces}";
                pending.add_fault(self.last_tag, what.into());
            }
            pending.share(last.as_mut(), &mut without_moves, Start::NoMove);
            without_moves.game.introduction = remarks;
            self.finished.extend(last.map(Draft::finish));
            self.finished.push_back(without_moves.finish());
        } else if last.is_some() || pending.has_trouble() {
            let mut last = last.unwrap_or(without_moves);
            pending.close(&mut last);
            last.game.add_remarks(&remarks);
            self.finished.push_back(last.finish());
        }
    }

    /// Where the file cannot be read on. A game that may have been cut short is dropped.
    pub fn break_off(&mut self) {
        if self.pending.closes_game {
            self.pending.tags.clear();
            self.end_game();
        }
    }
}
