//! Why a file or a pasted text gives no game at all.

use std::io;

use crate::basics::complaint::Complaint;
use crate::basics::settings::Language;
use crate::words::Words;

/// As an error it reads in English. The window takes the complaint out, to tell it in its own language.
#[derive(Debug, thiserror::Error)]
#[error("{}", in_english(.0))]
pub struct Unread(pub Complaint);

impl Unread {
    pub fn on_line(line: u32, complaint: Complaint) -> Self {
        let place = Complaint::new("unread-on-line").with("line", line);
        Self(place.with_message("cause", complaint))
    }

    pub fn too_large(most_bytes: u64) -> Self {
        Self(Complaint::new("unread-too-large").with("megabytes", most_bytes >> 20))
    }
}

impl From<io::Error> for Unread {
    fn from(error: io::Error) -> Self {
        Self(Complaint::new("unread-by-system").with("error", error))
    }
}

/// The commands speak English.
pub fn in_english(complaint: &Complaint) -> String {
    Words(Language::English).complaint(complaint)
}
