//! What a pointer can be over.

use std::fmt;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Tool;
use crate::controls::Direction;
use crate::game::Aid;
use crate::rules::Hole;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Target {
    Hole(Hole),
    /// Roll, Skip or a card, from the left.
    Offered(usize),
    Aid(Aid),
    Entry(EntryId, EntryPart),
    /// One move back or on, in a replay.
    Step(Direction),
    /// A place in a replay, or in a study's main line.
    Stop(usize),
    Tool(Tool),
    Menu,
    Nothing,
}

/// A click that comes late lands on the item that was drawn, or on nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct EntryId {
    pub dialog: DialogId,
    /// Among the entries as they were drawn.
    pub index: usize,
    pub(super) item: ItemKey,
}

/// Differs for each opening of a dialog.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
pub struct DialogId(u64);

impl DialogId {
    pub(super) fn advance(&mut self) -> Self {
        self.0 += 1;
        *self
    }
}

/// Stays the same for an item while others come and go round it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ItemKey {
    pub(super) name: &'static str,
    pub(super) number: usize,
}

impl Serialize for ItemKey {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl fmt::Display for ItemKey {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} {}", self.name, self.number)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum EntryPart {
    Whole,
    /// Beside a field's value.
    Arrow(Direction),
    /// One of a field's values.
    Value(usize),
}
