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
struct ControlsAtSeats {
    controls: Controls,
    seats: Seats,
}

impl ControlsAtSeats {
    fn press(&mut self, press: &Press, now: Moment) -> Option<Gesture> {
        self.controls.press(press, &mut self.seats, now)
    }

    fn lose(&mut self, port: &Port) {
        self.seats.lose(port);
        self.controls.forget(&Source::Box(port.clone()));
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
fn seat(table: &mut ControlsAtSeats, port: &str, identity: Identity) -> Source {
    table.seats.connect(&port.into(), Some(identity), false);
    let source = Source::Box(port.into());
    assert_eq!(table.press(&down(&source, Button::Enter), ms(0)), None);
    source
}

fn seat_of(table: &ControlsAtSeats, port: &str) -> Option<Player> {
    table.seats.seat_of(&port.into())
}

#[test]
fn a_chord_undoes_every_step_of_the_button_that_was_held_first() {
    let mut table = ControlsAtSeats::default();
    assert_eq!(
        table.press(&down(&SOUTH_KEYS, Button::Left), ms(0)),
        Some(LEFT)
    );
    assert_eq!(table.controls.deadline(), Some(ms(400)));
    assert_eq!(table.controls.next_repeat(ms(399)), None);
    assert_eq!(
        table.controls.next_repeat(ms(400)),
        Some((SOUTH_KEYS, Direction::Left))
    );
    assert_eq!(
        table.controls.next_repeat(ms(550)),
        Some((SOUTH_KEYS, Direction::Left))
    );
    let gesture = table.press(&down(&SOUTH_KEYS, Button::Right), ms(600));
    assert_eq!(gesture, chord(Direction::Right, 3));
    assert_eq!(table.controls.deadline(), None);
}

#[test]
fn two_hands_or_the_arrow_keys_or_taps_make_no_chord() {
    let mut table = ControlsAtSeats::default();
    table.press(&down(&SOUTH_KEYS, Button::Left), ms(0));
    assert_eq!(
        table.press(&down(&NORTH_KEYS, Button::Right), ms(0)),
        Some(RIGHT)
    );
    let tap = Press::fresh(SOUTH_KEYS, Button::Right, Stroke::Tap);
    assert_eq!(table.press(&tap, ms(0)), Some(RIGHT));
    table.press(&down(&Source::Shared, Button::Left), ms(0));
    assert_eq!(
        table.press(&down(&Source::Shared, Button::Right), ms(0)),
        Some(RIGHT)
    );
}

#[test]
fn only_its_own_release_ends_a_hold() {
    let mut table = ControlsAtSeats::default();
    table.press(&down(&SOUTH_KEYS, Button::Left), ms(0));
    for other in [Button::Right, Button::Enter] {
        assert_eq!(table.press(&up(&SOUTH_KEYS, other), ms(1)), None);
        assert_eq!(table.controls.deadline(), Some(ms(400)));
    }
    table.press(&up(&SOUTH_KEYS, Button::Left), ms(2));
    assert_eq!(table.controls.deadline(), None);
}

#[test]
fn a_hold_from_an_earlier_screen_neither_runs_on_nor_is_undone() {
    let mut table = ControlsAtSeats::default();
    table.press(&down(&SOUTH_KEYS, Button::Left), ms(0));
    table.controls.screen_changed(ms(100));
    assert_eq!(table.controls.deadline(), None);
    let gesture = table.press(&down(&SOUTH_KEYS, Button::Right), ms(200));
    assert_eq!(gesture, chord(Direction::Right, 0));
}

#[test]
fn a_press_from_before_the_screen_changed_is_stray() {
    let mut table = ControlsAtSeats::default();
    table.controls.screen_changed(ms(100));
    let aged = |age| Press {
        age: ms(age),
        ..down(&SOUTH_KEYS, Button::Left)
    };
    assert_eq!(table.press(&aged(51), ms(150)), Some(Gesture::Stray));
    assert_eq!(table.controls.deadline(), None);
    assert_eq!(table.press(&aged(50), ms(150)), Some(LEFT));
}

#[test]
fn a_press_that_is_used_up_stops_only_its_own_hold() {
    let mut table = ControlsAtSeats::default();
    let hold = down(&SOUTH_KEYS, Button::Left);
    table.press(&hold, ms(0));
    table.controls.use_up(&down(&SOUTH_KEYS, Button::Enter));
    table
        .controls
        .use_up(&Press::fresh(SOUTH_KEYS, Button::Right, Stroke::Tap));
    assert_eq!(table.controls.deadline(), Some(ms(400)));
    table.controls.use_up(&hold);
    assert_eq!(table.controls.deadline(), None);
}

#[test]
fn enter_has_to_rest_only_when_that_is_required_and_rests_from_its_release() {
    let mut table = ControlsAtSeats::default();
    let enter = down(&SOUTH_KEYS, Button::Enter);
    assert_eq!(table.press(&enter, ms(0)), Some(Gesture::Enter));
    assert_eq!(table.press(&enter, ms(1)), Some(Gesture::Enter));
    table.controls.require_rest();
    table.press(&up(&SOUTH_KEYS, Button::Enter), ms(1000));
    assert_eq!(table.press(&enter, ms(1299)), Some(Gesture::Stray));
    assert_eq!(table.press(&enter, ms(1599)), Some(Gesture::Enter));
    assert_eq!(table.press(&enter, ms(1600)), Some(Gesture::Enter));
}

#[test]
fn drumming_on_an_enter_that_reports_no_release_never_rests() {
    let mut table = ControlsAtSeats::default();
    let tap = Press::fresh(SOUTH_KEYS, Button::Enter, Stroke::Tap);
    table.press(&tap, ms(0));
    table.controls.require_rest();
    for time in [200, 400, 600] {
        assert_eq!(table.press(&tap, ms(time)), Some(Gesture::Stray));
    }
    assert_eq!(table.press(&tap, ms(900)), Some(Gesture::Enter));
}

#[test]
fn losing_the_keys_or_a_box_ends_only_their_holds() {
    let mut table = ControlsAtSeats::default();
    let one = seat(&mut table, "one", 1);
    let two = seat(&mut table, "two", 2);
    for source in [&SOUTH_KEYS, &one, &two] {
        table.press(&down(source, Button::Left), ms(0));
    }
    table.controls.release_keys();
    table.lose(&"one".into());
    assert_eq!(
        table.controls.next_repeat(ms(400)),
        Some((two, Direction::Left))
    );
    assert_eq!(table.controls.next_repeat(ms(400)), None);
}

#[test]
fn a_box_without_a_seat_is_invited_until_it_sits_or_goes() {
    let mut table = ControlsAtSeats::default();
    assert_eq!(table.seats.invitation(), None);
    assert!(!table.seats.has_boxes());
    for port in ["one", "two"] {
        table.seats.connect(&port.into(), None, false);
    }
    let one = Source::Box("one".into());
    assert_eq!(table.press(&down(&one, Button::Left), ms(0)), None);
    assert_eq!(table.seats.invitation(), Some(South));
    assert!(table.seats.has_boxes());
    assert!(!table.seats.is_any_taken());

    table.lose(&"two".into());
    table.press(&down(&one, Button::Enter), ms(0));
    assert_eq!(seat_of(&table, "one"), Some(South));
    assert_eq!(table.seats.invitation(), None);
    assert!(table.seats.has_boxes());

    table.lose(&"one".into());
    assert!(table.seats.has_boxes(), "it is waited for");
    table.seats.use_keyboard(South);
    assert!(!table.seats.has_boxes());
}

#[test]
fn a_seat_that_waits_for_its_box_is_filled_before_one_that_does_without() {
    let mut table = ControlsAtSeats::default();
    seat(&mut table, "one", 1);
    seat(&mut table, "two", 2);
    table.lose(&"one".into());
    table.lose(&"two".into());
    table.seats.use_keyboard(South);
    seat(&mut table, "spare", 3);
    assert_eq!(seat_of(&table, "spare"), Some(North));
}

#[test]
fn a_named_port_gets_its_old_seat_by_its_identity_or_else_by_its_name() {
    let mut table = ControlsAtSeats::default();
    let replug_only = |table: &mut ControlsAtSeats, port: &str, identity| {
        table.lose(&"one".into());
        table.lose(&"two".into());
        table.seats.connect(&port.into(), identity, true);
        seat_of(table, port)
    };
    table.seats.connect(&"one".into(), None, true);
    table.seats.connect(&"two".into(), None, true);
    assert_eq!(seat_of(&table, "one"), Some(South));
    assert_eq!(replug_only(&mut table, "two", None), Some(North));
    table.seats.identify(&"two".into(), 7);
    assert_eq!(replug_only(&mut table, "one", Some(7)), Some(North));
}

#[test]
fn a_found_box_with_no_identity_is_not_taken_for_an_earlier_one() {
    let mut table = ControlsAtSeats::default();
    table.seats.connect(&"one".into(), None, true);
    table.lose(&"one".into());
    table.seats.connect(&"one".into(), None, false);
    assert_eq!(seat_of(&table, "one"), None);
}
