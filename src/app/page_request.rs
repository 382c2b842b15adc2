//! What a seat's page or a script can ask for, and how that is written in JSON.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::game::luck::CARDS_DEALT;
use crate::game::{Act, Aid};
use crate::rules::Pit;
use crate::viewer::DialogId;

/// A request names what it answers, a step of the game or a dialog, so one that comes late is refused.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub enum PageRequest {
    Choose(#[ts(as = "ActJson")] ActAtStep),
    Highlight(#[ts(as = "ActJson")] ActAtStep),
    Ask {
        step: u64,
        aid: Aid,
    },
    /// The running animation.
    Hurry,
    OpenMenu,
    /// A dialog's button, or one of a field's values.
    Pick {
        dialog: DialogId,
        item: String,
        value: usize,
    },
    /// As Esc does.
    Back(DialogId),
    /// Gives up the seat.
    Leave,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "ActJson")]
pub struct ActAtStep {
    pub step: u64,
    pub act: Act,
}

/// The body of `POST /act`.
#[derive(Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct ActJson {
    step: u64,
    #[ts(as = "Option<u8>")]
    pit: Option<Pit>,
    roll: Option<bool>,
    /// From 1 on the left.
    card: Option<u8>,
}

impl ActJson {
    pub const USAGE: &str = r#"send "step", and one of "pit", "roll" or "card""#;

    pub fn of(act: Act, step: u64) -> Self {
        let (roll, card) = match act {
            Act::Roll => (Some(true), None),
            Act::Skip => (Some(false), None),
            Act::Card(place) => (None, Some(place + 1)),
            Act::Move(_) | Act::Resign(_) | Act::Forfeit(_) | Act::Draw | Act::Recorded { .. } => {
                (None, None)
            }
        };
        Self {
            step,
            pit: act.pit(),
            roll,
            card,
        }
    }
}

impl TryFrom<ActJson> for ActAtStep {
    type Error = String;

    fn try_from(json: ActJson) -> Result<Self, String> {
        let step = json.step;
        let act = match (json.pit, json.roll, json.card) {
            (Some(pit), None, None) => Act::Move(pit),
            (None, Some(true), None) => Act::Roll,
            (None, Some(false), None) => Act::Skip,
            (None, None, Some(card @ 1..=CARDS_DEALT)) => Act::Card(card - 1),
            (None, None, Some(_)) => {
                return Err(format!("a card's number is from 1 to {CARDS_DEALT}"));
            }
            _ => return Err(ActJson::USAGE.into()),
        };
        Ok(Self { step, act })
    }
}
