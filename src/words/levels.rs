//! What the computer's levels are called.

use super::{Words, say};
use crate::computer::Level;
use crate::game::Who;

impl Words {
    /// The name that goes with a level's face.
    pub fn level(self, level: Level) -> String {
        match Level::NAMED.contains(&level) {
            true => say!(self, format!("who-{}", level.name())),
            false => level.name().into(),
        }
    }

    /// A person, or the computer with its level.
    pub fn who(self, who: Who) -> String {
        match who {
            Who::Human => say!(self, "who-human"),
            Who::Computer(level) => say!(self, "who-computer", level = self.level(level)),
        }
    }
}
