//! Files that are not plain text are named for what they are.

use super::*;

fn refusal(file: &[u8]) -> String {
    Reader::new(file)
        .err()
        .expect("the file is read")
        .to_string()
}

#[test]
fn an_office_file_is_named_with_how_to_save_it() {
    let zipped = |part: &str| [b"PK\x03\x04\x14\0\0\0", part.as_bytes(), b"1. 32 98"].concat();
    for (file, what) in [
        (zipped("word/document.xml"), "a Word document"),
        (zipped("xl/worksheets/sheet1.xml"), "an Excel spreadsheet"),
        (
            zipped("mimetypeapplication/vnd.oasis.opendocument.text"),
            "an OpenDocument text",
        ),
        (
            zipped("mimetypeapplication/vnd.oasis.opendocument.spreadsheet"),
            "an OpenDocument spreadsheet",
        ),
        (zipped("Index/Document.iwa"), "a Pages document"),
        (zipped("games.pgn"), "a zip archive"),
        (
            b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1".into(),
            "a Word or Excel file",
        ),
        (b"{\\rtf1\\ansi 1. 32 98}".into(), "rich text (RTF)"),
        (b"%PDF-1.7".into(), "a PDF"),
        (b"\xef\xbb\xbf\n<!DOCTYPE html><td>32".into(), "a web page"),
        (b"<?xml version=\"1.0\"?><Workbook>".into(), "XML"),
        (b"\x89PNG\r\n".into(), "a picture"),
        (b"\x7fELF\x02\x01\x01\x03".into(), "no text"),
    ] {
        let told = refusal(&file);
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
    assert!(refusal(save).contains("a save"));
    assert!(refusal(b"[{\"moves\": \"c1h2\"}]").contains("NDJSON"));
    assert!(refusal(b"{\n  \"moves\": \"c1h2\"\n}").contains("NDJSON"));
}
