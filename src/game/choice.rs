//! A player's open choice: the options, the highlight and the clock.

use std::time::Duration;

use super::{Act, Button, Due, Ledger};
use crate::rules::{Pit, Player};

/// The end of a clock, in which it pulses and the box blinks.
pub const LAST_SECONDS: Duration = Duration::from_secs(10);
const OFFER_TIME: Duration = Duration::from_secs(15);

#[derive(Clone, Debug)]
pub struct Choice {
    pub due: Due,
    pub player: Player,
    /// From left to right on screen.
    pub options: Vec<Act>,
    pub cursor: usize,
    pub allowance: Option<Duration>,
    /// The game time at which the clock runs out.
    pub(super) expires: Option<Duration>,
    /// The game time at which the computer's highlighted choice is made.
    pub(super) decided: Option<Duration>,
}

impl Choice {
    /// `turn_time` is what the player would have for a move.
    pub(super) fn new(
        ledger: &Ledger,
        due: Due,
        player: Player,
        turn_time: Option<Duration>,
        time: Duration,
    ) -> Self {
        let (options, cursor, allowance) = match due {
            Due::Move => {
                let (pits, cursor) = pits_on_screen(ledger, player);
                (pits.into_iter().map(Act::Move).collect(), cursor, turn_time)
            }
            Due::Die => (
                vec![Act::Roll, Act::Skip],
                0,
                turn_time.and(Some(OFFER_TIME)),
            ),
            Due::Cards => (
                (0..3).map(Act::Card).collect(),
                1,
                turn_time.and(Some(OFFER_TIME)),
            ),
        };
        Self {
            due,
            player,
            options,
            cursor,
            allowance,
            expires: allowance.map(|allowance| time + allowance),
            decided: None,
        }
    }

    /// Coming back to a game is worth the rest of a second.
    pub(super) fn resume(
        &mut self,
        (left, highlight): (Option<Duration>, Option<Act>),
        time: Duration,
    ) {
        if let Some((left, allowance)) = left.zip(self.allowance) {
            self.expires = Some(time + allowance.min(Duration::from_secs(left.as_secs() + 1)));
        }
        self.cursor = self
            .options
            .iter()
            .position(|&act| Some(act) == highlight)
            .unwrap_or(self.cursor);
    }

    pub fn highlighted(&self) -> Act {
        self.options[self.cursor]
    }

    pub fn pit(&self) -> Option<Pit> {
        if let Act::Move(pit) = self.highlighted() {
            Some(pit)
        } else {
            None
        }
    }

    pub fn time_left(&self, time: Duration) -> Option<Duration> {
        self.expires.map(|expires| expires.saturating_sub(time))
    }

    pub(super) fn neighbour(&self, button: Button) -> Act {
        self.options[step(self.cursor, self.options.len(), button)]
    }
}

/// The index to the left or right in a list that wraps.
pub(super) fn step(index: usize, length: usize, button: Button) -> usize {
    (index
        + if button == Button::Left {
            length - 1
        } else {
            1
        })
        % length
}

/// The legal pits from left to right, and which of them is highlighted first.
fn pits_on_screen(ledger: &Ledger, player: Player) -> (Vec<Pit>, usize) {
    let position = ledger.position();
    let mut pits: Vec<_> = position.legal().collect();
    let usual = ledger
        .last_pit(player)
        .unwrap_or(Pit::at((position.width() - 1) / 2));
    let cursor = pits.iter().position(|&pit| pit >= usual).unwrap_or(0);
    if player == Player::South {
        return (pits, cursor);
    }
    pits.reverse();
    let mirrored = pits.len() - 1 - cursor;
    (pits, mirrored)
}
