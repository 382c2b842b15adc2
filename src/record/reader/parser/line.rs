//! What the line that is being read has had so far.

use crate::record::reader::vocabulary::WordMeaning;
use crate::record::results::GameResult;
use crate::rules::{Both, Player};

#[derive(Default)]
pub struct LineState {
    pub mode: Mode,
    /// The meaning of the token just before, if that is a word.
    pub word_before: Option<WordMeaning>,
    /// The last number that had a label. `Classes` is the label of all of `10 11 12`.
    pub labelled: Option<u32>,
    /// It begins with a comment's sign.
    pub is_comment: bool,
    pub has_moves: bool,
    pub has_string: bool,
    pub has_result: bool,
    /// Whose the next moves are said to be.
    pub mover: Option<Player>,
    pub verdict: ResultWords,
}

#[derive(Default)]
pub enum Mode {
    #[default]
    Moves,
    /// From a word to the end of the line, or to the next move number.
    Prose { last_word: String },
}

impl LineState {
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
pub struct ResultWords {
    sides: Both<bool>,
    side_just_named: Option<Player>,
    /// The first word for winning, losing or drawing, with the side that stands right before it.
    outcome: Option<(WordMeaning, Option<Player>)>,
    pub announces_result: bool,
}

impl ResultWords {
    pub fn note(&mut self, word: WordMeaning) {
        let side_before = self.side_just_named.take();
        match word {
            WordMeaning::Side(side) => {
                self.sides[side] = true;
                self.side_just_named = Some(side);
            }
            WordMeaning::Won | WordMeaning::Lost | WordMeaning::Draw => {
                self.outcome.get_or_insert((word, side_before));
                self.announces_result = true;
            }
            WordMeaning::Result => self.announces_result = true,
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
            WordMeaning::Won => Some(GameResult::Won(side?)),
            WordMeaning::Lost => Some(GameResult::Won(side?.opponent())),
            _ => Some(GameResult::Drawn),
        }
    }
}
