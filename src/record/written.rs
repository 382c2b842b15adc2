//! One game as it is written, before it has been played.
//!
//! The reader makes a [`WrittenGame`] and the check plays it. Every part knows its line, so that a
//! fault can name it.

use super::fault::Fault;
use super::notation::WrittenMove;
use super::results::Stated;
use crate::rules::Both;

#[derive(Clone, Debug, Default)]
pub struct WrittenGame {
    pub tags: Vec<Tag>,
    /// The remarks before the first move, if the reader keeps remarks.
    pub introduction: String,
    /// In the order of play.
    pub entries: Vec<RecordEntry>,
    /// All that stand before, among or after the moves. The `Result` tag is among the tags.
    pub results: Vec<WrittenResult>,
}

impl WrittenGame {
    /// A game of which nothing could be read.
    pub fn unreadable(fault: Fault) -> Self {
        Self {
            entries: vec![fault.into()],
            ..Self::default()
        }
    }

    /// To the last move so far, or else to the game as a whole.
    pub fn add_remarks(&mut self, remarks: &str) {
        if remarks.is_empty() {
            return;
        }
        let mut entries = self.entries.iter_mut();
        match entries.rfind(|entry| entry.as_move().is_some()) {
            Some(last_move) => last_move.remarks.push_str(remarks),
            None => self.introduction.push_str(remarks),
        }
    }

    pub fn tag(&self, name: &str) -> Option<&Tag> {
        self.tags.iter().find(|tag| tag.is(name))
    }

    pub fn tag_value(&self, name: &str) -> Option<&str> {
        self.tag(name).map(|tag| tag.value.as_str())
    }
}

/// `[Name "value"]`
#[derive(Clone, Debug)]
pub struct Tag {
    pub name: String,
    pub value: String,
    pub line: u64,
}

impl Tag {
    /// In any letter case.
    pub fn is(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }
}

#[derive(Clone, Debug)]
pub struct RecordEntry {
    pub item: RecordItem,
    pub line: u64,
    /// The comments, marks and variations after a move, as they are written.
    pub remarks: String,
}

impl RecordEntry {
    pub fn new(item: RecordItem, line: u64) -> Self {
        let remarks = String::new();
        Self {
            item,
            line,
            remarks,
        }
    }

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

pub fn count_moves(entries: &[RecordEntry]) -> usize {
    entries.iter().filter_map(RecordEntry::as_move).count()
}

impl From<Fault> for RecordEntry {
    fn from(fault: Fault) -> Self {
        Self::new(RecordItem::Unreadable(fault.what.into()), fault.line)
    }
}

#[derive(Clone, Debug)]
pub enum RecordItem {
    Number(u32),
    Move(WrittenMove),
    /// A chance game or a hint: the `die +2` of `{[%die +2]}`.
    Note(Box<str>),
    /// Both players', in the midst of the game.
    Scores(Both<u32>),
    StrayNumber(Box<StrayNumber>),
    /// What is wrong with the text at this place.
    Unreadable(Box<str>),
}

/// A number that has the shape of a part of the game but stands among words, as in `Round 11`.
/// It is passed over only if the game could not have gone on with it.
#[derive(Clone, Debug)]
pub struct StrayNumber {
    pub shape: NumberShape,
    /// The word that it goes with.
    pub word: String,
}

#[derive(Clone, Copy, Debug)]
pub enum NumberShape {
    Number(u32),
    Move(WrittenMove),
}

impl StrayNumber {
    pub fn doubt(&self) -> String {
        match self.shape {
            NumberShape::Number(number) => unclear_move(&format!("{number}."), &self.word),
            NumberShape::Move(written) => unclear_move(&written.to_string(), &self.word),
        }
    }
}

/// The fault of a move's shape beside a word.
pub fn unclear_move(shape: &str, word: &str) -> String {
    format!(
        "it is unclear whether {shape} beside {word:?} is a move or part of a remark: \
         put the words, or the whole remark, in {{braces}}"
    )
}

#[derive(Clone, Debug)]
pub struct WrittenResult {
    pub stated: Stated,
    pub other_reading: OtherReading,
    pub line: u64,
}

/// What else the two numbers of a result may be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OtherReading {
    Nothing,
    /// As `14:30` may.
    Time,
    /// Ages or days, as `10-12` may among words. It is so only if they are too small for final stores.
    Range,
    /// As `11:54` or `1-1` may.
    Moves(Vec<WrittenMove>),
}
