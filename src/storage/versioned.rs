//! What saves, settings and taught pads have in common: each is a JSON object with a `version`.
//!
//! Call [`parse`] on the bytes, and then [`decode`] on the object or on a part of it.

use std::fmt::Display;
use std::io;

use serde::de::DeserializeOwned;
use serde_json::Value;

/// A cause may quote the file, which can hold anything.
const MAX_CAUSE_LENGTH: usize = 200;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    #[error("a newer togyz wrote it ({0})")]
    Newer(String),
    #[error("it is damaged ({0})")]
    Damaged(String),
    /// The fault is the disk's or the system's, and the file itself may be sound.
    #[error("it cannot be read ({0})")]
    OutOfReach(String),
}

impl Unreadable {
    pub fn damaged(cause: impl Display) -> Self {
        Self::Damaged(printable(cause))
    }

    /// For a file that is well formed, and has something that this version lacks.
    pub fn unknown(what: &str, value: impl Display) -> Self {
        Self::Newer(printable(format_args!("unknown {what} `{value}`")))
    }
}

impl From<io::Error> for Unreadable {
    fn from(error: io::Error) -> Self {
        Self::OutOfReach(error.to_string())
    }
}

fn printable(cause: impl Display) -> String {
    let cause = cause.to_string();
    cause.escape_debug().take(MAX_CAUSE_LENGTH).collect()
}

/// The version is read before anything else, since a newer file may differ in all the rest.
pub fn parse(bytes: &[u8], newest_known: u64) -> Result<Value, Unreadable> {
    // Notepad may have saved it, with a byte order mark or as UTF-16.
    let (text, _encoding, _had_errors) = encoding_rs::UTF_8.decode(bytes);
    let file: Value = serde_json::from_str(&text).map_err(Unreadable::damaged)?;
    match file["version"].as_u64() {
        None | Some(0) => Err(Unreadable::damaged("it has no version")),
        Some(version) if version > newest_known => {
            Err(Unreadable::Newer(format!("format {version}")))
        }
        Some(_) => Ok(file),
    }
}

pub fn decode<T: DeserializeOwned>(value: Value) -> Result<T, Unreadable> {
    serde_json::from_value(value).map_err(|error| {
        // Only its text tells serde's "unknown variant" and "unknown field" from its other errors.
        if error.to_string().starts_with("unknown ") {
            Unreadable::Newer(printable(error))
        } else {
            Unreadable::damaged(error)
        }
    })
}
