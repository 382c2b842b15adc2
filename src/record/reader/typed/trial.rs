//! Tries moves on a board, to choose between two readings of a text.
//!
//! It knows no chance game and no repetition. The check proper comes later, and knows both.

use super::part::PartKind;
use super::source::PartSource;
use crate::game::Setup;
use crate::record::conclusion::are_stores_of;
use crate::record::notation::WrittenMove;
use crate::rules::{Both, Position};

/// A wrong reading all but never stays legal for so many moves.
const MOVES_TRIED: usize = 10;
const PARTS_TRIED: usize = 200;

#[derive(Clone, Copy)]
pub struct Trial {
    /// None after a wrong move.
    pub position: Option<Position>,
    /// The last move number, if the game has had one.
    pub number: Option<u32>,
    chance: bool,
}

/// How far the moves after some place can be played.
#[derive(Clone, Copy, Default)]
pub struct TrialOutcome {
    pub moves: usize,
    pub meets_wrong_move: bool,
}

impl Trial {
    pub fn at_start(setup: &Setup) -> Self {
        Self {
            position: Some(setup.start),
            number: None,
            chance: setup.chance,
        }
    }

    pub fn with_number(self, number: Option<u32>) -> Self {
        Self { number, ..self }
    }

    pub fn due_number(&self) -> Option<u32> {
        Some(self.position?.move_number())
    }

    /// Whether the last move number has had all its moves.
    pub fn is_row_full(&self) -> bool {
        self.number.is_some() && self.position.is_some() && self.number != self.due_number()
    }

    /// Whether it has a move number, and that has room for another move.
    pub fn is_row_open(&self) -> bool {
        self.number.is_some() && self.number == self.due_number()
    }

    pub fn has_stores(&self, stores: Both<u32>) -> bool {
        self.position
            .is_some_and(|position| are_stores_of(stores, &position))
    }

    pub fn play(&mut self, written: &WrittenMove) {
        // The number of its row has been left out.
        if self.is_row_full() {
            self.number = None;
        }
        let is_open = |position: &Position| position.ending(self.chance).is_none();
        let play = |position| Some(written.play(&position).ok()?.after);
        self.position = self.position.filter(is_open).and_then(play);
    }

    /// The board after some moves, if each is legal and under its number.
    pub fn after(mut self, moves: impl IntoIterator<Item = WrittenMove>) -> Option<Self> {
        for written in moves {
            if self.is_row_full() {
                return None;
            }
            self.play(&written);
        }
        self.position.map(|_| self)
    }

    pub fn allows(self, moves: impl IntoIterator<Item = WrittenMove>) -> bool {
        self.after(moves).is_some()
    }

    /// Plays on from a part, over any words, until the game clearly ends.
    pub fn play_on(mut self, parts: &mut PartSource, first: usize) -> TrialOutcome {
        let mut outcome = TrialOutcome::default();
        for index in first..first + PARTS_TRIED {
            let Some(part) = parts.get_in_game(index) else {
                break;
            };
            let next = match (part.kind, part.as_move()) {
                (_, Some(written)) => self.after([written]),
                (PartKind::Number(number), _) if Some(number) == self.due_number() => {
                    Some(self.with_number(Some(number)))
                }
                (PartKind::Number(1) | PartKind::GameTitle | PartKind::PitString, _) => break,
                (PartKind::Number(_), _) => None,
                _ if part.states_outcome() => break,
                _ => continue,
            };
            outcome.meets_wrong_move = next.is_none();
            outcome.moves += usize::from(next.is_some() && part.as_move().is_some());
            match next {
                Some(next) if outcome.moves < MOVES_TRIED => self = next,
                Some(_) | None => break,
            }
        }
        outcome
    }
}
