//! A code on the screen serves once, and the lasting links are kept from the machine's other users.

use std::fs::{self, File};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use serde_json::{Value, json};
use togyz::internals::*;

use super::table::{drop_out, open_page, with_pages};
use crate::support::program::{Program, await_line, await_that};
use crate::support::project;
use crate::support::served::Served;
use crate::support::simulation::*;

const A_MOVE: &str = r#"{"step":1,"pit":7}"#;

fn event_in(file: &Path, name: &str) -> Value {
    let find = || {
        let text = fs::read_to_string(file).ok()?;
        let mut events = text
            .lines()
            .filter_map(|line| serde_json::from_str(line).ok());
        events.find(|event: &Value| event["event"] == name)
    };
    await_that(name, || find().is_some());
    find().unwrap()
}

/// With its screen on standard output.
fn serve_in(data: &Path, options: &[&str]) -> Served {
    let events = data.join("events");
    let _ = fs::remove_file(&events);
    let usual = ["--no-window", "--keyboard", "--web", "0"];
    let files = [
        "--events",
        events.to_str().unwrap(),
        "--data-dir",
        data.to_str().unwrap(),
    ];
    let program = Program::start(&[&usual[..], &files, options].concat());
    Served::with_links(program, event_in(&events, "web"))
}

fn code_on_screen(game: &Served, seat: &str) -> String {
    let line = await_line(&game.program.stdout, &format!("{seat}: http"));
    line.split_once('#').unwrap().1.into()
}

fn seat_for(game: &Served, secret: &str) -> Value {
    game.socket(Some(secret)).message().unwrap()["seat"].take()
}

#[test]
fn a_code_seats_the_first_page_and_nobody_after_it_while_a_scripts_link_goes_on() {
    let data = tempfile::tempdir().unwrap();
    let game = serve_in(data.path(), &[]);
    let code = code_on_screen(&game, "South");
    assert_ne!(code, game.secret("south"));
    let act_with = |secret: &str| {
        let bearer = format!("Authorization: Bearer {secret}");
        game.client()
            .request("POST /act", &[&bearer], A_MOVE)
            .status
    };
    assert_eq!(act_with(&code), 401);
    let mut first = game.socket(Some(&format!("{code}.aida")));
    assert_eq!(first.message().unwrap()["seat"], "south");

    for late in [format!("{code}.bolat"), code.clone()] {
        assert_eq!(seat_for(&game, &late), Value::Null);
        assert_eq!(act_with(&late), 401);
    }
    assert_eq!(seat_for(&game, &format!("{code}.aida")), "south");
    assert_eq!(game.post("south", "/act", A_MOVE).status, 200);
}

#[test]
fn whoever_takes_a_seat_shuts_out_its_last_page_and_all_who_scanned_its_code() {
    let mut sim = with_pages(Simulation::in_window(usual()), &[]);
    let secrets = |sim: &Simulation| sim.seats().pages.secrets(Player::South).clone();
    let code = secrets(&sim).code.unwrap();

    let mut by_box = sim.clone();
    by_box.plug_and_seat("a", 1);
    assert!(secrets(&sim).are_opened_by(&code) && !secrets(&by_box).are_opened_by(&code));

    let with_key = |sim: &Simulation, key| {
        let link = sim.view().codes.unwrap().seats[Player::South]
            .clone()
            .unwrap();
        Secret::new(&format!("{}.{key}", link.text().split_once('#').unwrap().1))
    };
    let first = with_key(&sim, "first");
    open_page(&mut sim, first.clone());
    drop_out(&mut sim, Player::South);
    sim.choose("Use the keyboard");
    assert!(secrets(&sim).are_opened_by(&first));
    let mut by_page = sim.clone();
    open_page(&mut by_page, with_key(&sim, "second"));
    sim.plug_and_seat("a", 1);
    assert!(!secrets(&sim).are_opened_by(&first) && !secrets(&by_page).are_opened_by(&first));
}

fn mode_of(file: &Path) -> u32 {
    file.metadata().unwrap().permissions().mode() & 0o777
}

#[test]
fn an_events_file_is_private_once_it_has_secrets_and_only_then() {
    let data = tempfile::tempdir().unwrap();
    let file = data.path().join("old");
    let path = file.to_str().unwrap();
    for (options, event, mode) in [
        (&["--events", path][..], "start", 0o644),
        (&["--events", path, "--web", "0"], "web", 0o600),
        (&["--events", "-", "--web", "0"], "web", 0o600),
    ] {
        let output = File::create(&file).unwrap();
        output
            .set_permissions(PermissionsExt::from_mode(0o644))
            .unwrap();
        let arguments = [&["--no-window", "--keyboard"], options].concat();
        let _program = Program::start_with(&arguments, |command| {
            if options[1] == "-" {
                command.stdout(output);
            }
        });
        event_in(&file, event);
        assert_eq!(mode_of(&file), mode, "{options:?}");
    }
    let _game = serve_in(data.path(), &[]);
    assert_eq!(mode_of(&data.path().join("events")), 0o600);
}

#[test]
fn a_request_that_a_page_sends_again_counts_once_and_is_said_to_be_done() {
    let game = Served::start(&["--rules", "kalah"]);
    let tap = json!({ "choose": { "step": 1, "pit": 3 } });
    let mut pages = [game.sit("south"), game.sit("south")];
    assert!(pages[0].request(5, tap.clone()) && pages[1].request(5, tap.clone()));
    assert!(!pages[1].request(6, tap));
    assert_eq!(game.state()["step"], 2);
}

#[test]
fn a_page_is_shown_its_move_before_it_is_told_that_it_is_done() {
    let game = Served::start(&["--chance", "off"]);
    let mut page = game.sit("south");
    let tap = json!({ "id": 5, "request": { "choose": { "step": 1, "pit": 7 } } });
    page.send(&tap.to_string());
    let shows_a_sowing = std::iter::from_fn(|| page.message())
        .take_while(|message| message["answers"] != 5)
        .any(|scene| scene["shows"][0].is_object());
    assert!(shows_a_sowing);
}

#[test]
fn after_a_crash_the_game_waits_for_its_pages_with_new_codes() {
    let data = tempfile::tempdir().unwrap();
    let game = serve_in(data.path(), &[]);
    let _pages = [game.sit("south"), game.sit("north")];
    for (seat, pit) in [("south", 7), ("north", 9)] {
        assert_eq!(game.act(seat, json!({ "pit": pit })), 200);
    }
    // A move is told once all before it is on the disk.
    await_that("both moves are told", || {
        let events = fs::read_to_string(data.path().join("events")).unwrap();
        events.matches(r#""event":"move""#).count() == 2
    });
    drop(game);

    let game = serve_in(data.path(), &["--resume"]);
    let before = game.state();
    assert_eq!(before["paused"], true);
    let mut pages = Vec::new();
    for seat in ["South", "North"] {
        assert_eq!(game.state(), before);
        pages.push(game.socket(Some(&(code_on_screen(&game, seat) + ".key"))));
    }
    await_that("the game goes on", || game.state()["paused"] == false);
}

#[test]
fn a_save_of_version_3_has_its_pages_seats_and_is_written_the_same() {
    let sample = fs::read_to_string(project("tests/data/formats/save-3.json")).unwrap();
    let saved = read_save(sample.as_bytes()).unwrap();
    assert_eq!(saved.page_seats, Both([true, true]));
    assert_eq!(write_save(&saved), sample);
}
