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

/// Reads as a released script would: new kinds of event and new fields are skipped.
fn assert_as_released(script: &Path, mut events: Vec<Value>) {
    events.retain(|event| RELEASED_EVENTS.iter().any(|name| event["event"] == *name));
    let released = fs::read_to_string(script.with_extension("events")).unwrap();
    for (number, (line, event)) in (1..).zip(released.lines().zip(&events)) {
        let released: Value = serde_json::from_str(line).unwrap();
        for (field, value) in released.as_object().unwrap() {
            assert_eq!(
                event.get(field),
                Some(value),
                "{script:?}, event {number}: {event}"
            );
        }
    }
    assert_eq!(events.len(), released.lines().count(), "{script:?}");
}

/// A script is its options, one a line, and then the lines to pipe in.
#[test]
fn piped_games_give_the_released_events() {
    for script in scripts("piped") {
        let text = fs::read_to_string(&script).unwrap();
        let (options, input): (Vec<_>, Vec<_>) =
            text.lines().partition(|line| line.starts_with("--"));
        let arguments = [
            &["--no-window", "--keyboard", "--events", "-"],
            &options[..],
        ]
        .concat();
        let finished = run(&arguments, input.join("\n").as_bytes());
        assert_eq!(finished.code, Some(0));
        assert_as_released(&script, finished.json());
    }
}

#[test]
fn games_at_the_window_give_the_released_events() {
    for script in scripts("window") {
        let mut sim = Simulation::at_dialog(usual());
        for line in fs::read_to_string(&script).unwrap().lines() {
            script::perform(&mut sim, line);
        }
        assert_as_released(&script, sim.events_as_json());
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
