//! What saves and stored files have in common: each is a JSON object with a `version`.
//!
//! Call [`parse`] on the bytes, and then [`decode`] on the object or on a part of it.

use std::fmt::Display;
use std::io;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_value::DeserializerError::{UnknownField, UnknownVariant};

use crate::process::decoding::decode_text;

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

/// Gives the object without its version. That is read first, since a newer file may differ in all the rest.
pub fn parse(bytes: &[u8], newest_known: u64) -> Result<Value, Unreadable> {
    // Notepad may have saved it, with a byte order mark or as UTF-16.
    let (text, _encoding) = decode_text(bytes.to_vec());
    let mut file: Value = serde_json::from_str(&text).map_err(Unreadable::damaged)?;
    let version = file.as_object_mut().and_then(|file| file.remove("version"));
    match version.as_ref().and_then(Value::as_u64) {
        None | Some(0) => Err(Unreadable::damaged("it has no version")),
        Some(version) if version > newest_known => {
            Err(Unreadable::Newer(format!("format {version}")))
        }
        Some(_) => Ok(file),
    }
}

/// A name that this version lacks is a newer version's, and any other error is damage.
pub fn decode<T: DeserializeOwned>(value: Value) -> Result<T, Unreadable> {
    T::deserialize(&value).map_err(|error| {
        if has_unknown_name::<T>(&value) {
            Unreadable::Newer(printable(error))
        } else {
            Unreadable::damaged(error)
        }
    })
}

/// It is decoded once more, by a library whose errors tell their kind, as serde_json's do not.
fn has_unknown_name<T: DeserializeOwned>(value: &Value) -> bool {
    let decoded = serde_value::to_value(value).map(serde_value::Value::deserialize_into::<T>);
    matches!(decoded, Ok(Err(UnknownField(..) | UnknownVariant(..))))
}

/// The text of an object with these fields, and the version before them.
pub fn write(version: u64, fields: impl Serialize) -> String {
    #[derive(Serialize)]
    struct Versioned<T> {
        version: u64,
        #[serde(flatten)]
        fields: T,
    }
    let text = serde_json::to_string_pretty(&Versioned { version, fields });
    text.expect("a stored file is an object whose keys are strings") + "\n"
}
