//! What a script can rely on.

use std::net::TcpListener;

use serde_json::{Value, json};

use crate::support::program::{Program, await_line, run};
use crate::support::served::{Served, sockets_of};

const START: &str = "9S,9S,9S,9S,9S,9S,9S,9S,9S/9S,9S,9S,9S,9S,9S,9S,9S,9S 0 0 S 1";

#[test]
fn the_state_has_all_that_a_scoreboard_needs() {
    let game = Served::start(&["--south-name", "\"Aida\"\n", "--turn-time", "600"]);
    let mut state = game.state();
    let seconds = state["seconds"].take().as_f64().unwrap();
    assert!(0.0 < seconds && seconds <= 600.0);
    let expected = json!({
        "rules": "togyzkumalak", "position": START, "names": ["\"Aida\"\n", ""], "scores": [0, 0],
        "player": "south", "legal": [1, 2, 3, 4, 5, 6, 7, 8, 9], "offer": null, "seconds": null,
        "paused": false, "step": 1,
    });
    assert_eq!(state, expected);
}

#[test]
fn two_secrets_play_a_whole_game_after_the_input_has_ended_and_the_stream_tells_all_of_it() {
    let mut game = Served::start(&["--seed", "4", "--goal", "60"]);
    game.program.child.stdin = None;
    game.program.wait("turn");
    let mut stream = game.follow("/events", &[]);
    assert_eq!(stream.message().unwrap()["position"], START);

    let before = game.program.seen.len();
    loop {
        game.make_any_choice();
        if game.program.wait_any(&["turn", "offer", "end"])["event"] == "end" {
            break;
        }
    }
    assert_eq!(game.program.exit_code(), Some(0));
    assert!(game.program.count("die") > 0 && game.program.count("card") > 0);
    let without_time = |mut event: Value| {
        assert!(event["ms"].take().is_u64());
        event
    };
    let streamed = std::iter::from_fn(|| stream.message()).map(without_time);
    let written = game.program.seen.drain(before..).map(without_time);
    assert_eq!(Vec::from_iter(streamed), Vec::from_iter(written));
}

#[test]
fn an_act_that_is_sent_twice_counts_once_even_where_the_turn_stays() {
    let game = Served::start(&["--rules", "kalah"]);
    let tap = json!({ "step": game.state()["step"], "pit": 3 }).to_string();
    assert_eq!(game.post("south", "/act", &tap).status, 200);
    let state = game.state();
    assert_eq!(state["player"], "south");
    assert_eq!(game.post("south", "/act", &tap).status, 409);
    assert_eq!(game.state(), state);
}

#[test]
fn each_wrong_act_has_its_status_and_changes_nothing() {
    let game = Served::start(&["--rules", "kalah"]);
    assert_eq!(game.act("south", json!({ "pit": 3 })), 200);
    let state = game.state();
    for (seat, body, status) in [
        ("north", r#"{"step":2,"pit":1}"#, 409),
        ("south", r#"{"step":3,"pit":1}"#, 409),
        ("south", r#"{"step":2,"pit":3}"#, 422),
        ("south", r#"{"step":2,"pit":7}"#, 422),
        ("south", r#"{"step":2,"roll":true}"#, 422),
        ("south", r#"{"step":2,"card":1}"#, 422),
        ("south", r#"{"step":2,"card":0}"#, 400),
        ("south", r#"{"step":2,"pit":0}"#, 400),
        ("south", r#"{"step":2,"pit":1e99}"#, 400),
        ("south", r#"{"step":2,"pit":"1"}"#, 400),
        ("south", r#"{"step":2,"pit":1,"roll":true}"#, 400),
        ("south", r#"{"step":2,"pit":1,"pit":2}"#, 400),
        ("south", r#"{"step":2,"pits":1}"#, 400),
        ("south", r#"{"step":2}"#, 400),
        ("south", r#"{"pit":1}"#, 400),
        ("south", "[2,1,null,null]", 400),
        ("south", "", 400),
    ] {
        let answer = game.post(seat, "/act", body);
        assert_eq!(answer.status, status, "{body}");
        assert!(answer.json()["error"].is_string());
    }
    assert_eq!(game.state(), state);
}

#[test]
fn a_seats_socket_that_ends_pauses_the_game_and_no_act_counts_until_it_is_back() {
    let mut game = Served::start(&[]);
    drop(game.sit("north"));
    assert_eq!(game.program.wait("pause")["paused"], true);
    assert_eq!(game.state()["paused"], true);
    assert_eq!(game.act("south", json!({ "pit": 7 })), 409);

    let _page = game.sit("north");
    assert_eq!(game.program.wait("pause")["paused"], false);
    assert_eq!(game.act("south", json!({ "pit": 7 })), 200);
}

#[test]
fn the_terminal_shows_the_links_of_the_seats_that_people_play() {
    let arguments = [
        "--no-window",
        "--keyboard",
        "--web",
        "LOCALHOST:0",
        "--north",
        "easy",
    ];
    let program = Program::start(&arguments);
    let url = await_line(&program.stdout, "Watch: http://127.0.0.1:");
    let south = program.stdout.recv().unwrap();
    assert!(south.starts_with(&format!("{}#", url.replace("Watch", "South"))));
    assert_eq!(program.stdout.recv().unwrap(), "");
}

#[test]
fn nothing_listens_unless_it_is_asked_for() {
    let mut program = Program::start(&["--no-window", "--keyboard", "--events", "-"]);
    program.wait("turn");
    assert_eq!(sockets_of(&program), 0);
    assert_eq!(Served::start(&[]).sockets(), 1);
}

#[test]
fn an_address_that_cannot_be_used_is_a_clear_error_and_nothing_starts() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    for (address, code, advice) in [
        (&*port, 1, "is in use: close the program that has it"),
        ("65536", 2, "give a port up to 65535"),
        ("0.0.0.0", 2, "0.0.0.0:8080 for the local network"),
        ("hall:8080", 2, "as in 8080"),
    ] {
        let arguments = [
            "--no-window",
            "--keyboard",
            "--events",
            "-",
            "--web",
            address,
        ];
        let finished = run(&arguments, b"7\n");
        assert_eq!(finished.code, Some(code));
        assert!(finished.stderr.contains(advice), "{finished:?}");
        assert_eq!(finished.stdout, "");
    }
}
