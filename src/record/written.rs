//! One game as it is written, before any rule has been applied to it.
//!
//! The reader makes a [`WrittenGame`] and the check plays it. Every part knows its line, so that a
//! fault can name it.

use super::fault::Fault;
use super::notation::{GameResult, WrittenMove};

#[derive(Clone, Debug, Default)]
pub struct WrittenGame {
    pub tags: Vec<Tag>,
    /// In the order of their numbers.
    pub groups: Vec<MoveGroup>,
    /// The result after the moves. The `Result` tag is among the tags.
    pub result: Option<WrittenResult>,
    /// The first thing that could not be read. No move after it is kept.
    pub fault: Option<Fault>,
}

impl WrittenGame {
    /// The tag of this name, in any letter case.
    pub fn tag(&self, name: &str) -> Option<&Tag> {
        self.tags
            .iter()
            .find(|tag| tag.name.eq_ignore_ascii_case(name))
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

/// A move number with the entries under it.
#[derive(Clone, Debug)]
pub struct MoveGroup {
    /// `None` for the moves that come before any number.
    pub number: Option<u32>,
    pub line: u64,
    pub entries: Vec<Entry>,
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub act: WrittenAct,
    pub line: u64,
}

#[derive(Clone, Debug)]
pub enum WrittenAct {
    Move(WrittenMove),
    /// The `die +2` of `{[%die +2]}`.
    Chance(String),
}

#[derive(Clone, Copy, Debug)]
pub struct WrittenResult {
    pub result: GameResult,
    pub line: u64,
}
