//! Whether a game is paused, and why.

use crate::rules::Player;

/// Why the players have to resume a game before it goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PauseReason {
    Asked,
    /// Time-outs followed each other with no press between them.
    Away,
    /// The machine was asleep.
    Slept,
}

/// The two causes come and go apart: a box that returns does not end the players' own pause.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pause {
    pub until_resumed: Option<PauseReason>,
    /// The seat whose box or page is waited for.
    pub missing_seat: Option<Player>,
}

impl Pause {
    pub fn is_on(self) -> bool {
        self.until_resumed.is_some() || self.missing_seat.is_some()
    }
}
