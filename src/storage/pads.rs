//! The file of what pads have been taught. It is apart from the settings, which a kiosk does not write.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::stored_file::{FileChange, StoredFile};
use super::versioned::{self, Unreadable};
use crate::controls::{Element, PadId, PadModel, TaughtButtons, TaughtPad, TaughtPads};

/// The fields of these three types are the file format.
#[derive(Serialize, Deserialize)]
struct StoredPads {
    pads: Vec<StoredPad>,
}

#[derive(Serialize, Deserialize)]
struct StoredPad {
    name: String,
    uuid: String,
    twin: u32,
    #[serde(with = "StoredElement")]
    left: Element,
    #[serde(with = "StoredElement")]
    right: Element,
    #[serde(with = "StoredElement")]
    enter: Element,
    can_chord: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Element", rename_all = "snake_case")]
enum StoredElement {
    Button(u32),
    AxisLow(u32),
    AxisHigh(u32),
}

impl StoredFile for TaughtPads {
    const NAME: &str = "pads";
    const VERSION: u64 = 1;
    const DESCRIPTION: &str = "what a pad was taught";
    const ADVICE: &str = "free some space, and teach it again";

    type Change = FileChange<Self>;

    fn decode(fields: Value) -> Result<Self, Unreadable> {
        let stored: StoredPads = versioned::decode(fields)?;
        let pads = stored.pads.into_iter().map(StoredPad::into_pad);
        Ok(Self(pads.collect::<Result<_, _>>()?))
    }

    fn encode(&self) -> impl Serialize {
        let pads = self.0.iter().map(StoredPad::new).collect();
        StoredPads { pads }
    }

    fn merge(&mut self, change: &FileChange<Self>) {
        self.adopt(&change.from, &change.to);
    }
}

impl StoredPad {
    fn new(pad: &TaughtPad) -> Self {
        Self {
            name: pad.id.model.name.clone(),
            uuid: pad.id.model.uuid.clone(),
            twin: pad.id.twin,
            left: pad.buttons.left,
            right: pad.buttons.right,
            enter: pad.buttons.enter,
            can_chord: pad.buttons.can_chord,
        }
    }

    fn into_pad(self) -> Result<TaughtPad, Unreadable> {
        let [left, right, enter] = [self.left, self.right, self.enter];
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
