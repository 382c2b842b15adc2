//! A line from a pipe or a keyboard, whatever its length.

use std::io::{BufRead, Read};

pub struct InputLine {
    /// Trimmed.
    pub text: String,
    /// It was too long, and the rest of it has been skipped.
    pub is_cut: bool,
}

impl InputLine {
    /// Nothing at the end of the input.
    pub fn read(input: &mut impl BufRead, most_bytes: u64) -> Option<Self> {
        let mut bytes = Vec::new();
        input.take(most_bytes).read_until(b'\n', &mut bytes).ok()?;
        if bytes.is_empty() {
            return None;
        }
        let is_cut = bytes.len() as u64 == most_bytes && !bytes.ends_with(b"\n");
        if is_cut {
            input.skip_until(b'\n').ok()?;
        }
        let text = String::from_utf8_lossy(&bytes);
        Some(Self {
            text: text.trim().to_owned(),
            is_cut,
        })
    }
}
