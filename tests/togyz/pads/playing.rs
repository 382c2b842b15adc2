//! Pads with the usual buttons, on simulated time.

use serde_json::json;
use togyz::internals::*;

use super::fake::*;
use crate::support::simulation::*;

fn game() -> WithPads {
    WithPads::new(Simulation::in_terminal(without_chance()))
}

fn game_with(pad: FakePad) -> WithPads {
    let mut sim = game();
    sim.seat_pad(pad);
    sim
}

/// Presses A, and tells whether that made a move.
fn plays(sim: &mut WithPads, pad: FakePad) -> bool {
    // Long enough to see what the other player has done.
    sim.wait(1_000);
    let before = sim.count("move");
    sim.hit(pad, &[A]);
    sim.count("move") > before
}

#[test]
fn a_pad_is_seated_by_its_first_button_and_any_face_button_is_enter() {
    let mut sim = game();
    sim.events.clear();
    sim.plug_pad(PAD);
    sim.plug_pad(PAD);
    assert!(sim.view().notice.unwrap().ends_with("to sit South"));
    sim.hit(PAD, &[DPAD_RIGHT, A]);
    let port = "pad 1: Xbox Controller";
    let wanted = [
        json!({"event": "pad", "port": port, "state": "connected"}),
        json!({"event": "seat", "port": port, "player": "south"}),
    ];
    assert_eq!(sim.events_as_json(), wanted);
    sim.hit(PAD, &[A, B, X]);
    assert_eq!(sim.count("move"), 3);
}

#[test]
fn the_dpad_a_hat_and_the_stick_all_step_and_run_on() {
    for (left, right, to_left) in [
        (DPAD_LEFT, DPAD_RIGHT, 1.0),
        (HAT, HAT, -1.0),
        (STICK, STICK, -1.0),
    ] {
        let mut sim = game_with(PAD);
        sim.push(PAD, left, &[to_left, 0.0]);
        assert_eq!(sim.cursor(), 4);
        sim.hold_for(PAD, right, 550);
        sim.wait(2000);
        assert_eq!(sim.cursor(), 7);
    }
}

#[test]
fn a_dpad_that_gilrs_takes_for_a_half_pressed_button_goes_both_ways() {
    let cheap = FakePad {
        dpad_is_axes: true,
        ..PAD
    };
    let mut sim = game_with(cheap);
    sim.push(cheap, DPAD_RIGHT, &[0.0, 0.498, 0.0, 0.498]);
    assert_eq!(sim.cursor(), 3);
    sim.push(cheap, DPAD_RIGHT, &[1.0, 0.498]);
    sim.wait(2000);
    assert_eq!(sim.cursor(), 4);
}

#[test]
fn a_stick_that_trembles_steps_once_and_one_that_drifts_not_at_all() {
    let mut sim = game_with(PAD);
    sim.push(PAD, STICK, &[0.3, -0.5, 0.59, 0.0]);
    sim.push(PAD, STICK_UP, &[1.0, -1.0, 0.0]);
    assert_eq!(sim.cursor(), 5);
    sim.push(PAD, STICK, &[0.61, 0.55, 0.65, 0.41, 0.9]);
    assert_eq!(sim.cursor(), 6);
    sim.push(PAD, STICK, &[0.39, 0.61]);
    assert_eq!(sim.cursor(), 7);
}

#[test]
fn the_stick_and_the_dpad_held_together_are_one_button() {
    let mut sim = game_with(PAD);
    sim.push(PAD, STICK, &[1.0]);
    sim.hit(PAD, &[DPAD_RIGHT]);
    assert_eq!(sim.cursor(), 6);
    sim.wait(400);
    assert_eq!(sim.cursor(), 7);
}

#[test]
fn start_pauses_from_either_seat_and_rolling_the_dpad_does_not() {
    let mut sim = game_with(PAD);
    sim.seat_pad(TWIN);
    sim.push(PAD, DPAD_RIGHT, &[1.0]);
    sim.push(PAD, DPAD_LEFT, &[1.0]);
    for _ in 0..8 {
        sim.push(PAD, HAT, &[-1.0, 1.0]);
        sim.wait(100);
    }
    assert!(!sim.has_dialog());
    assert_eq!(sim.hinted_controller().pause_method(), PauseMethod::Start);

    sim.hit(TWIN, &[START]);
    sim.hit(PAD, &[START]);
    assert_eq!(sim.dialog().title, "Paused");
    assert!(sim.labels().contains(&"Swap seats".into()));
}

#[test]
fn a_pad_with_no_start_pauses_by_rocking() {
    let mut sim = game_with(ENCODER);
    assert_eq!(sim.view().legend.pause.unwrap(), "quickly: pause");
    for value in [-1.0, 1.0].repeat(3) {
        sim.push(ENCODER, STICK, &[value]);
        sim.wait(120);
    }
    assert_eq!(sim.dialog().title, "Paused");
    assert_eq!(sim.cursor(), 5);
}

#[test]
fn a_pad_that_goes_pauses_the_game_and_gets_its_seat_back_under_any_number() {
    let mut sim = game_with(PAD);
    assert_eq!(sim.view().players[Player::South].seat.text, "pad");
    assert_eq!(sim.view().players[Player::North].seat.text, "shared pad");
    sim.plug_and_seat("box", 1);
    sim.push(PAD, STICK, &[1.0]);
    sim.unplug_pad(PAD);
    assert_eq!(sim.dialog().title, "South's pad is unplugged");
    assert_eq!(sim.view().players[Player::South].seat.text, "pad lost");

    sim.plug_pad(ENCODER);
    sim.wait(500_000);
    assert!(sim.view().notice.unwrap().ends_with("to sit South"));
    let back = FakePad { id: 9, ..PAD };
    sim.plug_pad(back);
    sim.wait(2000);
    assert_eq!(sim.seconds_left(), 58.0);
    assert_eq!(sim.cursor(), 6);
    assert!(plays(&mut sim, back));
}

#[test]
fn identical_pads_are_told_apart_and_one_that_returns_takes_its_own_seat() {
    let mut sim = game();
    sim.plug_pad(PAD);
    sim.seat_pad(TWIN);
    sim.hit(PAD, &[A]);
    let names = [2, 1].map(|number| Some(format!("pad {number}: Xbox Controller")));
    assert_eq!(sim.seated(), names);
    sim.unplug_pad(PAD);
    assert_eq!(sim.labels()[0], "Share the other pad");
    sim.plug_pad(PAD);
    assert_eq!(sim.seated(), names);
    assert!(!plays(&mut sim, PAD));
    assert!(plays(&mut sim, TWIN));
}

#[test]
fn when_both_identical_pads_were_away_their_seats_are_not_guessed() {
    let mut sim = game_with(PAD);
    sim.seat_pad(TWIN);
    for pad in [PAD, TWIN] {
        sim.unplug_pad(pad);
    }
    for pad in [TWIN, PAD] {
        sim.plug_pad(pad);
    }
    assert_eq!(sim.seated(), [None, None]);
    sim.hit(PAD, &[A]);
    sim.hit(TWIN, &[START]);
    assert!(!sim.has_dialog());
    assert!(plays(&mut sim, PAD));
    assert!(plays(&mut sim, TWIN));
}

#[test]
fn a_pad_that_nobody_uses_is_not_in_the_way() {
    let mut sim = WithPads::new(Simulation::in_window(Setup {
        clock: Clock::Off,
        ..usual()
    }));
    let before = sim.view();
    sim.plug_pad(PAD);
    sim.push(PAD, STICK, &[0.9]);
    sim.push(PAD, TRIGGER, &[-1.0]);
    sim.push(PAD, Part::Button("LeftTrigger2", 0x3_0005), &[0.8]);
    sim.wait(12_000);
    assert_eq!(sim.view(), before);
    assert_eq!(sim.app.deadline(), None);
    assert_eq!(sim.seats().next_free(), Some(Player::South));
    sim.unplug_pad(PAD);
    assert_eq!(sim.view(), before);
}

#[test]
fn a_button_wakes_a_kiosk_and_a_drifting_stick_does_not() {
    let kiosk = Presentation {
        kiosk: true,
        ..Presentation::default()
    };
    let mut sim = WithPads::new(Simulation::new(kiosk, usual(), Settings::default()));
    sim.plug_pad(PAD);
    sim.push(PAD, STICK, &[1.0, -1.0, 0.0]);
    assert!(!sim.has_dialog());
    for part in [A, HAT, START, K1] {
        let mut woken = sim.clone();
        woken.hit(PAD, &[part]);
        assert_eq!(woken.dialog().layout, DialogLayout::Welcome);
    }
}

#[test]
fn the_line_at_the_foot_follows_the_turn_from_a_pad_to_a_box() {
    let mut sim = game_with(PAD);
    sim.plug_and_seat("box", 1);
    assert!(sim.hinted_controller().is_pad());
    sim.hit(PAD, &[A]);
    assert_eq!(sim.hinted_controller(), Controller::Box);
    sim.hit(PAD, &[START]);
    assert!(sim.hinted_controller().is_pad());
}
