//! Encodings and line ends.

use encoding_rs::{IBM866, KOI8_R, WINDOWS_1251, WINDOWS_1252};

use super::*;

const TITLE: &str = "Первенство школы, второй тур";

fn russian_sample() -> String {
    format!("{TITLE}\n{}", numbered_sample().replace('X', "х"))
}

fn named_game(name: &str) -> String {
    format!("[White \"{name}\"]\n1. 32 98\n")
}

#[track_caller]
fn souths_name(file: impl AsRef<[u8]>) -> String {
    right_game(file).ledger.setup().names[Player::South].clone()
}

#[test]
fn each_cyrillic_code_page_is_read() {
    for encoding in [WINDOWS_1251, KOI8_R, IBM866] {
        assert_samples(encoding.encode(&russian_sample()).0, 1);
        assert_eq!(souths_name(encoding.encode(&named_game(TITLE)).0), TITLE);
    }
}

#[test]
fn the_code_page_is_told_from_letters_far_into_a_file() {
    let file = "A long preface\n".repeat(10_000) + &named_game(TITLE);
    assert_eq!(souths_name(KOI8_R.encode(&file).0), TITLE);
}

#[test]
fn the_western_code_page_is_read() {
    let name = "José Müller-Peña, Sébastien Lefèvre";
    assert_eq!(souths_name(WINDOWS_1252.encode(&named_game(name)).0), name);
}

#[test]
fn a_few_letters_are_enough_to_tell_a_western_name_from_a_cyrillic_one() {
    assert_samples(WINDOWS_1251.encode(&SAMPLE.replace('X', "Х")).0, 1);
    for (encoding, names) in [
        (WINDOWS_1252, ["René", "Zoë", "Björn"]),
        (WINDOWS_1251, ["Ян", "Юг", "Айгерим"]),
    ] {
        for name in names {
            assert_eq!(souths_name(encoding.encode(&named_game(name)).0), name);
        }
    }
    let drawn = right_game(WINDOWS_1252.encode("1. 32 98 ½-½").0);
    assert_eq!(drawn.result, "1/2-1/2");
}

#[test]
fn utf16_is_read_in_either_order_by_its_mark_and_is_named_without_it() {
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let text = format!("\u{feff}{}", russian_sample());
        let file: Vec<u8> = text.encode_utf16().flat_map(to_bytes).collect();
        assert_samples(&file, 1);
        assert!(refusal(&file[2..]).contains("UTF-16 with no byte order mark"));
    }
}

#[test]
fn a_few_zero_bytes_do_not_make_a_file_utf16() {
    assert_samples(numbered_sample() + "\0\0\0\0", 1);
}

#[test]
fn a_byte_order_mark_may_begin_any_line() {
    assert_eq!(souths_name("\n\u{feff}[White “Aida”]\n32"), "Aida");
}

#[test]
fn each_line_end_counts_as_one() {
    for end in ["\n", "\r\n", "\r"] {
        let file = ["1. 32 98", "", "2. 11 55"].join(end);
        assert_mistake(&file, 3, "55 is written");
    }
    assert_mistake("1. 32\r98\n\n2. 11 55\n", 4, "55 is written");
}
