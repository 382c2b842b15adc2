//! `togyz players`

use std::fs;

use serde_json::{Value, json};
use tempfile::tempdir;

use super::*;
use crate::support::program::{Finished, run_in};

/// South wins with one move.
fn play_in_a_terminal(data: &Path, options: &[&str]) {
    let game = ["--no-window", "--keyboard", "--goal=2"];
    let finished = run_in(data, &[&game, options].concat(), b"7\n");
    assert_eq!(finished.code, Some(0), "{finished:?}");
}

fn players(data: &Path, options: &[&str]) -> Finished {
    run_in(data, &[&["players"], options].concat(), b"")
}

#[test]
fn a_name_on_the_command_line_is_that_player() {
    let data = tempdir().unwrap();
    play_in_a_terminal(data.path(), &["--south-name=Aida", "--north=7"]);
    play_in_a_terminal(data.path(), &["--south-name=dana", "--north-name= AIDA"]);
    let mut lines = players(data.path(), &["--json"]).json();
    for line in &mut lines {
        assert!(line["rating"].take().as_u64().unwrap() > 500);
    }
    let line = |name, games, level| {
        json!({
            "name": name, "games": games, "wins": 1, "draws": 0,
            "rating": Value::Null, "level": level, "solved": 0,
        })
    };
    assert_eq!(lines, [line("Aida", 2, 7), line("dana", 1, 0)]);
}

#[test]
fn a_name_stays_text() {
    const NAME: &str = "'); DROP TABLE games; -- \u{1b}[2J \"{ $x }\" <b>";
    let data = tempdir().unwrap();
    play_in_a_terminal(data.path(), &["--south-name", NAME]);
    let table = players(data.path(), &[]).stdout;
    assert!(
        table.ends_with(&format!("  {}\n", printable(NAME))),
        "{table}"
    );
    assert_eq!(players(data.path(), &["--json"]).json()[0]["name"], NAME);
}

#[test]
fn an_empty_folder_gets_advice_and_stays_empty() {
    let data = tempdir().unwrap();
    let finished = players(data.path(), &["--json"]);
    assert_eq!((finished.code, &*finished.stdout), (Some(0), ""));
    assert!(finished.stderr.contains("--south-name"));
    assert_eq!(data.path().read_dir().unwrap().count(), 0);
}

#[test]
fn it_restores_a_damaged_database_and_refuses_a_newer_one() {
    let data = tempdir().unwrap();
    let file = data.path().join("players.db");
    play_in_a_terminal(data.path(), &["--south-name=Aida"]);
    fs::write(&file, "damage").unwrap();
    let restored = players(data.path(), &["--json"]);
    assert_eq!(restored.json()[0]["wins"], 1);
    assert!(restored.stderr.contains("restored"), "{restored:?}");

    let newer = rusqlite::Connection::open(&file).unwrap();
    newer.pragma_update(None, "user_version", 2).unwrap();
    let refused = players(data.path(), &["--json"]);
    assert_eq!((refused.code, &*refused.stdout), (Some(1), ""));
    assert!(refused.stderr.contains("update togyz"), "{refused:?}");
}
