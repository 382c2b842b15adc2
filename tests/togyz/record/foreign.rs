//! Files that are not plain text are named for what they are.

use super::*;

#[test]
fn an_office_file_is_named_with_how_to_save_it() {
    let zipped = |part: &str| [b"PK\x03\x04\x14\0\0\0", part.as_bytes(), b"1. 32 98"].concat();
    for (file, what) in [
        (zipped("word/document.xml"), "a Word or OpenDocument text"),
        (
            zipped("xl/worksheets/sheet1.xml"),
            "an Excel or OpenDocument spreadsheet",
        ),
        (
            zipped("mimetypeapplication/vnd.oasis.opendocument.text"),
            "a Word or OpenDocument text",
        ),
        (
            zipped("mimetypeapplication/vnd.oasis.opendocument.spreadsheet"),
            "an Excel or OpenDocument spreadsheet",
        ),
        (
            zipped("Index/Document.iwa"),
            "a word processor's or a spreadsheet's own file",
        ),
        (zipped("games.pgn"), "a zip archive"),
        (
            b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1".into(),
            "a word processor's or a spreadsheet's own file",
        ),
        (b"{\\rtf1\\ansi 1. 32 98}".into(), "rich text (RTF)"),
        (b"%PDF-1.7".into(), "a PDF"),
        (b"\xef\xbb\xbf\n<!DOCTYPE html><td>32".into(), "a web page"),
        (
            b"<?xml version=\"1.0\"?><Workbook>".into(),
            "a word processor's or a spreadsheet's own file",
        ),
        (b"\x89PNG\r\n".into(), "a picture"),
        (b"\x7fELF\x02\x01\x01\x03".into(), "no text"),
    ] {
        let told = refusal(&file[..]);
        assert!(
            told.starts_with(&format!("line 1: this is {what}")),
            "{told}"
        );
        assert!(told.contains("plain text"), "{told}");
    }
}

#[test]
fn json_that_holds_no_games_is_one_error() {
    let save = include_bytes!("../../data/formats/save-1.json");
    assert!(refusal(&save[..]).contains("a save"));
    assert!(refusal(&b"[{\"moves\": \"c1h2\"}]"[..]).contains("NDJSON"));
    assert!(refusal(&b"{\n  \"moves\": \"c1h2\"\n}"[..]).contains("NDJSON"));
}
