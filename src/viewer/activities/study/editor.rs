//! The position editor: an arrangement, and the place whose count is being changed.

use super::EditorCommand;
use crate::rules::{Arrangement, Place, Player, Position, Remark};

#[derive(Clone, Debug)]
pub struct Editor {
    pub arrangement: Arrangement,
    pub selected: Place,
    /// The next digit adds to the count, instead of replacing it.
    is_typing: bool,
    /// Why the last tuzdyk was refused.
    pub objection: Option<Remark>,
}

impl Editor {
    /// `near` is whose row is at the bottom.
    pub fn new(position: Position, near: Player) -> Self {
        Self {
            arrangement: Arrangement::of(position),
            selected: in_reading_order(&position, near)[0],
            is_typing: false,
            objection: None,
        }
    }

    /// To cancel and to finish are the board's to do.
    pub fn apply(&mut self, command: EditorCommand, near: Player) {
        let board = *self.arrangement.board();
        let count = board.count(self.selected);
        let was_typing = std::mem::take(&mut self.is_typing);
        self.objection = None;
        match command {
            EditorCommand::Select(place) => {
                if board.places().any(|own| own == place) {
                    self.selected = place;
                }
            }
            EditorCommand::SelectBeside(direction) => {
                let places = in_reading_order(&board, near);
                let index = places.iter().position(|&place| place == self.selected);
                self.selected = places[direction.beside(index.unwrap_or(0), places.len())];
            }
            EditorCommand::Digit(digit) => {
                let longer = count
                    .checked_mul(10)
                    .and_then(|tens| tens.checked_add(digit));
                let fits = |&longer: &u8| was_typing && longer <= board.rules().pebbles();
                self.set_count(longer.filter(fits).unwrap_or(digit));
                self.is_typing = true;
            }
            EditorCommand::EraseDigit => {
                self.set_count(count / 10);
                self.is_typing = true;
            }
            EditorCommand::OneMore => self.set_count(count.saturating_add(1)),
            EditorCommand::OneFewer => self.set_count(count.saturating_sub(1)),
            EditorCommand::FillUp => self.arrangement.fill_up(self.selected),
            EditorCommand::Tuzdyk => {
                if let Place::Hole(hole) = self.selected {
                    self.objection = self.arrangement.toggle_tuzdyk(hole).err();
                }
            }
            EditorCommand::OtherMover => self.arrangement.pass(),
            EditorCommand::Clear => self.arrangement.clear(),
            EditorCommand::Restart => self.arrangement = Arrangement::of(board.rules().start()),
            EditorCommand::Cancel | EditorCommand::Done => {}
        }
    }

    fn set_count(&mut self, count: u8) {
        self.arrangement.set_count(self.selected, count);
    }
}

/// The top row from the left, the bottom row from the left, and the two stores.
fn in_reading_order(board: &Position, near: Player) -> Vec<Place> {
    let holes = board.holes(near.opponent()).rev().chain(board.holes(near));
    let stores = [near, near.opponent()].map(Place::Store);
    holes.map(Place::Hole).chain(stores).collect()
}
