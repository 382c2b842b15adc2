//! The real binary and the real discovery code on pseudo-terminals.

use std::io::Write;
use std::os::fd::{FromRawFd, IntoRawFd};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use nix::poll::PollFlags;
use nix::sys::inotify::{AddWatchFlags, InitFlags, Inotify};
use nix::sys::signal::Signal;
use serde_json::json;
use serialport::SerialPort;
use tempfile::tempdir;
use togyz::internals::*;

use crate::support::PATIENCE;
use crate::support::chip::Chip;
use crate::support::hot_plug::Table;
use crate::support::program::{Program, await_line, run};
use crate::support::pty::{Pty, ready, usb_port};
use crate::support::sim_box::SimBox;

fn play_on(ports: &[&Path], more: &[&str]) -> Program {
    let ports = ports
        .iter()
        .flat_map(|port| ["--port", port.to_str().unwrap()]);
    Program::start(
        &[
            &["--no-window", "--events", "-"],
            more,
            &ports.collect::<Vec<_>>(),
        ]
        .concat(),
    )
}

#[test]
fn two_simulated_unos_play_a_whole_game_by_their_buttons_alone() {
    let folder = tempdir().unwrap();
    let paths = ["south", "north"].map(|name| folder.path().join(name));
    let boxes = paths.each_ref().map(|path| SimBox::plugged_at(path));
    let mut game = play_on(&[&paths[0], &paths[1]], &["--seed", "4"]);
    game.child.stdin = None;
    let mut script = String::new();
    while let Some(player) = game.wait_any(&["turn", "offer", "end"])["player"].as_str() {
        let own = &boxes[usize::from(player == "north")];
        own.await_light_on();
        let step = [None, Some(Button::Left), Some(Button::Right), None, None][game.seen.len() % 5];
        for button in step.into_iter().chain([Button::Enter]) {
            own.press(button);
            script += &format!("{button:?}\n");
        }
    }
    assert!(game.count("die") > 10 && game.count("card") > 4 && game.count("pause") == 0);
    assert_eq!(game.exit_code(), Some(0));
    // The same presses from a pipe give the same game, so none was lost, doubled or invented.
    let story = |events: Vec<serde_json::Value>| {
        let told = events
            .into_iter()
            .filter(|event| event["event"] != "box" && event["event"] != "seat");
        told.map(|mut event| (event["ms"].take(), event).1)
            .collect::<Vec<_>>()
    };
    assert_eq!(
        story(game.seen.clone()),
        story(
            run(
                &["--no-window", "--keyboard", "--events", "-", "--seed", "4"],
                script.as_bytes()
            )
            .json()
        )
    );
}

#[test]
fn boxes_are_found_and_seated_and_other_devices_are_left_alone() {
    let folder = tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    let [printer, modem, ignored, late] =
        ["printer", "modem", "ignored", "late"].map(|name| Pty::at(&path(name)));
    let (uno, clone) = (
        SimBox::plugged_at(&path("uno")),
        SimBox::plugged_at(&path("clone")),
    );
    let watch = Inotify::init(InitFlags::IN_CLOEXEC | InitFlags::IN_NONBLOCK).unwrap();
    let flags = AddWatchFlags::IN_OPEN | AddWatchFlags::IN_CLOSE_WRITE;
    let [printer_watch, ..] =
        [&printer, &modem, &ignored, &late].map(|pty| watch.add_watch(&pty.link, flags).unwrap());
    printer.send(b"start\necho: Marlin\nENTER\nok\n");
    let listed = [
        ("printer", 0x1a86, 0x7523),
        ("modem", 0x12d1, 0x1001),
        ("ignored", 0x2341, 0x0042),
        ("uno", 0x2341, 0x0043),
        ("clone", 0x1a86, 0x7523),
    ];
    let table = Table::start(
        listed
            .map(|(name, vendor, product)| usb_port(&path(name), vendor, product))
            .into(),
        vec![ignored.path().into()],
    );
    let mut found = [(); 2].map(|()| table.wait(|event| matches!(event, Event::Box { .. })));
    found.sort_by_key(|event| format!("{event:?}"));
    assert_eq!(
        found,
        ["clone", "uno"].map(|name| Event::Box {
            port: path(name).to_str().unwrap().into(),
            state: Contact::Connected
        })
    );
    let mut touches = Vec::new();
    while touches.len() < 2 {
        assert!(
            ready(&watch, PollFlags::POLLIN, PATIENCE),
            "the printer was never let go"
        );
        touches.extend(watch.read_events().unwrap());
    }
    assert_eq!(
        [&clone, &uno].map(|simulated| table.seat(simulated)),
        Player::BOTH
    );
    // The light shows that the host knows that both seats are taken.
    clone.press(Button::Enter);
    uno.await_light_on();
    table
        .ports
        .lock()
        .unwrap()
        .push(usb_port(&late.link, 0x2341, 0x0043));
    for (mover, player) in [(&uno, Player::North), (&clone, Player::South)] {
        (0..3).for_each(|_| mover.press(Button::Right));
        mover.press(Button::Enter);
        table.wait(
            |event| matches!(event, Event::Move { player: moved, pit, .. } if *moved == player && pit.number() != 5),
        );
    }
    touches.extend(watch.read_events().unwrap_or_default());
    assert!(
        touches.len() == 2 && touches.iter().all(|touch| touch.wd == printer_watch),
        "{touches:?}"
    );
    assert!(printer.receive(Duration::ZERO).is_empty());
}

#[test]
fn a_beginners_sketch_plays_on_a_named_port() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("plain");
    let simulated = SimBox::with_chip(Chip::with_plain_sketch(), &path);
    let mut game = play_on(&[&path], &[]);
    game.wait("seat");
    simulated.hold(Button::Right);
    game.wait("cursor");
    simulated.hold(Button::Enter);
    assert_eq!(game.wait("move")["pit"], 6);
}

#[test]
fn a_named_port_that_goes_pauses_the_game_and_is_reopened() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("port");
    let port = Pty::at(&path);
    let mut game = play_on(&[&path], &[]);
    game.child.stdin = None;
    assert_eq!(game.wait("box")["state"], "connected");
    drop(port);
    assert_eq!(
        (&game.wait("box")["state"], &game.wait("pause")["paused"]),
        (&json!("lost"), &json!(true))
    );
    let port = Pty::at(&path);
    assert_eq!(
        (&game.wait("box")["state"], &game.wait("pause")["paused"]),
        (&json!("connected"), &json!(false))
    );
    port.send(b"r\r\nENTER\r\n");
    assert_eq!(game.wait("move")["pit"], 6);
}

#[test]
fn a_box_that_hangs_is_missed_and_comes_back() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("box");
    let simulated = SimBox::plugged_at(&path);
    let mut game = play_on(&[&path], &[]);
    simulated.await_light_on();
    simulated.freeze();
    assert_eq!(game.wait("pause")["paused"], true);
    simulated.restart();
    assert_eq!(game.wait("pause")["paused"], false);
    simulated.press_together(vec![Button::Left, Button::Right]);
    assert_eq!(game.wait("pause")["paused"], true);
    let cursors: Vec<_> = game
        .seen
        .iter()
        .filter(|event| event["event"] == "cursor")
        .map(|event| &event["pit"])
        .collect();
    assert_eq!(cursors, [4, 5]);
}

#[test]
fn after_the_computers_sleep_old_presses_are_gone_and_the_box_plays_on() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("box");
    let simulated = SimBox::plugged_at(&path);
    let mut game = play_on(&[&path], &[]);
    simulated.await_light_on();
    game.signal(Signal::SIGSTOP);
    simulated.press(Button::Enter);
    // The box puts out its light when it has missed the host for two seconds.
    simulated.await_light_off();
    game.signal(Signal::SIGCONT);
    simulated.await_light_on();
    simulated.press(Button::Right);
    assert_eq!(game.wait_any(&["cursor", "move"])["event"], "cursor");
}

#[test]
fn a_box_that_floods_and_never_reads_holds_up_neither_the_other_nor_quitting() {
    let folder = tempdir().unwrap();
    let [south, north] =
        ["south", "north"].map(|name| Arc::new(Pty::at(&folder.path().join(name))));
    let mut game = play_on(&[&south.link, &north.link], &[]);
    let (flooding, (enough, filled)) = (Arc::downgrade(&north), std::sync::mpsc::channel());
    std::thread::spawn(move || {
        // Each heartbeat earns an answer, and the answers soon fill the port.
        let (flood, mut sent) = (frame("TOGYZ 1 1 0000000A 01 00 0 ---").repeat(50), 0);
        while let Some(port) = flooding.upgrade() {
            ready(&port.master, PollFlags::POLLOUT, Duration::from_millis(50));
            sent += (&port.master).write(flood.as_bytes()).unwrap_or(0);
            let _ = (sent > 120_000).then(|| enough.send(()));
        }
    });
    filled.recv_timeout(PATIENCE).unwrap();
    for pit in [6, 7, 8] {
        south.send(b"RIGHT\n");
        assert_eq!(game.wait("cursor")["pit"], pit);
    }
    drop(south);
    game.wait("pause");
    ["left", "enter", "left", "enter"]
        .into_iter()
        .for_each(|word| game.type_line(word));
    assert_eq!(game.exit_code(), Some(0));
}

#[test]
fn a_port_that_is_missing_busy_or_no_port_is_named_with_its_cure() {
    let folder = tempdir().unwrap();
    let (busy, file) = (
        Pty::at(&folder.path().join("busy")),
        folder.path().join("file"),
    );
    busy.slave.lock().unwrap();
    std::fs::write(&file, "").unwrap();
    for (port, cure) in [
        (folder.path().join("none"), "togyz ports"),
        (busy.link.clone(), "is busy"),
        (file, "togyz ports"),
    ] {
        for command in [&["--no-window"][..], &["monitor"], &["flash"]] {
            let failed = run(
                &[command, &["--port", port.to_str().unwrap()]].concat(),
                b"",
            );
            assert!(
                failed.code == Some(1)
                    && failed.stderr.contains(cure)
                    && failed.stderr.lines().count() == 1,
                "{failed:?}"
            );
        }
    }
}

#[test]
fn no_permission_modem_manager_and_brltty_are_named_with_their_cures() {
    let root = tempdir().unwrap();
    let write = |path: &str, text: &str| {
        let path = root.path().join(path);
        std::fs::create_dir_all(path.parent().unwrap())
            .and_then(|()| std::fs::write(path, text))
            .unwrap();
    };
    let system = System {
        root: root.path().into(),
    };
    let cure = |kind| {
        PortError::from_open_error(&"port".into(), &serialport::Error::new(kind, ""), &system)
            .to_string()
    };
    assert!(
        cure(serialport::ErrorKind::Io(
            std::io::ErrorKind::PermissionDenied
        ))
        .contains("dialout")
    );
    assert!(cure(serialport::ErrorKind::NoDevice).contains("serial monitor"));
    write("proc/7/comm", "ModemManager\n");
    assert!(cure(serialport::ErrorKind::NoDevice).contains("udev rule"));
    write("sys/bus/usb/devices/1-1/idVendor", "1a86\n");
    write("sys/bus/usb/devices/1-1/idProduct", "7523\n");
    assert_eq!(PortError::hidden_board(&system), None);
    write("proc/8/comm", "brltty\n");
    assert!(
        PortError::hidden_board(&system)
            .unwrap()
            .to_string()
            .contains("apt remove brltty")
    );
    write("sys/bus/usb/devices/1-1/1-1:1.0/ttyUSB0/uevent", "");
    assert_eq!(PortError::hidden_board(&system), None);
}

#[test]
fn ports_are_listed_once_with_likely_boxes_first_and_their_strings_are_harmless() {
    let names = [
        "/dev/cu.Bluetooth",
        "/dev/tty.usbserial-10",
        "/dev/cu.wchusbserial10",
        "/dev/cu.usbserial-10",
    ];
    let port = |name: &str| {
        usb_port(
            Path::new(name),
            if name.contains("usb") { 0x1a86 } else { 0x05ac },
            0x7523,
        )
    };
    assert_eq!(
        dedup_and_sort(names.map(port).into()),
        [names[3], names[0]].map(port)
    );
    let sly = PortInfo {
        path: "COM3".into(),
        usb: Some(Usb {
            product: Some("Uno\u{1b}[2J\n".into()),
            ..Usb::default()
        }),
    };
    assert!(!sly.describe().contains(char::is_control));
    let listed = run(&["ports", "--json"], b"");
    assert!(
        listed.code == Some(0)
            && listed.json()[0]
                .as_array()
                .unwrap()
                .iter()
                .all(|port| port["likely_box"].is_boolean())
    );
}

#[test]
fn the_monitor_shows_presses_a_stuck_button_the_version_and_the_counts() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("box");
    let simulated = SimBox::plugged_at(&path);
    let monitor = Program::start(&["monitor", "--port", path.to_str().unwrap()]);
    await_line(&monitor.stdout, "firmware 1, 0 bad lines, 0 missing lines");
    simulated.press(Button::Right);
    await_line(&monitor.stdout, "right (D3) pressed");
    await_line(&monitor.stdout, "right (D3) released");
    simulated.hold(Button::Enter);
    await_line(&monitor.stdout, "enter (D4) is stuck");
    simulated.unplug();
    await_line(&monitor.stdout, "lost");
}

#[test]
fn flash_goes_through_the_real_bootloader_and_that_chip_then_plays() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("uno");
    let simulated = SimBox::in_bootloader(&path);
    let flashed = run(
        &["flash", "--port", path.to_str().unwrap(), "--board", "UNO"],
        b"",
    );
    assert!(
        flashed.code == Some(0) && flashed.stdout.contains("ready, with firmware 1"),
        "{flashed:?}"
    );
    simulated.await_light_off();
    let mut game = play_on(&[&path], &[]);
    simulated.await_light_on();
    simulated.press(Button::Enter);
    assert_eq!(game.wait("move")["pit"], 5);
}

#[test]
fn avrdude_is_found_in_an_ide_and_each_board_gets_its_own_recipe() {
    let home = tempdir().unwrap();
    let port = Pty::at(&home.path().join("a port; $(false)"));
    let flash = |board: &[&str]| {
        let mut flash = Program::start_with(
            &[&["flash", "--port", port.path()], board].concat(),
            |command| {
                command.env("HOME", home.path()).env("PATH", home.path());
            },
        );
        let complaint = flash.stderr.iter().last().unwrap();
        assert_eq!(flash.exit_code(), Some(1));
        complaint
    };
    assert!(flash(&[]).contains("apt install avrdude"));
    let (bin, log) = (
        home.path()
            .join(".arduino15/packages/arduino/tools/avrdude/6.3.0/bin"),
        home.path().join("log"),
    );
    std::fs::create_dir_all(&bin).unwrap();
    let script = format!(
        "#!/bin/sh\necho \"$2 $4 $6 $8\" >> '{}'\necho 'avrdude: not in sync' >&2\nexit 1\n",
        log.display()
    );
    std::fs::write(bin.join("avrdude"), script).unwrap();
    std::fs::set_permissions(bin.join("avrdude"), std::fs::Permissions::from_mode(0o755)).unwrap();
    assert!(flash(&[]).contains("not in sync") && flash(&["--board", "micro"]).contains("--board"));
    let recipes = [
        "atmega328p arduino 115200",
        "atmega328p arduino 57600",
        "atmega2560 wiring 115200",
        "atmega32u4 avr109 57600",
    ];
    assert_eq!(
        std::fs::read_to_string(log).unwrap(),
        recipes
            .map(|recipe| format!("{recipe} {}\n", port.path()))
            .concat()
    );
}

#[test]
fn a_leonardo_is_touched_at_1200_baud_and_followed_to_its_bootloaders_port() {
    let folder = tempdir().unwrap();
    let [sketch, bootloader] =
        ["sketch", "bootloader"].map(|name| Pty::at(&folder.path().join(name)));
    let (terminal, ports) = (
        sketch.slave.try_clone().unwrap(),
        [
            usb_port(&sketch.link, 0x2341, 0x8036),
            usb_port(&bootloader.link, 0x2341, 0x0036),
        ],
    );
    assert_eq!(
        flash::Board::guesses(Some(&ports[0])),
        [flash::Board::Leonardo]
    );
    let looked = std::sync::atomic::AtomicBool::new(false);
    let lister: PortLister = Arc::new(move || {
        // SAFETY: the descriptor is a fresh duplicate, which nothing else owns.
        let speed = || {
            unsafe { serialport::TTYPort::from_raw_fd(terminal.try_clone().unwrap().into_raw_fd()) }
                .baud_rate()
        };
        let was_touched =
            looked.swap(true, std::sync::atomic::Ordering::Relaxed) && speed().unwrap() == 1200;
        vec![ports[usize::from(was_touched)].clone()]
    });
    assert_eq!(
        &*flash::reach_bootloader(&sketch.path().into(), flash::Board::Leonardo, &lister).unwrap(),
        bootloader.path()
    );
}
