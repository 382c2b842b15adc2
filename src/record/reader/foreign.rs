//! Names a file that is not plain text, and says how to make it so.

use crate::basics::complaint::Complaint;
use crate::process::decoding::decode_text;

/// Text has fewer control characters than one in so many.
const CHARACTERS_PER_CONTROL: usize = 12;
/// Enough to tell the kinds of text apart by.
const SAMPLE_BYTES: usize = 4096;

/// The refusal of a file that begins with these bytes, unless it is plain text.
pub fn refusal(bytes: &[u8]) -> Option<Complaint> {
    let sample = || decode_text(bytes[..bytes.len().min(SAMPLE_BYTES)].into()).0;
    by_signature(bytes)
        .or_else(|| by_text(&sample()))
        .map(Complaint::new)
}

fn by_signature(bytes: &[u8]) -> Option<&'static str> {
    Some(match bytes {
        [b'P', b'K', 3, 4, ..] => zipped(bytes),
        [0xd0, 0xcf, 0x11, 0xe0, ..] => "foreign-office",
        [b'%', b'P', b'D', b'F', b'-', ..] => "foreign-pdf",
        [0x89, b'P', b'N', b'G', ..]
        | [0xff, 0xd8, 0xff, ..]
        | [b'G', b'I', b'F', b'8', ..]
        | [0, 0, 0, _, b'f', b't', b'y', b'p', ..] => "foreign-picture",
        [0x1f, 0x8b, ..] | [b'7', b'z', 0xbc, ..] | [b'R', b'a', b'r', b'!', 0x1a, ..] => {
            "foreign-archive"
        }
        _ => return None,
    })
}

/// The offices' formats are zip archives, and the names of their parts are not packed.
fn zipped(bytes: &[u8]) -> &'static str {
    let has = |part: &[u8]| bytes.windows(part.len()).any(|window| window == part);
    if has(b"opendocument.spreadsheet") || has(b"xl/work") {
        "foreign-spreadsheet"
    } else if has(b"opendocument.text") || has(b"word/") {
        "foreign-document"
    } else if has(b".iwa") {
        "foreign-office"
    } else {
        "foreign-archive"
    }
}

fn by_text(text: &str) -> Option<&'static str> {
    let start = String::from_iter(text.split_whitespace().flat_map(str::chars).take(20));
    let start = start.to_lowercase();
    let begins = |signs: &[&str]| signs.iter().any(|sign| start.starts_with(sign));
    let first_line = text.trim_start().lines().next().unwrap_or_default();
    let is_control = |each: &char| each.is_control() && !each.is_whitespace();
    let controls = text
        .trim_end_matches('\0')
        .chars()
        .filter(is_control)
        .count();
    Some(if begins(&[r"{\rtf"]) {
        "foreign-rtf"
    } else if begins(&["<!doctype", "<html", "<table", "mime-version:"]) {
        "foreign-html"
    } else if begins(&["<?xml"]) {
        "foreign-office"
    } else if begins(&[r#"{"version":"#, r#"{"event":"#]) {
        "foreign-save"
    } else if begins(&[r#"[{""#]) || (begins(&[r#"{""#]) && first_line.trim() == "{") {
        "foreign-json"
    } else if controls * CHARACTERS_PER_CONTROL > text.len() {
        "foreign-binary"
    } else {
        return None;
    })
}
