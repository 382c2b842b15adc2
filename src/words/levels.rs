//! What the computer's levels are called.

use super::{Words, say};
use crate::computer::Level;
use crate::game::Who;

impl Words {
    /// The name that goes with a level's face.
    pub fn level(self, level: Level) -> String {
        say!(self, format!("level-{}", level.number()))
    }

    /// For the five levels that also go by a word such as "easy".
    pub fn grade(self, level: Level) -> Option<String> {
        let named = Level::NAMED
            .into_iter()
            .find(|named| named.number() == level.number())?;
        Some(say!(self, format!("who-{}", named.name())))
    }

    /// A person, or the computer with its level as that was asked for.
    pub fn who(self, who: Who) -> String {
        let Who::Computer(level) = who else {
            return say!(self, "who-human");
        };
        match self.grade(level).filter(|_| Level::NAMED.contains(&level)) {
            Some(grade) => say!(self, "who-computer", level = grade),
            None => say!(
                self,
                "who-level",
                name = self.level(level),
                number = level.number()
            ),
        }
    }
}
