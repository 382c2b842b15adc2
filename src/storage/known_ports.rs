//! The file of the USB devices that have proved to be boxes, and so may be opened without asking.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::versioned::{self, Unreadable};

const VERSION: u64 = 1;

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

#[derive(Serialize, Deserialize)]
struct StoredBoxes {
    version: u64,
    boxes: BTreeSet<Fingerprint>,
}

pub fn read_known_ports(bytes: &[u8]) -> Result<BTreeSet<Fingerprint>, Unreadable> {
    let stored: StoredBoxes = versioned::decode(versioned::parse(bytes, VERSION)?)?;
    Ok(stored.boxes)
}

pub fn write_known_ports(boxes: &BTreeSet<Fingerprint>) -> String {
    let stored = StoredBoxes {
        version: VERSION,
        boxes: boxes.clone(),
    };
    serde_json::to_string_pretty(&stored).expect("the list is plain data") + "\n"
}
