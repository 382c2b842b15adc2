//! A result in the text between two games, and whose it is.

use super::token::Spot;
use crate::record::written::{OtherReading, WrittenResult};

pub struct PendingResult {
    pub result: WrittenResult,
    pub spot: Spot,
    pub wording: Wording,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wording {
    /// No word stands before it on its line.
    Bare,
    /// As in `Result: 1-0` or `Aida won 1-0`.
    Announced,
    /// `[Result "1-0"]`
    Tag,
    /// As in `Aida - Bolat 1-0`.
    AmongWords,
    /// In brackets, or in a column of remarks. It may be a running score.
    Remark,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ResultOwner {
    Previous,
    Next,
}

/// What is known of the games on both sides of a result.
pub struct Neighbours {
    pub last_move: Spot,
    pub next_move: Spot,
    /// The first line after the last move's that has any text.
    pub first_line: Option<u64>,
    /// Of the next game.
    pub first_tag: Option<Spot>,
    pub previous_has_result: bool,
    /// The file then puts results over its games.
    pub previous_has_result_above: bool,
}

impl PendingResult {
    /// Whether it counts only if no move follows it.
    pub fn is_tentative(&self) -> bool {
        self.wording == Wording::Remark
            || matches!(
                self.result.other_reading,
                OtherReading::Time | OtherReading::Range
            )
    }

    /// None if the text leaves it open. The surest signs come first.
    pub fn owner(&self, games: &Neighbours) -> Option<ResultOwner> {
        let Spot {
            line, paragraph, ..
        } = self.spot;
        if self.spot.is_from(games.first_tag) {
            return Some(ResultOwner::Next);
        }
        if line == games.last_move.line {
            return Some(ResultOwner::Previous);
        }
        if line == games.next_move.line {
            return Some(ResultOwner::Next);
        }
        let puts_results_below = !games.previous_has_result_above;
        if self.wording == Wording::Bare && games.first_line == Some(line) && puts_results_below {
            return Some(ResultOwner::Previous);
        }
        let is_with_previous = paragraph == games.last_move.paragraph;
        let is_with_next = paragraph == games.next_move.paragraph;
        let is_announced = matches!(self.wording, Wording::Announced | Wording::Tag);
        match (is_with_previous, is_with_next) {
            (true, false) => Some(ResultOwner::Previous),
            (false, true) if self.wording == Wording::Tag => Some(ResultOwner::Next),
            (true, true) | (false, false) if is_announced && puts_results_below => {
                Some(ResultOwner::Previous)
            }
            _ if games.previous_has_result => Some(ResultOwner::Next),
            _ => None,
        }
    }
}
