//! What three buttons do on the board.

use togyz::internals::*;

use crate::support::evening::*;
use crate::support::visitors::chord;

const SOUTH: Source = Source::Keys(Player::South);
const NORTH: Source = Source::Keys(Player::North);

fn walk(evening: &mut Evening, source: &Source, button: Button, steps: usize) -> Vec<u8> {
    let step = |_| {
        evening.tap(source, button);
        evening.cursor()
    };
    (0..steps).map(step).collect()
}

#[test]
fn the_highlight_moves_right_on_screen_wraps_and_rests_on_legal_pits() {
    let mut evening = Evening::started(
        Front::Terminal,
        at("1,2S,3,2S,1,2S,1/2S,4,2S,1,2S,1 75 75 S 1", usual()),
    );
    assert_eq!(evening.cursor(), 6);
    assert_eq!(walk(&mut evening, &SOUTH, Button::Right, 3), [8, 1, 6]);
    evening.tap(&SOUTH, Button::Enter);
    assert_eq!(evening.cursor(), 8);
    assert_eq!(walk(&mut evening, &NORTH, Button::Right, 4), [4, 2, 8, 4]);
    evening.tap(&NORTH, Button::Enter);
    assert_eq!((evening.cursor(), evening.told("cursor").len()), (6, 7));
}

#[test]
fn across_a_flat_screen_norths_buttons_are_mirrored() {
    let engine = Engine::new(
        Front::Window,
        Options {
            setup: usual(),
            settings: Settings::default(),
        },
    );
    let mut evening = Evening::with(engine.at_venue(Venue {
        facing: true,
        ..Venue::default()
    }));
    evening.enter(1);
    assert_eq!(walk(&mut evening, &SOUTH, Button::Right, 1), [6]);
    evening.enter(1);
    assert_eq!(walk(&mut evening, &NORTH, Button::Right, 2), [7, 8]);
}

#[test]
fn a_held_button_runs_on_until_it_is_released_or_the_turn_ends() {
    let mut evening = Evening::started(Front::Terminal, usual());
    evening.input(Input::Button(SOUTH, Button::Right, Stroke::Down));
    for (wait, cursor) in [(399, 6), (1, 7), (149, 7), (1, 8), (150, 9)] {
        evening.pass(wait);
        assert_eq!(evening.cursor(), cursor);
    }
    evening.input(Input::KeysLost);
    evening.pass(1000);
    evening.input(Input::Button(Source::Shared, Button::Right, Stroke::Down));
    evening.press(Button::Enter);
    evening.pass(2000);
    assert_eq!(
        (&evening.told("move")[0]["pit"], evening.cursor()),
        (&1.into(), 5)
    );
}

#[test]
fn left_and_right_together_pause_and_undo_the_first_step() {
    for source in [SOUTH, NORTH] {
        let mut evening = Evening::started(Front::Window, usual());
        chord(&mut evening, &source);
        assert_eq!(
            (evening.page(), evening.cursor()),
            (Some(Page::Pause(Cause::Asked)), 5)
        );
        chord(&mut evening, &source);
        assert_eq!(
            evening.engine.menu().unwrap().selected,
            Item::Do(Action::Resume)
        );
    }
}

#[test]
fn the_waiting_players_buttons_do_nothing() {
    let mut evening = Evening::started(Front::Window, usual());
    let before = evening.events.len();
    Button::ALL
        .into_iter()
        .for_each(|button| evening.tap(&NORTH, button));
    assert_eq!(evening.events.len(), before);
}

#[test]
fn a_press_hurries_a_show_and_drumming_on_enter_chooses_nothing() {
    let mut evening = Evening::started(Front::Window, usual());
    evening.press(Button::Enter);
    for _ in 0..30 {
        evening.pass(120);
        evening.press(Button::Enter);
        assert_eq!(
            evening.told("turn").len() == 2,
            evening.now.as_millis() > 320
        );
    }
    assert_eq!(evening.told("move").len(), 1);
    evening.pass(300);
    evening.press(Button::Enter);
    assert_eq!(evening.told("move").len(), 2);
}

#[test]
fn a_press_made_before_the_turn_began_does_not_play_in_it() {
    let mut evening = Evening::started(Front::Terminal, usual());
    evening.seat("box", 1);
    evening.enter(1);
    evening.pass(100);
    for (age, moves) in [(101, 1), (99, 2)] {
        let age = std::time::Duration::from_millis(age);
        evening.input(Input::Box(
            "box".into(),
            BoxNews::Button {
                button: Button::Enter,
                stroke: Stroke::Down,
                age,
            },
        ));
        assert_eq!(evening.told("move").len(), moves);
    }
}

#[test]
fn a_click_plays_only_the_movers_legal_pits() {
    let mut evening = Evening::started(
        Front::Terminal,
        at("4S,4S,4S,4S,4S,4S/1,4S,4S,4S,4S,4S 4 0 S 1", named("kalah")),
    );
    for (row, number, moves) in [
        (Player::North, 2, 0),
        (Player::South, 1, 0),
        (Player::South, 2, 1),
    ] {
        evening.input(Input::Click(Target::Hole(Hole {
            row,
            pit: pit(number),
        })));
        assert_eq!(evening.told("move").len(), moves);
    }
}
