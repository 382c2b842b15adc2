//! Listing ports, and finding the boxes among them.

use std::time::Duration;

use togyz::internals::*;

use super::access_watcher::AccessWatcher;
use super::desk::Desk;
use super::{Device, PortFolder, text};
use crate::support::program::{await_line, run};
use crate::support::pty::Pty;
use crate::support::running_host::RunningHost;
use crate::support::sim_box::SimBox;

/// Moves the cursor off the middle pit and plays there.
fn play_a_move(host: &RunningHost, sim_box: &SimBox, mover: Player) {
    for _ in 0..3 {
        sim_box.press(Button::Right);
    }
    sim_box.press(Button::Enter);
    host.wait(|event| match event {
        Event::Game(GameEvent::Move { player, pit, .. }) => *player == mover && pit.number() != 5,
        _ => false,
    });
}

#[test]
fn boxes_are_found_and_seated_and_other_devices_are_left_alone() {
    let folder = PortFolder::new();
    let uno = SimBox::plugged_at(&folder.path("uno"));
    let clone = SimBox::plugged_at(&folder.path("clone"));
    let printer = Pty::at(&folder.path("printer"));
    let modem = Pty::at(&folder.path("modem"));
    let ignored = Pty::at(&folder.path("ignored"));
    let latecomer = Pty::at(&folder.path("latecomer"));

    let mut watcher = AccessWatcher::new();
    let printer_watch = watcher.watch(&printer);
    for port in [&modem, &ignored, &latecomer] {
        watcher.watch(port);
    }
    printer.send(b"start\necho: Marlin\nENTER\nok\n");

    let listed = vec![
        Device::CH340.at(&printer.link),
        Device::MODEM.at(&modem.link),
        Device::MEGA.at(&ignored.link),
        Device::UNO.at(folder.path("uno")),
        Device::CH340.at(folder.path("clone")),
    ];
    let host = RunningHost::start(listed, vec![ignored.path().into()]);

    // The two boxes answer in either order.
    let is_box_event = |event: &Event| matches!(event, Event::Box(BoxEvent::Box { .. }));
    let found = [host.wait(is_box_event), host.wait(is_box_event)];
    for name in ["uno", "clone"] {
        let connected = Event::Box(BoxEvent::Box {
            port: text(&folder.path(name)).into(),
            state: Plugging::Connected,
        });
        assert!(found.contains(&connected), "{found:?}");
    }

    // The printer is where a box was before, so it is tried.
    watcher.await_opening_and_closing();

    assert_eq!(host.seat(&clone), Player::South);
    assert_eq!(host.seat(&uno), Player::North);
    // The light shows that the host knows that both seats are taken.
    clone.press(Button::Enter);
    uno.await_light_on();

    // From then on no port is tried, however likely.
    let late_uno = Device::UNO.at(&latecomer.link);
    host.ports.lock().unwrap().push(late_uno);
    play_a_move(&host, &uno, Player::North);
    play_a_move(&host, &clone, Player::South);

    assert_eq!(watcher.accessed_ports(), [printer_watch, printer_watch]);
    assert!(printer.receive(Duration::ZERO).is_empty());
}

#[test]
fn ports_are_listed_once_with_likely_boxes_first() {
    let bluetooth = Device::APPLE.at("/dev/cu.Bluetooth");
    let clone = Device::CH340.at("/dev/cu.usbserial-10");
    let as_macos_lists_them = vec![
        bluetooth.clone(),
        Device::CH340.at("/dev/tty.usbserial-10"),
        Device::CH340.at("/dev/cu.wchusbserial10"),
        clone.clone(),
    ];
    let listed = dedup_and_sort(as_macos_lists_them);
    assert_eq!(paths_of(&listed), [clone.path, bluetooth.path]);
}

fn paths_of(ports: &[PortInfo]) -> Vec<&str> {
    ports.iter().map(|port| port.path.as_str()).collect()
}

#[test]
fn of_two_macos_drivers_for_one_bridge_only_one_is_listed() {
    let ch9102 = Device::new(0x1a86, 0x55d4);
    let kept = [
        Device::CP210X.at("/dev/cu.usbserial-0001"),
        ch9102.at("/dev/cu.wchusbserial5425"),
    ];
    let mut listed = kept.to_vec();
    listed.push(Device::CP210X.at("/dev/cu.SLAB_USBtoUART"));
    listed.push(ch9102.at("/dev/cu.usbmodem5425"));
    let listed = dedup_and_sort(listed);
    assert_eq!(paths_of(&listed), paths_of(&kept));
    // --ignore-port must protect it under the name that is left out too.
    assert!(listed[0].is_called("/dev/tty.SLAB_USBtoUART"));
    assert!(!listed[1].is_called("/dev/tty.SLAB_USBtoUART"));
}

#[test]
fn a_port_is_known_under_each_of_its_spellings() {
    for (one, other) in [
        (r"\\.\COM10", "com10"),
        ("/dev/tty.usbmodem101", "/dev/cu.usbmodem101"),
        ("/dev/tty.wchusbserial10", "/dev/cu.usbserial-10"),
    ] {
        assert!(is_same_port(one, other), "{one}");
        assert!(is_same_port(other, one), "{one}");
    }
    assert!(!is_same_port(r"\\.\COM10", "COM1"));
}

#[test]
fn a_port_named_twice_under_two_spellings_is_wrong_usage() {
    let folder = PortFolder::new();
    let port = Pty::at(&folder.path("port"));
    let prefixed = format!(r"\\.\{}", port.path());
    let device = port.link.canonicalize().unwrap();
    for other in [&prefixed, text(&device), &text(&device).to_uppercase()] {
        let refused = run(&["monitor", "--port", port.path(), "--port", other], b"");
        assert_eq!(refused.code, Some(2), "{refused:?}");
        assert!(refused.stderr.contains("named twice"), "{refused:?}");
    }
}

#[test]
fn an_esp32_is_found_by_its_own_usb_port() {
    let mut desk = Desk::new();
    let monitor = desk.start(&["monitor"]);
    await_line(&monitor.stderr, "no board was found");
    let _esp32 = desk.plug_box(Device::ESP32, "esp32");
    await_line(&monitor.stdout, "esp32  firmware");
}

#[test]
fn a_devices_own_strings_are_harmless_in_a_terminal() {
    let usb = Usb {
        product: Some("Uno\u{1b}[2J\n".into()),
        ..Usb::default()
    };
    let port = PortInfo::new("COM3".into(), Some(usb));
    assert!(!port.describe().contains(char::is_control));
}

#[test]
fn the_list_of_ports_comes_as_a_json_array() {
    let listed = run(&["ports", "--json"], b"");
    assert_eq!(listed.code, Some(0));
    for port in listed.json()[0].as_array().unwrap() {
        assert!(port["likely_box"].is_boolean(), "{port}");
    }
}
