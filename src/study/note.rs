//! What a study keeps beside a move.

use strum::IntoEnumIterator;

use crate::game::{Act, Happening};
use crate::rules::Player;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Note {
    /// A comment that stands before the move, at the head of a variation.
    pub lead_in: String,
    pub mark: Option<MoveMark>,
    /// The PGN standard's other marks, by their numbers: 16 for `$16`.
    pub glyphs: Vec<u8>,
    /// Between this move and the next, in order.
    pub incidents: Vec<Incident>,
    pub comment: String,
}

impl Note {
    /// As they follow the move, such as `! +-`.
    pub fn marks(&self) -> String {
        let mut text = self.mark.map_or("", MoveMark::text).to_owned();
        for glyph in &self.glyphs {
            text += &match glyph {
                10 => " =".into(),
                14 => " +=".into(),
                15 => " =+".into(),
                16 => " ±".into(),
                17 => " -/+".into(),
                18 => " +-".into(),
                19 => " -+".into(),
                other => format!(" ${other}"),
            };
        }
        text
    }
}

/// What happens in a game besides its moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Incident {
    /// A player's choice in a chance game, and what came of it.
    Chance(Act, Box<Happening>),
    Hint(Player),
}

/// In the order of their numbers in chess programs, from `$1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::EnumIter, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum MoveMark {
    Good,
    Mistake,
    Brilliant,
    Blunder,
    Interesting,
    Doubtful,
}

impl MoveMark {
    /// As in the language files.
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn text(self) -> &'static str {
        match self {
            Self::Good => "!",
            Self::Mistake => "?",
            Self::Brilliant => "!!",
            Self::Blunder => "??",
            Self::Interesting => "!?",
            Self::Doubtful => "?!",
        }
    }

    /// From `!?` or from `$5`.
    pub fn read(text: &str) -> Option<Self> {
        match text.strip_prefix('$') {
            Some(number) => Self::iter().nth(number.parse::<usize>().ok()?.checked_sub(1)?),
            None => Self::iter().find(|mark| mark.text() == text),
        }
    }
}

/// Adds to a comment, with one space between the two.
pub fn append_text(comment: &mut String, more: &str) {
    if !comment.is_empty() && !more.is_empty() {
        comment.push(' ');
    }
    comment.push_str(more);
}
