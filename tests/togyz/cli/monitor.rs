//! What `togyz monitor` does beyond showing presses.

use tempfile::tempdir;
use togyz::internals::{Button, frame};

use crate::support::chip::Chip;
use crate::support::program::{Program, await_line};
use crate::support::project;
use crate::support::pty::Pty;
use crate::support::sim_box::SimBox;

#[test]
fn the_lamp_is_tested_on_connecting_and_at_enter_and_the_version_is_told_after_a_replug() {
    let released = Chip::with_image(&project("tests/data/release-1/uno.hex"));
    for chip in [released, Chip::with_firmware()] {
        let folder = tempdir().unwrap();
        let port = folder.path().join("box");
        let sim_box = SimBox::with_chip(chip, &port);
        let monitor = Program::start(&["monitor", "--port", port.to_str().unwrap()]);
        let version = await_line(&monitor.stdout, "firmware");
        sim_box.await_light_on();
        await_line(&monitor.stdout, "should be on, and buzzer (D8) beep once");
        await_line(&monitor.stdout, "should blink");
        await_line(&monitor.stdout, "should be off");
        sim_box.await_light_off();

        sim_box.press(Button::Enter);
        await_line(&monitor.stdout, "enter (D4) pressed");
        sim_box.await_light_on();

        sim_box.unplug();
        await_line(&monitor.stdout, "lost");
        sim_box.plug(&port);
        let again = await_line(&monitor.stdout, "firmware");
        let number =
            |line: &str| Some(line.split_once("firmware")?.1.split_once(',')?.0.to_owned());
        assert_eq!(number(&again), number(&version));
    }
}

#[test]
fn a_button_is_named_with_the_pin_that_its_box_tells_or_with_none() {
    let folder = tempdir().unwrap();
    let port = Pty::at(&folder.path().join("box"));
    let monitor = Program::start(&["monitor", "--port", port.path()]);
    await_line(&monitor.stdout, "open");
    port.send(b"LEFT\n");
    assert!(await_line(&monitor.stdout, "left").ends_with("  left pressed"));

    port.send(frame("TOGYZ 1 7 0000000A 01 00 0 ---").as_bytes());
    port.send(frame("PINS GP2 GP3 GP4 GP15 GP8").as_bytes());
    await_line(
        &monitor.stdout,
        "lamp (GP15) should be on, and buzzer (GP8)",
    );
}
