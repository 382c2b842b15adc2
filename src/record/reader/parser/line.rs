//! What the line that is being read has had so far.

use crate::record::reader::vocabulary::Meaning;
use crate::record::results::GameResult;
use crate::rules::{Both, Player};

#[derive(Default)]
pub struct Line {
    pub mode: Mode,
    /// The meaning of the token just before, if that is a word.
    pub word_before: Option<Meaning>,
    /// The last number that had a label. `Classes` is the label of all of `10 11 12`.
    pub labelled: Option<u32>,
    /// It begins with a comment's sign.
    pub is_comment: bool,
    pub has_moves: bool,
    pub has_string: bool,
    pub has_result: bool,
    /// Whose the next moves are said to be.
    pub mover: Option<Player>,
    pub verdict: Verdict,
}

#[derive(Default)]
pub enum Mode {
    #[default]
    Moves,
    /// From a word to the end of the line, or to the next move number.
    Prose { last_word: String },
}

impl Line {
    pub fn is_in_prose(&self) -> bool {
        matches!(self.mode, Mode::Prose { .. })
    }

    /// For a message about a number beside it.
    pub fn last_word(&self) -> &str {
        match &self.mode {
            Mode::Prose { last_word } => last_word,
            Mode::Moves => "the moves",
        }
    }
}

/// What a line's words say of a game's end.
#[derive(Clone, Copy, Default)]
pub struct Verdict {
    sides: Both<bool>,
    side_just_named: Option<Player>,
    /// The first word for winning, losing or drawing, with the side that stands right before it.
    outcome: Option<(Meaning, Option<Player>)>,
    pub announces_result: bool,
}

impl Verdict {
    pub fn note(&mut self, word: Meaning) {
        let side_before = self.side_just_named.take();
        match word {
            Meaning::Side(side) => {
                self.sides[side] = true;
                self.side_just_named = Some(side);
            }
            Meaning::Won | Meaning::Lost | Meaning::Draw => {
                self.outcome.get_or_insert((word, side_before));
                self.announces_result = true;
            }
            Meaning::Result => self.announces_result = true,
            _ => {}
        }
    }

    pub fn result(self) -> Option<GameResult> {
        let only_side = match self.sides {
            Both([true, false]) => Some(Player::South),
            Both([false, true]) => Some(Player::North),
            Both(_) => None,
        };
        let (word, side_before) = self.outcome?;
        let side = side_before.or(only_side);
        match word {
            Meaning::Won => Some(GameResult::Won(side?)),
            Meaning::Lost => Some(GameResult::Won(side?.opponent())),
            _ => Some(GameResult::Drawn),
        }
    }
}
