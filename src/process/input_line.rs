//! A line from a pipe or a keyboard, whatever its length and however it is encoded.

use std::io::{BufRead, Read};

const UTF8_MARK: &[u8] = b"\xef\xbb\xbf";
const UTF16_MARK: &[u8] = b"\xff\xfe";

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
        // Windows's pipes may add the zeros of UTF-16, and a byte order mark. A decoder would
        // wait for three bytes to look for the mark in, and a first line may have only two.
        bytes.retain(|&byte| byte != 0);
        let unmarked = bytes
            .strip_prefix(UTF8_MARK)
            .or(bytes.strip_prefix(UTF16_MARK));
        let text = String::from_utf8_lossy(unmarked.unwrap_or(&bytes));
        Some(Self {
            text: text.trim().to_owned(),
            is_cut,
        })
    }
}
