//! The compiled sketch in a simulated Uno, on simulated time. `every_board` has the other boards.

mod boards;
mod every_board;

use std::fs::read_to_string;
use std::time::Duration;

use togyz::internals::{Button, HeldButtons, Identities, Indicators, Light, frame};

use crate::support::chip::{Chip, FIRMWARE, firmware_symbols};
use crate::support::soak::{Rig, soak};
use crate::support::{percentile, project};

const BOARDS: [&str; 5] = ["uno", "nano", "mega", "leonardo", "micro"];

const GOOD_CABLE: f64 = 0.0;
/// Every byte is damaged.
const DEAD_CABLE: f64 = 1.0;

fn connected_rig() -> Rig {
    let mut rig = Rig::new(Chip::with_firmware(), "port", &Identities::default(), 1);
    rig.run_for_millis(400);
    rig
}

fn shipped(file: &str) -> String {
    read_to_string(project("arduino/images").join(file)).unwrap()
}

fn freshly_built(file: &str) -> String {
    read_to_string(FIRMWARE.join(file)).unwrap()
}

/// What scripts/firmware notes in built-from.txt.
struct BuildInputs {
    sketch_checksum: String,
    tool_versions: String,
}

impl BuildInputs {
    fn parse(text: &str) -> Self {
        let (first_line, rest) = text.split_once('\n').unwrap();
        Self {
            sketch_checksum: first_line.into(),
            tool_versions: rest.into(),
        }
    }

    fn of_shipped_images() -> Self {
        Self::parse(&shipped("built-from.txt"))
    }

    fn on_this_machine() -> Self {
        Self::parse(&freshly_built("built-from.txt"))
    }
}

#[test]
fn the_embedded_images_were_built_from_this_sketch() {
    assert_eq!(
        BuildInputs::of_shipped_images().sketch_checksum,
        BuildInputs::on_this_machine().sketch_checksum,
        "the sketch has changed: run scripts/firmware"
    );
}

/// Other versions of the tools give other bytes. Nothing can be checked then, so it does not pass.
#[test]
fn the_embedded_images_match_a_fresh_build_byte_for_byte() {
    assert_eq!(
        BuildInputs::of_shipped_images().tool_versions,
        BuildInputs::on_this_machine().tool_versions,
        "the images were built with other versions of the AVR tools: \
         install those, or leave this test out with `-- --skip the_embedded_images_match`"
    );
    for board in BOARDS {
        let image = format!("{board}.hex");
        assert!(
            shipped(&image) == freshly_built(&image),
            "{image} differs: run scripts/firmware"
        );
    }
}

#[test]
fn the_firmware_uses_no_heap_and_under_half_the_ram() {
    for board in BOARDS {
        let symbols = firmware_symbols(board);
        assert!(symbols.contains("main"), "{board}");
        assert!(!symbols.contains("malloc"), "{board}");
    }
    let mut rig = connected_rig();
    rig.link.set_indicators(with_sound(Light::Hurry));
    rig.plan_presses(20);
    rig.run_for_millis(1500);
    let ram_used = rig.chip.ram_used();
    assert!((300..=1024).contains(&ram_used), "{ram_used}");
}

#[test]
fn bounce_spikes_and_a_timer_wrap_lose_and_invent_nothing() {
    let mut tally = soak(250, GOOD_CABLE, 1);
    assert_eq!(tally.delivered, 500);
    assert_eq!(tally.false_presses, 0);
    assert_eq!(tally.bad_lines, 0);
    assert_eq!(tally.losses, 0);
    // In simulated time. The 99th percentile needs the many presses of the benchmark.
    assert!(percentile(&mut tally.latencies, 97) <= Duration::from_millis(3));
}

#[test]
fn a_damaged_cable_gives_no_false_press_and_loses_none() {
    let tally = soak(250, 0.01, 2);
    assert_eq!(tally.delivered, 500);
    assert_eq!(tally.false_presses, 0);
    assert_eq!(tally.losses, 0);
    assert!(tally.bad_lines > 100);
}

/// Presses Enter just as the cable fails for so long, and then gives the link time to recover.
fn press_in_outage(rig: &mut Rig, outage_milliseconds: u64) {
    let start = rig.chip.now + Duration::from_millis(5);
    let hold = Duration::from_millis(30);
    rig.fingers.press(start, Button::Enter, hold);
    rig.damage = DEAD_CABLE;
    rig.run_for_millis(outage_milliseconds);
    rig.damage = GOOD_CABLE;
    rig.run_for_millis(700);
}

#[test]
fn a_press_that_cannot_get_through_goes_stale() {
    let mut rig = connected_rig();
    press_in_outage(&mut rig, 300);
    assert_eq!(rig.reported_presses().len(), 1, "it is only late");
    press_in_outage(&mut rig, 700);
    assert_eq!(rig.reported_presses().len(), 1, "it is stale");
    press_in_outage(&mut rig, 0);
    assert_eq!(rig.reported_presses().len(), 2, "the next one counts");
    assert_eq!(rig.health.missing_lines, 2);
}

#[test]
fn a_box_keeps_its_identity_through_a_restart_and_a_stuck_button_is_no_press() {
    let mut rig = connected_rig();
    rig.fingers.bounce(rig.chip.now, Button::Left);
    rig.run_for_millis(100);
    rig.chip.reset();
    rig.run_for_millis(700);
    assert_eq!(rig.reported_identities().len(), 1);
    assert_eq!(rig.reported_presses().len(), 1);
    assert_eq!(rig.health.restarts, 1);
    let only_left = HeldButtons {
        left: true,
        ..HeldButtons::NONE
    };
    assert_eq!(rig.health.held, only_left);
}

#[test]
fn the_first_eeprom_format_is_read_and_a_twin_is_given_a_new_identity() {
    const STORED_IDENTITY: u32 = 0x1A2B_3C4D;
    let identities = Identities::default();
    let rig_on = |port| {
        let mut chip = Chip::with_firmware();
        chip.write_eeprom(include_bytes!("../../../data/formats/eeprom-1.bin"));
        Rig::new(chip, port, &identities, 1)
    };
    let mut first = rig_on("one");
    let mut twin = rig_on("two");
    while first.chip.now < Duration::from_millis(1500) {
        first.step();
        twin.step();
    }
    assert_eq!(first.reported_identities(), [STORED_IDENTITY]);
    let twin_identities = twin.reported_identities();
    assert_eq!(twin_identities.len(), 1);
    assert_ne!(twin_identities[0], STORED_IDENTITY);
}

#[test]
fn the_first_release_skips_the_question_for_its_pins_and_plays() {
    let mut rig = Rig::new(Chip::with_first_release(), "old", &Identities::default(), 1);
    rig.run_for_millis(400);
    rig.plan_presses(20);
    rig.run_for_millis(2000);
    assert_eq!(rig.reported_presses().len(), 20);
    assert_eq!(rig.health.firmware, Some(1));
    assert_eq!(rig.health.pins, None);
    assert_eq!(rig.health.bad_lines, 0);
}

/// The first release's host never asks for the pins, and so hears nothing that is new to it.
#[test]
fn the_first_releases_host_gets_the_lines_that_it_knows() {
    let kinds_of_line = |mut chip: Chip| {
        let mut text = chip.run(Duration::from_millis(50)).text();
        for payload in ["ID 1A2B3C4D", "SHOW 1 1", "ACK 00 00"] {
            chip.receive(frame(payload).as_bytes());
            text += &chip.run(Duration::from_millis(400)).text();
        }
        let kinds = text.lines().map(|line| line.split(' ').take(2).collect());
        kinds.collect::<Vec<String>>()
    };
    let released = kinds_of_line(Chip::with_first_release());
    assert!(released.len() > 3);
    assert_eq!(kinds_of_line(Chip::with_firmware()), released);
}

fn with_sound(light: Light) -> Indicators {
    Indicators { light, sound: true }
}

fn muted(light: Light) -> Indicators {
    Indicators {
        light,
        sound: false,
    }
}

struct Observed {
    /// Whether the light was on, after each change.
    light: Vec<bool>,
    buzzed: bool,
}

/// Watches the box for longer than it takes to miss the host.
fn observe(rig: &mut Rig, indicators: Indicators) -> Observed {
    rig.link.set_indicators(indicators);
    rig.light.clear();
    rig.buzzer_edges = 0;
    rig.run_for_millis(2200);
    Observed {
        light: rig.light.clone(),
        buzzed: rig.buzzer_edges > 10,
    }
}

#[test]
fn the_light_and_the_buzzer_follow_the_host_and_stop_without_it() {
    let mut rig = connected_rig();

    let turn = observe(&mut rig, with_sound(Light::Turn));
    assert_eq!(turn.light, [true]);
    assert!(turn.buzzed);

    let off = observe(&mut rig, with_sound(Light::Off));
    assert_eq!(off.light, [false]);
    assert!(!off.buzzed);

    let hurry = observe(&mut rig, with_sound(Light::Hurry));
    assert!(hurry.light.len() > 10);
    assert!(hurry.buzzed);

    let muted_hurry = observe(&mut rig, muted(Light::Hurry));
    assert!(muted_hurry.light.len() > 10);
    assert!(!muted_hurry.buzzed);

    observe(&mut rig, muted(Light::Turn));
    rig.damage = DEAD_CABLE;
    let without_host = observe(&mut rig, muted(Light::Turn));
    assert_eq!(without_host.light, [false]);
    assert!(!without_host.buzzed);
}
