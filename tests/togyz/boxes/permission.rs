//! Which ports are opened: those of known boxes, those plugged in for us, and those agreed to.

use std::fs;
use std::time::Duration;

use nix::sys::signal::Signal;
use serde_json::{Value, json};
use togyz::internals::*;

use super::Device;
use super::access_watcher::AccessWatcher;
use super::desk::Desk;
use crate::support::program::{Program, await_line, await_that};
use crate::support::project;
use crate::support::pty::Pty;
use crate::support::sim_box::SimBox;
use crate::support::simulation::*;
use crate::support::virtual_screen::VirtualScreen;
use crate::web::table::{labels, with_pages};

const UNOPENED: &str = "is not opened, since that would restart it";
const TEXT_GAME: [&str; 3] = ["--no-window", "--events", "-"];

fn plug_uno(desk: &mut Desk, name: &str, serial_number: &str) -> SimBox {
    let uno = SimBox::plugged_at(&desk.path(name));
    desk.list_with_serial_number(Device::UNO, name, Some(serial_number));
    uno
}

fn open_window(desk: &Desk, screen: &VirtualScreen, options: &[&str]) -> Program {
    let [system, data] = ["", "data"].map(|name| desk.path(name).display().to_string());
    let environment = [("TOGYZ_TEST_SYSTEM", &*system), ("TOGYZ_DATA_DIR", &*data)];
    screen.open_with(options, &environment)
}

fn known_names(desk: &Desk) -> Vec<String> {
    let listed = desk.run(&["ports", "--json"], "").json().remove(0);
    let known = listed.as_array().unwrap().iter();
    let name = |port: &Value| {
        port["path"]
            .as_str()
            .unwrap()
            .rsplit('/')
            .next()
            .unwrap()
            .into()
    };
    known
        .filter(|port| port["known_box"].as_bool().unwrap())
        .map(name)
        .collect()
}

/// The whole of the ordinary path.
#[test]
fn two_unos_play_a_game_in_the_window_beside_a_printer_and_are_found_at_the_next_start() {
    let mut desk = Desk::new();
    let printer = desk.plug(Device::CH340, "printer");
    let mut watcher = AccessWatcher::of(&printer);
    let screen = VirtualScreen::stage_sized();
    let mut window = open_window(&desk, &screen, &["--goal", "20", "--seed", "4"]);
    assert!(await_line(&window.stderr, UNOPENED).contains("printer"));

    let serial_numbers = Both(["55736303831351F0", "95530343834351A0"]);
    let unos = Both::from_fn(|seat| {
        let uno = plug_uno(&mut desk, seat.name(), serial_numbers[seat]);
        window.wait("box");
        uno.await_settled_link();
        uno.press(Button::Enter);
        assert_eq!(window.wait("seat")["player"], seat.name());
        uno
    });
    unos[Player::South].run_for(Duration::from_millis(500));
    unos[Player::South].press(Button::Enter);
    while let Some(player) = window.wait_any(&["turn", "offer", "end"])["player"].as_str() {
        let uno = &unos[if player == "south" {
            Player::South
        } else {
            Player::North
        }];
        // It looks at the board before it presses.
        uno.run_for(Duration::from_millis(500));
        uno.press(Button::Right);
        uno.press(Button::Enter);
    }
    assert_eq!(window.seen.last().unwrap()["reason"], "goal");
    assert!(window.seen.iter().all(|event| event["timeout"] != true));
    screen.keys("ctrl+q");
    assert_eq!(window.exit_code(), Some(0));

    // Each comes back under another name, in another socket.
    for (seat, name) in [(Player::North, "first"), (Player::South, "second")] {
        unos[seat].unplug();
        desk.unplug(seat.name());
        unos[seat].plug(&desk.path(name));
        desk.list_with_serial_number(Device::UNO, name, Some(serial_numbers[seat]));
    }
    for options in [&[][..], &["--kiosk"]] {
        let mut window = open_window(&desk, &screen, options);
        for _ in Player::BOTH {
            assert_eq!(window.wait("box")["state"], "connected");
        }
    }
    assert_eq!(watcher.accessed_ports(), []);
}

#[test]
fn a_box_from_before_is_tried_in_one_step_and_known_from_then_on() {
    let mut desk = Desk::new();
    let _clone = desk.plug_box(Device::CH340, "clone");
    let screen = VirtualScreen::stage_sized();
    let mut window = open_window(&desk, &screen, &[]);
    await_line(&window.stderr, UNOPENED);
    assert_eq!(known_names(&desk), [""; 0]);
    screen.keys("Left Return");
    assert_eq!(window.wait("box")["state"], "connected");
    await_that("it is known", || known_names(&desk) == ["clone"]);
}

#[test]
fn with_no_window_the_port_is_named_and_naming_it_once_is_enough() {
    let mut desk = Desk::new();
    let _clone = desk.plug_box(Device::CH340, "clone");
    let port = desk.path("clone").display().to_string();
    let game = desk.run(&TEXT_GAME, "");
    assert_eq!((game.code, game.events("box").len()), (Some(0), 0));
    let advice = await_line(&desk.start(&["monitor"]).stderr, UNOPENED);
    assert!(advice.contains(&port) && advice.contains("plug it in again, or name it with --port"));
    assert!(game.stderr.contains(&advice));

    let named = desk.start(&["monitor", "--port", &port]);
    await_that("it is known", || known_names(&desk) == ["clone"]);
    drop(named);
    assert_eq!(desk.start(&TEXT_GAME).wait("box")["port"], port);
}

#[test]
fn a_device_with_no_serial_number_of_its_own_is_known_by_its_socket() {
    let mut desk = Desk::new();
    fs::create_dir(desk.path("data")).unwrap();
    let sample = project("tests/data/formats/boxes-1.json");
    fs::copy(sample, desk.path("data/boxes.json")).unwrap();
    for (socket, device, name, number) in [
        ("left", Device::CH340, "a", None),
        ("left", Device::CH340, "b", Some("0001")),
        ("left", Device::CP210X, "c", None),
        ("right", Device::CH340, "d", None),
        ("right", Device::UNO, "e", Some("85036313430351F0A1C1")),
        ("left", Device::UNO, "f", Some("85036313430351F0A1C2")),
    ] {
        desk.use_socket_of(socket);
        desk.list_with_serial_number(device, name, number);
    }
    assert_eq!(known_names(&desk), ["a", "b", "e"]);
}

#[test]
fn a_socket_in_which_no_box_answers_any_more_is_forgotten() {
    let mut desk = Desk::new();
    let boxes = json!([{ "vendor_id": 0x1a86, "product_id": 0x7523, "socket": "1-printer" }]);
    let file = json!({ "version": 1, "boxes": boxes });
    desk.write("data/boxes.json", &file.to_string());
    let _printer = desk.plug(Device::CH340, "printer");
    assert_eq!(known_names(&desk), ["printer"]);
    let monitor = desk.start(&["monitor"]);
    await_line(&monitor.stderr, "no board answers as a box");
    await_that("it is forgotten", || known_names(&desk).is_empty());
}

#[test]
fn a_port_that_is_new_after_the_machine_has_slept_is_not_opened() {
    let mut desk = Desk::new();
    let clock = SimBox::plugged_at(&desk.path("unlisted"));
    let monitor = desk.start(&["monitor"]);
    await_line(&monitor.stderr, "no board was found");
    monitor.stop_by(Signal::SIGSTOP);
    let printer: Pty = desk.plug(Device::CH340, "printer");
    let mut watcher = AccessWatcher::of(&printer);
    clock.run_for(Duration::from_secs(4));
    monitor.signal(Signal::SIGCONT);
    await_line(&monitor.stderr, UNOPENED);
    assert_eq!(watcher.accessed_ports(), []);
}

fn candidate(name: &str) -> Candidate {
    Candidate {
        port: name.into(),
        fingerprint: Device::CH340.at(name).fingerprint().unwrap(),
        device_name: "USB Serial".into(),
    }
}

/// One look at a machine where only "known" is a known box. Gives the ports that may be opened.
fn look(roster: &mut Roster, names: &[&str], waits_for_box: bool, second: u64) -> Vec<String> {
    let present = names.iter().map(|name| candidate(name)).collect();
    let is_known = |device: &Fingerprint| *device == candidate("known").fingerprint;
    roster.update(
        present,
        is_known,
        waits_for_box,
        Duration::from_secs(second),
    );
    roster.permitted().map(|it| it.port.to_string()).collect()
}

#[test]
fn only_a_port_that_is_plugged_in_while_a_box_is_waited_for_is_opened() {
    let roster = &mut Roster::default();
    assert_eq!(look(roster, &["printer", "known"], true, 0), ["known"]);
    assert_eq!(look(roster, &["printer", "new"], true, 1), ["new"]);
    assert_eq!(look(roster, &["printer", "cutter"], false, 2), [""; 0]);
    assert_eq!(look(roster, &["printer", "cutter"], true, 3), [""; 0]);
}

#[test]
fn a_port_that_comes_back_some_time_after_sleep_is_opened_only_when_it_is_plugged_in_again() {
    let roster = &mut Roster::default();
    look(roster, &["printer", "known"], true, 0);
    roster.note_sleep(Duration::from_secs(100));
    look(roster, &[], true, 100);
    assert_eq!(
        look(roster, &["printer", "known", "new"], true, 105),
        ["known", "new"]
    );
    look(roster, &[], true, 106);
    assert_eq!(look(roster, &["printer"], true, 107), ["printer"]);
}

#[test]
fn a_yes_does_not_pass_to_the_next_device_on_that_port() {
    let roster = &mut Roster::default();
    look(roster, &["port"], true, 0);
    let agreed = [roster.untried()[0].number];
    look(roster, &[], false, 1);
    look(roster, &["port"], false, 2);
    roster.agree_to(&agreed);
    assert_eq!(look(roster, &["port"], true, 3), [""; 0]);
}

pub fn find_ports(sim: &mut Simulation, count: u64) {
    let port = |number| UntriedPort {
        number,
        port: format!("/dev/ttyUSB{number}").into(),
        device_name: "USB Serial".into(),
    };
    sim.input(Input::Untried((0..count).map(port).collect()));
}

#[test]
fn the_first_screen_says_what_was_found_and_enter_still_starts_the_game() {
    let mut sim = Simulation::at_dialog(usual());
    find_ports(&mut sim, 1);
    sim.wait(60_000);
    assert!(
        sim.view()
            .notice
            .unwrap()
            .starts_with("Found a USB device.")
    );

    let mut playing = sim.clone();
    playing.enter(1);
    assert_eq!((playing.count("start"), playing.view().notice), (1, None));
    assert_eq!(playing.seats().untried.agreed(), [0; 0]);

    let mut with_two_boxes = sim.clone();
    with_two_boxes.plug_and_seat("a", 1);
    with_two_boxes.plug("b", 2);
    assert!(!with_two_boxes.labels().contains(&"Try ttyUSB0".into()));

    sim.choose("Try ttyUSB0");
    assert_eq!(sim.seats().untried.agreed(), [0]);
}

#[test]
fn a_kiosks_visitor_can_try_no_port_and_the_staff_are_told_to_plug_it_in_again() {
    let mut sim = Simulation::kiosk(quick());
    find_ports(&mut sim, 1);
    assert!(sim.view().notice.unwrap().contains("plug it in again"));
    sim.enter(1);
    let sim = with_pages(sim, &[Player::South]);
    assert!(!labels(&sim, Player::South).contains(&"Try ttyUSB0".into()));
}
