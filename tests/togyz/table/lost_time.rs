//! Nobody is charged for time in which they could not play.

use std::time::Duration;

use togyz::internals::Player::{North, South};
use togyz::internals::*;

use crate::support::program::Program;
use crate::support::sim_box::SimBox;
use crate::support::simulation::*;
use crate::web::table::{arrive, drop_out, serve, shown_codes, with_pages};

fn five_seconds_for_the_game() -> Setup {
    Setup {
        clock: Clock::whole_game("5", 1.0).unwrap(),
        ..without_chance()
    }
}

fn fall_silent(sim: &mut Simulation, source: &Source) {
    sim.send_heartbeats();
    sim.silent.push(source.clone());
}

fn two_boxes(setup: Setup) -> (Simulation, Both<Source>) {
    let mut sim = Simulation::in_window(setup);
    let boxes = Both([sim.plug_and_seat("a", 1), sim.plug_and_seat("b", 2)]);
    (sim, boxes)
}

#[test]
fn a_silent_box_gets_back_the_time_since_it_was_heard_and_cannot_run_out_in_it() {
    let (mut sim, boxes) = two_boxes(five_seconds_for_the_game());
    sim.wait(4000);
    fall_silent(&mut sim, &boxes[South]);
    sim.wait(1500);
    assert_eq!(sim.count("end"), 0);
    sim.unplug("a");
    assert_eq!(sim.seconds_left(), 1.0);

    sim.wait(9000);
    sim.silent.clear();
    sim.plug("a", 1);
    sim.wait(999);
    assert_eq!(sim.count("end"), 0);
    sim.wait(1);
    sim.watch();
    assert_eq!(sim.events("end")[0]["reason"], "timeout");
}

#[test]
fn a_page_that_is_back_before_it_is_missed_gets_its_time_too_and_only_once() {
    let mut sim = with_pages(
        Simulation::in_window(five_seconds_for_the_game()),
        &Player::BOTH,
    );
    let page = Source::Page(South);
    sim.wait(2000);
    fall_silent(&mut sim, &page);
    sim.wait(4000);
    for _ in 0..2 {
        sim.input(Input::Page(PageNews::Heard(
            sim.secret(South),
            Heartbeat::AfterSilence,
        )));
        assert_eq!(sim.seconds_left(), 3.0);
    }
}

#[test]
fn the_opponents_silence_saves_nobody() {
    let (mut sim, boxes) = two_boxes(five_seconds_for_the_game());
    sim.wait(3000);
    fall_silent(&mut sim, &boxes[North]);
    sim.wait(1500);
    let mut missed = sim.clone();
    missed.unplug("b");
    assert_eq!(missed.seconds_left(), 0.5);
    sim.wait(500);
    assert!(sim.ledger().outcome().is_some());
}

#[test]
fn only_what_was_charged_comes_back_across_a_pause_and_a_change_of_turn() {
    let mut sim = with_pages(Simulation::in_window(without_chance()), &Player::BOTH);
    sim.wait(10_000);
    let mut paused = sim.clone();
    fall_silent(&mut paused, &Source::Page(South));
    paused.wait(1000);
    paused.escape();
    paused.wait(4000);
    drop_out(&mut paused, South);
    assert_eq!(paused.seconds_left(), 50.0);

    fall_silent(&mut sim, &Source::Page(North));
    sim.type_pit(7);
    sim.watch();
    sim.wait(1000);
    drop_out(&mut sim, North);
    assert_eq!(sim.seconds_left(), 60.0);
}

#[test]
fn a_box_that_hangs_does_not_lose_on_time_in_the_real_program() {
    let folder = tempfile::tempdir().unwrap();
    let port = folder.path().join("box");
    let the_box = SimBox::plugged_at(&port);
    let mut game = Program::start(&[
        "--no-window",
        "--events",
        "-",
        "--port",
        port.to_str().unwrap(),
        "--turn-time",
        "11",
        "--on-timeout",
        "lose",
    ]);
    the_box.await_link();
    game.wait("hurry");
    the_box.run_for(Duration::from_secs(9));
    the_box.freeze();
    assert_eq!(game.wait_any(&["pause", "end"])["paused"], true);
    the_box.restart();
    assert_eq!(game.wait_any(&["pause", "end"])["paused"], false);
    assert_eq!(game.wait("end")["reason"], "timeout");
}

fn served_with_no_window(setup: Setup) -> Simulation {
    let presentation = Presentation {
        front_end: FrontEndKind::Terminal,
        ..Presentation::default()
    };
    let mut sim = Simulation::new(presentation, setup, Settings::default());
    serve(&mut sim);
    sim
}

#[test]
fn with_no_window_the_clock_starts_when_both_have_sat_down_or_at_the_first_move() {
    let mut sim = served_with_no_window(usual());
    sim.open(Opening::Game);
    sim.wait(100_000);
    arrive(&mut sim, South);
    sim.wait(100_000);
    assert_eq!((sim.seconds_left(), sim.game().is_paused()), (60.0, false));
    assert!(sim.view().notice.unwrap().starts_with("The clock starts"));

    let mut moved = sim.clone();
    moved.type_pit(7);
    arrive(&mut sim, North);
    for mut sim in [sim, moved] {
        sim.wait(10_000);
        assert_eq!((sim.seconds_left(), sim.view().notice), (50.0, None));
    }
}

#[test]
fn the_computers_first_move_starts_no_clock_against_an_empty_seat() {
    let mut setup = against(Level::BEGINNER, usual());
    setup.players.swap();
    let mut sim = served_with_no_window(setup);
    sim.open(Opening::Game);
    sim.think();
    sim.wait(100_000);
    assert_eq!((sim.count("move"), sim.seconds_left()), (1, 60.0));
}

fn saved_with(page_seats: [bool; 2]) -> Saved {
    let mut earlier = Simulation::in_window(usual());
    earlier.watch();
    earlier.wait(20_500);
    Saved {
        page_seats: Both(page_seats),
        ..earlier.game().saved(earlier.now)
    }
}

#[test]
fn a_game_that_pages_played_resumes_paused_with_its_codes_until_all_are_back() {
    let mut sim = Simulation::at_dialog(usual());
    serve(&mut sim);
    sim.set_aside(saved_with([true, true]));
    sim.open(Opening::Resume);
    assert_eq!(shown_codes(&sim), ["Watch", "South", "North"]);
    assert!(sim.view().is_covered, "the codes need the whole width");
    sim.wait(100_000);
    arrive(&mut sim, South);
    assert_eq!(sim.dialog().title, "Waiting for North's phone");
    assert_eq!(shown_codes(&sim), ["Watch", "North"]);
    sim.wait(100_000);
    arrive(&mut sim, North);
    sim.watch();
    assert_eq!(
        (sim.seconds_left().round(), sim.has_dialog()),
        (40.0, false)
    );
}

#[test]
fn without_the_page_that_game_waits_for_it_to_be_switched_on_or_for_the_keyboard() {
    let mut sim = Simulation::at_dialog(usual());
    sim.set_aside(saved_with([false, true]));
    sim.open(Opening::Resume);
    assert_eq!(sim.labels(), ["Live page", "Use the keyboard", "Menu"]);
    sim.choose("Use the keyboard");
    assert!(!sim.game().is_paused());
}

#[test]
fn a_resumed_game_charges_nobody_for_seating_their_boxes() {
    let mut sim = Simulation::at_dialog(usual());
    sim.set_aside(saved_with([false, false]));
    sim.open(Opening::Resume);
    sim.wait(2000);
    let boxes = [sim.plug("a", 1), sim.plug("b", 2)];
    for source in &boxes {
        sim.wait(30_000);
        sim.tap(source, Button::Enter);
    }
    sim.wait(1000);
    assert_eq!(sim.seconds_left(), 39.0);
}
