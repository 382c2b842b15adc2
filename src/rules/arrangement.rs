//! A position that is being set up by hand, and so need not be a valid one yet.

use std::cmp::Ordering;

use super::{Hole, Place, Player, Position, Remark};

/// As many as the largest game has. Any sum of counts then fits a byte.
const MOST_PEBBLES: u8 = 216;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrangement {
    /// It may hold too few pebbles, or too many.
    board: Position,
}

/// What keeps an arrangement from being a position to study.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    Missing(u8),
    TooMany(u8),
    /// A store has won already.
    Decided(Player),
    NoMove(Player),
}

impl Arrangement {
    pub fn of(position: Position) -> Self {
        Self { board: position }
    }

    /// To draw, to count by, or to show one move on. To play a game from it, take
    /// [`finish`](Self::finish).
    pub fn board(&self) -> &Position {
        &self.board
    }

    /// A tuzdyk takes none, and the board no more than the largest game has.
    pub fn set_count(&mut self, place: Place, count: u8) {
        if matches!(place, Place::Hole(hole) if self.board.is_tuzdyk(hole)) {
            return;
        }
        let elsewhere = self.total() - self.board.count(place);
        *self.board.count_mut(place) = count.min(MOST_PEBBLES - elsewhere);
    }

    /// Puts all the pebbles that are missing into one place.
    pub fn fill_up(&mut self, place: Place) {
        let missing = self.board.rules().pebbles().saturating_sub(self.total());
        self.set_count(place, self.board.count(place) + missing);
    }

    /// Makes a hole its row's tuzdyk in place of any other, or an ordinary pit again.
    /// The error says why the rules bar it.
    pub fn toggle_tuzdyk(&mut self, hole: Hole) -> Result<(), Remark> {
        let mut board = self.board;
        board.clear_tuzdyk(hole.row.opponent());
        if !self.board.is_tuzdyk(hole) && board.rules().variation().has_tuzdyk {
            board.check_tuzdyk(hole)?;
            board.set_tuzdyk(hole);
            *board.count_mut(Place::Hole(hole)) = 0;
        }
        self.board = board;
        Ok(())
    }

    pub fn pass(&mut self) {
        self.board = self.board.passed();
    }

    pub fn clear(&mut self) {
        self.board = self.board.rules().start();
        for place in self.board.places() {
            *self.board.count_mut(place) = 0;
        }
    }

    pub fn finish(&self) -> Result<Position, Flaw> {
        let board = self.board;
        let wanted = board.rules().pebbles();
        match self.total().cmp(&wanted) {
            Ordering::Less => return Err(Flaw::Missing(wanted - self.total())),
            Ordering::Greater => return Err(Flaw::TooMany(self.total() - wanted)),
            Ordering::Equal => {}
        }
        let target = board.rules().target(false);
        let has_won = |&player: &Player| target.is_some_and(|target| board.store(player) >= target);
        if let Some(winner) = Player::BOTH.into_iter().find(has_won) {
            return Err(Flaw::Decided(winner));
        }
        if board.legal().is_empty() {
            return Err(Flaw::NoMove(board.mover()));
        }
        Ok(board)
    }

    pub(super) fn total(&self) -> u8 {
        let places = self.board.places();
        places.map(|place| self.board.count(place)).sum()
    }
}
