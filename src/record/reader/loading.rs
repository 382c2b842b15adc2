//! A whole file as text, or why it is none.

use std::io::{self, ErrorKind, Read};

use encoding_rs::Encoding;

use super::foreign;
use crate::basics::complaint::Complaint;
use crate::process::decoding::decode_text;
use crate::record::limits::MAX_LINE_BYTES;
use crate::record::refusal::Unread;

/// A file is looked at after each such piece, so that one that is no record is not read to its end.
const PIECE_BYTES: usize = 64 * 1024;

/// Its lines end in `\n`, whatever they ended in.
pub fn read_text(source: impl Read, most_bytes: u64) -> Result<String, Unread> {
    let (text, _encoding) = read_text_and_encoding(source, most_bytes)?;
    Ok(with_plain_line_ends(text))
}

/// Its line ends are as they were.
pub fn read_text_and_encoding(
    mut source: impl Read,
    most_bytes: u64,
) -> Result<(String, &'static Encoding), Unread> {
    let is_line_end = |byte: &u8| matches!(byte, b'\r' | b'\n');
    let mut bytes = Vec::new();
    let mut line_start = 0;
    loop {
        let piece_start = bytes.len();
        bytes
            .try_reserve(PIECE_BYTES)
            .map_err(|_| io::Error::from(ErrorKind::OutOfMemory))?;
        if source
            .by_ref()
            .take(PIECE_BYTES as u64)
            .read_to_end(&mut bytes)?
            == 0
        {
            return Ok(decode_text(bytes));
        }
        let piece = &bytes[piece_start..];
        if piece_start == 0
            && let Some(complaint) = foreign::refusal(piece)
        {
            return Err(Unread::on_line(1, complaint));
        }
        if bytes.len() as u64 > most_bytes {
            return Err(Unread::too_large(most_bytes));
        }
        let line_end = piece_start + piece.iter().position(is_line_end).unwrap_or(piece.len());
        if line_end - line_start > MAX_LINE_BYTES {
            bytes.truncate(line_start);
            let earlier_lines = with_plain_line_ends(decode_text(bytes).0)
                .matches('\n')
                .count();
            return Err(Unread::on_line(
                earlier_lines as u32 + 1,
                Complaint::new("unread-long-line"),
            ));
        }
        if let Some(last_end) = piece.iter().rposition(is_line_end) {
            line_start = piece_start + last_end + 1;
        }
    }
}

/// In place, since a copy would double the memory that a large file takes.
fn with_plain_line_ends(text: String) -> String {
    if !text.contains('\r') {
        return text;
    }
    let mut bytes = text.into_bytes();
    let mut previous = 0;
    bytes.retain_mut(|byte| {
        let is_second_half = previous == b'\r' && *byte == b'\n';
        previous = *byte;
        if *byte == b'\r' {
            *byte = b'\n';
        }
        !is_second_half
    });
    String::from_utf8(bytes).expect("only line ends have changed")
}
