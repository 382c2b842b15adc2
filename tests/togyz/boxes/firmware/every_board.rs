//! What a box must do on any board.

use std::time::Duration;

use serde_json::Value;
use togyz::internals::{Button, Identities, Light};

use super::boards::{BOARDS, Board, Storage};
use super::{muted, observe, with_sound};
use crate::support::chip::Host;
use crate::support::program::{Program, run};
use crate::support::sim_box::SimBox;
use crate::support::soak::{Rig, TimedPress};

fn connected(board: &Board) -> Rig {
    let mut rig = Rig::new(board.start(), "port", &Identities::default(), 1);
    rig.run_for_millis(700);
    rig
}

fn buttons(presses: &[TimedPress]) -> Vec<Button> {
    presses.iter().map(|press| press.button).collect()
}

/// Makes presses, and asserts that just those arrive, in order.
fn assert_presses_arrive(rig: &mut Rig, count: usize) {
    let earlier = rig.reported_presses().len();
    let planned = rig.plan_presses(count);
    let length = planned[count - 1].at - rig.chip.now;
    rig.run_for_millis(length.as_millis() as u64 + 500);
    let arrived = &rig.reported_presses()[earlier..];
    assert_eq!(buttons(arrived), buttons(&planned));
}

#[test]
fn it_tells_the_pins_that_the_guide_gives() {
    for board in &BOARDS {
        let pins = connected(board).health.pins.unwrap();
        let told = [pins.left, pins.right, pins.enter, pins.lamp, pins.buzzer];
        assert_eq!(told.map(|pin| pin.to_string()), *board.pin_names());
    }
}

/// A stand-in's timer wraps in the midst of this.
#[test]
fn bounce_spikes_and_damage_lose_and_invent_no_press() {
    for board in &BOARDS {
        let mut rig = connected(board);
        assert_presses_arrive(&mut rig, 40);
        assert_eq!(rig.health.bad_lines, 0);
        rig.damage = 0.01;
        assert_presses_arrive(&mut rig, 40);
        assert!(rig.health.bad_lines > 0);
    }
}

#[test]
fn a_restart_is_noticed_and_keeps_the_identity_where_the_board_can() {
    for board in &BOARDS {
        let mut rig = connected(board);
        for _ in 0..3 {
            rig.chip.reset();
            rig.run_for_millis(700);
        }
        let identities = rig.reported_identities().len();
        match board.storage {
            Storage::Eeprom | Storage::Flash => {
                assert_eq!(identities, 1);
                assert_eq!(rig.health.restarts, 3);
            }
            Storage::SerialNumber => assert_eq!(identities, 1),
            Storage::Nothing => assert_eq!(identities, 4),
        }
        assert_presses_arrive(&mut rig, 2);
    }
}

#[test]
fn flash_is_erased_for_a_new_identity_and_never_for_a_start() {
    for board in BOARDS.iter().filter(|b| b.storage == Storage::Flash) {
        let mut rig = connected(board);
        assert_eq!(rig.chip.flash_erases, 1);
        rig.chip.reset();
        rig.run_for_millis(700);
        assert_eq!(rig.chip.flash_erases, 1);
    }
}

#[test]
fn the_first_eeprom_format_is_read_whatever_the_width_of_the_chip() {
    let can_store = |board: &&Board| matches!(board.storage, Storage::Eeprom | Storage::Flash);
    for board in BOARDS.iter().filter(can_store) {
        let mut chip = board.start();
        chip.write_eeprom(include_bytes!("../../../data/formats/eeprom-1.bin"));
        let mut rig = Rig::new(chip, "port", &Identities::default(), 1);
        rig.run_for_millis(400);
        assert_eq!(rig.reported_identities(), [0x1A2B_3C4D]);
    }
}

#[test]
fn twins_are_told_apart() {
    for board in &BOARDS {
        let identities = Identities::default();
        let mut first = Rig::new(board.start(), "one", &identities, 1);
        let mut twin = Rig::new(board.start(), "two", &identities, 1);
        while first.chip.now < Duration::from_millis(1500) {
            first.step();
            twin.step();
        }
        assert_eq!(first.reported_identities().len(), 1);
        assert_eq!(twin.reported_identities().len(), 1);
        assert_ne!(first.reported_identities(), twin.reported_identities());
    }
}

/// The simulated Uno has only a UART, which no host can hold up.
#[test]
fn a_host_that_hangs_leaves_or_sleeps_never_stops_the_buttons() {
    for board in BOARDS.iter().filter(|board| board.is_native()) {
        let mut rig = connected(board);
        for host in [Host::NotReading, Host::Closed, Host::Asleep] {
            rig.chip.longest_stall = Duration::ZERO;
            rig.chip.set_host(host);
            rig.plan_presses(20);
            rig.run_for_millis(2500);
            let stall = rig.chip.longest_stall;
            // A button that is held is read only once a millisecond.
            assert!(stall < Duration::from_millis(2), "{host:?}: {stall:?}");

            let earlier = rig.reported_presses().len();
            rig.chip.set_host(Host::Reading);
            rig.run_for_millis(700);
            assert_eq!(rig.reported_presses().len(), earlier, "{host:?}: old");
            assert_presses_arrive(&mut rig, 3);
        }
    }
}

#[test]
fn the_lamp_the_light_and_the_buzzer_follow_the_host() {
    for board in &BOARDS {
        let mut rig = connected(board);
        assert!(!rig.chip.lamp_is_on);

        let turn = observe(&mut rig, with_sound(Light::Turn));
        assert!(rig.chip.lamp_is_on);
        assert_eq!(turn.light == [true], board.has_light());
        assert!(turn.buzzed);

        let off = observe(&mut rig, muted(Light::Off));
        assert!(!rig.chip.lamp_is_on);
        assert_eq!(off.light == [false], board.has_light());
        assert!(!off.buzzed);
    }
}

const SHORT_GAME: [&str; 9] = [
    "--no-window",
    "--events",
    "-",
    "--chance",
    "off",
    "--position",
    "5S,5S,5S,5S,5S,5S,5S,5S,5S/5S,5S,5S,5S,5S,5S,5S,5S,5S 62 10 S 1",
    "--turn-time",
    "off",
];

fn positions(events: &[Value]) -> Vec<&Value> {
    let moves = events.iter().filter(|event| event["event"] == "move");
    moves.map(|event| &event["position"]).collect()
}

#[test]
fn it_plays_a_game_with_the_real_program_through_a_pseudo_terminal() {
    for board in &BOARDS {
        let folder = tempfile::tempdir().unwrap();
        let port = folder.path().join("box");
        let sim_box = SimBox::with_chip(board.start(), &port);
        let named_port = ["--port", port.to_str().unwrap()];
        let mut game = Program::start(&[&SHORT_GAME[..], &named_port].concat());
        sim_box.await_settled_link();

        let mut script = String::new();
        let mut steps = [Button::Right, Button::Left].into_iter().cycle();
        while game.wait_any(&["turn", "end"])["event"] == "turn" {
            for button in [steps.next().unwrap(), Button::Enter] {
                sim_box.press(button);
                script += &format!("{button:?}\n");
            }
        }
        let piped = run(
            &[&SHORT_GAME[..], &["--keyboard"]].concat(),
            script.as_bytes(),
        );
        assert!(game.count("move") > 2);
        assert_eq!(positions(&game.seen), positions(&piped.json()));
    }
}
