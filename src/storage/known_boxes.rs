//! The file of the USB devices that have proved to be boxes, and so may be opened without asking.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::stored_file::StoredFile;
use super::versioned::{self, Unreadable};

/// What a USB device is known by after a reboot, when its port may have another name.
/// The fields of this and the next two types are the file format.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Fingerprint {
    pub vendor_id: u16,
    pub product_id: u16,
    #[serde(flatten)]
    pub told_apart_by: Distinction,
}

/// What tells a device from others of its make.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Distinction {
    SerialNumber(String),
    Socket(String),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct KnownBoxes {
    boxes: BTreeSet<Fingerprint>,
}

pub enum KnownBoxChange {
    Remember(Fingerprint),
    Forget(Fingerprint),
}

impl KnownBoxes {
    pub fn contains(&self, device: &Fingerprint) -> bool {
        self.boxes.contains(device)
    }
}

impl StoredFile for KnownBoxes {
    const NAME: &str = "boxes";
    const VERSION: u64 = 1;
    const DESCRIPTION: &str = "the list of boxes";
    const ADVICE: &str = "free some space, or plug the boxes in again after the next start";

    type Change = KnownBoxChange;

    fn decode(fields: Value) -> Result<Self, Unreadable> {
        versioned::decode(fields)
    }

    fn encode(&self) -> impl Serialize {
        self
    }

    fn merge(&mut self, change: &KnownBoxChange) {
        match change {
            KnownBoxChange::Remember(device) => self.boxes.insert(device.clone()),
            KnownBoxChange::Forget(device) => self.boxes.remove(device),
        };
    }
}
