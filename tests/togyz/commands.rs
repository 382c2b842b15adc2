//! The command line, piped input and the terminal.

use std::process::Stdio;

use serde_json::json;
use tempfile::tempdir;

use crate::support::PATIENCE;
use crate::support::program::{Program, run};
use crate::support::pty::Pty;

const PIPED: [&str; 4] = ["--no-window", "--keyboard", "--events", "-"];

#[test]
fn wrong_usage_exits_with_2_and_names_the_cause() {
    for (arguments, cause) in [
        (&["--rules", "chess"][..], "togyzkumalak"),
        (&["--stones", "13"], "1 to 12"),
        (&["--stones", "-1"], "1 to 12"),
        (&["--turn-time", "0"], "seconds"),
        (&["--turn-time", "nan"], "seconds"),
        (&["--turn-time", "1e300"], "seconds"),
        (&["--game-time", "5+"], "5+2"),
        (&["--north", "genius"], "beginner"),
        (&["--position", "9/9 0 0 S 1"], "162"),
        (
            &["--port", "a", "--port", "b", "--port", "c"],
            "at most twice",
        ),
        (&["--port", "a", "--port", "a"], "named twice"),
        (&["--keyboard", "--port", "a"], "--keyboard"),
        (&["--south-name", &"x".repeat(201)], "200"),
        (&["--no-such-option"], "--help"),
        (&["perft", "99"], "30"),
        (&["analyse", "--moves", "7,x"], "move 2"),
        (
            &["analyse", "--rules", "kalah", "--moves", "3,3"],
            "South can play 1, 2, 4, 5, 6",
        ),
        (&["analyse", "--time", "5", "--depth", "5"], "--depth"),
    ] {
        let failed = run(arguments, b"");
        assert!(
            failed.code == Some(2) && failed.stderr.contains(cause) && failed.stdout.is_empty(),
            "{arguments:?}: {failed:?}"
        );
    }
}

#[test]
fn a_failure_exits_with_1_and_says_the_next_step_in_one_line() {
    for (arguments, advice) in [
        (&["--keyboard"][..], "--no-window"),
        (&["--keyboard", "--resume"], "no unfinished game"),
        (&["--keyboard", "--events", "/"], "--events"),
        (
            &["analyse", "--position", "9/8,1S 80 81 N 1"],
            "the game is over",
        ),
        (&["replay", "-", "--keyboard"], "holds no game"),
    ] {
        let failed = run(arguments, b"");
        assert!(
            failed.code == Some(1)
                && failed.stderr.contains(advice)
                && failed.stderr.lines().count() == 1,
            "{failed:?}"
        );
    }
}

#[test]
fn names_and_values_are_read_in_any_letter_case() {
    assert_eq!(
        run(&["PERFT", "3", "--Rules=KALAH", "--STONES", "6"], b"").stdout,
        "190\n"
    );
    let game = run(
        &[
            &PIPED[..],
            &[
                "--chance",
                "OFF",
                "--turn-time",
                "Off",
                "--on-timeout",
                "LOSE",
                "--tuzdyk-ban",
                "Facing",
            ],
        ]
        .concat(),
        b"",
    );
    assert_eq!(
        (game.code, &game.events("turn")[0]["seconds"]),
        (Some(0), &json!(null))
    );
}

#[test]
fn analyse_prints_its_fields() {
    let found = &run(
        &[
            "analyze",
            "--moves",
            "7,9",
            "--depth",
            "5",
            "--threads",
            "2",
            "--json",
        ],
        b"",
    )
    .json()[0];
    assert_eq!(
        (&found["depth"], &found["exact"], &found["line"][0]),
        (&json!(5), &json!(false), &found["best"])
    );
    assert!(found["score"].is_number() && found["nodes"].as_u64() > Some(9));
}

#[test]
fn piped_lines_play_and_bad_ones_change_nothing() {
    let lines = [
        &b"\xef\xbb\xbf7\r\n\n0\nsideways\x1b[2J\n"[..],
        &[b'x'; 100_000],
        b"\nRight\n ENTER \n9\n1\nright\nenter",
    ]
    .concat();
    let game = run(
        &[&PIPED[..], &["--seed", "1", "--turn-time", "90.5"]].concat(),
        &lines,
    );
    let events: Vec<_> = game
        .json()
        .iter()
        .map(|event| event["event"].as_str().unwrap().to_owned())
        .collect();
    assert_eq!(
        events.join(" "),
        "start turn move turn cursor move turn move offer die turn"
    );
    assert_eq!(
        (
            game.code,
            game.stderr.lines().count(),
            &game.events("turn")[0]["seconds"]
        ),
        (Some(0), 4, &json!(90.5))
    );
    assert!(
        !game.stderr.contains('\x1b')
            && game.stderr.len() < 1000
            && game.json().iter().all(|event| event["ms"].is_u64())
    );
    let first = json!({"event": "move", "player": "south", "pit": 7, "timeout": false, "ms": game.events("move")[0]["ms"],
        "position": "9S,9S,9S,1,10S,10S,10S,10S,10S/9S,9S,9S,9S,9S,9S,1S,10S,10S 10 0 N 1"});
    assert_eq!(game.events("move")[0], first);
}

#[test]
fn a_line_waits_for_the_computer_and_the_game_stops_when_only_a_person_could_move() {
    let game = run(
        &[&PIPED[..], &["--north", "easy", "--chance", "off"]].concat(),
        b"enter\nenter\n",
    );
    let movers: Vec<_> = game
        .events("move")
        .iter()
        .map(|played| played["player"].clone())
        .collect();
    assert_eq!(
        (game.code, movers),
        (
            Some(0),
            ["south", "north", "south", "north"]
                .map(|player| json!(player))
                .into()
        )
    );
}

#[test]
fn a_finished_position_ends_at_once_and_events_can_go_to_a_file() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("events");
    let game = run(
        &[
            "--no-window",
            "--keyboard",
            "--events",
            file.to_str().unwrap(),
            "--position",
            "9/8,2S 80 80 N 1",
        ],
        b"",
    );
    assert!(game.stdout.contains("South wins!"), "{game:?}");
    assert!(
        std::fs::read_to_string(file)
            .unwrap()
            .contains(r#""scores":[82,80],"winner":"south","reason":"no-move""#)
    );
}

#[test]
fn the_real_clock_plays_for_an_absent_player() {
    let mut game = Program::start(&[&PIPED[..], &["--turn-time", "0.05"]].concat());
    assert_eq!(game.wait("move")["timeout"], true);
}

#[test]
fn the_language_comes_from_the_option_or_the_system_and_an_unknown_one_is_english() {
    let turn = |options: &[&str], system: &str| {
        let mut game = Program::start_with(
            &[&["--no-window", "--keyboard"], options].concat(),
            |command| _ = command.env("LANGUAGE", system),
        );
        game.child.stdin = None;
        game.stdout.iter().collect::<String>()
    };
    assert!(turn(&[], "kk_KZ.UTF-8").contains("Бастаушы жүреді"));
    assert!(turn(&["--lang", "RU"], "kk_KZ.UTF-8").contains("ходит Начинающий"));
    assert!(
        turn(&["--lang", "xx"], "ru_RU").contains("South to move")
            && turn(&[], "fr_FR").contains("South to move")
    );
}

#[test]
fn a_terminal_takes_the_same_keys_and_is_given_back_as_it_was() {
    let folder = tempdir().unwrap();
    let terminal = Pty::at(&folder.path().join("terminal"));
    let mode = || nix::sys::termios::tcgetattr(&terminal.slave).unwrap();
    let mut cooked = mode();
    cooked.local_flags |= nix::sys::termios::LocalFlags::ECHO;
    nix::sys::termios::tcsetattr(&terminal.slave, nix::sys::termios::SetArg::TCSANOW, &cooked)
        .unwrap();
    let mut game = Program::start_with(
        &[
            "--no-window",
            "--keyboard",
            "--south-name",
            "A\u{1b}]0;x\u{7}",
        ],
        |command| {
            let end = || Stdio::from(terminal.slave.try_clone().unwrap());
            command.stdin(end()).stdout(end());
        },
    );
    let mut screen = Vec::new();
    for (keys, shown) in [
        ("", "to move"),
        ("ds", "plays 6"),
        ("\x1b[Cл", "North plays 4"),
        ("2", "roll the die?"),
        ("\x1b", "> Resume"),
        ("\x03", "\x1b[?1049l"),
    ] {
        terminal.send(keys.as_bytes());
        while !String::from_utf8_lossy(&screen).contains(shown) {
            let more = terminal.receive(PATIENCE);
            assert!(
                !more.is_empty(),
                "{shown:?} never came: {}",
                String::from_utf8_lossy(&screen)
            );
            screen.extend(more);
        }
    }
    assert!(game.exit_code() == Some(0) && !screen.contains(&7));
    assert_eq!(mode().local_flags, cooked.local_flags);
}

#[test]
fn the_man_page_and_completions_know_the_options() {
    assert!(run(&["manual"], b"").stdout.contains(r"\-\-kiosk"));
    assert!(
        run(&["manual", "--completions", "bash"], b"")
            .stdout
            .contains("--tuzdyk-ban")
    );
}
