//! How a result is written: as `1-0`, as points, or as the final stores.

pub use crate::game::GameResult;
use crate::rules::{Both, Player};

/// What keyboards, word processors and typesetters put for a dash.
pub const DASHES: [char; 10] = ['-', '‐', '‑', '‒', '–', '—', '―', '−', '﹣', '－'];
/// No game has more pebbles.
const LARGEST_STORE: u32 = 216;

/// What a record says of a game's end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stated {
    /// A win or a draw.
    Result(GameResult),
    Stores(Both<u32>),
}

impl Stated {
    /// What two numbers with a dash or a colon between them would say. Two digits that are no points
    /// say nothing, since they are more likely a move.
    pub fn of_pair(south: u32, north: u32) -> Option<Self> {
        match (south, north) {
            (1 | 2, 0) => Some(Self::Result(GameResult::Won(Player::South))),
            (0, 1 | 2) => Some(Self::Result(GameResult::Won(Player::North))),
            (1, 1) => Some(Self::Result(GameResult::Drawn)),
            (0..=9, 0..=9) => None,
            (0..=LARGEST_STORE, 0..=LARGEST_STORE) => Some(Self::Stores(Both([south, north]))),
            _ => None,
        }
    }

    /// Reads a text with one result in it, and no other number.
    pub fn among_words(whole: &str) -> Option<Self> {
        let text = whole.trim_matches(|each: char| !each.is_numeric());
        let is_half = |text: &str| matches!(text.trim(), "1/2" | "½" | "0.5" | "0,5");
        let is_joint = |each: char| each == ':' || DASHES.contains(&each);
        match text.split_once(is_joint) {
            // `1/2 final` is none.
            None => is_half(whole).then_some(Self::Result(GameResult::Drawn)),
            Some((south, north)) if is_half(south) && is_half(north) => {
                Some(Self::Result(GameResult::Drawn))
            }
            Some((south, north)) => {
                Self::of_pair(south.trim().parse().ok()?, north.trim().parse().ok()?)
            }
        }
    }

    /// Reads the value of a `Result` tag, which may go on after the result.
    pub fn in_tag(value: &str) -> Option<Self> {
        let first_word = value.split([' ', '(', ',']).find(|word| !word.is_empty());
        Self::among_words(value).or_else(|| Self::among_words(first_word?))
    }
}
