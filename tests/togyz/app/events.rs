//! What the events tell a scoreboard.

use std::fs::{self, File};
use std::path::Path;

use nix::sys::stat::Mode;
use nix::unistd::mkfifo;
use serde_json::{Value, json};
use tempfile::tempdir;
use togyz::internals::*;

use crate::support::program::{Program, await_line, read_lines, run};
use crate::support::simulation::*;

#[test]
fn a_start_says_who_plays_and_when() {
    let before = jiff::Timestamp::now().as_second();
    let options = [
        "--no-window",
        "--keyboard",
        "--events=-",
        "--north=easy",
        "--south-name=Ә \"x\"",
    ];
    let start = &run(&options, b"").events("start")[0];
    assert_eq!(start["names"], json!(["Ә \"x\"", ""]));
    assert_eq!(start["players"], json!(["human", "easy"]));
    assert_eq!(start["scores"], json!([0, 0]));
    assert_eq!(start["demo"], false);
    let time: jiff::Timestamp = start["time"].as_str().unwrap().parse().unwrap();
    assert!((before..=jiff::Timestamp::now().as_second()).contains(&time.as_second()));
}

#[test]
fn the_scores_of_a_whole_game_add_up_from_its_gains_and_dice() {
    let options = [
        "--no-window",
        "--keyboard",
        "--events=-",
        "--south=easy",
        "--north=easy",
        "--seed=3",
    ];
    let game = run(&options, b"");
    let mut dice = [0, 0];
    let mut position = Rules::default().start();
    for event in game.json() {
        let side = usize::from(event["player"] == "north");
        if event["event"] == "move" {
            let mover = Player::BOTH[side];
            let after = position
                .rules()
                .read_position(event["position"].as_str().unwrap())
                .unwrap();
            assert_eq!(event["gain"], after.store(mover) - position.store(mover));
            assert_eq!(
                event["tuzdyk"],
                after.tuzdyk(mover) != position.tuzdyk(mover)
            );
            position = after;
        } else if event["event"] == "die" {
            dice[side] += event["value"].as_i64().unwrap_or(0);
        } else {
            continue;
        }
        let score = |side: usize| i64::from(position.store(Player::BOTH[side])) + dice[side];
        assert_eq!(event["scores"], json!([score(0), score(1)]));
    }
    assert!(
        game.events("move")
            .iter()
            .any(|event| event["tuzdyk"] == true)
    );
    assert_ne!(dice, [0, 0]);
}

#[test]
fn hurry_comes_once_in_a_turn_when_ten_seconds_are_left() {
    let mut sim = Simulation::in_window(usual());
    sim.wait(49_999);
    assert_eq!(sim.count("hurry"), 0);
    sim.wait(1);
    sim.pause_and_choose(&["Resume"]);
    sim.wait(9000);
    assert_eq!(
        sim.events("hurry"),
        [json!({"event": "hurry", "player": "south"})]
    );
}

#[test]
fn a_take_back_has_the_scores_and_only_an_unfinished_game_is_abandoned() {
    let mut sim = Simulation::in_window(usual());
    sim.enter(2);
    sim.pause_and_choose(&["Take back a move", "Yes"]);
    assert_eq!(
        sim.events("undo")[0]["scores"],
        sim.events("move")[0]["scores"]
    );

    sim.pause_and_choose(&["New game", "Play"]);
    assert_eq!(sim.count("abandon"), 1);
    sim.watch();
    sim.pause_and_choose(&["Resign", "Yes", "Rematch"]);
    assert_eq!(sim.count("abandon"), 1);
}

#[test]
fn events_are_appended_only_when_asked_and_after_any_half_line() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("events");
    let play = |more: &[&str]| {
        let options = [
            "--no-window",
            "--keyboard",
            "--events",
            file.to_str().unwrap(),
        ];
        assert_eq!(run(&[&options, more].concat(), b"").code, Some(0));
        let text = fs::read_to_string(&file).unwrap();
        let events = text
            .lines()
            .filter_map(|line| serde_json::from_str::<Value>(line).ok());
        events.filter(|event| event["event"] == "start").count()
    };
    assert_eq!(play(&["--append-events"]), 1);
    assert_eq!(play(&["--append-events"]), 2);
    assert_eq!(play(&[]), 1);
    fs::write(&file, r#"{"event":"mo"#).unwrap();
    assert_eq!(play(&["--append-events"]), 1);
}

#[test]
fn a_start_that_fails_leaves_the_events_file_as_it_was() {
    const OLD: &str = "a line\nhalf a li";
    let folder = tempdir().unwrap();
    let file = folder.path().join("events");
    let no_port = folder.path().join("no port");
    fs::write(&file, OLD).unwrap();
    for (options, cause) in [
        (&["--keyboard"][..], "no display"),
        (&["--keyboard", "--append-events"], "no display"),
        (
            &["--no-window", "--port", no_port.to_str().unwrap()],
            "no port",
        ),
        (&["--no-window", "--keyboard", "--resume"], "no unfinished"),
    ] {
        let failed = run(
            &[&["--events", file.to_str().unwrap()], options].concat(),
            b"",
        );
        assert_eq!(failed.code, Some(1));
        assert!(failed.stderr.contains(cause), "{failed:?}");
        assert_eq!(fs::read_to_string(&file).unwrap(), OLD, "{cause}");
    }
}

fn play_with_events_in_pipe(pipe: &Path) -> Program {
    let pipe = pipe.to_str().unwrap();
    Program::start(&["--no-window", "--keyboard", "--events", pipe])
}

#[test]
fn a_pipe_with_no_reader_holds_up_no_game_and_a_late_reader_gets_all() {
    let folder = tempdir().unwrap();
    let pipe = folder.path().join("events");
    mkfifo(&pipe, Mode::S_IRWXU).unwrap();
    let mut game = play_with_events_in_pipe(&pipe);
    await_line(&game.stderr, "has no reader yet");
    game.type_line("7");
    await_line(&game.stdout, "South plays 7");

    let events = read_lines(Some(File::open(&pipe).unwrap()));
    for name in ["start", "turn", "move"] {
        assert!(await_line(&events, "event").contains(&format!(r#""event":"{name}""#)));
    }
    game.child.stdin = None;
    assert_eq!(game.last_messages(), [""; 0]);
    assert_eq!(game.exit_code(), Some(0));
}

#[test]
fn a_pipe_that_is_never_read_holds_up_no_exit() {
    let folder = tempdir().unwrap();
    let pipe = folder.path().join("events");
    mkfifo(&pipe, Mode::S_IRWXU).unwrap();
    let mut game = play_with_events_in_pipe(&pipe);
    game.child.stdin = None;
    await_line(&game.stderr, "nothing reads the events");
    assert_eq!(game.exit_code(), Some(0));
}

#[test]
fn a_reader_that_is_there_first_gets_all_with_no_message() {
    let folder = tempdir().unwrap();
    let pipe = folder.path().join("events");
    mkfifo(&pipe, Mode::S_IRWXU).unwrap();
    // Opened for writing too, a pipe does not wait for its other end.
    let reader = File::options().read(true).write(true).open(&pipe).unwrap();
    let mut game = play_with_events_in_pipe(&pipe);
    await_line(&read_lines(Some(reader)), r#""event":"start""#);
    game.child.stdin = None;
    assert_eq!(game.last_messages(), [""; 0]);
}
