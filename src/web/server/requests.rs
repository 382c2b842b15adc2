//! The JSON that a seat sends.

use serde::Deserialize;

use super::Refused;
use crate::game::Act;
use crate::game::luck::CARDS_DEALT;
use crate::rules::Pit;
use crate::screens::{DialogId, ItemKey, PageRequest};

/// The body of `POST /act`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ActJson {
    pub step: u64,
    pit: Option<Pit>,
    roll: Option<bool>,
    /// From 1 on the left.
    card: Option<u8>,
}

impl ActJson {
    pub const USAGE: &str = r#"send "step", and one of "pit", "roll" or "card""#;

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

/// `page/types.d.ts` has its twin.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub enum RequestJson {
    Choose(ActJson),
    Highlight(ActJson),
    Hurry,
    OpenMenu,
    Pick {
        dialog: DialogId,
        /// As text, since it has more digits than a script's numbers.
        item: String,
        value: usize,
    },
    Back(DialogId),
    Leave,
}

impl RequestJson {
    pub fn step(&self) -> Option<u64> {
        match self {
            Self::Choose(choice) | Self::Highlight(choice) => Some(choice.step),
            _ => None,
        }
    }

    pub fn request(self) -> Result<PageRequest, Refused> {
        Ok(match self {
            Self::Highlight(choice) => PageRequest::Highlight(choice.act()?),
            Self::Choose(choice) => PageRequest::Choose(choice.act()?),
            Self::Hurry => PageRequest::Hurry,
            Self::OpenMenu => PageRequest::OpenMenu,
            Self::Pick {
                dialog,
                item,
                value,
            } => {
                let key = item.parse().map(ItemKey);
                PageRequest::Pick {
                    dialog,
                    item: key.map_err(|_| Refused::Malformed("that is no item".into()))?,
                    value,
                }
            }
            Self::Back(dialog) => PageRequest::Back(dialog),
            Self::Leave => PageRequest::Leave,
        })
    }
}
