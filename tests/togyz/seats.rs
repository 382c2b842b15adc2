//! Which box plays for whom, and what happens when one goes.

use togyz::internals::*;

use crate::support::evening::*;

fn two_boxes() -> (Evening, Source, Source) {
    let mut evening = Evening::started(
        Front::Terminal,
        Setup {
            chance: false,
            ..usual()
        },
    );
    let (south, north) = (evening.seat("a", 1), evening.seat("b", 2));
    (evening, south, north)
}

/// Whether a source's Enter makes the next move.
fn plays(evening: &mut Evening, source: &Source) -> bool {
    let before = evening.told("move").len();
    evening.tap(source, Button::Enter);
    evening.told("move").len() > before
}

#[test]
fn a_first_enter_only_seats_and_a_lone_box_serves_both() {
    let mut evening = Evening::started(
        Front::Terminal,
        Setup {
            chance: false,
            ..usual()
        },
    );
    let (first, second, third) = (
        evening.plug("a", 1),
        evening.plug("b", 2),
        evening.plug("c", 3),
    );
    assert_eq!(
        [&second, &second, &second].map(|source| plays(&mut evening, source)),
        [false, true, true]
    );
    assert_eq!(
        [&first, &first, &second, &second, &first].map(|source| plays(&mut evening, source)),
        [false, false, true, false, true]
    );
    assert_eq!(
        [&third, &third].map(|source| plays(&mut evening, source)),
        [false, false]
    );
}

#[test]
fn the_pause_menu_swaps_the_boxes() {
    let (mut evening, south, north) = two_boxes();
    evening.input(Input::Escape);
    [Action::SwapBoxes, Action::Resume]
        .into_iter()
        .for_each(|action| evening.choose(action));
    assert_eq!(
        [&south, &north].map(|source| plays(&mut evening, source)),
        [false, true]
    );
}

#[test]
fn swapped_boxes_get_their_own_seats_back_and_the_clock_goes_on_from_where_it_stood() {
    let (mut evening, _, _) = two_boxes();
    evening.pass(7000);
    evening.unplug("b");
    assert_eq!(evening.page(), Some(Page::Missing(Player::North)));
    evening.unplug("a");
    evening.pass(500_000);
    let north = evening.plug("a", 2);
    assert_eq!(evening.page(), Some(Page::Missing(Player::South)));
    let south = evening.plug("elsewhere", 1);
    assert_eq!(
        (
            evening.page(),
            evening.seconds_left(),
            evening.told("pause").len()
        ),
        (None, 53.0, 2)
    );
    assert_eq!(
        [&north, &south].map(|source| plays(&mut evening, source)),
        [false, true]
    );
}

#[test]
fn play_goes_on_from_the_keyboard_or_the_other_box_until_the_box_returns() {
    for (action, shares) in [(Action::UseKeyboard, false), (Action::UseOtherBox, true)] {
        let (mut evening, _, north) = two_boxes();
        evening.unplug("a");
        evening.choose_from(&north, Item::Do(action));
        assert_eq!(
            (evening.page(), plays(&mut evening, &north)),
            (None, shares)
        );
        assert_eq!(plays(&mut evening, &Source::Keys(Player::South)), !shares);
        let south = evening.plug("c", 1);
        assert_eq!(
            [&north, &north, &south].map(|source| plays(&mut evening, source)),
            [true, false, true]
        );
    }
}

#[test]
fn a_spare_box_takes_the_missing_seat() {
    let (mut evening, _, _) = two_boxes();
    evening.unplug("b");
    evening.seat("spare", 9);
    assert_eq!(
        (
            evening.page(),
            evening.engine.seats().seat_of(&"spare".into())
        ),
        (None, Some(Player::North))
    );
}

#[test]
fn a_box_that_goes_with_a_button_down_leaves_nothing_running() {
    let (mut evening, south, _) = two_boxes();
    evening.input(Input::Button(south, Button::Right, Stroke::Down));
    evening.unplug("a");
    evening.plug("a", 1);
    evening.pass(5000);
    assert_eq!(evening.cursor(), 6);
}

#[test]
fn the_light_is_on_for_the_mover_and_hurries_for_ten_seconds() {
    let (mut evening, _, _) = two_boxes();
    let lights = |evening: &Evening| ["a", "b"].map(|port| evening.engine.light(&port.into()));
    for (wait, expected) in [
        (49_999, [Light::Turn, Light::Off]),
        (1, [Light::Hurry, Light::Off]),
        (10_000, [Light::Off, Light::Turn]),
    ] {
        evening.pass(wait);
        assert_eq!(lights(&evening), expected);
    }
    evening.input(Input::Escape);
    assert_eq!(lights(&evening), [Light::Off; 2]);
}
