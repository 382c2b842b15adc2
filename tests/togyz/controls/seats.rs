//! Which box plays for whom, and what happens when one goes.

use togyz::internals::*;

use crate::support::simulation::*;

/// With South's box on port "a" and North's on "b".
fn with_two_boxes() -> (Simulation, Source, Source) {
    let mut sim = Simulation::in_terminal(without_chance());
    let south = sim.plug_and_seat("a", 1);
    let north = sim.plug_and_seat("b", 2);
    (sim, south, north)
}

/// Presses Enter, and tells whether that made a move.
fn plays(sim: &mut Simulation, source: &Source) -> bool {
    sim.take_notice(source);
    let before = sim.count("move");
    sim.tap(source, Button::Enter);
    sim.count("move") > before
}

#[test]
fn a_first_enter_only_seats_and_a_lone_box_serves_both() {
    let mut sim = Simulation::in_terminal(without_chance());
    let north = sim.plug("a", 1);
    let south = sim.plug("b", 2);
    let spare = sim.plug("c", 3);
    assert!(!plays(&mut sim, &south), "it sits down");
    assert!(plays(&mut sim, &south));
    assert!(
        plays(&mut sim, &south),
        "it is alone, so it plays for North"
    );

    assert!(!plays(&mut sim, &north), "it sits down");
    assert!(!plays(&mut sim, &north), "South is to move");
    assert!(plays(&mut sim, &south));
    assert!(!plays(&mut sim, &south), "it is no longer alone");
    assert!(plays(&mut sim, &north));

    assert!(!plays(&mut sim, &spare));
    assert!(!plays(&mut sim, &spare), "it has found no seat");
}

#[test]
fn the_pause_menu_swaps_the_boxes() {
    let (mut sim, south, north) = with_two_boxes();
    sim.pause_and_choose(&["Swap boxes", "Resume"]);
    assert!(!plays(&mut sim, &south));
    assert!(plays(&mut sim, &north));
}

#[test]
fn swapped_boxes_get_their_own_seats_back_and_the_clock_goes_on_from_where_it_stood() {
    let (mut sim, ..) = with_two_boxes();
    sim.wait(7000);
    sim.unplug("b");
    assert_eq!(sim.dialog().title, "North's box is unplugged");
    sim.unplug("a");
    sim.wait(500_000);
    let north = sim.plug("a", 2);
    assert_eq!(sim.dialog().title, "South's box is unplugged");
    let south = sim.plug("elsewhere", 1);
    assert!(!sim.has_dialog());
    assert_eq!(sim.seconds_left(), 53.0);
    assert_eq!(sim.count("pause"), 2);
    assert!(!plays(&mut sim, &north));
    assert!(plays(&mut sim, &south));
}

#[test]
fn play_goes_on_from_the_keyboard_or_the_other_box_until_the_box_returns() {
    for (way_on, is_shared) in [("Use the keyboard", false), ("Share the other box", true)] {
        let (mut sim, _, north) = with_two_boxes();
        sim.unplug("a");
        sim.choose_with(&north, way_on);
        assert!(!sim.has_dialog());
        // South's move is made by one of these two.
        assert_eq!(plays(&mut sim, &north), is_shared);
        assert_eq!(plays(&mut sim, &SOUTH_KEYS), !is_shared);

        let south = sim.plug("c", 1);
        assert!(plays(&mut sim, &north));
        assert!(!plays(&mut sim, &north));
        assert!(plays(&mut sim, &south));
    }
}

#[test]
fn a_box_that_returns_does_not_end_the_players_own_pause() {
    let (mut sim, ..) = with_two_boxes();
    sim.unplug("a");
    sim.choose("Menu");
    sim.plug("a", 1);
    assert_eq!(sim.dialog().title, "Paused");
    assert!(sim.game().is_paused());
    sim.choose("Resume");
    assert!(!sim.game().is_paused());
    assert_eq!(sim.count("pause"), 2);
}

#[test]
fn a_spare_box_takes_the_missing_seat() {
    let (mut sim, ..) = with_two_boxes();
    sim.unplug("b");
    sim.plug_and_seat("spare", 9);
    assert!(!sim.has_dialog());
    assert_eq!(sim.seats().seat_of(&"spare".into()), Some(Player::North));
}

#[test]
fn a_box_that_goes_with_a_button_down_leaves_nothing_running() {
    let (mut sim, south, _) = with_two_boxes();
    sim.hold(&south, Button::Right);
    sim.unplug("a");
    sim.plug("a", 1);
    sim.wait(5000);
    assert_eq!(sim.cursor(), 6);
}

#[test]
fn the_light_is_on_for_the_mover_and_hurries_for_ten_seconds() {
    let (mut sim, ..) = with_two_boxes();
    let lights = |sim: &Simulation| ["a", "b"].map(|port| sim.light(&port.into()));
    sim.wait(49_999);
    assert_eq!(lights(&sim), [Light::Turn, Light::Off]);
    sim.wait(1);
    assert_eq!(lights(&sim), [Light::Hurry, Light::Off]);
    sim.wait(10_000);
    assert_eq!(lights(&sim), [Light::Off, Light::Turn]);
    sim.escape();
    assert_eq!(lights(&sim), [Light::Off, Light::Off]);
}
