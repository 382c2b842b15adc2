//! One game as it is written, before it has been played.
//!
//! A reader fills a [`WrittenGame`], which keeps itself within the limits, and the check plays it.
//! Every part knows its line, so that a mistake can name it.

use super::comment;
use super::limits::{MAX_ENTRIES, MAX_LOOSE_NUMBERS, MAX_REMARK_BYTES, MAX_TAG_BYTES, MAX_TAGS};
use super::notation::WrittenMove;
use super::results::{GameResult, Stated};
use super::tag_syntax::Tag;
use crate::basics::complaint::Complaint;
use crate::rules::Both;

#[derive(Clone, Debug, Default)]
pub struct WrittenGame {
    pub tags: Vec<Tag>,
    /// The remarks before the first move.
    pub introduction: String,
    /// In the order of play.
    pub entries: Vec<RecordEntry>,
    /// All that stand before, among or after the moves. The `Result` tag is among the tags.
    pub results: Vec<WrittenResult>,
    /// A `+/-` with no move or words after it. It is a forfeit if the game has no other result.
    pub closing_sign: Option<WrittenResult>,
    /// Its `Rules` tag was not written, but is taken from its heading.
    pub has_rules_from_heading: bool,
    /// The last line that has any of its text.
    pub last_line: u32,
    /// Its index among the entries.
    last_move: Option<usize>,
    has_mistake: bool,
}

#[derive(Clone, Debug)]
pub struct RecordEntry {
    pub item: RecordItem,
    pub line: u32,
    /// The comments, marks and variations after a move, as PGN.
    pub remarks: String,
}

#[derive(Clone, Debug)]
pub enum RecordItem {
    Number(u32),
    Move(WrittenMove),
    /// A chance game or a hint: the `die +2` of `{[%die +2]}`.
    Incident(Box<str>),
    /// Both players', in the midst of the game.
    Stores(Both<u32>),
    /// What is wrong with the text at this place.
    Mistake(Box<Complaint>),
}

#[derive(Clone, Copy, Debug)]
pub struct WrittenResult {
    pub stated: Stated,
    pub line: u32,
}

/// Looking at it.
impl WrittenGame {
    pub fn tag(&self, name: &str) -> Option<&Tag> {
        self.tags.iter().find(|tag| tag.is(name))
    }

    pub fn tag_value(&self, name: &str) -> Option<&str> {
        self.tag(name).map(|tag| tag.value.as_str())
    }

    pub fn moves(&self) -> impl DoubleEndedIterator<Item = &WrittenMove> {
        self.entries.iter().filter_map(RecordEntry::as_move)
    }

    pub fn has_moves(&self) -> bool {
        self.last_move.is_some()
    }

    /// Whether its reader has found one. The check may find more.
    pub fn has_mistake(&self) -> bool {
        self.has_mistake
    }

    /// Whether a tag begins another game, since this one has it already.
    pub fn is_ended_by(&self, tag: &Tag) -> bool {
        let is_set_apart = self
            .tags
            .last()
            .is_some_and(|last| tag.line > last.line + 1);
        (is_set_apart || tag.is("Event")) && self.tag(&tag.name).is_some()
    }
}

/// Filling it.
impl WrittenGame {
    pub fn add(&mut self, item: RecordItem, line: u32) {
        if self.entries.len() + 1 >= MAX_ENTRIES {
            return self.add_mistake(Complaint::new("mistake-too-many-moves"), line);
        }
        if let RecordItem::Move(_) = item {
            self.last_move = Some(self.entries.len());
            self.closing_sign = None;
        }
        self.push(item, line);
    }

    /// For a mark or a score that stands apart from it. None if anything but remarks has come since.
    pub fn move_just_added(&mut self) -> Option<&mut WrittenMove> {
        match &mut self.entries.last_mut()?.item {
            RecordItem::Move(written) => Some(written),
            _ => None,
        }
    }

    /// Only the first is ever told.
    pub fn add_mistake(&mut self, complaint: Complaint, line: u32) {
        if !self.has_mistake {
            self.has_mistake = true;
            self.push(RecordItem::Mistake(complaint.into()), line);
        }
    }

    fn push(&mut self, item: RecordItem, line: u32) {
        let remarks = String::new();
        self.entries.push(RecordEntry {
            item,
            line,
            remarks,
        });
    }

    pub fn add_tag(&mut self, tag: Tag) {
        if self.tags.len() < MAX_TAGS && tag.name.len() + tag.value.len() <= MAX_TAG_BYTES {
            self.tags.push(tag);
        } else {
            self.add_mistake(Complaint::new("mistake-too-many-tags"), tag.line);
        }
    }

    pub fn add_result(&mut self, stated: Stated, line: u32) {
        if self.results.len() < MAX_LOOSE_NUMBERS {
            self.results.push(WrittenResult { stated, line });
        } else {
            self.add_mistake(Complaint::new("mistake-too-many-numbers"), line);
        }
    }

    /// A comment in its braces, a variation in its brackets, or a mark such as `!?`.
    /// It goes to the last move so far, or else to the game as a whole.
    pub fn add_remark(&mut self, text: &str, line: u32) {
        if let Some(incident) = comment::incident_in(text) {
            return self.add(RecordItem::Incident(incident.into()), line);
        }
        let remarks = match self.last_move {
            Some(index) => &mut self.entries[index].remarks,
            None => &mut self.introduction,
        };
        if remarks.len() + text.len() > MAX_REMARK_BYTES {
            return self.add_mistake(Complaint::new("mistake-long-remarks"), line);
        }
        remarks.push_str(text);
        remarks.push(' ');
    }

    /// Words that have no braces yet.
    pub fn add_comment(&mut self, words: &str, line: u32) {
        let words = Vec::from_iter(words.split_whitespace());
        if !words.is_empty() {
            self.closing_sign = None;
            self.add_remark(&comment::format(&words.join(" ")), line);
        }
    }

    /// A sign such as `±`, which says who stands better. Some of them also say that nobody played.
    pub fn add_assessment(&mut self, sign: &str, line: u32) {
        if let Some(stated @ Stated::Result(GameResult::NotPlayed(_))) = Stated::read(sign) {
            if !self.has_moves() {
                return self.add_result(stated, line);
            }
            self.add_comment(sign, line);
            self.closing_sign = Some(WrittenResult { stated, line });
        } else {
            self.add_comment(sign, line);
        }
    }
}

impl RecordEntry {
    pub fn as_move(&self) -> Option<&WrittenMove> {
        if let RecordItem::Move(written) = &self.item {
            Some(written)
        } else {
            None
        }
    }

    pub fn as_number(&self) -> Option<u32> {
        if let RecordItem::Number(number) = self.item {
            Some(number)
        } else {
            None
        }
    }
}
