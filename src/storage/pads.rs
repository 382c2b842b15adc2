//! The file of what pads have been taught. It is apart from the settings, which a kiosk does not write.

use serde::{Deserialize, Serialize};

use super::versioned::{self, Unreadable};
use crate::controls::{Element, PadId, PadModel, TaughtButtons, TaughtPad, TaughtPads};

const VERSION: u64 = 1;

/// The fields of these three types are the file format.
#[derive(Serialize, Deserialize)]
struct StoredPads {
    version: u64,
    pads: Vec<StoredPad>,
}

#[derive(Serialize, Deserialize)]
struct StoredPad {
    name: String,
    uuid: String,
    twin: u32,
    left: StoredElement,
    right: StoredElement,
    enter: StoredElement,
    can_chord: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredElement {
    Button(u32),
    AxisLow(u32),
    AxisHigh(u32),
}

pub fn read_pads(bytes: &[u8]) -> Result<TaughtPads, Unreadable> {
    let stored: StoredPads = versioned::decode(versioned::parse(bytes, VERSION)?)?;
    let pads = stored.pads.into_iter().map(StoredPad::into_pad);
    Ok(TaughtPads(pads.collect::<Result<_, _>>()?))
}

pub fn write_pads(taught: &TaughtPads) -> String {
    let stored = StoredPads {
        version: VERSION,
        pads: taught.0.iter().map(StoredPad::new).collect(),
    };
    let text = serde_json::to_string_pretty(&stored);
    text.expect("every key of the pads is a string") + "\n"
}

impl StoredPad {
    fn new(pad: &TaughtPad) -> Self {
        Self {
            name: pad.id.model.name.clone(),
            uuid: pad.id.model.uuid.clone(),
            twin: pad.id.twin,
            left: pad.buttons.left.into(),
            right: pad.buttons.right.into(),
            enter: pad.buttons.enter.into(),
            can_chord: pad.buttons.can_chord,
        }
    }

    fn into_pad(self) -> Result<TaughtPad, Unreadable> {
        let [left, right, enter] = [self.left, self.right, self.enter].map(Element::from);
        if left == right || left == enter || right == enter {
            return Err(Unreadable::damaged("one button has two roles"));
        }
        Ok(TaughtPad {
            id: PadId {
                model: PadModel::new(&self.name, &self.uuid),
                twin: self.twin,
            },
            buttons: TaughtButtons {
                left,
                right,
                enter,
                can_chord: self.can_chord,
            },
        })
    }
}

impl From<Element> for StoredElement {
    fn from(element: Element) -> Self {
        match element {
            Element::Button(code) => Self::Button(code),
            Element::AxisLow(code) => Self::AxisLow(code),
            Element::AxisHigh(code) => Self::AxisHigh(code),
        }
    }
}

impl From<StoredElement> for Element {
    fn from(stored: StoredElement) -> Self {
        match stored {
            StoredElement::Button(code) => Self::Button(code),
            StoredElement::AxisLow(code) => Self::AxisLow(code),
            StoredElement::AxisHigh(code) => Self::AxisHigh(code),
        }
    }
}
