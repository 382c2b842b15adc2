//! The compiled sketch in a simulated Uno, on simulated time.

use std::process::Command;
use std::time::Duration;

use togyz::internals::*;

use crate::support::chip::{Chip, FIRMWARE, run};
use crate::support::soak::{Rig, soak};
use crate::support::{project, skip};

const BOARDS: [&str; 5] = ["uno", "nano", "mega", "leonardo", "micro"];

fn rig() -> Rig {
    let mut rig = Rig::new(Chip::with_firmware(), "port", &Identities::default(), 1);
    rig.run(400);
    rig
}

fn identities(rig: &Rig) -> Vec<u32> {
    rig.news
        .iter()
        .filter_map(|(_, news)| {
            if let BoxNews::Connected { identity, .. } = news {
                *identity
            } else {
                None
            }
        })
        .collect()
}

#[test]
fn the_embedded_images_are_what_the_sketch_compiles_to() {
    let both = |name: &str| {
        [project("arduino/images"), FIRMWARE.clone()]
            .map(|folder| std::fs::read_to_string(folder.join(name)).unwrap())
    };
    let [shipped, built] = both("built-from.txt");
    assert_eq!(
        shipped.lines().next(),
        built.lines().next(),
        "the sketch has changed: run scripts/firmware"
    );
    if shipped != built && std::env::var_os("CI").is_none() {
        return skip("the images were built with other versions of the AVR tools");
    }
    for board in BOARDS {
        let [shipped, built] = both(&format!("{board}.hex"));
        assert!(
            shipped == built,
            "{board}.hex differs: run scripts/firmware"
        );
    }
}

#[test]
fn the_firmware_uses_no_heap_and_under_half_the_ram() {
    for board in BOARDS {
        let symbols = run(Command::new("avr-nm").arg(FIRMWARE.join(format!("{board}.elf"))));
        assert!(
            symbols.contains("main") && !symbols.contains("malloc"),
            "{board}"
        );
    }
    let mut rig = rig();
    rig.link.show(Light::Hurry, true);
    rig.plan(20);
    rig.run(1500);
    assert!(
        (300..=1024).contains(&rig.chip.ram_used()),
        "{}",
        rig.chip.ram_used()
    );
}

#[test]
fn bounce_spikes_and_a_timer_wrap_lose_and_invent_nothing() {
    let tally = soak(250, 0.0, 1);
    assert_eq!(
        (
            tally.delivered,
            tally.false_presses,
            tally.bad_lines,
            tally.losses
        ),
        (500, 0, 0, 0)
    );
}

#[test]
fn a_damaged_cable_gives_no_false_press_and_loses_none() {
    let tally = soak(250, 0.01, 2);
    assert_eq!(
        (tally.delivered, tally.false_presses, tally.losses),
        (500, 0, 0)
    );
    assert!(tally.bad_lines > 100);
}

#[test]
fn a_press_that_cannot_get_through_goes_stale() {
    let mut rig = rig();
    for (outage, presses) in [(300, 1), (700, 1), (0, 2)] {
        rig.damage = 1.0;
        rig.fingers.press(
            rig.chip.now + Duration::from_millis(5),
            Button::Enter,
            Duration::from_millis(30),
        );
        rig.run(outage);
        rig.damage = 0.0;
        rig.run(700);
        assert_eq!(rig.presses().len(), presses);
    }
    assert_eq!(rig.health.missing_lines, 2);
}

#[test]
fn a_box_keeps_its_identity_through_a_restart_and_a_stuck_button_is_no_press() {
    let mut rig = rig();
    rig.fingers.bounce(rig.chip.now, Button::Left);
    rig.run(100);
    rig.chip.reset();
    rig.run(700);
    assert_eq!((identities(&rig).len(), rig.presses().len()), (1, 1));
    assert_eq!(
        (rig.health.restarts, rig.health.held),
        (1, [true, false, false])
    );
}

#[test]
fn the_first_eeprom_format_is_read_and_a_twin_is_given_a_new_identity() {
    let shared = Identities::default();
    let mut twins = ["one", "two"].map(|port| {
        let mut chip = Chip::with_firmware();
        chip.write_eeprom(include_bytes!("../data/formats/eeprom-1.bin"));
        Rig::new(chip, port, &shared, 1)
    });
    (0..150).for_each(|_| twins.iter_mut().for_each(Rig::step));
    assert_eq!(identities(&twins[0]), [0x1A2B_3C4D]);
    assert!(matches!(identities(&twins[1])[..], [other] if other != 0x1A2B_3C4D));
}

#[test]
fn the_light_and_the_buzzer_follow_the_host_and_stop_without_it() {
    let mut rig = rig();
    let mut watch = |light, sound, damage| {
        rig.link.show(light, sound);
        (rig.damage, rig.buzzer_edges) = (damage, 0);
        rig.light.clear();
        rig.run(2200);
        (rig.light.clone(), rig.buzzer_edges > 10)
    };
    assert_eq!(watch(Light::Turn, true, 0.0), (vec![true], true));
    assert_eq!(watch(Light::Off, true, 0.0), (vec![false], false));
    assert!(matches!(watch(Light::Hurry, true, 0.0), (blinks, true) if blinks.len() > 10));
    assert!(matches!(watch(Light::Hurry, false, 0.0), (blinks, false) if blinks.len() > 10));
    watch(Light::Turn, false, 0.0);
    assert_eq!(watch(Light::Turn, false, 1.0), (vec![false], false));
}
