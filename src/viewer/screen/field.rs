//! Items that set something. Each screen defines its own, as constants of [`Field`].

use crate::basics::settings::{Language, Settings};
use crate::controls::Direction;
use crate::game::Setup;
use crate::viewer::{EntryKind, EntryPart};
use crate::words::{Words, say};

/// All that the dialogs can set.
#[derive(Clone, Debug, PartialEq)]
pub struct Options {
    /// The next game.
    pub setup: Setup,
    pub settings: Settings,
}

impl Options {
    pub fn language(&self) -> Language {
        self.settings.language.unwrap_or_default()
    }

    /// A copy for each of some values, with that value set.
    pub(in crate::viewer) fn with_each<T>(
        &self,
        values: impl IntoIterator<Item = T>,
        set: impl Fn(&mut Self, T),
    ) -> Vec<Self> {
        let mut copies = Vec::new();
        for value in values {
            let mut copy = self.clone();
            set(&mut copy, value);
            copies.push(copy);
        }
        copies
    }
}

pub struct Field {
    /// The message of its label, which also tells one field from another.
    pub name: &'static str,
    /// The options as they would be with each of its values. One of them is the present ones.
    pub alternatives: fn(&Options) -> Vec<Options>,
    /// Its value in some options.
    pub describe: fn(&Options, Words) -> FieldValue,
}

#[derive(Clone, Debug, PartialEq, serde::Serialize, ts_rs::TS)]
pub struct FieldValue {
    pub text: String,
    /// A line about it, where the layout has room.
    pub note: Option<String>,
}

impl From<String> for FieldValue {
    fn from(text: String) -> Self {
        Self { text, note: None }
    }
}

impl Field {
    /// With two values, Enter goes straight to the other.
    pub(super) fn is_switch(&self, options: &Options) -> bool {
        (self.alternatives)(options).len() == 2
    }

    /// The options after this part of it has been chosen.
    pub(super) fn changed(&self, part: EntryPart, options: &Options) -> Option<Options> {
        let alternatives = (self.alternatives)(options);
        let beside = |direction: Direction| {
            direction.beside(index_among(&alternatives, options), alternatives.len())
        };
        let index = match part {
            EntryPart::Whole => beside(Direction::Right),
            EntryPart::Arrow(direction) => beside(direction),
            EntryPart::Value(index) => index,
        };
        alternatives.into_iter().nth(index)
    }

    pub(super) fn values(&self, options: &Options, words: Words) -> EntryKind {
        let alternatives = (self.alternatives)(options);
        EntryKind::Field {
            values: alternatives
                .iter()
                .map(|one| (self.describe)(one, words))
                .collect(),
            current: index_among(&alternatives, options),
        }
    }
}

/// Which of a field's alternatives is the present one.
fn index_among(alternatives: &[Options], present: &Options) -> usize {
    alternatives
        .iter()
        .position(|alternative| alternative == present)
        .unwrap_or(0)
}

pub const OFF_AND_ON: [bool; 2] = [false, true];

pub fn on_or_off(is_on: bool, words: Words) -> FieldValue {
    say!(words, if is_on { "on" } else { "off" }).into()
}
