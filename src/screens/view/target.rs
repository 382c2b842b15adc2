//! What a pointer can be over.

use super::{EntryId, EntryPart};
use crate::controls::Button;
use crate::rules::Hole;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Target {
    Hole(Hole),
    /// Roll, Skip or a card, from the left.
    Offered(usize),
    Entry(EntryId, EntryPart),
    /// A picture of one of the three buttons.
    Button(Button),
    /// A place in a replay.
    Stop(usize),
    Menu,
    Nothing,
}
