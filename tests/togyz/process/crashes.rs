//! A panic on any thread, and the log.

use std::fs;
use std::io::Write;
use std::path::Path;

use tempfile::tempdir;

use crate::support::program::{Program, await_line, command, run_in};
use crate::support::pty::Pty;
use crate::support::virtual_screen::VirtualScreen;

const TEXT_GAME: [&str; 4] = ["--no-window", "--events", "-", "--chance=off"];
const AFTER_PIT_7: &str = "9S,9S,9S,1,10S,10S,10S,10S,10S/9S,9S,9S,9S,9S,9S,1S,10S,10S 10 0 N 1";

pub fn log_of(data: &Path) -> String {
    fs::read_to_string(data.join("togyz.log")).unwrap()
}

fn start_with_panic_at(place: &str, options: &[&str], data: &Path) -> Program {
    Program::start_with(&[&TEXT_GAME, options].concat(), |command| {
        command
            .env("TOGYZ_TEST_PANIC", place)
            .env("TOGYZ_DATA_DIR", data);
    })
}

/// Its input stays open, so only the panic can have ended it.
#[track_caller]
fn assert_stops_with_a_message(program: &mut Program, data: &Path) {
    let message = await_line(&program.stderr, "an internal error has stopped the program");
    assert!(message.contains("a test asked for it"), "{message}");
    await_line(&program.stderr, "togyz.log");
    assert_eq!(program.exit_code(), Some(1));
    assert!(log_of(data).contains("a test asked for it"));
}

#[track_caller]
pub fn assert_pit_7_is_saved(data: &Path) {
    let resumed = run_in(
        data,
        &["--resume", "--no-window", "--keyboard", "--events", "-"],
        b"",
    );
    assert_eq!(resumed.events("start")[0]["position"], AFTER_PIT_7);
}

#[test]
fn a_panic_in_the_search_ends_with_a_message_a_saved_game_and_status_1() {
    let data = tempdir().unwrap();
    let mut program = start_with_panic_at("search:1", &["--keyboard", "--north=easy"], data.path());
    program.type_line("7");
    assert_stops_with_a_message(&mut program, data.path());
    assert_pit_7_is_saved(data.path());
}

#[test]
fn so_does_one_in_the_host_the_disk_or_the_events_writer() {
    // The host wakes once for each line, and the move is the third event.
    for (place, lines) in [("host:2", "7\nleft"), ("events:3", "7"), ("disk:1", "7")] {
        let data = tempdir().unwrap();
        let mut program =
            start_with_panic_at(place, &["--keyboard", "--turn-time=off"], data.path());
        program.type_line(lines);
        assert_stops_with_a_message(&mut program, data.path());
        assert_pit_7_is_saved(data.path());
    }
}

#[test]
fn so_does_one_in_a_boxs_task() {
    let data = tempdir().unwrap();
    let port = Pty::at(&data.path().join("box"));
    let mut program = start_with_panic_at("box:1", &["--port", port.path()], data.path());
    program.type_line("7");
    program.wait("move");
    port.send(b"LEFT\n");
    assert_stops_with_a_message(&mut program, data.path());
    assert_pit_7_is_saved(data.path());
}

#[test]
fn a_panic_in_a_boxs_task_ends_the_monitor() {
    let data = tempdir().unwrap();
    let port = Pty::at(&data.path().join("box"));
    let mut program = Program::start_with(&["monitor", "--port", port.path()], |command| {
        command
            .env("TOGYZ_TEST_PANIC", "box:1")
            .env("TOGYZ_DATA_DIR", data.path());
    });
    await_line(&program.stdout, "box");
    port.send(b"LEFT\n");
    assert_stops_with_a_message(&mut program, data.path());
}

#[test]
fn a_panic_on_either_side_of_the_window_closes_it() {
    let screen = VirtualScreen::stage_sized();
    // A key is two events: its press and its release.
    for (place, north) in [("window:3", "--north=human"), ("search:1", "--north=easy")] {
        let data = tempdir().unwrap();
        let environment = [
            ("TOGYZ_TEST_PANIC", place),
            ("TOGYZ_DATA_DIR", data.path().to_str().unwrap()),
        ];
        let mut program = screen.open_with(
            &["--keyboard", "--start", "--chance=off", north],
            &environment,
        );
        screen.keys("7");
        program.wait("move");
        screen.keys("Left");
        assert_stops_with_a_message(&mut program, data.path());
        assert_pit_7_is_saved(data.path());
    }
}

#[test]
fn the_log_tells_what_was_started_what_happened_and_what_went_wrong() {
    let data = tempdir().unwrap();
    let game = run_in(
        data.path(),
        &["--no-window", "--keyboard"],
        b"7\nleft\nhello\n",
    );
    let log = log_of(data.path());
    for fact in [
        env!("CARGO_PKG_VERSION"),
        "--no-window",
        r#""event":"move""#,
        "is not understood",
    ] {
        assert!(log.contains(fact), "{fact} is not in {log}");
    }
    assert!(!log.contains(r#""event":"cursor""#));
    assert_eq!(game.stderr.lines().count(), 1, "{game:?}");
}

#[test]
fn verbose_adds_detail_on_standard_error_and_leaves_standard_output_alone() {
    let data = tempdir().unwrap();
    let options = [&TEXT_GAME[..], &["--keyboard", "--verbose"]].concat();
    let game = run_in(data.path(), &options, b"left\nhello\n");
    assert_eq!(game.events("cursor").len(), 1);
    assert!(game.stderr.contains(r#""event":"cursor""#), "{game:?}");
    assert_eq!(game.stderr.matches("is not understood").count(), 1);
}

#[test]
fn the_log_stays_under_a_megabyte_and_keeps_the_newest_lines() {
    let data = tempdir().unwrap();
    let full = "an old line\n".repeat(41_666);
    fs::write(data.path().join("togyz.old.log"), &full).unwrap();
    fs::write(data.path().join("togyz.log"), &full).unwrap();
    let mut child = command(&["--no-window", "--keyboard"], data.path())
        .stderr(std::process::Stdio::null())
        .spawn()
        .unwrap();
    child
        .stdin
        .take()
        .unwrap()
        .write_all("a bad line\n".repeat(30_000).as_bytes())
        .unwrap();
    assert!(child.wait().unwrap().success());

    for name in ["togyz.log", "togyz.old.log"] {
        assert!(data.path().join(name).metadata().unwrap().len() <= 500_000);
    }
    assert!(log_of(data.path()).contains("a bad line"));
    assert!(!log_of(data.path()).contains("an old line"));
}

#[test]
fn a_name_stays_text_in_the_log() {
    let data = tempdir().unwrap();
    run_in(
        data.path(),
        &[
            "--no-window",
            "--keyboard",
            "--south-name",
            "a\u{1b}[2J\nforged",
        ],
        b"",
    );
    let log = log_of(data.path());
    assert!(log.contains("forged"));
    assert!(
        !log.contains('\u{1b}') && !log.contains("\nforged"),
        "{log}"
    );
}

#[test]
fn a_question_leaves_no_log_behind() {
    let data = tempdir().unwrap();
    assert_eq!(run_in(data.path(), &["perft", "1"], b"").code, Some(0));
    assert_eq!(data.path().read_dir().unwrap().count(), 0);
}
