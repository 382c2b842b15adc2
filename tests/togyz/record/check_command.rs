//! `togyz check` itself: what it prints, and how it exits.

use serde_json::json;

use super::*;
use crate::support::program::{command, run};
use crate::support::{playok, project};

/// The sample game with a wrong move on line 5, and then as it should be.
fn wrong_then_right() -> String {
    let wrong = numbered_sample().replace("25(14)", "26(14)");
    format!("{wrong}[Event \"next\"]\n{}", numbered_sample())
}

const COMPLAINT: &str = "-:5: game 1, move 5, South: 26(14) is written, but the board gives 25(14)";

#[test]
fn a_right_file_is_summed_up_in_one_line() {
    let checked = run(&["check", "-"], b"1. 32");
    assert_eq!(checked.code, Some(0));
    assert_eq!(checked.stdout, "-: 1 game, 1 move, 0 wrong\n");
    assert_eq!(checked.stderr, "");
}

#[test]
fn a_wrong_game_is_named_with_its_place_and_the_next_is_still_checked() {
    let checked = run(&["check", "-"], wrong_then_right().as_bytes());
    assert_eq!(checked.code, Some(1));
    assert_eq!(
        checked.stdout,
        format!("{COMPLAINT}\n-: 2 games, 32 moves, 1 wrong\n")
    );
    assert!(checked.stderr.contains("1 wrong: mend"), "{checked:?}");
}

#[test]
fn json_has_an_object_for_each_game() {
    let checked = run(&["check", "--json", "-"], wrong_then_right().as_bytes());
    assert_eq!(checked.code, Some(1));
    let before_the_fault = right_game("32 98 11 54 36 91X 58 44").ledger;
    let wrong = json!({
        "file": "-",
        "game": 1,
        "ok": false,
        "moves": 8,
        "position": before_the_fault.position().to_string(),
        "result": "*",
        "error": COMPLAINT,
        "line": 5,
    });
    let right = json!({
        "file": "-",
        "game": 2,
        "ok": true,
        "moves": 24,
        "position": SAMPLE_END,
        "result": "*",
    });
    assert_eq!(checked.json(), [wrong, right]);
}

#[test]
fn a_file_that_gives_no_game_is_an_error() {
    for (input, complaint) in [
        ("", "holds no game"),
        ("Dear friend,\nsee you on the 12th.\n", "holds no game"),
        (&"1".repeat(2 << 20), "longer than 1 MiB"),
    ] {
        let checked = run(&["check", "-"], input.as_bytes());
        assert_eq!(checked.code, Some(1));
        assert!(checked.stderr.contains(complaint), "{checked:?}");
    }
}

#[test]
fn a_missing_file_is_an_error_and_the_next_is_still_checked() {
    let checked = run(&["check", "no such file", "-"], SAMPLE.as_bytes());
    assert_eq!(checked.code, Some(1));
    assert!(checked.stderr.contains("no such file"), "{checked:?}");
    assert_eq!(checked.stdout, "-: 1 game, 24 moves, 0 wrong\n");
}

#[test]
fn every_typed_sample_is_the_same_game() {
    let files: Vec<_> = project("tests/data/typed").read_dir().unwrap().collect();
    assert_eq!(files.len(), 9);
    for entry in files {
        let file = entry.unwrap().path();
        let checked = run(&["check", "--json", "-"], &std::fs::read(&file).unwrap());
        assert_eq!(checked.code, Some(0), "{file:?}");
        let game = &checked.json()[0];
        assert_eq!(game["game"], 1, "{file:?}");
        assert_eq!(game["ok"], true, "{file:?}");
        assert_eq!(game["moves"], 24, "{file:?}");
        assert_eq!(game["position"], SAMPLE_END, "{file:?}");
    }
}

#[test]
fn every_sample_that_was_once_misread_is_read_as_its_table_says() {
    let folder = project("tests/data/misread");
    let table = std::fs::read_to_string(folder.join("expected.tsv")).unwrap();
    let rows: Vec<Vec<&str>> = table
        .lines()
        .skip(1)
        .map(|row| row.split('\t').collect())
        .collect();
    assert_eq!(rows.len(), 28);
    for games in rows.chunk_by(|one, next| one[0] == next[0]) {
        let name = games[0][0];
        let checked = run(
            &["check", "--json", folder.join(name).to_str().unwrap()],
            b"",
        );
        if name == "textedit.rtf" {
            assert_eq!(checked.code, Some(1));
            assert!(
                checked.stderr.contains("line 1: this is rich text"),
                "{checked:?}"
            );
            continue;
        }
        assert_eq!(checked.code, Some(0), "{checked:?}");
        let told = checked.json();
        assert_eq!(told.len(), games.len(), "{name}");
        for (told, expected) in told.iter().zip(games) {
            assert_eq!(told["moves"].to_string(), expected[3], "{name}");
            assert_eq!(told["result"], expected[4], "{name}");
            assert_eq!(told["position"], expected[5], "{name}");
        }
    }
}

#[test]
fn the_exit_status_is_true_even_if_nobody_reads_the_output() {
    let folder = tempfile::tempdir().unwrap();
    let good = format!("{OPENING} 1-0\n").repeat(500);
    for (text, code) in [(good.clone(), 0), (good + "1. 33", 1), ("1. 33".into(), 1)] {
        let file = folder.path().join("games.txt");
        std::fs::write(&file, text).unwrap();
        for format in [&["check"][..], &["check", "--json"]] {
            let (reader, writer) = std::io::pipe().unwrap();
            drop(reader);
            let mut check = command(format, folder.path());
            let status = check.arg(&file).stdout(writer).output().unwrap().status;
            assert_eq!(status.code(), Some(code), "{format:?}");
        }
    }
}

/// The moves of some records, each with its mark or its score.
fn written_moves(records: &str) -> Vec<&str> {
    let is_move = |word: &&str| {
        let is_number_or_result = word.contains(['.', '-']);
        word.starts_with(|first: char| first.is_ascii_digit()) && !is_number_or_result
    };
    records
        .lines()
        .filter(|line| !line.starts_with('['))
        .flat_map(str::split_whitespace)
        .filter(is_move)
        .collect()
}

fn ended_on_the_board(game: &CheckedGame) -> bool {
    let outcome = game.ledger.outcome();
    outcome.is_some_and(|outcome| matches!(outcome.reason, Reason::Board(_)))
}

#[test]
#[ignore = "needs ../shared/records/playok.pgn; scripts/test runs it where that is present"]
fn all_of_playoks_games_replay() {
    let file = playok();
    let text = std::fs::read_to_string(&file).expect("PlayOK's games are needed");

    let checked = run(&["check", file.to_str().unwrap(), "--json"], b"");
    assert_eq!(checked.code, Some(0));
    let told = checked.json();
    assert_eq!(told.len(), 2398);
    let moves = told.iter().map(|game| game["moves"].as_u64().unwrap());
    assert_eq!(moves.sum::<u64>(), 222_045);

    let games = read(&text);
    let on_the_board = games.iter().filter(|game| ended_on_the_board(game));
    assert_eq!(on_the_board.count(), 1177);

    // Written again, every move has the same landing, mark and score.
    let written_again: String = games.iter().map(|game| record_of(&game.ledger)).collect();
    assert!(written_moves(&written_again) == written_moves(&text));
}
