//! What the engine tells the world. These names and fields are the `--events` format.

use serde::Serialize;

use super::{Card, Due};
use crate::rules::{Both, Pit, Player, Position};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
pub enum Event {
    Start {
        rules: &'static str,
        position: Position,
        seed: u64,
    },
    Turn {
        player: Player,
        turn: u32,
        seconds: Option<serde_json::Number>,
        cursor: Pit,
    },
    Cursor {
        player: Player,
        pit: Pit,
    },
    Move {
        player: Player,
        pit: Pit,
        position: Position,
        timeout: bool,
    },
    Offer {
        player: Player,
        kind: Due,
    },
    Die {
        player: Player,
        value: Option<i8>,
    },
    Card {
        player: Player,
        card: Card,
    },
    Box {
        port: String,
        state: Contact,
    },
    Seat {
        port: String,
        player: Player,
    },
    Pause {
        paused: bool,
    },
    Undo {
        position: Position,
    },
    End {
        scores: Both<i32>,
        winner: Option<Player>,
        reason: &'static str,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Contact {
    Connected,
    Lost,
}

/// Whole seconds are written without a fraction.
pub(super) fn seconds(time: std::time::Duration) -> Option<serde_json::Number> {
    if time.subsec_nanos() == 0 {
        Some(time.as_secs().into())
    } else {
        serde_json::Number::from_f64(time.as_micros() as f64 / 1e6)
    }
}
