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
    let file = "A long preface\n".repeat(4000) + &named_game(TITLE);
    assert_eq!(souths_name(KOI8_R.encode(&file).0), TITLE);
}

#[test]
fn the_western_code_page_is_read() {
    let name = "José Müller-Peña, Sébastien Lefèvre";
    assert_eq!(souths_name(WINDOWS_1252.encode(&named_game(name)).0), name);
}

#[test]
fn a_few_letters_are_taken_for_windows_cyrillic() {
    assert_samples(WINDOWS_1251.encode(&SAMPLE.replace('X', "Х")).0, 1);
    // By their bytes alone, these could as well be `é` and `õ`.
    let one_letter = named_game("Renй");
    assert_eq!(souths_name(WINDOWS_1251.encode(&one_letter).0), "Renй");
    let with_marks = one_letter + "{Simхes, Camхes, pхe, limхes}";
    assert_eq!(souths_name(WINDOWS_1251.encode(&with_marks).0), "Renй");
}

#[test]
fn a_file_pasted_together_may_turn_from_utf8_to_windows_cyrillic() {
    let mut file = "Café Müller\n".repeat(10_000).into_bytes();
    file.extend(WINDOWS_1251.encode(&named_game(TITLE)).0.iter());
    assert_eq!(souths_name(file), TITLE);
}

#[test]
fn utf16_is_read_in_either_order_with_or_without_its_mark() {
    for mark in ["", "\u{feff}"] {
        let text = format!("{mark}{}", russian_sample());
        for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            let file: Vec<u8> = text.encode_utf16().flat_map(to_bytes).collect();
            assert_samples(file, 1);
        }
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
        assert_fault(&file, 3, "55 is written");
    }
    assert_fault("1. 32\r98\n\n2. 11 55\n", 4, "55 is written");
}
