//! How a result is written: as `1-0`, as points, as a forfeit, or as the final stores.

pub use crate::game::GameResult;
use crate::rules::{Both, Player};

/// What keyboards, word processors and typesetters put for a dash.
pub const DASHES: [char; 10] = ['-', '‐', '‑', '‒', '–', '—', '―', '−', '﹣', '－'];
/// No game has more pebbles.
const LARGEST_STORE: u32 = 216;

/// What a record says of a game's end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stated {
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
            (0, 0) => Some(Self::Result(GameResult::NotPlayed(None))),
            (0..=9, 0..=9) => None,
            (0..=LARGEST_STORE, 0..=LARGEST_STORE) => Some(Self::Stores(Both([south, north]))),
            _ => None,
        }
    }

    /// Reads a text that is one result and nothing else.
    pub fn read(text: &str) -> Option<Self> {
        // In a short file, the detector takes Windows-1252's ½ for this Cyrillic letter.
        let is_half = |text: &str| matches!(text.trim(), "1/2" | "½" | "Ѕ" | "0.5" | "0,5");
        let text = text
            .trim()
            .trim_end_matches('.')
            .replace(DASHES, "-")
            .replace(['O', 'o', 'О', 'о'], "0");
        let result = match text.replace(' ', "").as_str() {
            "*" => GameResult::Unfinished,
            "+/-" | "+:-" => GameResult::NotPlayed(Some(Player::South)),
            "-/+" | "-:+" => GameResult::NotPlayed(Some(Player::North)),
            "-/-" | "-:-" => GameResult::NotPlayed(None),
            half if is_half(half) => GameResult::Drawn,
            _ => {
                let (south, north) = text.split_once(['-', ':'])?;
                if !(is_half(south) && is_half(north)) {
                    // `2:00` is a time.
                    let count = |text: &str| {
                        text.parse()
                            .ok()
                            .filter(|_| text == "0" || !text.starts_with('0'))
                    };
                    return Self::of_pair(count(south.trim())?, count(north.trim())?);
                }
                GameResult::Drawn
            }
        };
        Some(Self::Result(result))
    }

    /// Reads the value of a `Result` tag, which may go on after the result.
    pub fn in_tag(value: &str) -> Option<Self> {
        let first_word = value.split([' ', '(', ',']).find(|word| !word.is_empty());
        match first_word {
            None | Some("?") => Some(Self::Result(GameResult::Unfinished)),
            Some(word) => Self::read(value).or_else(|| Self::read(word)),
        }
    }
}
