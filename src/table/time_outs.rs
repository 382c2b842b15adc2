//! What turns that ran out say about the people at the table.

use std::time::Duration;

use crate::basics::time::Moment;
use crate::controls::{Seats, Source};
use crate::rules::Player;

/// After so many with no press between them, the players are taken to have left.
const TILL_AWAY: u32 = 4;
/// A press this soon after its player's time ran out was meant for the turn that is gone.
const JUST_TOO_LATE: Duration = Duration::from_millis(250);

#[derive(Clone, Copy, Debug)]
struct TimeOut {
    player: Player,
    /// The number of the game's phase that followed.
    phase: u64,
    at: Moment,
}

#[derive(Clone, Debug, Default)]
pub struct TimeOuts {
    since_last_press: u32,
    last: Option<TimeOut>,
}

impl TimeOuts {
    pub fn add(&mut self, player: Player, phase: u64, now: Moment) {
        self.since_last_press += 1;
        self.last = Some(TimeOut {
            player,
            phase,
            at: now,
        });
    }

    pub fn was_last_at(&self, phase: u64) -> bool {
        self.last.is_some_and(|last| last.phase == phase)
    }

    pub fn note_press(&mut self) {
        self.since_last_press = 0;
    }

    pub fn are_players_away(&self) -> bool {
        self.since_last_press >= TILL_AWAY
    }

    /// A piped line waits for its turn, so it is never late.
    pub fn is_just_too_late(&self, source: &Source, seats: &Seats, now: Moment) -> bool {
        let Some(last) = self.last else {
            return false;
        };
        *source != Source::Script
            && seats.serves(source, last.player)
            && now < last.at + JUST_TOO_LATE
    }
}
