//! Clocks, on simulated time.

use serde_json::json;
use togyz::internals::*;

use crate::support::evening::*;

fn no_chance() -> Setup {
    Setup {
        chance: false,
        ..usual()
    }
}

#[test]
fn the_highlighted_pit_is_played_once_when_time_runs_out() {
    let mut evening = Evening::started(Front::Terminal, usual());
    evening.press(Button::Right);
    evening.pass(59_999);
    assert!(evening.told("move").is_empty());
    evening.pass(1);
    let played = evening.told("move");
    assert_eq!(
        (played.len(), &played[0]["pit"], &played[0]["timeout"]),
        (1, &json!(6), &json!(true))
    );
    assert_eq!(evening.seconds_left(), 60.0);
}

#[test]
fn a_move_and_a_time_out_together_give_one_move() {
    for engine_woke_first in [false, true] {
        let mut evening = Evening::started(Front::Terminal, usual());
        if engine_woke_first {
            evening.pass(60_001)
        } else {
            evening.now += std::time::Duration::from_secs(60)
        }
        evening.press(Button::Enter);
        evening.pass(1000);
        assert_eq!(evening.told("move").len(), 1);
    }
}

#[test]
fn the_clock_stands_during_an_animation_and_a_pause() {
    let mut evening = Evening::started(Front::Window, usual());
    evening.press(Button::Enter);
    assert_eq!(
        (evening.told("move").len(), evening.told("turn").len()),
        (1, 1)
    );
    evening.watch();
    evening.pass(10_000);
    let left = evening.seconds_left();
    assert!((left - 50.0).abs() < 0.01);
    evening.input(Input::Escape);
    assert_eq!(evening.engine.deadline(), None);
    evening.pass(1_000_000);
    evening.choose(Action::Resume);
    assert_eq!(
        (evening.seconds_left(), evening.told("turn").len()),
        (left, 2)
    );
    assert_eq!(
        evening.told("pause"),
        [
            json!({"event": "pause", "paused": true}),
            json!({"event": "pause", "paused": false})
        ]
    );
}

#[test]
fn a_forfeit_leaves_the_scores_as_they_stand() {
    let mut evening = Evening::started(
        Front::Terminal,
        Setup {
            on_timeout: OnTimeout::Lose,
            ..usual()
        },
    );
    evening.input(Input::Pit(Source::Shared, pit(7)));
    evening.pass(60_000);
    assert_eq!(
        evening.told("end"),
        [json!({"event": "end", "scores": [10, 0], "winner": "south", "reason": "timeout"})]
    );
}

#[test]
fn four_time_outs_in_a_row_pause_the_window_but_not_the_terminal() {
    let [mut window, mut terminal] =
        [Front::Window, Front::Terminal].map(|front| Evening::started(front, no_chance()));
    window.pass(200_000);
    window.press(Button::Left);
    window.pass(3_600_000);
    assert_eq!(
        (window.told("move").len(), window.page()),
        (3 + 4, Some(Page::Pause(Cause::Away)))
    );
    terminal.pass(600_000);
    assert_eq!((terminal.told("move").len(), terminal.page()), (10, None));
}

#[test]
fn an_extra_move_has_a_fresh_clock_in_the_same_turn() {
    let mut evening = Evening::started(
        Front::Terminal,
        Setup {
            clock: Clock::seconds(60),
            ..named("kalah")
        },
    );
    evening.pass(40_000);
    evening.input(Input::Pit(Source::Shared, pit(3)));
    assert_eq!(
        evening.told("turn")[1],
        json!({"event": "turn", "player": "south", "turn": 1, "seconds": 60, "cursor": 4})
    );
}

#[test]
fn sleep_costs_no_time_and_pauses() {
    let mut evening = Evening::started(Front::Window, usual());
    evening.pass(5000);
    evening.engine.advance(evening.now);
    evening.now += std::time::Duration::from_secs(3600);
    evening.input(Input::Slept);
    assert_eq!(
        (evening.seconds_left(), evening.page()),
        (55.0, Some(Page::Pause(Cause::Slept)))
    );
}

#[test]
fn a_game_clock_keeps_what_is_left_adds_the_increment_and_loses() {
    let mut evening = Evening::started(
        Front::Terminal,
        Setup {
            clock: Clock::minutes(5, 2),
            ..usual()
        },
    );
    evening.pass(100_000);
    evening.press(Button::Enter);
    evening.pass(1000);
    evening.press(Button::Enter);
    assert_eq!(evening.seconds_left(), 202.0);
    evening.enter(20);
    assert!(
        evening
            .told("offer")
            .iter()
            .all(|offer| offer["kind"] == "die")
            && evening.told("die").len() >= 4
    );
    evening.pass(400_000);
    assert_eq!(evening.told("end")[0]["reason"], "timeout");
    assert!(
        evening
            .told("move")
            .iter()
            .all(|played| played["timeout"] == false)
    );
}

#[test]
fn the_computer_is_given_less_than_its_clock_and_is_stopped_by_a_pause() {
    let players = Both([Who::Computer(Level::Master), Who::Human]);
    let mut evening = Evening::started(
        Front::Window,
        Setup {
            players,
            clock: Clock::seconds(1),
            ..usual()
        },
    );
    assert!(evening.engine.job().unwrap().allowance.unwrap().as_millis() < 500);
    evening.input(Input::Escape);
    assert!(evening.engine.job().is_none());
    evening.input(Input::Escape);
    evening.think();
    evening.pass(999);
    assert_eq!(evening.told("move")[0]["timeout"], false);
}

#[test]
fn no_sowing_takes_over_four_seconds_at_any_speed() {
    for speed in Speed::ALL {
        let setup = at("9/1,t,160S,5,1S 1 0 S 1", usual());
        let mut evening = Evening::with(Engine::new(
            Front::Window,
            Options {
                setup,
                settings: Settings {
                    speed,
                    ..Settings::default()
                },
            },
        ));
        evening.choose(Action::Start);
        evening.input(Input::Pit(Source::Shared, pit(3)));
        assert!(evening.engine.game().show().is_some());
        evening.pass(4000);
        assert_eq!(evening.told("turn").len(), 2);
    }
}
