//! A game on a board with no clock, which never has to wait for its pebbles to land.

use super::{Entrance, Showing};
use crate::animation::AnimationQueue;
use crate::basics::time::Moment;
use crate::game::{Happening, Ledger};

/// Its animations go by the program's own time, since nothing pauses them.
#[derive(Clone, Debug)]
pub struct ShownGame {
    ledger: Ledger,
    pub(super) animations: AnimationQueue,
}

impl ShownGame {
    pub fn new(ledger: Ledger, entrance: &Entrance) -> Self {
        let mut animations = AnimationQueue::new(entrance.playback);
        animations.set_board(&entrance.seen, &ledger, entrance.now);
        Self { ledger, animations }
    }

    pub fn ledger(&self) -> &Ledger {
        &self.ledger
    }

    pub fn showing(&self) -> Showing<'_> {
        Showing::animated(&self.ledger, &self.animations)
    }

    pub fn is_resting(&self) -> bool {
        self.animations.running().is_none()
    }

    /// A game that is one move further on is sown. For any other, the pebbles are put out again.
    pub fn show(&mut self, ledger: Ledger, now: Moment) {
        let before = std::mem::replace(&mut self.ledger, ledger);
        match self.ledger.last_move() {
            Some(played) if played.before == *before.board() => {
                let happening = Happening::Move(played);
                self.animations.clear();
                self.animations
                    .show_act(&happening, before.turn(), &self.ledger, now);
            }
            Some(_) | None => self.animations.set_board(before.board(), &self.ledger, now),
        }
    }
}
