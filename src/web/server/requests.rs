//! The JSON that a seat sends.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Refused;
use crate::app::PageRequest;
use crate::game::Act;
use crate::game::luck::CARDS_DEALT;
use crate::rules::Pit;
use crate::viewer::DialogId;

/// The body of `POST /act`.
#[derive(Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct ActJson {
    pub step: u64,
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
            Act::Move(_) | Act::Resign(_) | Act::Forfeit(_) | Act::Draw => (None, None),
        };
        Self {
            step,
            pit: act.pit(),
            roll,
            card,
        }
    }

    pub fn act(&self) -> Result<Act, Refused> {
        match (self.pit, self.roll, self.card) {
            (Some(pit), None, None) => Ok(Act::Move(pit)),
            (None, Some(true), None) => Ok(Act::Roll),
            (None, Some(false), None) => Ok(Act::Skip),
            (None, None, Some(card @ 1..=CARDS_DEALT)) => Ok(Act::Card(card - 1)),
            (None, None, Some(_)) => Err(Refused::Malformed(format!(
                "a card's number is from 1 to {CARDS_DEALT}"
            ))),
            _ => Err(Refused::Malformed(Self::USAGE.into())),
        }
    }
}

/// What a seat's page sends on its socket. One that comes twice has the same id.
#[derive(Deserialize)]
pub struct NumberedRequest {
    pub id: u64,
    pub request: RequestJson,
}

#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub enum RequestJson {
    Choose(ActJson),
    Highlight(ActJson),
    Hurry,
    OpenMenu,
    Pick {
        dialog: DialogId,
        item: String,
        value: usize,
    },
    Back(DialogId),
    Leave,
}

impl RequestJson {
    pub fn request(self) -> Result<PageRequest, Refused> {
        Ok(match self {
            Self::Highlight(json) => PageRequest::Highlight {
                step: json.step,
                act: json.act()?,
            },
            Self::Choose(json) => PageRequest::Choose {
                step: json.step,
                act: json.act()?,
            },
            Self::Hurry => PageRequest::Hurry,
            Self::OpenMenu => PageRequest::OpenMenu,
            Self::Pick {
                dialog,
                item,
                value,
            } => PageRequest::Pick {
                dialog,
                item,
                value,
            },
            Self::Back(dialog) => PageRequest::Back(dialog),
            Self::Leave => PageRequest::Leave,
        })
    }
}
