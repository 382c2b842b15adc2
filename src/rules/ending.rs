//! When a position ends the game, and who takes the pebbles that are left in the rows.

use super::sowing::Sowing;
use super::variation::Leftovers;
use super::{BoardKind, Hole, Place, Player, Position, Remark, Step};

/// How a game ends on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// A store has reached [`super::Rules::target`].
    Target,
    NoMove,
    Repetition,
    /// No store has grown for [`super::MAX_QUIET_MOVES`] moves.
    NoProgress,
}

impl Position {
    /// The ending that the position shows by itself. [`super::History`] knows the others.
    /// `chance` tells whether the game has dice.
    ///
    /// ```
    /// use togyz::internals::{Ending, Rules};
    ///
    /// let text = "1S,1S,1S,1S,1S,1S,1S,1S,2S/1S,1S,1S,1S,1S,1S,1S,1S,2S 82 60 N 40";
    /// let position = Rules::default().read_position(text).unwrap();
    /// assert_eq!(position.ending(false), Some(Ending::Target));
    ///
    /// // Dice could still turn the game, so it is played to the last pebble.
    /// assert_eq!(position.ending(true), None);
    /// ```
    pub fn ending(&self, chance: bool) -> Option<Ending> {
        let greater_store = self.store(Player::South).max(self.store(Player::North));
        if let Some(target) = self.rules().target(chance)
            && greater_store >= target
        {
            Some(Ending::Target)
        } else if self.legal().is_empty() {
            Some(Ending::NoMove)
        } else {
            None
        }
    }

    /// The final board, and the steps that lead to it. The rows go to the stores, unless a target was reached.
    pub fn sweep(&self, ending: Ending) -> (Self, Vec<Step>) {
        let mut steps = Vec::new();
        let rows_are_empty = self.stored() == self.rules().pebbles();
        if ending == Ending::Target || rows_are_empty {
            return (*self, steps);
        }
        let mut sowing = Sowing::recorded(*self, &mut steps);
        let is_kazakh = self.rules().variation().board == BoardKind::Kazakh;
        sowing.remark(match self.taker_of_both_rows() {
            Some(_) => Remark::EmptyRowTakesRest,
            None if is_kazakh && ending == Ending::NoMove => Remark::Atsyrau,
            None => Remark::Sweep,
        });
        for row in Player::BOTH {
            let taker = self.taker_of_both_rows().unwrap_or(row);
            for pit in self.occupied(row) {
                sowing.carry(Hole { row, pit }, Place::Store(taker));
            }
        }
        (sowing.position, steps)
    }

    /// What a player's store would hold if the rows were swept now. It is faster than [`Self::sweep`].
    pub fn swept_store(&self, player: Player) -> u8 {
        let taken = match self.taker_of_both_rows() {
            None => self.row_total(player),
            // One row is empty, so the taker gets the other and their opponent nothing.
            Some(_) => self.row_total(player.opponent()),
        };
        self.store(player) + taken
    }

    /// Nobody, if each player takes their own row.
    fn taker_of_both_rows(&self) -> Option<Player> {
        match self.rules().variation().leftovers {
            Leftovers::ToOwner => None,
            Leftovers::ToEmptyRow => Player::BOTH
                .into_iter()
                .find(|&player| self.is_row_empty(player)),
        }
    }
}
