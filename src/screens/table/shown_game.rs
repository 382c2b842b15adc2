//! A game on a board with no clock, which never has to wait for its pebbles to land.

use super::Animation;
use super::animation_queue::{AnimationQueue, Playback};
use crate::basics::time::Moment;
use crate::game::{Happening, Ledger};
use crate::rules::Position;

/// Its animations go by the program's own time, since nothing pauses them.
#[derive(Clone, Debug)]
pub struct ShownGame {
    ledger: Ledger,
    pub(super) animations: AnimationQueue,
}

impl ShownGame {
    /// The pebbles come from where they lie, in `from`.
    pub fn new(ledger: Ledger, from: &Position, playback: Playback, now: Moment) -> Self {
        let mut animations = AnimationQueue::new(playback);
        animations.set_board(from, &ledger, now);
        Self { ledger, animations }
    }

    pub fn ledger(&self) -> &Ledger {
        &self.ledger
    }

    pub fn animation(&self) -> Option<&Animation> {
        self.animations.running()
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
