//! What a game tells the world. These names and fields are part of the `--events` format.

use std::time::Duration;

use serde::{Serialize, Serializer};

use super::{Card, Due};
use crate::rules::{Both, Pit, Player, Position};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
pub enum GameEvent {
    Start {
        rules: &'static str,
        position: Position,
        seed: u64,
    },
    Turn {
        player: Player,
        turn: u32,
        #[serde(serialize_with = "as_seconds")]
        seconds: Option<Duration>,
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
    /// Of a chance game.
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

/// Whole seconds are written without a fraction.
fn as_seconds<S: Serializer>(time: &Option<Duration>, serializer: S) -> Result<S::Ok, S::Error> {
    match time {
        None => serializer.serialize_none(),
        Some(time) if time.subsec_nanos() == 0 => serializer.serialize_u64(time.as_secs()),
        Some(time) => serializer.serialize_f64(time.as_micros() as f64 / 1e6),
    }
}
