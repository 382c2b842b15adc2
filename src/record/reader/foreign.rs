//! Names a file that is not plain text, and says how to make it so.

const SAVE_DOCUMENT: &str = "open it, and use Save As or Export to save it as plain text (.txt)";
const SAVE_SHEET: &str = "open it, and use Save As or Export to save it as CSV or plain text";
const SAVE_EITHER: &str =
    "open it, and use Save As or Export to save it as plain text (.txt) or CSV";
const COPY_OUT: &str = "copy the moves out of it, and save them as plain text (.txt)";
const UNPACK: &str = "unpack it, and give the text files that are in it";
const TYPE_IN: &str = "type the moves, and save them as plain text (.txt)";

/// Text has fewer control characters than one in so many.
const CHARACTERS_PER_CONTROL: usize = 12;

/// What a file is, and the next step.
struct Foreign(&'static str, &'static str);

/// The refusal of a file that begins with these bytes, which read as this text, unless it is plain text.
pub fn refusal(bytes: &[u8], text: &str) -> Option<String> {
    let Foreign(what, advice) = by_signature(bytes).or_else(|| by_text(text))?;
    Some(format!("this is {what}: {advice}"))
}

fn by_signature(bytes: &[u8]) -> Option<Foreign> {
    Some(match bytes {
        [b'P', b'K', 3, 4, ..] => zipped(bytes),
        [0xd0, 0xcf, 0x11, 0xe0, ..] => Foreign("a Word or Excel file (.doc, .xls)", SAVE_EITHER),
        [b'%', b'P', b'D', b'F', b'-', ..] => Foreign("a PDF", COPY_OUT),
        [0x89, b'P', b'N', b'G', ..]
        | [0xff, 0xd8, 0xff, ..]
        | [b'G', b'I', b'F', b'8', ..]
        | [0, 0, 0, _, b'f', b't', b'y', b'p', ..] => Foreign("a picture", TYPE_IN),
        [0x1f, 0x8b, ..] | [b'7', b'z', 0xbc, ..] | [b'R', b'a', b'r', b'!', 0x1a, ..] => {
            Foreign("a packed archive", UNPACK)
        }
        _ => return None,
    })
}

/// The offices' formats are zip archives, and the names of their parts are not packed.
fn zipped(bytes: &[u8]) -> Foreign {
    let has = |part: &[u8]| bytes.windows(part.len()).any(|window| window == part);
    if has(b"opendocument.spreadsheet") {
        Foreign("an OpenDocument spreadsheet (.ods)", SAVE_SHEET)
    } else if has(b"opendocument.text") {
        Foreign("an OpenDocument text (.odt)", SAVE_DOCUMENT)
    } else if has(b"word/") {
        Foreign("a Word document (.docx)", SAVE_DOCUMENT)
    } else if has(b"xl/work") {
        Foreign("an Excel spreadsheet (.xlsx)", SAVE_SHEET)
    } else if has(b".iwa") {
        Foreign("a Pages document or a Numbers spreadsheet", SAVE_EITHER)
    } else {
        Foreign(
            "a zip archive, or a word processor's or spreadsheet's own file",
            "unpack it, or open it and save it as plain text (.txt) or CSV",
        )
    }
}

fn by_text(text: &str) -> Option<Foreign> {
    let start: String = text
        .split_whitespace()
        .flat_map(str::chars)
        .take(20)
        .collect();
    let start = start.to_lowercase();
    let begins = |signs: &[&str]| signs.iter().any(|sign| start.starts_with(sign));
    let first_line = text.trim_start().lines().next().unwrap_or_default();
    let is_control = |each: &char| each.is_control() && !each.is_whitespace() && *each != '\0';
    Some(if begins(&[r"{\rtf"]) {
        Foreign(
            "rich text (RTF)",
            "save it as plain text (.txt); in TextEdit, choose Format > Make Plain Text first",
        )
    } else if begins(&["<!doctype", "<html", "<table", "mime-version:"]) {
        Foreign("a web page (HTML)", COPY_OUT)
    } else if begins(&["<?xml"]) {
        Foreign(
            "XML, as a word processor or a spreadsheet saves it",
            SAVE_EITHER,
        )
    } else if begins(&[r#"{"version":"#, r#"{"event":"#]) {
        Foreign(
            "a save, a setting or a list of events, in JSON",
            "give a record, such as those in the data folder's records/",
        )
    } else if begins(&[r#"[{""#]) || (begins(&[r#"{""#]) && first_line.trim() == "{") {
        Foreign(
            "JSON, but not a game on each line",
            "ask PlayStrategy for NDJSON or PGN",
        )
    } else if text.chars().filter(is_control).count() * CHARACTERS_PER_CONTROL > text.len() {
        Foreign(
            "no text",
            "give a record that is saved as plain text (.txt)",
        )
    } else {
        return None;
    })
}
