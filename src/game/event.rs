//! What a game tells the world. These names and fields are part of the `--events` format.

use std::time::Duration;

use serde::{Serialize, Serializer};

use super::{Card, Due, Goal, Happening, Ledger, Purpose, Who};
use crate::rules::{Both, Pit, Player, Position};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
pub enum GameEvent {
    Start {
        rules: &'static str,
        position: Position,
        seed: u64,
        scores: Both<i32>,
        names: Both<String>,
        players: Both<Who>,
        goal: Option<Goal>,
        demo: bool,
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
        gain: u8,
        tuzdyk: bool,
        /// Before any final sweep, as the position is.
        scores: Both<i32>,
    },
    /// A move's clock has come to its last seconds.
    Hurry {
        player: Player,
    },
    /// Of a chance game.
    Offer {
        player: Player,
        kind: Due,
    },
    Die {
        player: Player,
        value: Option<i8>,
        scores: Both<i32>,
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
        scores: Both<i32>,
    },
    Abandon,
    End {
        scores: Both<i32>,
        winner: Option<Player>,
        reason: &'static str,
    },
}

impl GameEvent {
    pub(super) fn start(ledger: &Ledger, purpose: Purpose) -> Self {
        let setup = ledger.setup();
        Self::Start {
            rules: setup.rules().variation().name,
            position: *ledger.position(),
            seed: setup.seed,
            scores: ledger.scores_on(ledger.position()),
            names: setup.names.clone(),
            players: setup.players,
            goal: setup.goal,
            demo: purpose == Purpose::Demonstration,
        }
    }

    /// Whether a choice that was open before it is no longer so.
    pub fn ends_a_choice(&self) -> bool {
        use GameEvent::{Abandon, Card, Die, End, Move, Start, Undo};
        matches!(
            self,
            Start { .. }
                | Move { .. }
                | Die { .. }
                | Card { .. }
                | Undo { .. }
                | End { .. }
                | Abandon
        )
    }

    /// For an act that the ledger has just taken. An ending is told later, once all has been shown.
    pub(super) fn of_act(happening: &Happening, timeout: bool, ledger: &Ledger) -> Option<Self> {
        let scores = ledger.scores_on(ledger.position());
        match *happening {
            Happening::Move(ref played) => Some(Self::Move {
                player: played.from.row,
                pit: played.from.pit,
                position: played.after,
                timeout,
                gain: played.gain(),
                tuzdyk: played.makes_tuzdyk(),
                scores,
            }),
            Happening::Die { player, value } => Some(Self::Die {
                player,
                value,
                scores,
            }),
            Happening::Cards {
                player,
                cards,
                picked,
            } => Some(Self::Card {
                player,
                card: cards[picked],
            }),
            Happening::End => None,
        }
    }
}

/// Whole seconds are written without a fraction.
fn as_seconds<S: Serializer>(time: &Option<Duration>, serializer: S) -> Result<S::Ok, S::Error> {
    match time {
        None => serializer.serialize_none(),
        Some(time) if time.subsec_nanos() == 0 => serializer.serialize_u64(time.as_secs()),
        Some(time) => serializer.serialize_f64(time.as_micros() as f64 / 1e6),
    }
}
