//! What the first release told scripts, and its firmware. Both must go on working.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;
use tempfile::tempdir;
use togyz::internals::*;

use crate::support::chip::Chip;
use crate::support::program::{Program, run};
use crate::support::sim_box::SimBox;
use crate::support::simulation::{Simulation, usual};
use crate::support::{project, script};

const RELEASE: &str = "tests/data/release-1";
const RELEASED_EVENTS: [&str; 12] = [
    "start", "turn", "cursor", "move", "offer", "die", "card", "box", "seat", "pause", "undo",
    "end",
];

fn scripts(folder: &str) -> Vec<PathBuf> {
    let files = fs::read_dir(project(RELEASE).join(folder)).unwrap();
    let scripts: Vec<_> = files
        .map(|file| file.unwrap().path())
        .filter(|path| {
            path.extension()
                .is_some_and(|extension| extension == "script")
        })
        .collect();
    assert!(!scripts.is_empty());
    scripts
}

/// A released script skips new kinds of event.
fn of_released_kinds(mut events: Vec<Value>) -> Vec<Value> {
    events.retain(|event| RELEASED_EVENTS.iter().any(|name| event["event"] == *name));
    events
}

fn released_events(script: &Path) -> Vec<Value> {
    let text = fs::read_to_string(script.with_extension("events")).unwrap();
    let parse = |line| serde_json::from_str(line).unwrap();
    text.lines().map(parse).collect()
}

/// It skips new fields too.
fn assert_as_released(script: &Path, events: &[Value], released: &[Value]) {
    for (number, (released, event)) in (1..).zip(released.iter().zip(events)) {
        for (field, value) in released.as_object().unwrap() {
            assert_eq!(
                event.get(field),
                Some(value),
                "{script:?}, event {number}: {event}"
            );
        }
    }
    assert_eq!(events.len(), released.len(), "{script:?}");
}

/// A script is its options, one a line, and then the lines to pipe in.
fn piped_events(script: &Path) -> Vec<Value> {
    let text = fs::read_to_string(script).unwrap();
    let (options, input): (Vec<_>, Vec<_>) = text.lines().partition(|line| line.starts_with("--"));
    let arguments = [
        &["--no-window", "--keyboard", "--events", "-"],
        &options[..],
    ]
    .concat();
    let finished = run(&arguments, input.join("\n").as_bytes());
    assert_eq!(finished.code, Some(0));
    of_released_kinds(finished.json())
}

/// The side that the computer plays, or South if it plays both.
fn computers_side(script: &Path) -> Option<&'static str> {
    let text = fs::read_to_string(script).unwrap();
    ["south", "north"]
        .into_iter()
        .find(|side| text.contains(&format!("--{side}=")))
}

#[test]
fn piped_games_between_people_give_the_released_events() {
    for script in scripts("piped") {
        if computers_side(&script).is_none() {
            assert_as_released(&script, &piped_events(&script), &released_events(&script));
        }
    }
}

/// Which moves a level makes is not promised from one release to the next.
#[test]
fn piped_games_with_the_computer_begin_as_released_keep_their_fields_and_follow_from_the_seed() {
    let with_side = |script: PathBuf| Some((computers_side(&script)?, script));
    let games = Vec::from_iter(scripts("piped").into_iter().filter_map(with_side));
    assert_eq!(games.len(), 2);
    for (side, script) in games {
        let (mut events, released) = (piped_events(&script), released_events(&script));
        let is_computers_turn = |event: &Value| event["event"] == "turn" && event["player"] == side;
        let shared = released.iter().position(is_computers_turn).unwrap();
        assert_as_released(&script, &events[..=shared], &released[..=shared]);

        for event in &events {
            let has_fields_of = |old: &Value| {
                let mut fields = old.as_object().unwrap().keys();
                old["event"] == event["event"] && fields.all(|field| event.get(field).is_some())
            };
            assert!(released.iter().any(has_fields_of), "{script:?}: {event}");
        }

        let mut again = piped_events(&script);
        for event in events.iter_mut().chain(&mut again) {
            event["time"].take();
            event["ms"].take();
        }
        assert_eq!(events, again, "{script:?}");
    }
}

#[test]
fn games_at_the_window_give_the_released_events() {
    for script in scripts("window") {
        let mut sim = Simulation::at_dialog(usual());
        for line in fs::read_to_string(&script).unwrap().lines() {
            script::perform(&mut sim, line);
        }
        let events = of_released_kinds(sim.events_as_json());
        assert_as_released(&script, &events, &released_events(&script));
    }
}

#[test]
fn a_box_with_the_released_firmware_plays_and_gets_its_seat_back() {
    let folder = tempdir().unwrap();
    let port = folder.path().join("old");
    let chip = Chip::with_image(&project(RELEASE).join("uno.hex"));
    let old_box = SimBox::with_chip(chip, &port);
    let mut game = Program::start(&[
        "--no-window",
        "--events",
        "-",
        "--port",
        port.to_str().unwrap(),
    ]);
    old_box.await_settled_link();
    old_box.press(Button::Right);
    old_box.press(Button::Enter);
    assert_eq!(game.wait("move")["pit"], 6);

    old_box.unplug();
    assert_eq!(game.wait("pause")["paused"], true);
    old_box.plug(&port);
    assert_eq!(game.wait("seat")["player"], "south");
    assert_eq!(game.wait("pause")["paused"], false);
}
