//! What is wrong with a record, in words that tell its writer how to mend it.

/// The most characters of a record that a message repeats.
const EXCERPT_LENGTH: usize = 30;

/// What is wrong with a record, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{what}")]
pub struct Fault {
    /// Counted from 1.
    pub line: u64,
    pub what: String,
}

/// The start of a text, short enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    if text.len() <= EXCERPT_LENGTH {
        return text.into();
    }
    text.chars().take(EXCERPT_LENGTH).collect()
}
