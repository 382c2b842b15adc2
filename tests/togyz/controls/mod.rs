//! From presses to gestures and from boxes to seats, with no screen and no game.

mod buttons;
pub mod plain_boxes;
mod seats;

use std::time::Duration;

use togyz::internals::Player::{North, South};
use togyz::internals::*;

use crate::support::simulation::{NORTH_KEYS, SOUTH_KEYS};

const LEFT: Gesture = Gesture::Step(Direction::Left);
const RIGHT: Gesture = Gesture::Step(Direction::Right);

/// The controls at a table's seats, as the app joins them.
#[derive(Default)]
struct Desk {
    controls: Controls,
    seats: Seats,
}

impl Desk {
    fn press(&mut self, press: &Press, now: Moment) -> Option<Gesture> {
        self.controls.press(press, &mut self.seats, now)
    }

    fn lose(&mut self, port: &Port) {
        self.seats.lose(port);
        self.controls.forget_box(port);
    }
}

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
fn seat(desk: &mut Desk, port: &str, identity: Identity) -> Source {
    desk.seats.connect(&port.into(), Some(identity), false);
    let source = Source::Box(port.into());
    assert_eq!(desk.press(&down(&source, Button::Enter), ms(0)), None);
    source
}

fn seat_of(desk: &Desk, port: &str) -> Option<Player> {
    desk.seats.seat_of(&port.into())
}

#[test]
fn a_chord_undoes_every_step_of_the_button_that_was_held_first() {
    let mut desk = Desk::default();
    assert_eq!(
        desk.press(&down(&SOUTH_KEYS, Button::Left), ms(0)),
        Some(LEFT)
    );
    assert_eq!(desk.controls.deadline(), Some(ms(400)));
    assert_eq!(desk.controls.next_repeat(ms(399)), None);
    assert_eq!(
        desk.controls.next_repeat(ms(400)),
        Some((SOUTH_KEYS, Direction::Left))
    );
    assert_eq!(
        desk.controls.next_repeat(ms(550)),
        Some((SOUTH_KEYS, Direction::Left))
    );
    let gesture = desk.press(&down(&SOUTH_KEYS, Button::Right), ms(600));
    assert_eq!(gesture, chord(Direction::Right, 3));
    assert_eq!(desk.controls.deadline(), None);
}

#[test]
fn two_hands_or_the_arrow_keys_or_taps_make_no_chord() {
    let mut desk = Desk::default();
    desk.press(&down(&SOUTH_KEYS, Button::Left), ms(0));
    assert_eq!(
        desk.press(&down(&NORTH_KEYS, Button::Right), ms(0)),
        Some(RIGHT)
    );
    let tap = Press::fresh(SOUTH_KEYS, Button::Right, Stroke::Tap);
    assert_eq!(desk.press(&tap, ms(0)), Some(RIGHT));
    desk.press(&down(&Source::Shared, Button::Left), ms(0));
    assert_eq!(
        desk.press(&down(&Source::Shared, Button::Right), ms(0)),
        Some(RIGHT)
    );
}

#[test]
fn only_its_own_release_ends_a_hold() {
    let mut desk = Desk::default();
    desk.press(&down(&SOUTH_KEYS, Button::Left), ms(0));
    for other in [Button::Right, Button::Enter] {
        assert_eq!(desk.press(&up(&SOUTH_KEYS, other), ms(1)), None);
        assert_eq!(desk.controls.deadline(), Some(ms(400)));
    }
    desk.press(&up(&SOUTH_KEYS, Button::Left), ms(2));
    assert_eq!(desk.controls.deadline(), None);
}

#[test]
fn a_hold_from_an_earlier_screen_neither_runs_on_nor_is_undone() {
    let mut desk = Desk::default();
    desk.press(&down(&SOUTH_KEYS, Button::Left), ms(0));
    desk.controls.screen_changed(ms(100));
    assert_eq!(desk.controls.deadline(), None);
    let gesture = desk.press(&down(&SOUTH_KEYS, Button::Right), ms(200));
    assert_eq!(gesture, chord(Direction::Right, 0));
}

#[test]
fn a_press_from_before_the_screen_changed_is_stray() {
    let mut desk = Desk::default();
    desk.controls.screen_changed(ms(100));
    let aged = |age| Press {
        age: ms(age),
        ..down(&SOUTH_KEYS, Button::Left)
    };
    assert_eq!(desk.press(&aged(51), ms(150)), Some(Gesture::Stray));
    assert_eq!(desk.controls.deadline(), None);
    assert_eq!(desk.press(&aged(50), ms(150)), Some(LEFT));
}

#[test]
fn a_press_that_is_used_up_stops_only_its_own_hold() {
    let mut desk = Desk::default();
    let hold = down(&SOUTH_KEYS, Button::Left);
    desk.press(&hold, ms(0));
    desk.controls.use_up(&down(&SOUTH_KEYS, Button::Enter));
    desk.controls
        .use_up(&Press::fresh(SOUTH_KEYS, Button::Right, Stroke::Tap));
    assert_eq!(desk.controls.deadline(), Some(ms(400)));
    desk.controls.use_up(&hold);
    assert_eq!(desk.controls.deadline(), None);
}

#[test]
fn enter_has_to_rest_only_when_that_is_required_and_rests_from_its_release() {
    let mut desk = Desk::default();
    let enter = down(&SOUTH_KEYS, Button::Enter);
    assert_eq!(desk.press(&enter, ms(0)), Some(Gesture::Enter));
    assert_eq!(desk.press(&enter, ms(1)), Some(Gesture::Enter));
    desk.controls.require_rest();
    desk.press(&up(&SOUTH_KEYS, Button::Enter), ms(1000));
    assert_eq!(desk.press(&enter, ms(1299)), Some(Gesture::Stray));
    assert_eq!(desk.press(&enter, ms(1599)), Some(Gesture::Enter));
    assert_eq!(desk.press(&enter, ms(1600)), Some(Gesture::Enter));
}

#[test]
fn drumming_on_an_enter_that_reports_no_release_never_rests() {
    let mut desk = Desk::default();
    let tap = Press::fresh(SOUTH_KEYS, Button::Enter, Stroke::Tap);
    desk.press(&tap, ms(0));
    desk.controls.require_rest();
    for time in [200, 400, 600] {
        assert_eq!(desk.press(&tap, ms(time)), Some(Gesture::Stray));
    }
    assert_eq!(desk.press(&tap, ms(900)), Some(Gesture::Enter));
}

#[test]
fn losing_the_keys_or_a_box_ends_only_their_holds() {
    let mut desk = Desk::default();
    let one = seat(&mut desk, "one", 1);
    let two = seat(&mut desk, "two", 2);
    for source in [&SOUTH_KEYS, &one, &two] {
        desk.press(&down(source, Button::Left), ms(0));
    }
    desk.controls.release_keys();
    desk.lose(&"one".into());
    assert_eq!(
        desk.controls.next_repeat(ms(400)),
        Some((two, Direction::Left))
    );
    assert_eq!(desk.controls.next_repeat(ms(400)), None);
}

#[test]
fn a_box_without_a_seat_is_invited_until_it_sits_or_goes() {
    let mut desk = Desk::default();
    assert_eq!(desk.seats.invitation(), None);
    assert!(!desk.seats.has_boxes());
    for port in ["one", "two"] {
        desk.seats.connect(&port.into(), None, false);
    }
    let one = Source::Box("one".into());
    assert_eq!(desk.press(&down(&one, Button::Left), ms(0)), None);
    assert_eq!(desk.seats.invitation(), Some(South));
    assert!(desk.seats.has_boxes());
    assert!(!desk.seats.is_any_taken());

    desk.lose(&"two".into());
    desk.press(&down(&one, Button::Enter), ms(0));
    assert_eq!(seat_of(&desk, "one"), Some(South));
    assert_eq!(desk.seats.invitation(), None);
    assert!(desk.seats.has_boxes());

    desk.lose(&"one".into());
    assert!(desk.seats.has_boxes(), "it is waited for");
    desk.seats.use_keyboard(South);
    assert!(!desk.seats.has_boxes());
}

#[test]
fn a_seat_that_waits_for_its_box_is_filled_before_one_that_does_without() {
    let mut desk = Desk::default();
    seat(&mut desk, "one", 1);
    seat(&mut desk, "two", 2);
    desk.lose(&"one".into());
    desk.lose(&"two".into());
    desk.seats.use_keyboard(South);
    seat(&mut desk, "spare", 3);
    assert_eq!(seat_of(&desk, "spare"), Some(North));
}

#[test]
fn a_named_port_gets_its_old_seat_by_its_identity_or_else_by_its_name() {
    let mut desk = Desk::default();
    let replug_only = |desk: &mut Desk, port: &str, identity| {
        desk.lose(&"one".into());
        desk.lose(&"two".into());
        desk.seats.connect(&port.into(), identity, true);
        seat_of(desk, port)
    };
    desk.seats.connect(&"one".into(), None, true);
    desk.seats.connect(&"two".into(), None, true);
    assert_eq!(seat_of(&desk, "one"), Some(South));
    assert_eq!(replug_only(&mut desk, "two", None), Some(North));
    desk.seats.identify(&"two".into(), 7);
    assert_eq!(replug_only(&mut desk, "one", Some(7)), Some(North));
}

#[test]
fn a_found_box_with_no_identity_is_not_taken_for_an_earlier_one() {
    let mut desk = Desk::default();
    desk.seats.connect(&"one".into(), None, true);
    desk.lose(&"one".into());
    desk.seats.connect(&"one".into(), None, false);
    assert_eq!(seat_of(&desk, "one"), None);
}
