//! Each limit of docs/files.md: a file just inside it is read, and one just past it is told so.

use super::*;
use crate::support::program::{BINARY, run};

#[test]
fn a_line_may_have_one_mebibyte() {
    let file_with_line_of = |bytes: usize| format!("32\n\n{}98\n11", " ".repeat(bytes - 2));
    assert_eq!(right_game(file_with_line_of(1 << 20)).moves, 3);

    let too_long = file_with_line_of((1 << 20) + 1);
    assert_eq!(
        refusal(too_long.as_bytes()),
        "line 3: the line is longer than 1 MiB: if this is a record, begin a line for each game"
    );
}

#[test]
fn a_pipe_that_never_ends_is_not_read_for_ever() {
    assert!(refusal(std::io::repeat(b'1')).contains("longer than 1 MiB"));
    let endless = read_text(std::io::repeat(b'\n'), 3 << 20).unwrap_err();
    assert!(endless.to_string().contains("more than 3 MB"), "{endless}");
}

/// No legal game is so long, so the room is filled with the numbers of empty rows.
#[test]
fn a_game_may_have_room_for_50_000_moves_and_their_numbers() {
    let game_with_rows = |rows: u32| {
        let empty_rows: String = (2..=rows).map(|number| format!("{number}.\n")).collect();
        format!("1. 32 98\n{empty_rows}")
    };
    assert_eq!(right_game(game_with_rows(99_997)).moves, 2);
    assert_mistake(
        &game_with_rows(99_998),
        99_998,
        "the game is longer than 50000 moves",
    );
}

#[test]
fn a_game_that_is_too_long_is_told_by_its_first_wrong_move() {
    let file = "11 11 11 11\n".repeat(30_000);
    assert_mistake(&file, 1, "move 1, South: 11 is written");
}

#[test]
fn variations_may_be_nested_64_deep() {
    let nested = |depth: usize| format!("32\n{} {}\n98", "(".repeat(depth), ")".repeat(depth));
    assert_eq!(right_game(nested(64)).moves, 2);
    assert_mistake(&nested(65), 2, "variations are nested more than 64 deep");
}

#[test]
fn a_game_may_have_200_tags() {
    let game_with_tags = |count: usize| {
        let tags: String = (0..count).map(|n| format!("[Tag{n} \"\"]\n")).collect();
        tags + "32 98"
    };
    assert_eq!(right_game(game_with_tags(200)).moves, 2);
    assert_mistake(&game_with_tags(201), 201, "a game may have 200 tags");
}

#[test]
fn a_tag_may_have_4096_bytes() {
    let game_with_tag_of = |bytes: usize| {
        let value = "x".repeat(bytes - "Site".len());
        format!("[Site \"{value}\"]\n32 98")
    };
    assert_eq!(right_game(game_with_tag_of(4096)).moves, 2);
    assert_mistake(&game_with_tag_of(4097), 1, "tags of 4096 bytes");
}

#[test]
fn the_text_between_two_moves_may_have_10_000_numbers() {
    let game_after = |numbers: usize| "page 7\n".repeat(numbers) + "1. 32 98";
    assert_eq!(right_game(game_after(10_000)).moves, 2);
    assert_mistake(&game_after(10_001), 10_001, "more than 10000 numbers");
}

#[test]
fn a_game_in_many_pieces_is_not_cut_short_in_silence() {
    let with_remarks = |lines| {
        let remarks = "round 10\n".repeat(lines);
        sample_rows(|_, south, north| format!("{south} {north}\n{remarks}")).concat()
    };
    assert_samples(with_remarks(9_000), 1);
    let games = read(with_remarks(9_000).replace('\n', "\n\n\n\n"));
    let told = in_english(&games[0].mistake.as_ref().unwrap().complaint);
    assert!(told.contains("the game is longer than"), "{told}");
}

#[test]
fn the_notes_on_one_move_may_have_one_mebibyte() {
    let notes = |lines| format!("[Event \"a\"]\n1. 32\n{}98 *", "{abcde}\n".repeat(lines));
    assert_eq!(right_game(notes(1 << 17)).moves, 2);
    assert_mistake(&notes((1 << 17) + 1), (1 << 17) + 3, "longer than 1 MiB");
}

#[test]
fn a_file_past_one_gibibyte_is_refused_unread() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len((1 << 30) + 1).unwrap();
    let refused = run(&["check", file.path().to_str().unwrap()], b"");
    assert!(refused.stderr.contains("more than 1024 MB"), "{refused:?}");
}

/// The system ends a program that passes either cap. The time is the processor's, and many times
/// what is needed, so that only work which grows faster than the file can pass it.
#[test]
fn files_at_and_past_the_limits_are_dealt_with_under_a_cap_on_memory_and_time() {
    const CAPS: &str = "ulimit -d 150000; ulimit -t 20; exec \"$0\" check \"$1\"";
    const LINE: usize = 1_000_000;

    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("large.txt");
    for (start, piece, code) in [
        ("", "1. 32 98 1-0 ", 0),
        ("1. 32 ", "word ", 0),
        ("1. 32 98 ", "{a} (b) ", 0),
        ("", "[Event \"a\"] 1. 32 * ", 0),
        ("", "[Event \"a\"] 32 * ", 0),
        ("1. 32 ", "- ", 0),
        ("1. 32 ", "; ", 0),
        ("1. 32 ", ":( ", 0),
        ("", "[a '", 1),
        ("", "[a \"b\"] { { ", 1),
        ("", "[a \"b\"] 1. 32 (", 1),
        ("", "1 3 9\nx\n", 1),
        ("Oware\n", "1. 3 4 1-0\n", 0),
        ("", "39153954 ", 0),
        ("1. 32 98\n", "9 9 9 9 9 9 9 9 9\n", 1),
        ("1. 32 98\n", "word\n\n", 1),
        ("1. 32 98 ", "я", 0),
        ("", "[Event A]\n1. 76 {98 *\n\n", 1),
        ("", "[Event \"A\" ]\n1. 76 {98 *\n", 1),
        ("", "1. 76 (98\n\n", 1),
        ("", "Aida - Bolat +:-\n", 0),
        ("", "11 ", 1),
        ("", "1", 1),
        ("", "1-1 ", 1),
        ("", "(", 1),
        ("", "{", 1),
        ("", "{[%die ", 1),
        ("", "[a \"", 1),
        ("", "[a \"b\"]", 1),
        ("1. 3 # ", "9 ", 1),
        ("1. 32 ", "round 99 ", 1),
        ("Black White\n", "98 32 ", 1),
        ("{\"moves\":\"", "c1h2 ", 1),
        ("32 98\n", "a\n11\n", 1),
        ("", "77 (1-0)(1-0)(1-0)\na\n", 1),
    ] {
        let line = start.to_owned() + &piece.repeat(LINE / piece.len()) + "\n";
        std::fs::write(&file, line.repeat(3)).unwrap();
        let mut capped = std::process::Command::new("sh");
        capped.args(["-c", CAPS, BINARY]).arg(&file);
        let output = capped.output().unwrap();
        let messages = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(code), "{piece:?}: {messages}");
        assert!(
            !messages.contains("internal error"),
            "{piece:?}: {messages}"
        );
    }
}
