//! `togyz flash`, with the real avrdude and bootloader, and with stand-ins for them.

use std::fs::{self, File, Permissions};
use std::os::fd::{FromRawFd, IntoRawFd};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use serialport::{SerialPort, TTYPort};
use tempfile::tempdir;
use togyz::internals::flash::{Board, reach_bootloader};
use togyz::internals::{Button, PortLister};

use super::{Device, PortFolder, play_on, text};
use crate::support::program::{Program, run};
use crate::support::pty::Pty;
use crate::support::sim_box::SimBox;

#[test]
fn flash_goes_through_the_real_bootloader_and_that_chip_then_plays() {
    let folder = PortFolder::new();
    let path = folder.path("uno");
    let uno = SimBox::in_bootloader(&path);
    let flashed = run(&["flash", "--port", text(&path), "--board", "UNO"], b"");
    assert_eq!(flashed.code, Some(0), "{flashed:?}");
    let is_ready = flashed.stdout.contains("ready, with firmware 1");
    assert!(is_ready, "{flashed:?}");

    uno.await_light_off();
    let mut game = play_on(&[&path], &[]);
    uno.await_light_on();
    uno.press(Button::Enter);
    assert_eq!(game.wait("move")["pit"], 5);
}

/// Flashes with no programs but those under `home`. It must fail, and this gives its last message.
fn failed_flash(home: &Path, port: &Pty, options: &[&str]) -> String {
    let mut arguments = vec!["flash", "--port", port.path()];
    arguments.extend(options);
    let mut flash = Program::start_with(&arguments, |command| {
        command.env("HOME", home).env("PATH", home);
    });
    let message = flash.stderr.iter().last().unwrap();
    assert_eq!(flash.exit_code(), Some(1));
    message
}

/// Puts an avrdude where the Arduino IDE keeps its own.
/// It notes its chip, programmer, speed and port in `log`, and fails.
fn install_fake_avrdude(home: &Path, log: &Path) {
    let folder = home.join(".arduino15/packages/arduino/tools/avrdude/6.3.0/bin");
    fs::create_dir_all(&folder).unwrap();
    let script = format!(
        "#!/bin/sh\n\
         echo \"$2 $4 $6 $8\" >> '{}'\n\
         echo 'avrdude: not in sync' >&2\n\
         exit 1\n",
        log.display()
    );
    let program = folder.join("avrdude");
    fs::write(&program, script).unwrap();
    fs::set_permissions(&program, Permissions::from_mode(0o755)).unwrap();
}

#[test]
fn avrdude_is_found_in_an_ide_and_each_board_gets_its_own_settings() {
    let folder = tempdir().unwrap();
    let home = folder.path();
    // A shell would stumble over this name.
    let port = Pty::at(&home.join("a port; $(false)"));
    assert!(failed_flash(home, &port, &[]).contains("apt install avrdude"));

    let log = home.join("log");
    install_fake_avrdude(home, &log);
    assert!(failed_flash(home, &port, &[]).contains("not in sync"));
    assert!(failed_flash(home, &port, &["--board", "micro"]).contains("--board"));

    // The three guesses for an unknown board, and then the Micro.
    let expected = [
        "atmega328p arduino 115200",
        "atmega328p arduino 57600",
        "atmega2560 wiring 115200",
        "atmega32u4 avr109 57600",
    ]
    .map(|settings| format!("{settings} {}\n", port.path()));
    assert_eq!(fs::read_to_string(log).unwrap(), expected.concat());
}

/// The speed that a terminal was last set to.
fn baud_rate(terminal: &File) -> u32 {
    let descriptor = terminal.try_clone().unwrap().into_raw_fd();
    // SAFETY: the descriptor is a fresh duplicate, which nothing else owns.
    let port = unsafe { TTYPort::from_raw_fd(descriptor) };
    port.baud_rate().unwrap()
}

#[test]
fn a_leonardo_is_touched_at_1200_baud_and_followed_to_its_bootloaders_port() {
    let folder = PortFolder::new();
    let sketch = Pty::at(&folder.path("sketch"));
    let bootloader = Pty::at(&folder.path("bootloader"));
    let sketch_info = Device::LEONARDO.at(&sketch.link);
    let bootloader_info = Device::LEONARDO_BOOTLOADER.at(&bootloader.link);
    assert_eq!(Board::guesses(Some(&sketch_info)), [Board::Leonardo]);

    let terminal = sketch.slave.try_clone().unwrap();
    let has_listed = AtomicBool::new(false);
    let lister: PortLister = Arc::new(move || {
        // Asking for the speed locks the port for a moment, so the first look leaves it alone.
        let is_first_look = !has_listed.swap(true, Ordering::Relaxed);
        if !is_first_look && baud_rate(&terminal) == 1200 {
            vec![bootloader_info.clone()]
        } else {
            vec![sketch_info.clone()]
        }
    });
    let reached = reach_bootloader(&sketch.path().into(), Board::Leonardo, &lister).unwrap();
    assert_eq!(&*reached, bootloader.path());
}
