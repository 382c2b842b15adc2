//! The command line and piped input, through the real binary.

use serde_json::{Value, json};
use tempfile::tempdir;

use crate::support::program::{Finished, Program, run};

/// A game in text that touches no port.
const TEXT_GAME: &str = "--no-window --keyboard";
/// The same, with its events on standard output.
const PIPED_GAME: &str = "--no-window --keyboard --events -";

/// The arguments of a command line in which none has a space.
fn words(command_line: &str) -> Vec<&str> {
    command_line.split(' ').collect()
}

fn play_piped(options: &str, input: &[u8]) -> Finished {
    run(&[words(PIPED_GAME), words(options)].concat(), input)
}

/// One field of each event, where it is text.
fn texts<'a>(events: &'a [Value], field: &str) -> Vec<&'a str> {
    events
        .iter()
        .map(|event| event[field].as_str().unwrap())
        .collect()
}

#[track_caller]
fn assert_wrong_usage(arguments: &[&str], cause: &str) {
    let failed = run(arguments, b"");
    assert_eq!(failed.code, Some(2), "{failed:?}");
    assert!(failed.stderr.contains(cause), "{failed:?}");
    assert_eq!(failed.stdout, "");
}

#[test]
fn wrong_usage_exits_with_2_and_names_the_cause() {
    for (command_line, cause) in [
        ("--rules chess", "togyzkumalak"),
        ("--stones 13", "1 to 12"),
        ("--stones -1", "1 to 12"),
        ("--turn-time 0", "seconds"),
        ("--turn-time nan", "seconds"),
        ("--turn-time 1e300", "seconds"),
        ("--game-time 5+", "5+2"),
        ("--north genius", "beginner"),
        ("--port a --port b --port c", "at most twice"),
        ("--port a --port a", "named twice"),
        ("--keyboard --port a", "--keyboard"),
        ("--no-such-option", "--help"),
        ("perft 99", "30"),
        ("analyse --moves 7,x", "move 2"),
        ("analyse --moves 76,97", "the board gives 98"),
        (
            "analyse --rules kalah --moves 3,3",
            "not legal for South: pit 3 cannot be played; the board allows 1, 2, 4, 5, 6",
        ),
        ("analyse --time 5 --depth 5", "--depth"),
    ] {
        assert_wrong_usage(&words(command_line), cause);
    }
    assert_wrong_usage(&["--position", "9/9 0 0 S 1"], "162");
    assert_wrong_usage(&["--south-name", &"x".repeat(201)], "200");
}

#[track_caller]
fn assert_failure(arguments: &[&str], advice: &str) {
    let failed = run(arguments, b"");
    assert_eq!(failed.code, Some(1), "{failed:?}");
    assert!(failed.stderr.contains(advice), "{failed:?}");
    assert_eq!(failed.stderr.lines().count(), 1, "{failed:?}");
}

#[test]
fn a_failure_exits_with_1_and_says_the_next_step_in_one_line() {
    assert_failure(&["--keyboard"], "--no-window");
    assert_failure(&["--keyboard", "--resume"], "no unfinished game");
    assert_failure(&["--keyboard", "--events", "/"], "--events");
    assert_failure(&["replay", "-", "--keyboard"], "holds no game");
    assert_failure(
        &["analyse", "--position", "9/8,1S 80 81 N 1"],
        "the game is over",
    );
}

#[test]
fn names_and_values_are_read_in_any_letter_case() {
    let perft = run(&words("PERFT 3 --Rules=KALAH --STONES 6"), b"");
    assert_eq!(perft.stdout, "190\n");

    let options = "--chance OFF --turn-time Off --on-timeout LOSE --tuzdyk-ban Facing";
    let game = play_piped(options, b"");
    assert_eq!(game.code, Some(0));
    assert_eq!(game.events("turn")[0]["seconds"], Value::Null);
}

#[test]
fn analyse_takes_moves_as_any_record_writes_them() {
    let analysis = |moves| run(&["analyse", "--depth=3", "--json", "--moves", moves], b"").json();
    let by_pits = analysis("3,9,1");
    assert_ne!(by_pits, analysis("3,9"));
    for moves in [
        "32,98,11",
        "1. 32(10) 98 2.11! *",
        "3-2, 9-8, 1-1",
        "c1h2 a2h1 a1i2",
        "391",
    ] {
        assert_eq!(analysis(moves), by_pits, "{moves}");
    }
}

#[test]
fn analyse_prints_its_fields() {
    let arguments = words("analyze --moves 7,9 --depth 5 --threads 2 --json");
    let analysis = &run(&arguments, b"").json()[0];
    assert_eq!(analysis["depth"], 5);
    assert_eq!(analysis["exact"], false);
    assert!(analysis["best"].is_number());
    assert_eq!(analysis["line"][0], analysis["best"]);
    assert!(analysis["score"].is_number());
    assert!(analysis["nodes"].as_u64().unwrap() > 9);
}

#[test]
fn analyse_gives_as_many_lines_as_are_asked_for_and_legal() {
    let analysis = |options| {
        run(
            &words(&format!("analyse --moves 7 --depth 6 {options}")),
            b"",
        )
    };
    assert!(analysis("--json").json()[0].get("lines").is_none());

    let all = &analysis("--json --lines 9 --hash 2").json()[0];
    let lines = all["lines"].as_array().unwrap();
    assert_eq!(lines.len(), 8);
    assert_eq!(lines[0]["pit"], all["best"]);
    assert_eq!(lines[0]["score"], all["score"]);
    assert!(lines.is_sorted_by_key(|line| -line["score"].as_f64().unwrap()));
    for line in lines {
        assert_eq!(line["exact"], false);
        assert_eq!(line["line"][0], line["pit"]);
    }
    assert_eq!(
        analysis("--lines 3").stdout.matches("(estimated)").count(),
        4
    );
    assert_eq!(analysis("--lines 0").code, Some(2));
}

#[test]
fn piped_lines_play_and_bad_ones_change_nothing() {
    let very_long = "x".repeat(100_000);
    let lines = [
        "\u{feff}7\r",
        "",
        "0",
        "sideways\x1b[2J",
        &very_long,
        "Right",
        " ENTER ",
        "9",
        "1",
        "right",
        "enter",
    ];
    let game = play_piped("--seed 1 --turn-time 90.5", lines.join("\n").as_bytes());
    assert_eq!(game.code, Some(0));

    let events = game.json();
    assert_eq!(
        texts(&events, "event").join(" "),
        "start turn move turn cursor move turn move offer die turn"
    );
    assert!(events.iter().all(|event| event["ms"].is_u64()));
    assert_eq!(game.events("turn")[0]["seconds"], 90.5);
    let first_move = &game.events("move")[0];
    let expected = json!({
        "event": "move",
        "player": "south",
        "pit": 7,
        "timeout": false, "gain": 10, "tuzdyk": false, "scores": [10, 0],
        "ms": first_move["ms"],
        "position": "9S,9S,9S,1,10S,10S,10S,10S,10S/9S,9S,9S,9S,9S,9S,1S,10S,10S 10 0 N 1",
    });
    assert_eq!(*first_move, expected);

    // Each bad line has its warning, which repeats neither an escape code nor the whole line.
    assert_eq!(game.stderr.lines().count(), 4, "{}", game.stderr);
    assert!(!game.stderr.contains('\x1b'));
    assert!(game.stderr.len() < 1000);
}

#[test]
fn a_line_waits_for_the_computer_and_the_game_stops_when_only_a_person_could_move() {
    let game = play_piped("--north easy --chance off", b"enter\nenter\n");
    assert_eq!(game.code, Some(0));
    assert_eq!(
        texts(&game.events("move"), "player"),
        ["south", "north", "south", "north"]
    );
}

#[test]
fn a_finished_position_ends_at_once_and_events_can_go_to_a_file() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("events");
    let mut arguments = words(TEXT_GAME);
    arguments.extend(["--events", file.to_str().unwrap()]);
    arguments.extend(["--position", "9/8,2S 80 80 N 1"]);

    let game = run(&arguments, b"");
    assert!(game.stdout.contains("South wins!"), "{game:?}");
    let events = std::fs::read_to_string(file).unwrap();
    let end = r#""scores":[82,80],"winner":"south","reason":"no-move""#;
    assert!(events.contains(end), "{events}");
}

#[test]
fn the_real_clock_plays_for_an_absent_player() {
    let mut game = Program::start(&[words(PIPED_GAME), words("--turn-time 0.05")].concat());
    assert_eq!(game.wait("move")["timeout"], true);
}

/// What a game prints before its first move.
fn opening_text(options: &[&str], system_language: &str) -> String {
    let mut arguments = words(TEXT_GAME);
    arguments.extend(options);
    let mut game = Program::start_with(&arguments, |command| {
        command.env("LANGUAGE", system_language);
    });
    // The end of the input ends the game.
    drop(game.child.stdin.take());
    game.stdout.iter().collect()
}

#[test]
fn the_language_comes_from_the_option_or_the_system_and_an_unknown_one_is_english() {
    assert!(opening_text(&[], "kk_KZ.UTF-8").contains("Бастаушы жүреді"));
    assert!(opening_text(&["--lang", "RU"], "kk_KZ.UTF-8").contains("ход: Юг"));
    assert!(opening_text(&["--lang", "xx"], "ru_RU").contains("South to move"));
    assert!(opening_text(&[], "fr_FR").contains("South to move"));
}

#[test]
fn the_data_folder_and_verbose_may_come_before_any_command() {
    for command_line in [
        "--data-dir folder perft 1",
        "--DATA-DIR=folder --Verbose PERFT 1",
        "--verbose --data-dir check Perft 1",
    ] {
        let perft = run(&words(command_line), b"");
        assert_eq!(perft.stdout, "9\n", "{perft:?}");
        let is_verbose = command_line.to_lowercase().contains("--verbose");
        assert_eq!(perft.stderr.contains("INFO"), is_verbose, "{perft:?}");
    }
    let help = run(&words("--verbose HELP perft"), b"");
    assert!(help.stdout.contains("togyz perft"), "{help:?}");

    // It outranks the environment's folder, and its name keeps its case.
    let folder = tempdir().unwrap();
    let data = folder.path().join("PERFT");
    let before = vec!["--data-dir", data.to_str().unwrap(), "PLAY"];
    assert_eq!(run(&[before, words(TEXT_GAME)].concat(), b"").code, Some(0));
    assert!(data.join("togyz.log").exists());
}

#[test]
fn the_options_of_play_are_refused_before_a_command() {
    for (command_line, option) in [
        ("--rules kalah perft 1", "--rules"),
        ("--verbose --Keyboard PERFT 1", "--keyboard"),
        ("--baud 115200 ports", "--baud"),
        ("--no-window play --keyboard", "--no-window"),
    ] {
        assert_wrong_usage(
            &words(command_line),
            &format!("{option} cannot come before"),
        );
    }
}

#[test]
fn the_man_page_and_completions_know_the_options() {
    let man_page = run(&["manual"], b"").stdout;
    assert!(man_page.contains(r"\-\-kiosk"));
    assert!(man_page.contains(r"\fBtogyz check\fR"));

    let completions = run(&words("manual --completions bash"), b"").stdout;
    assert!(completions.contains("--tuzdyk-ban"));
}
