//! `togyz flash` for the boards that need their own core: with a stand-in for arduino-cli, and with none.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use super::desk::Desk;
use super::{Device, text};
use crate::support::program::await_line;
use crate::support::project;
use crate::support::sim_box::SimBox;

const ALL_CORES: [&str; 6] = [
    "arduino:megaavr",
    "arduino:renesas_uno",
    "arduino:mbed_rp2040",
    "arduino:esp32",
    "rp2040:rp2040",
    "esp32:esp32",
];

/// It has these cores. Its upload runs the script, if the same board was built for before.
fn install_cli_at(desk: &Desk, place: &str, cores: &[&str], upload: &str) {
    let rows: Vec<_> = cores
        .iter()
        .map(|core| format!("{core} 1.0.0 1.0.0 Boards\n"))
        .collect();
    desk.write(
        "cores",
        &format!("ID Installed Latest Name\n{}", rows.concat()),
    );
    desk.write("arduino15/packages/builtin", "");
    let script = format!(
        r#"[ "$1" = --config-file ] && shift 2
        case $1 in
            config) echo "\"$DESK/arduino15\"" ;;
            core) cat "$DESK/cores" ;;
            compile) [ -s "$6" ] && [ -s "${{6%/*}}/board.h" ] && mkdir "$5" && echo "$3" > "$5/board" ;;
            upload) [ "$4" = --port ] && built=$7 || built=$5
                    [ "$(cat "$built/board")" = "$3" ] || exit 9
                    {upload} ;;
        esac"#
    );
    desk.install(place, &script);
}

fn install_cli(desk: &Desk, cores: &[&str], upload: &str) {
    install_cli_at(desk, "bin/arduino-cli", cores, upload);
}

/// The board and the port of each upload.
fn uploads(desk: &Desk) -> Vec<String> {
    let mut calls = desk.calls();
    calls.retain(|call| call[0] == "upload");
    let summary = |call: &Vec<String>| match call[3].as_str() {
        "--port" => format!("{} on {}", call[2], call[4]),
        _ => call[2].clone(),
    };
    calls.iter().map(summary).collect()
}

fn assert_is_the_sketch(main_file: &Path) {
    let original = |name| fs::read(project("arduino/button_box").join(name)).unwrap();
    assert!(fs::read(main_file).unwrap() == original("button_box.ino"));
    assert!(fs::read(main_file.with_file_name("board.h")).unwrap() == original("board.h"));
}

#[test]
fn each_board_is_known_by_its_usb_identity_and_built_with_its_own_core() {
    for (vendor, product, name, fqbn) in [
        (0x2341, 0x0058, "Nano Every", "arduino:megaavr:nona4809"),
        (
            0x2341,
            0x0069,
            "Uno R4 Minima",
            "arduino:renesas_uno:minima",
        ),
        (
            0x2341,
            0x0369,
            "Uno R4 Minima",
            "arduino:renesas_uno:minima",
        ),
        (
            0x2341,
            0x1002,
            "Uno R4 WiFi",
            "arduino:renesas_uno:unor4wifi",
        ),
        (
            0x2341,
            0x006d,
            "Uno R4 WiFi",
            "arduino:renesas_uno:unor4wifi",
        ),
        (0x2341, 0x0074, "Nano R4", "arduino:renesas_uno:nanor4"),
        (0x2341, 0x0374, "Nano R4", "arduino:renesas_uno:nanor4"),
        (0x2341, 0x0070, "Nano ESP32", "arduino:esp32:nano_nora"),
        (0x2e8a, 0x000a, "Pico,", "rp2040:rp2040:rpipico"),
        (0x2e8a, 0x00c0, "Pico,", "rp2040:rp2040:rpipico"),
        (0x2e8a, 0xf00a, "Pico W", "rp2040:rp2040:rpipicow"),
        (0x2e8a, 0x000f, "Pico 2,", "rp2040:rp2040:rpipico2"),
        (0x2e8a, 0xf00f, "Pico 2 W", "rp2040:rp2040:rpipico2w"),
        (
            0x303a,
            0x0002,
            "ESP32-S2",
            "esp32:esp32:esp32s2:CDCOnBoot=cdc",
        ),
        (
            0x303a,
            0x1001,
            "ESP32,",
            "esp32:esp32:esp32s3:CDCOnBoot=cdc",
        ),
    ] {
        let mut desk = Desk::new();
        desk.install("bin/avrdude", "");
        let port = desk.plug(Device::new(vendor, product), "board");

        // With no arduino-cli there is nothing to ask.
        let message = desk.fail(&["flash"]);
        let sketch = desk.path("home/Arduino/button_box/button_box.ino");
        for words in [name, "1. In Tools", text(&sketch), "press Upload"] {
            assert!(message.contains(words), "{words} in {message}");
        }
        assert_eq!(message.contains("USB CDC On Boot"), vendor == 0x303a);
        assert_is_the_sketch(&sketch);
        assert!(desk.calls().is_empty());

        install_cli(&desk, &ALL_CORES, "echo 'Error: its own words' >&2; exit 1");
        let message = desk.fail(&["flash", "--port", port.path()]);
        assert!(message.contains("Error: its own words"), "{message}");
        assert_eq!(uploads(&desk), [format!("{fqbn} on {}", port.path())]);
        assert!(port.receive(Duration::ZERO).is_empty());
    }
}

#[test]
fn the_ides_own_arduino_cli_is_found_and_given_the_ides_settings() {
    for ide in [
        "Applications/Arduino IDE.app/Contents/Resources",
        "home/AppData/Local/Programs/Arduino IDE/resources",
        "home/arduino-ide_2.3.6_Linux_64bit/resources",
    ] {
        let mut desk = Desk::new();
        let _r4 = desk.plug_box(Device::R4_MINIMA, "r4");
        let place = format!("{ide}/app/lib/backend/resources/arduino-cli");
        install_cli_at(&desk, &place, &ALL_CORES, "");
        desk.write("home/.arduinoIDE/arduino-cli.yaml", "");

        let flashed = desk.run(&["flash"], "y\n");
        assert!(flashed.stdout.contains("is ready"), "{flashed:?}");
        for call in desk.calls() {
            assert!(call[1].ends_with("arduino-cli.yaml"));
        }
    }
}

#[test]
fn a_missing_core_is_not_downloaded_and_its_command_is_named() {
    let mut desk = Desk::new();
    let port = desk.plug(Device::PICO, "pico");
    let commands_run = || {
        let message = desk.fail(&["flash", "--port", port.path()]);
        let command = "arduino-cli core install rp2040:rp2040 --additional-urls https://";
        assert!(message.contains(command), "{message}");
        let calls = desk.calls();
        fs::remove_file(desk.path("calls")).unwrap();
        Vec::from_iter(calls.iter().map(|call| call[..2].join(" ")))
    };
    install_cli(&desk, &["arduino:avr"], "");
    assert_eq!(commands_run(), ["config get", "core list"]);

    // One that has never run would download its indexes to list its cores.
    fs::remove_dir_all(desk.path("arduino15")).unwrap();
    assert_eq!(commands_run(), ["config get"]);
}

#[test]
fn on_a_raspberry_pi_the_advice_needs_no_ide() {
    let mut desk = Desk::new();
    desk.write("proc/sys/kernel/arch", "aarch64\n");
    let r4 = desk.plug(Device::R4_MINIMA, "r4");
    let zero = desk.plug(Device::new(0x2341, 0x804d), "zero");
    let slow = desk.plug(Device::new(0x1b4f, 0x9204), "slow");
    let uno = desk.plug(Device::new(0x2341, 0x0043), "uno");
    let assert_advice = |port: &str, words: &str| {
        let message = desk.fail(&["flash", "--port", port]);
        assert!(message.contains(words), "{message}");
        assert!(!message.contains(" IDE"), "{message}");
    };
    assert_advice(r4.path(), "1. Download arduino-cli");
    assert_advice(r4.path(), ".local/bin/arduino-cli core install arduino:ren");
    assert_advice(zero.path(), "compile --upload --fqbn FQBN --port ");
    assert_advice(slow.path(), "upload that with arduino-cli");
    assert_advice(uno.path(), "sudo apt install avrdude");

    install_cli_at(&desk, "home/.local/bin/arduino-cli", &[], "");
    assert_advice(r4.path(), "1. Install the board's core");
}

#[test]
fn the_named_command_can_be_pasted_into_a_shell_whatever_its_paths_hold() {
    let mut desk = Desk::new();
    let port = desk.plug(Device::R4_MINIMA, "r4");
    let place = "home/Arduino's IDE ($1)/resources/app/lib/backend/resources/arduino-cli";
    install_cli_at(&desk, place, &[], "");
    let message = desk.fail(&["flash", "--port", port.path()]);
    let command = message.lines().find(|line| line.contains("core install"));

    let mut shell = Command::new("/bin/sh");
    desk.confine(shell.args(["-c", command.unwrap()]));
    assert!(shell.output().unwrap().status.success(), "{message}");
    assert_eq!(
        desk.calls().pop().unwrap(),
        ["core", "install", "arduino:renesas_uno"]
    );
}

#[test]
fn a_board_in_its_bootloader_is_flashed_and_followed_to_the_port_that_it_then_has() {
    for (bootloader, core, expected) in [
        (
            Device::PICO_BOOTLOADER,
            "rp2040:rp2040",
            "rp2040:rp2040:rpipico on UF2_Board",
        ),
        (
            Device::PICO_BOOTLOADER,
            "arduino:mbed_rp2040",
            "arduino:mbed_rp2040:pico",
        ),
        (
            Device::R4_MINIMA_BOOTLOADER,
            "arduino:renesas_uno",
            "arduino:renesas_uno:minima",
        ),
    ] {
        let mut desk = Desk::new();
        install_cli(&desk, &[core], "");
        let _board = SimBox::plugged_at(&desk.path("board"));
        desk.plug_portless(bootloader, "bootloader");
        assert!(desk.fail(&["flash"]).contains("nothing was written"));

        let mut flash = desk.start(&["flash"]);
        flash.type_line("y");
        await_line(&flash.stderr, "waiting for the box");
        desk.unplug("bootloader");
        desk.list(Device::PICO, "board");
        await_line(&flash.stdout, "board\" is ready");
        assert_eq!(uploads(&desk), [expected]);
    }
}

#[test]
fn nothing_is_uploaded_while_the_tool_might_pick_another_board() {
    for (asked, rival) in [
        (Device::R4_MINIMA, Device::R4_MINIMA_BOOTLOADER),
        (Device::PICO, Device::PICO_BOOTLOADER),
    ] {
        let mut desk = Desk::new();
        install_cli(&desk, &ALL_CORES, "");
        let port = desk.plug(asked, "asked");
        desk.plug_portless(rival, "rival");
        let message = desk.fail(&["flash", "--port", port.path()]);
        assert!(message.contains("unplug that one"), "{message}");
        assert!(uploads(&desk).is_empty());
    }
}

#[test]
fn a_device_that_takes_the_boards_place_after_the_question_is_not_written_to() {
    let mut desk = Desk::new();
    install_cli(&desk, &ALL_CORES, "");
    let _asked = desk.plug(Device::ESP32, "asked");
    let mut flash = desk.start(&["flash", "--verbose"]);
    await_line(&flash.stderr, "found arduino-cli");

    // It has the same name and identity, but is in another socket.
    desk.write("sys/bus/usb/devices/asked/devpath", "another\n");
    flash.type_line("y");
    await_line(&flash.stderr, "has gone");
    assert!(uploads(&desk).is_empty());
}

#[test]
fn an_esp32_behind_a_bridge_is_told_by_its_greeting() {
    for (greeting, fqbn) in [
        (
            "ets Jul 29 2019 12:21:46\r\n\r\nrst:0x1 (POWERON_RESET),boot:0x13 (SPI_FAST_FLASH_BOOT)\r\n",
            "esp32:esp32:esp32",
        ),
        ("ESP-ROM:esp32c3-api1-20210207\r\n", "esp32:esp32:esp32c3"),
    ] {
        let mut desk = Desk::new();
        install_cli(&desk, &ALL_CORES, "exit 1");
        let port = desk.plug(Device::CP210X, "esp32");
        port.send(greeting.as_bytes());
        desk.fail(&["flash", "--port", port.path()]);
        assert_eq!(uploads(&desk), [format!("{fqbn} on {}", port.path())]);
        assert!(port.receive(Duration::ZERO).is_empty());
    }
}

#[test]
fn an_esp32_that_names_another_chip_gets_that_chips_firmware() {
    let mut desk = Desk::new();
    let esptool = "case $3 in *esp32c6*) ;; *) \
        echo 'A fatal error occurred: This chip is ESP32-C6, not ESP32-S3. Wrong --chip argument?'; exit 1 ;; esac";
    install_cli(&desk, &ALL_CORES, esptool);
    let _esp32 = desk.plug_box(Device::ESP32, "esp32");
    let flashed = desk.run(&["flash"], "y\n");
    assert_eq!(flashed.code, Some(0), "{flashed:?}");
    assert!(uploads(&desk)[1].starts_with("esp32:esp32:esp32c6:CDCOnBoot=cdc"));
}

#[test]
fn an_unknown_or_misnamed_board_is_refused_and_no_tool_is_run() {
    let mut desk = Desk::new();
    desk.install("bin/avrdude", "");
    install_cli(&desk, &ALL_CORES, "");
    let zero = desk.plug(Device::new(0x2341, 0x804d), "zero");
    let r4 = desk.plug(Device::R4_MINIMA, "r4");

    let message = desk.fail(&["flash", "--port", zero.path()]);
    for words in ["2341:804d", "--board", "button_box.ino"] {
        assert!(message.contains(words), "{message}");
    }
    let message = desk.fail(&["flash", "--port", r4.path(), "--board", "uno"]);
    assert!(message.contains("is the Uno R4 Minima"), "{message}");
    assert!(desk.calls().is_empty());
}

#[test]
fn a_board_that_could_get_the_wrong_firmware_is_refused_with_the_way_on() {
    let mut desk = Desk::new();
    install_cli(&desk, &ALL_CORES, "");
    let micropython = desk.plug(Device::new(0x2e8a, 0x0005), "pico");
    let message = desk.fail(&["flash", "--port", micropython.path()]);
    assert!(message.contains("pico-2"), "{message}");

    let nano = desk.plug(Device::ESP32, "nano");
    let message = desk.fail(&["flash", "--port", nano.path(), "--board", "nano-esp32"]);
    assert!(message.contains("B1"), "{message}");

    let h2 = desk.plug(Device::CP210X, "h2");
    h2.send(b"ESP-ROM:esp32h2-20221101\r\n");
    let message = desk.fail(&["flash", "--port", h2.path()]);
    for words in ["esp32h2", "button_box.ino"] {
        assert!(message.contains(words), "{message}");
    }
    assert!(desk.calls().is_empty());
}

#[test]
fn a_named_port_of_an_unknown_maker_is_still_tried_as_a_clone() {
    let mut desk = Desk::new();
    desk.install("bin/avrdude", "");
    let _seeeduino = desk.plug_box(Device::new(0x2886, 0x0004), "seeeduino");
    let flashed = desk.run(&["flash", "--port", text(&desk.path("seeeduino"))], "");
    assert_eq!(flashed.code, Some(0), "{flashed:?}");
    assert!(flashed.stderr.contains("no board that togyz knows"));
}

#[test]
fn writing_the_sketch_out_again_keeps_the_users_changes() {
    let desk = Desk::new();
    let folder = desk.path("sketches");
    let write_out = || desk.run(&["flash", "--sketch", text(&folder)], "").stdout;
    let first = write_out();
    assert_is_the_sketch(Path::new(first.trim()));
    assert_eq!(write_out(), first);

    desk.write("sketches/button_box/board.h", "my own pins");
    let second = folder.join("button_box_2/button_box_2.ino");
    assert_eq!(write_out().trim(), text(&second));
    assert_is_the_sketch(&second);
    let kept = fs::read_to_string(folder.join("button_box/board.h")).unwrap();
    assert_eq!(kept, "my own pins");
}
