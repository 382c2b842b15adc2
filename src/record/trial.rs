//! Tries moves on a board, to choose between two readings of a text.
//!
//! It knows no chance game and no repetition. The check proper comes later, and knows both.

use super::notation::WrittenMove;
use super::written::{NumberShape, RecordEntry, RecordItem};
use crate::game::Setup;
use crate::rules::{Player, Position, Rules};

/// A wrong reading all but never stays legal for so many entries.
const ENTRIES_TRIED: usize = 10;

#[derive(Clone, Copy)]
pub struct Trial {
    position: Position,
    /// A store that ends the game.
    target: Option<u8>,
    /// The last move number, if the game has had one. No move fits past it.
    number: Option<u32>,
}

impl Trial {
    pub fn new(setup: &Setup, position: Position, number: Option<u32>) -> Self {
        Self {
            position,
            target: setup.rules().target(setup.chance),
            number,
        }
    }

    pub fn at_start(rules: Rules) -> Self {
        Self {
            position: rules.start(),
            target: rules.target(false),
            number: None,
        }
    }

    /// The same, for moves that may have lost their number.
    pub fn without_number(self) -> Self {
        Self {
            number: None,
            ..self
        }
    }

    /// Whether all these moves can be played in turn.
    pub fn allows(mut self, moves: impl IntoIterator<Item = WrittenMove>) -> bool {
        moves.into_iter().all(|written| self.play(&written))
    }

    /// Plays entries until one does not fit, and tells how many did. Stray numbers are passed over.
    pub fn follow(&mut self, entries: &[RecordEntry]) -> usize {
        let fitting = entries.iter().take_while(|entry| self.enter(&entry.item));
        fitting.count()
    }

    /// Whether the game could go on with the stray number that these entries begin with, and with any
    /// of the stray numbers after it.
    pub fn allows_stray(self, entries: &[RecordEntry]) -> bool {
        let mut entries = &entries[..entries.len().min(ENTRIES_TRIED)];
        // The numbers of rows that were never filled prove nothing.
        while let [rest @ .., last] = entries
            && last.as_number().is_some()
        {
            entries = rest;
        }
        let [
            RecordEntry {
                item: RecordItem::StrayNumber(first),
                ..
            },
            rest @ ..,
        ] = entries
        else {
            return false;
        };
        self.allows_taking(first.shape, rest, false)
    }

    fn allows_taking(
        mut self,
        stray: NumberShape,
        rest: &[RecordEntry],
        has_gained_move: bool,
    ) -> bool {
        match stray {
            NumberShape::Number(number) => {
                self.pass_number(number) && self.allows_rest(rest, has_gained_move)
            }
            NumberShape::Move(written) => self.play(&written) && self.allows_rest(rest, true),
        }
    }

    fn allows_rest(mut self, entries: &[RecordEntry], has_gained_move: bool) -> bool {
        let Some((first, rest)) = entries.split_first() else {
            return has_gained_move;
        };
        if let RecordItem::StrayNumber(stray) = &first.item
            && self.allows_taking(stray.shape, rest, has_gained_move)
        {
            return true;
        }
        self.enter(&first.item) && self.allows_rest(rest, has_gained_move)
    }

    fn enter(&mut self, item: &RecordItem) -> bool {
        match item {
            RecordItem::Number(number) => self.pass_number(*number),
            RecordItem::Move(written) => self.play(written),
            RecordItem::Note(_) | RecordItem::Scores(_) | RecordItem::StrayNumber(_) => true,
            RecordItem::Unreadable(_) => false,
        }
    }

    fn pass_number(&mut self, number: u32) -> bool {
        self.number = Some(number);
        number == self.position.move_number()
    }

    /// Tells whether the move fits.
    pub fn play(&mut self, written: &WrittenMove) -> bool {
        let due = self.position.move_number();
        if self.is_decided() || self.number.is_some_and(|number| number != due) {
            return false;
        }
        let Ok(played) = written.play(&self.position) else {
            return false;
        };
        self.position = played.after;
        true
    }

    fn is_decided(&self) -> bool {
        let Some(target) = self.target else {
            return false;
        };
        let has_reached = |player| self.position.store(player) >= target;
        Player::BOTH.into_iter().any(has_reached)
    }
}
