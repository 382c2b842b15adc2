//! The program is stopped for a while, as on a busy laptop, and its boxes go on.

use std::time::Duration;

use nix::sys::signal::Signal;
use togyz::internals::Button;

use super::{PortFolder, play_on, text};
use crate::support::PATIENCE;
use crate::support::program::{Program, await_line};
use crate::support::sim_box::SimBox;

/// Past the deadline for bytes, and past that for messages.
const SHORT_STOP: Duration = Duration::from_millis(2500);
const LONG_STOP: Duration = Duration::from_millis(4500);

fn stop_for(length: Duration, program: &Program, clock: &SimBox, meanwhile: impl FnOnce()) {
    program.stop_by(Signal::SIGSTOP);
    meanwhile();
    clock.run_for(length);
    program.signal(Signal::SIGCONT);
}

#[test]
fn a_healthy_box_is_not_lost_and_a_dead_one_still_is() {
    let folder = PortFolder::new();
    let (south_port, north_port) = (folder.path("south"), folder.path("north"));
    let south = SimBox::plugged_at(&south_port);
    let north = SimBox::plugged_at(&north_port);
    let mut game = play_on(&[&south_port, &north_port], &[]);
    north.await_link();
    south.await_light_on();

    for length in [SHORT_STOP, LONG_STOP] {
        // The stop should find the program at rest, as it mostly is.
        south.run_for(Duration::from_millis(150));
        stop_for(length, &game, &south, || {});
        south.await_light_on();
        south.press(Button::Right);
        assert_eq!(game.wait_any(&["cursor", "pause"])["event"], "cursor");
    }
    assert!(game.seen.iter().all(|event| event["state"] != "lost"));

    stop_for(SHORT_STOP, &game, &south, || north.freeze());
    let news = game.wait("box");
    assert_eq!(news["state"], "lost");
    assert_eq!(news["port"], text(&north_port));
}

#[test]
fn a_button_that_was_let_go_meanwhile_makes_no_more_steps() {
    let folder = PortFolder::new();
    let path = folder.path("box");
    let sim_box = SimBox::plugged_at(&path);
    let mut game = play_on(&[&path], &[]);
    sim_box.await_settled_link();
    sim_box.hold(Button::Right);
    let first_step = game.wait("cursor")["ms"].as_u64().unwrap();

    stop_for(SHORT_STOP, &game, &sim_box, || {
        sim_box.let_go(Button::Right)
    });
    sim_box.await_light_on();
    game.type_line("7");
    game.wait("move");
    // The button may have run on before the stop, but no step follows it.
    let mut last_step = first_step;
    for step in game.seen.iter().filter(|event| event["event"] == "cursor") {
        let ms = step["ms"].as_u64().unwrap();
        assert!(ms < last_step + 2000, "{:?}", game.seen);
        last_step = ms;
    }
}

#[test]
fn the_monitor_calls_no_box_lost_and_no_button_stuck() {
    let folder = PortFolder::new();
    let path = folder.path("box");
    let sim_box = SimBox::plugged_at(&path);
    let monitor = Program::start(&["monitor", "--port", text(&path)]);
    await_line(&monitor.stdout, "lamp (D5) should be on");
    sim_box.hold(Button::Left);
    await_line(&monitor.stdout, "left (D2) pressed");

    stop_for(LONG_STOP, &monitor, &sim_box, || {
        sim_box.let_go(Button::Left)
    });
    loop {
        let line = monitor.stdout.recv_timeout(PATIENCE).unwrap();
        assert!(!line.contains("lost") && !line.contains("stuck"), "{line}");
        if line.contains("left (D2) released") {
            break;
        }
    }
    sim_box.freeze();
    await_line(&monitor.stdout, "lost");
}
