//! What a pointer can be over.

use serde::{Deserialize, Serialize};

use super::Tool;
use crate::controls::Direction;
use crate::rules::Hole;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Target {
    Hole(Hole),
    /// Roll, Skip or a card, from the left.
    Offered(usize),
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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct DialogId(u64);

impl DialogId {
    pub(super) fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

/// Stays the same for an item while others come and go round it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ItemKey(pub u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum EntryPart {
    Whole,
    /// Beside a field's value.
    Arrow(Direction),
    /// One of a field's values.
    Value(usize),
}
