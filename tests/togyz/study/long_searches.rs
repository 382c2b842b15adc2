//! `problems` and `review`, on the real binary: they check first, and keep what they have found.

use std::fs;
use std::path::Path;

use nix::sys::signal::Signal;
use tempfile::tempdir;

use super::*;
use crate::support::games::{random_game, tournament};
use crate::support::program::{Program, await_line, run};

const WITH_A_PROBLEM: &str =
    "[FEN \"12S,3S,2S,1S,1S,1S,1,12S,12S/12S,2S,13S,13S,t,3S,1,12S,12S 32 19 S 4\"]\n4. 1 *\n\n";
const WRONG: &str = "[Event \"Wrong\"]\n1. 76 65 *\n\n";

/// Far more than can be searched while a test waits.
fn many_games() -> String {
    let games = (0..1000).map(|seed| random_game(tournament(Rules::default()), 60, seed));
    games.map(|game| write_study(&Study::of(&game))).collect()
}

fn start_in(folder: &Path, line: &str) -> Program {
    let arguments: Vec<_> = line.split(' ').collect();
    Program::start_with(&arguments, |command| {
        command
            .current_dir(folder)
            .env("TMPDIR", folder.join("tmp"));
    })
}

fn problems_in_file(file: &Path) -> usize {
    games_of(&fs::read_to_string(file).unwrap()).games.len()
}

#[test]
fn a_wrong_last_game_and_a_missing_last_file_are_named_before_the_search() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("cup.pgn"), many_games() + WRONG).unwrap();
    for line in ["problems cup.pgn", "review cup.pgn --time 3600000"] {
        let program = start_in(folder.path(), line);
        assert!(await_line(&program.stderr, "game").contains("game 1001, "));
    }
    let mut program = start_in(folder.path(), "problems cup.pgn gone.pgn");
    await_line(&program.stderr, "cannot read gone.pgn");
    assert_eq!(program.exit_code(), Some(1));
    assert_eq!(program.stdout.iter().count(), 0);
}

#[test]
fn a_wrong_game_is_named_once_and_the_problems_of_the_others_are_written() {
    let folder = tempdir().unwrap();
    let output = folder.path().join("found.pgn");
    let finished = run(
        &["problems", "-", "--output", output.to_str().unwrap()],
        format!("{WRONG}{WITH_A_PROBLEM}").as_bytes(),
    );
    assert_eq!(finished.code, Some(1));
    assert_eq!(finished.stderr.matches("game 1, ").count(), 1);
    assert_eq!(problems_in_file(&output), 1);
}

#[test]
fn review_goes_on_after_a_wrong_game_and_exits_with_1() {
    let finished = run(&["review", "-"], format!("{WRONG}1. 76 *").as_bytes());
    assert_eq!(finished.code, Some(1));
    assert!(finished.stdout.starts_with("#2 "), "{finished:?}");
}

#[test]
fn a_signal_ends_the_search_and_what_was_found_is_written() {
    let folder = tempdir().unwrap();
    let games = format!("{WRONG}{WITH_A_PROBLEM}{}", many_games());
    fs::write(folder.path().join("cup.pgn"), games).unwrap();
    for signal in [Signal::SIGINT, Signal::SIGTERM] {
        let line = format!("problems cup.pgn --json --output {signal}.pgn");
        let mut program = start_in(folder.path(), &line);
        await_line(&program.stdout, "solution");
        program.signal(signal);
        await_line(&program.stderr, "found so far is written");
        assert_eq!(program.status_in_shell(), 128 + signal as i32);
        let output = folder.path().join(format!("{signal}.pgn"));
        assert_eq!(problems_in_file(&output), 1 + program.stdout.iter().count());
    }
}

#[test]
fn a_reader_that_goes_away_does_not_keep_the_file_from_being_written() {
    let folder = tempdir().unwrap();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let arguments = ["problems", "--count=3", "--json", "--output=found.pgn"];
    let mut program = Program::start_with(&arguments, |command| {
        command.current_dir(folder.path()).stdout(writer);
    });
    assert_eq!(program.exit_code(), Some(0));
    assert_eq!(problems_in_file(&folder.path().join("found.pgn")), 3);
}

/// The output's folder is there when it is checked, and gone when the search ends.
fn search_and_lose_the_folder(folder: &Path) -> Program {
    fs::create_dir(folder.join("stick")).unwrap();
    let mut program = start_in(folder, "problems - --output stick/found.pgn");
    // It is more than a pipe holds, so the program has begun to read.
    program.type_line(&(WITH_A_PROBLEM.to_owned() + &"\n".repeat(2 << 20)));
    fs::remove_dir(folder.join("stick")).unwrap();
    program.child.stdin = None;
    program
}

#[test]
fn problems_that_cannot_be_written_go_to_the_temporary_folder_or_else_are_printed() {
    let folder = tempdir().unwrap();
    let mut program = search_and_lose_the_folder(folder.path());
    await_line(&program.stderr, "printed instead");
    await_line(&program.stdout, "32 19 S 4");
    assert_eq!(program.exit_code(), Some(1));

    let temporary = folder.path().join("tmp");
    fs::create_dir(&temporary).unwrap();
    let mut program = search_and_lose_the_folder(folder.path());
    let message = await_line(&program.stderr, "cannot write stick/found.pgn");
    assert_eq!(program.exit_code(), Some(1));
    let kept = fs::read_dir(temporary).unwrap().next().unwrap().unwrap();
    assert!(message.contains(kept.path().to_str().unwrap()), "{message}");
    assert_eq!(problems_in_file(&kept.path()), 1);
}

#[test]
fn a_stream_without_end_is_refused() {
    let finished = run(&["problems", "/dev/zero"], b"");
    assert_eq!(finished.code, Some(1));
    assert!(
        finished.stderr.contains("longer than 1 MiB"),
        "{finished:?}"
    );
}
