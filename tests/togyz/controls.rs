//! From presses to gestures and from boxes to seats, with no screen and no game.

use std::time::Duration;

use togyz::internals::Player::{North, South};
use togyz::internals::*;

use crate::support::simulation::{NORTH_KEYS, SOUTH_KEYS};

const LEFT: Gesture = Gesture::Step(Direction::Left);
const RIGHT: Gesture = Gesture::Step(Direction::Right);

fn ms(milliseconds: u64) -> Moment {
    Duration::from_millis(milliseconds)
}

fn down(source: &Source, button: Button) -> Press {
    Press::fresh(source.clone(), button, Stroke::Down)
}

fn up(source: &Source, button: Button) -> Press {
    Press::fresh(source.clone(), button, Stroke::Up)
}

fn chord(undo: Direction, steps: u32) -> Option<Gesture> {
    Some(Gesture::Chord { undo, steps })
}

/// A box that was found, and has pressed Enter.
fn seat(controls: &mut Controls, port: &str, identity: Identity) -> Source {
    controls.connect(&port.into(), Some(identity), false);
    let source = Source::Box(port.into());
    assert_eq!(controls.press(&down(&source, Button::Enter), ms(0)), None);
    source
}

fn seat_of(controls: &Controls, port: &str) -> Option<Player> {
    controls.seats().seat_of(&port.into())
}

#[test]
fn a_chord_undoes_every_step_of_the_button_that_was_held_first() {
    let mut controls = Controls::default();
    assert_eq!(
        controls.press(&down(&SOUTH_KEYS, Button::Left), ms(0)),
        Some(LEFT)
    );
    assert_eq!(controls.deadline(), Some(ms(400)));
    assert_eq!(controls.next_repeat(ms(399)), None);
    assert_eq!(controls.next_repeat(ms(400)), Some((SOUTH_KEYS, LEFT)));
    assert_eq!(controls.next_repeat(ms(550)), Some((SOUTH_KEYS, LEFT)));
    let gesture = controls.press(&down(&SOUTH_KEYS, Button::Right), ms(600));
    assert_eq!(gesture, chord(Direction::Right, 3));
    assert_eq!(controls.deadline(), None);
}

#[test]
fn two_hands_or_the_arrow_keys_or_taps_make_no_chord() {
    let mut controls = Controls::default();
    controls.press(&down(&SOUTH_KEYS, Button::Left), ms(0));
    assert_eq!(
        controls.press(&down(&NORTH_KEYS, Button::Right), ms(0)),
        Some(RIGHT)
    );
    let tap = Press::fresh(SOUTH_KEYS, Button::Right, Stroke::Tap);
    assert_eq!(controls.press(&tap, ms(0)), Some(RIGHT));
    controls.press(&down(&Source::Shared, Button::Left), ms(0));
    assert_eq!(
        controls.press(&down(&Source::Shared, Button::Right), ms(0)),
        Some(RIGHT)
    );
}

#[test]
fn only_its_own_release_ends_a_hold() {
    let mut controls = Controls::default();
    controls.press(&down(&SOUTH_KEYS, Button::Left), ms(0));
    for other in [Button::Right, Button::Enter] {
        assert_eq!(controls.press(&up(&SOUTH_KEYS, other), ms(1)), None);
        assert_eq!(controls.deadline(), Some(ms(400)));
    }
    controls.press(&up(&SOUTH_KEYS, Button::Left), ms(2));
    assert_eq!(controls.deadline(), None);
}

#[test]
fn a_hold_from_an_earlier_screen_neither_runs_on_nor_is_undone() {
    let mut controls = Controls::default();
    controls.press(&down(&SOUTH_KEYS, Button::Left), ms(0));
    controls.screen_changed(ms(100));
    assert_eq!(controls.deadline(), None);
    let gesture = controls.press(&down(&SOUTH_KEYS, Button::Right), ms(200));
    assert_eq!(gesture, chord(Direction::Right, 0));
}

#[test]
fn a_press_from_before_the_screen_changed_is_stray() {
    let mut controls = Controls::default();
    controls.screen_changed(ms(100));
    let aged = |age| Press {
        age: ms(age),
        ..down(&SOUTH_KEYS, Button::Left)
    };
    assert_eq!(controls.press(&aged(51), ms(150)), Some(Gesture::Stray));
    assert_eq!(controls.deadline(), None);
    assert_eq!(controls.press(&aged(50), ms(150)), Some(LEFT));
}

#[test]
fn a_press_that_is_used_up_stops_only_its_own_hold() {
    let mut controls = Controls::default();
    let hold = down(&SOUTH_KEYS, Button::Left);
    controls.press(&hold, ms(0));
    controls.use_up(&down(&SOUTH_KEYS, Button::Enter));
    controls.use_up(&Press::fresh(SOUTH_KEYS, Button::Right, Stroke::Tap));
    assert_eq!(controls.deadline(), Some(ms(400)));
    controls.use_up(&hold);
    assert_eq!(controls.deadline(), None);
}

#[test]
fn enter_has_to_rest_only_when_that_is_required_and_rests_from_its_release() {
    let mut controls = Controls::default();
    let enter = down(&SOUTH_KEYS, Button::Enter);
    assert_eq!(controls.press(&enter, ms(0)), Some(Gesture::Enter));
    assert_eq!(controls.press(&enter, ms(1)), Some(Gesture::Enter));
    controls.require_rest();
    controls.press(&up(&SOUTH_KEYS, Button::Enter), ms(1000));
    assert_eq!(controls.press(&enter, ms(1299)), Some(Gesture::Stray));
    assert_eq!(controls.press(&enter, ms(1599)), Some(Gesture::Enter));
    assert_eq!(controls.press(&enter, ms(1600)), Some(Gesture::Enter));
}

#[test]
fn drumming_on_an_enter_that_reports_no_release_never_rests() {
    let mut controls = Controls::default();
    let tap = Press::fresh(SOUTH_KEYS, Button::Enter, Stroke::Tap);
    controls.press(&tap, ms(0));
    controls.require_rest();
    for time in [200, 400, 600] {
        assert_eq!(controls.press(&tap, ms(time)), Some(Gesture::Stray));
    }
    assert_eq!(controls.press(&tap, ms(900)), Some(Gesture::Enter));
}

#[test]
fn losing_the_keys_or_a_box_ends_only_their_holds() {
    let mut controls = Controls::default();
    let one = seat(&mut controls, "one", 1);
    let two = seat(&mut controls, "two", 2);
    for source in [&SOUTH_KEYS, &one, &two] {
        controls.press(&down(source, Button::Left), ms(0));
    }
    controls.release_keys();
    controls.lose(&"one".into());
    assert_eq!(controls.next_repeat(ms(400)), Some((two, LEFT)));
    assert_eq!(controls.next_repeat(ms(400)), None);
}

#[test]
fn a_box_without_a_seat_is_invited_until_it_sits_or_goes() {
    let mut controls = Controls::default();
    assert_eq!(controls.seats().invitation(), None);
    assert!(!controls.seats().has_boxes());
    for port in ["one", "two"] {
        controls.connect(&port.into(), None, false);
    }
    let one = Source::Box("one".into());
    assert_eq!(controls.press(&down(&one, Button::Left), ms(0)), None);
    assert_eq!(controls.seats().invitation(), Some(South));
    assert!(controls.seats().has_boxes());
    assert!(!controls.seats().is_any_taken());

    controls.lose(&"two".into());
    controls.press(&down(&one, Button::Enter), ms(0));
    assert_eq!(seat_of(&controls, "one"), Some(South));
    assert_eq!(controls.seats().invitation(), None);
    assert!(controls.seats().has_boxes());

    controls.lose(&"one".into());
    assert!(controls.seats().has_boxes(), "it is waited for");
    controls.seats_mut().use_keyboard(South);
    assert!(!controls.seats().has_boxes());
}

#[test]
fn a_seat_that_waits_for_its_box_is_filled_before_one_that_does_without() {
    let mut controls = Controls::default();
    seat(&mut controls, "one", 1);
    seat(&mut controls, "two", 2);
    controls.lose(&"one".into());
    controls.lose(&"two".into());
    controls.seats_mut().use_keyboard(South);
    seat(&mut controls, "spare", 3);
    assert_eq!(seat_of(&controls, "spare"), Some(North));
}

#[test]
fn a_named_port_gets_its_old_seat_by_its_identity_or_else_by_its_name() {
    let mut controls = Controls::default();
    let replug_only = |controls: &mut Controls, port: &str, identity| {
        controls.lose(&"one".into());
        controls.lose(&"two".into());
        controls.connect(&port.into(), identity, true);
        seat_of(controls, port)
    };
    controls.connect(&"one".into(), None, true);
    controls.connect(&"two".into(), None, true);
    assert_eq!(seat_of(&controls, "one"), Some(South));
    assert_eq!(replug_only(&mut controls, "two", None), Some(North));
    controls.seats_mut().identify(&"two".into(), 7);
    assert_eq!(replug_only(&mut controls, "one", Some(7)), Some(North));
}

#[test]
fn a_found_box_with_no_identity_is_not_taken_for_an_earlier_one() {
    let mut controls = Controls::default();
    controls.connect(&"one".into(), None, true);
    controls.lose(&"one".into());
    controls.connect(&"one".into(), None, false);
    assert_eq!(seat_of(&controls, "one"), None);
}
