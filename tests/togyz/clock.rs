//! Clocks, on simulated time.

use std::time::Duration;

use serde_json::json;
use strum::IntoEnumIterator;
use togyz::internals::*;

use crate::support::simulation::*;

#[test]
fn the_highlighted_pit_is_played_once_when_time_runs_out() {
    let mut sim = Simulation::in_terminal(usual());
    sim.press(Button::Right);
    sim.wait(59_999);
    assert_eq!(sim.count("move"), 0);
    sim.wait(1);
    assert_eq!(sim.count("move"), 1);
    assert_eq!(sim.events("move")[0]["pit"], 6);
    assert_eq!(sim.events("move")[0]["timeout"], true);
    assert_eq!(sim.seconds_left(), 60.0);
}

#[test]
fn a_move_and_a_time_out_together_give_one_move() {
    let mut press_came_first = Simulation::in_terminal(usual());
    press_came_first.now += Duration::from_secs(60);
    let mut clock_came_first = Simulation::in_terminal(usual());
    clock_came_first.wait(60_001);
    for mut sim in [press_came_first, clock_came_first] {
        sim.press(Button::Enter);
        sim.wait(1000);
        assert_eq!(sim.count("move"), 1);
    }
}

#[test]
fn the_clock_stands_during_an_animation_and_a_pause() {
    let mut sim = Simulation::in_window(usual());
    sim.press(Button::Enter);
    assert_eq!(sim.count("move"), 1);
    assert_eq!(sim.count("turn"), 1);
    sim.watch();
    sim.wait(10_000);
    let left = sim.seconds_left();
    assert!((left - 50.0).abs() < 0.01);

    sim.escape();
    assert_eq!(sim.app.deadline(), None);
    sim.wait(1_000_000);
    sim.choose("Resume");
    assert_eq!(sim.seconds_left(), left);
    assert_eq!(sim.count("turn"), 2);
    let pause = |paused| json!({"event": "pause", "paused": paused});
    assert_eq!(sim.events("pause"), [pause(true), pause(false)]);
}

#[test]
fn a_forfeit_leaves_the_scores_as_they_stand() {
    let mut sim = Simulation::in_terminal(Setup {
        on_timeout: OnTimeout::Lose,
        ..usual()
    });
    sim.type_pit(7);
    sim.wait(60_000);
    let end = json!({"event": "end", "scores": [10, 0], "winner": "south", "reason": "timeout"});
    assert_eq!(sim.events("end"), [end]);
}

#[test]
fn four_time_outs_in_a_row_pause_the_window_but_not_the_terminal() {
    let mut window = Simulation::in_window(without_chance());
    window.wait(200_000);
    window.press(Button::Left);
    window.wait(3_600_000);
    assert_eq!(window.count("move"), 3 + 4);
    assert_eq!(
        window.dialog().paragraphs,
        ["Nobody has played for four turns."]
    );

    let mut terminal = Simulation::in_terminal(without_chance());
    terminal.wait(600_000);
    assert_eq!(terminal.count("move"), 10);
    assert!(!terminal.has_dialog());
}

#[test]
fn an_extra_move_has_a_fresh_clock_in_the_same_turn() {
    let mut sim = Simulation::in_terminal(Setup {
        clock: Clock::seconds(60),
        ..named("kalah")
    });
    sim.wait(40_000);
    sim.type_pit(3);
    let turn = json!({"event": "turn", "player": "south", "turn": 1, "seconds": 60, "cursor": 4});
    assert_eq!(sim.events("turn")[1], turn);
}

#[test]
fn sleep_costs_no_time_and_pauses() {
    let mut sim = Simulation::in_window(usual());
    sim.wait(5000);
    sim.sleep(3_600_000);
    assert_eq!(sim.seconds_left(), 55.0);
    assert_eq!(sim.dialog().paragraphs, ["The computer was asleep."]);
}

#[test]
fn a_game_clock_keeps_what_is_left_adds_the_increment_and_loses() {
    let mut sim = Simulation::in_terminal(Setup {
        clock: Clock::minutes(5, 2),
        ..usual()
    });
    sim.wait(100_000);
    sim.press(Button::Enter);
    sim.wait(1000);
    sim.press(Button::Enter);
    assert_eq!(sim.seconds_left(), 202.0);

    sim.enter(20);
    assert!(
        sim.events("offer")
            .iter()
            .all(|offer| offer["kind"] == "die")
    );
    assert!(sim.count("die") >= 4);

    sim.wait(400_000);
    assert_eq!(sim.events("end")[0]["reason"], "timeout");
    assert!(
        sim.events("move")
            .iter()
            .all(|played| played["timeout"] == false)
    );
}

#[test]
fn the_computer_is_given_less_than_its_clock_and_is_stopped_by_a_pause() {
    let players = Both([Who::Computer(Level::Master), Who::Human]);
    let mut sim = Simulation::in_window(Setup {
        players,
        clock: Clock::seconds(1),
        ..usual()
    });
    assert!(sim.job().unwrap().allowance.unwrap() < Duration::from_millis(500));
    sim.escape();
    assert!(sim.job().is_none());
    sim.escape();
    sim.think();
    sim.wait(999);
    assert_eq!(sim.events("move")[0]["timeout"], false);
}

#[test]
fn no_sowing_takes_over_four_seconds_at_any_speed() {
    for speed in Speed::iter() {
        let setup = at("9/1,t,160S,5,1S 1 0 S 1", usual());
        let mut sim = Simulation::at_dialog_with(
            setup,
            Settings {
                speed,
                ..Settings::default()
            },
        );
        sim.choose("Play");
        sim.type_pit(3);
        assert!(sim.is_showing());
        sim.wait(4000);
        assert_eq!(sim.count("turn"), 2);
    }
}
