//! Games that are put away.

use std::collections::BTreeMap;
use std::time::Duration;

use super::{Act, Due, Ledger};
use crate::rules::Both;

/// All that it takes to go on with a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Saved {
    pub ledger: Ledger,
    /// The choice made in each chance game, by its turn and kind, even if it was taken back.
    pub chance_choices: BTreeMap<(u32, Due), Act>,
    /// What each player has left of a clock for the whole game.
    pub game_clocks: Both<Duration>,
    /// Of the open choice.
    pub time_left: Option<Duration>,
    pub highlight: Option<Act>,
    /// The seats that were held by pages. The game itself does not know.
    pub page_seats: Both<bool>,
}

/// A game from the records.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PastGame {
    pub date: String,
    pub ledger: Ledger,
}
