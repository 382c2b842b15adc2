//! What a tool has printed, and the lines of it that say why it failed.

use std::borrow::Cow;

use crate::words::printable;

const MAX_BYTES: usize = 256 * 1024;
const MAX_REASON_LINES: usize = 5;
const MAX_LINE_CHARACTERS: usize = 300;

/// A line with one of these is part of the reason. avrdude's wording differs in every version.
const FAILURE_WORDS: [&str; 12] = [
    "error",
    "fail",
    "can't",
    "cannot",
    "unable",
    "not in sync",
    "not responding",
    "not found",
    "timeout",
    "signature",
    "no dfu",
    "no drive",
];

#[derive(Default)]
pub struct ToolTranscript {
    bytes: Vec<u8>,
}

impl ToolTranscript {
    pub fn push(&mut self, bytes: &[u8]) {
        self.bytes.extend(bytes);
    }

    pub fn text(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(&self.bytes)
    }

    pub fn is_full(&self) -> bool {
        self.bytes.len() >= MAX_BYTES
    }

    /// The first lines that tell of a failure, or else the last lines. They are safe in a terminal.
    pub fn reason(&self) -> Vec<String> {
        let text = self.text();
        let mut lines: Vec<_> = text.split(['\n', '\r']).map(str::trim).collect();
        lines.retain(|line| !line.is_empty());
        if lines.iter().any(|line| tells_of_failure(line)) {
            lines.retain(|line| tells_of_failure(line));
        } else {
            lines.drain(..lines.len().saturating_sub(MAX_REASON_LINES));
        }
        let mut reason: Vec<String> = Vec::new();
        for line in lines {
            let line = printable(&line.chars().take(MAX_LINE_CHARACTERS).collect::<String>());
            let is_new = !reason.iter().any(|earlier| is_repeat(earlier, &line));
            if is_new && reason.len() < MAX_REASON_LINES {
                reason.push(line);
            }
        }
        reason
    }
}

fn tells_of_failure(line: &str) -> bool {
    let line = line.to_lowercase();
    FAILURE_WORDS.iter().any(|word| line.contains(word))
}

/// avrdude tells of each of its ten attempts.
fn is_repeat(one: &str, other: &str) -> bool {
    one.split("attempt").next() == other.split("attempt").next()
}
