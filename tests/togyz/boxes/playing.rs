//! Games on named ports, through pulled cables, hangs and floods.

use std::sync::{Arc, Weak, mpsc};
use std::time::Duration;

use nix::poll::PollFlags;
use nix::sys::signal::Signal;
use serde_json::Value;
use togyz::internals::{Button, frame};

use super::{PortFolder, play_on};
use crate::support::PATIENCE;
use crate::support::chip::Chip;
use crate::support::program::run;
use crate::support::pty::{Pty, ready};
use crate::support::sim_box::SimBox;

/// The events that do not depend on where the presses came from, without their times.
fn game_events(mut events: Vec<Value>) -> Vec<Value> {
    events.retain(|event| event["event"] != "box" && event["event"] != "seat");
    for event in &mut events {
        event["ms"] = Value::Null;
        event["time"] = Value::Null;
    }
    events
}

#[test]
fn two_simulated_unos_play_a_whole_game_by_their_buttons_alone() {
    let folder = PortFolder::new();
    let south_port = folder.path("south");
    let north_port = folder.path("north");
    let south = SimBox::plugged_at(&south_port);
    let north = SimBox::plugged_at(&north_port);
    let mut game = play_on(&[&south_port, &north_port], &["--seed", "4"]);
    game.child.stdin = None;
    south.await_settled_link();
    north.await_settled_link();

    let mut script = String::new();
    // Of these events, only the end names no player.
    while let Some(player) = game.wait_any(&["turn", "offer", "end"])["player"].as_str() {
        let mover = if player == "north" { &north } else { &south };
        mover.await_light_on();
        // Any choice will do that varies, and is the same at every run.
        let buttons: &[Button] = match game.seen.len() % 5 {
            1 => &[Button::Left, Button::Enter],
            2 => &[Button::Right, Button::Enter],
            _ => &[Button::Enter],
        };
        for &button in buttons {
            mover.press(button);
            script += &format!("{button:?}\n");
        }
    }
    assert!(game.count("die") > 10);
    assert!(game.count("card") > 4);
    assert_eq!(game.count("pause"), 0);
    assert_eq!(game.exit_code(), Some(0));

    // The same presses from a pipe give the same game, so none was lost, doubled or invented.
    let arguments = ["--no-window", "--keyboard", "--events", "-", "--seed", "4"];
    let piped = run(&arguments, script.as_bytes());
    assert_eq!(game_events(game.seen.clone()), game_events(piped.json()));
}

#[test]
fn a_beginners_sketch_plays_on_a_named_port() {
    let folder = PortFolder::new();
    let path = folder.path("plain");
    let plain_box = SimBox::with_chip(Chip::with_plain_sketch(), &path);
    let mut game = play_on(&[&path], &[]);
    game.wait("seat");
    plain_box.hold(Button::Right);
    game.wait("cursor");
    plain_box.hold(Button::Enter);
    assert_eq!(game.wait("move")["pit"], 6);
}

#[test]
fn a_named_port_that_goes_pauses_the_game_and_is_reopened() {
    let folder = PortFolder::new();
    let path = folder.path("port");
    let port = Pty::at(&path);
    let mut game = play_on(&[&path], &[]);
    game.child.stdin = None;
    assert_eq!(game.wait("box")["state"], "connected");

    drop(port);
    assert_eq!(game.wait("box")["state"], "lost");
    assert_eq!(game.wait("pause")["paused"], true);

    let port = Pty::at(&path);
    assert_eq!(game.wait("box")["state"], "connected");
    assert_eq!(game.wait("pause")["paused"], false);
    port.send(b"r\r\nENTER\r\n");
    assert_eq!(game.wait("move")["pit"], 6);
}

#[test]
fn a_box_that_hangs_is_missed_and_comes_back() {
    let folder = PortFolder::new();
    let path = folder.path("box");
    let sim_box = SimBox::plugged_at(&path);
    let mut game = play_on(&[&path], &[]);
    sim_box.await_light_on();

    sim_box.freeze();
    assert_eq!(game.wait("pause")["paused"], true);
    sim_box.restart();
    assert_eq!(game.wait("pause")["paused"], false);

    // The first button of the chord moves the cursor, and the second moves it back.
    sim_box.press_together(vec![Button::Left, Button::Right]);
    assert_eq!(game.wait("pause")["paused"], true);
    let cursors = game.seen.iter().filter(|event| event["event"] == "cursor");
    let pits: Vec<_> = cursors.map(|event| &event["pit"]).collect();
    assert_eq!(pits, [4, 5]);
}

#[test]
fn after_the_computers_sleep_old_presses_are_gone_and_the_box_plays_on() {
    let folder = PortFolder::new();
    let path = folder.path("box");
    let sim_box = SimBox::plugged_at(&path);
    let mut game = play_on(&[&path], &[]);
    sim_box.await_light_on();

    game.signal(Signal::SIGSTOP);
    sim_box.press(Button::Enter);
    // The box puts out its light when it has missed the host for two seconds.
    sim_box.await_light_off();
    game.signal(Signal::SIGCONT);

    sim_box.await_light_on();
    sim_box.press(Button::Right);
    assert_eq!(game.wait_any(&["cursor", "move"])["event"], "cursor");
}

/// Sends heartbeats for as long as the port exists, and never reads. Each one earns an answer.
fn flood(port: &Weak<Pty>, port_is_full: &mpsc::Sender<()>) {
    /// The answers to this much are more than a terminal holds.
    const ENOUGH_BYTES: usize = 120_000;
    let heartbeats = frame("TOGYZ 1 1 0000000A 01 00 0 ---").repeat(50);
    let mut sent = 0;
    while let Some(port) = port.upgrade() {
        ready(&port.master, PollFlags::POLLOUT, Duration::from_millis(50));
        sent += port.try_send(heartbeats.as_bytes());
        if sent > ENOUGH_BYTES {
            let _ = port_is_full.send(());
        }
    }
}

#[test]
fn a_box_that_floods_and_never_reads_holds_up_neither_the_other_nor_quitting() {
    let folder = PortFolder::new();
    let south = Pty::at(&folder.path("south"));
    let north = Arc::new(Pty::at(&folder.path("north")));
    let mut game = play_on(&[&south.link, &north.link], &[]);

    let flooded = Arc::downgrade(&north);
    let (sender, port_is_full) = mpsc::channel();
    std::thread::spawn(move || flood(&flooded, &sender));
    port_is_full.recv_timeout(PATIENCE).unwrap();

    for pit in [6, 7, 8] {
        south.send(b"RIGHT\n");
        assert_eq!(game.wait("cursor")["pit"], pit);
    }

    drop(south);
    game.wait("pause");
    // Choose to quit, and confirm it.
    for line in ["left", "enter", "left", "enter"] {
        game.type_line(line);
    }
    assert_eq!(game.exit_code(), Some(0));
}
