//! Clocks, on simulated time.

use std::time::Duration;

use serde_json::json;
use strum::IntoEnumIterator;
use togyz::internals::*;

use crate::support::games::{give_at, with_all_shown};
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
    let players = Both([Who::Computer(Level::MASTER), Who::Human]);
    let mut sim = Simulation::in_window(Setup {
        players,
        clock: Clock::seconds(1),
        ..usual()
    });
    let Work::Move { allowance, .. } = sim.job().unwrap().work else {
        panic!("the computer is not asked to move");
    };
    assert!(allowance.unwrap() < Duration::from_millis(500));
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

#[test]
fn the_computer_is_charged_for_its_search_and_not_for_its_pause() {
    let mut sim = Simulation::in_window(Setup {
        players: Both([Who::Computer(Level::BEGINNER); 2]),
        clock: Clock::whole_game("1", 1.0).unwrap(),
        ..without_chance()
    });
    for _ in 0..20 {
        sim.wait(10);
        sim.think();
        let moves_before = sim.count("move");
        sim.wait(590);
        assert_eq!(sim.count("move"), moves_before);
        sim.wait(20);
        sim.watch();
    }
    assert_eq!(sim.count("move"), 20);
    // Ten searches, each begun within a millisecond of its turn.
    let left = sim.game().move_time(Player::North).unwrap();
    assert!((890..=900).contains(&left.as_millis()), "{left:?}");
}

/// Five minutes and two seconds a turn.
fn blitz_game(ledger: Ledger) -> Game {
    let setup = Setup {
        clock: Clock::minutes(5, 2),
        chance: false,
        ..ledger.setup().clone()
    };
    let ledger = Ledger::from_acts(setup, ledger.acts()).unwrap();
    with_all_shown(
        Game::start(Purpose::Play, ledger, Moment::ZERO),
        Moment::ZERO,
    )
}

fn play(game: &mut Game, number: u8, second: u64) {
    let mover = game.ledger().position().mover();
    let command = Command::Choose(Act::Move(pit(number)));
    give_at(game, mover, command, Duration::from_secs(second));
}

fn take_back_for_south(game: &mut Game, second: u64) {
    let now = Duration::from_secs(second);
    game.apply(Player::South, Command::Ask(Proposal::TakeBack), now)
        .unwrap();
    give_at(game, Player::North, Command::Accept, now);
}

fn seconds_of(game: &Game) -> [u64; 2] {
    Player::BOTH.map(|player| game.move_time(player).unwrap().as_secs())
}

#[test]
fn a_take_back_gives_no_time_back_and_loses_the_increments() {
    let mut game = blitz_game(Ledger::new(usual()));
    for _ in 0..5 {
        play(&mut game, 7, 0);
        take_back_for_south(&mut game, 0);
    }
    assert_eq!(seconds_of(&game), [300, 300]);

    play(&mut game, 7, 10);
    play(&mut game, 9, 30);
    assert_eq!(seconds_of(&game), [292, 282]);
    take_back_for_south(&mut game, 35);
    assert_eq!(seconds_of(&game), [285, 280]);
}

#[test]
fn a_turn_of_several_moves_loses_one_increment() {
    let mut game = blitz_game(Ledger::new(named("kalah")));
    play(&mut game, 3, 0);
    play(&mut game, 6, 0);
    assert_eq!(seconds_of(&game), [302, 300]);
    take_back_for_south(&mut game, 0);
    assert_eq!(seconds_of(&game), [300, 300]);
}

#[test]
fn moves_from_a_replay_have_earned_no_increment_to_lose() {
    let replayed = Ledger::from_acts(usual(), &[Act::Move(pit(7))]).unwrap();
    let mut game = blitz_game(replayed);
    take_back_for_south(&mut game, 0);
    assert_eq!(seconds_of(&game), [300, 300]);
}

#[test]
fn a_take_back_straight_after_resuming_gives_no_time_back() {
    let mut game = blitz_game(Ledger::new(usual()));
    play(&mut game, 7, 0);
    let saved = game.saved(Duration::from_secs(100));
    let mut resumed = Game::from_saved(saved, Moment::ZERO);
    take_back_for_south(&mut resumed, 0);
    assert_eq!(seconds_of(&resumed), [300, 200]);
}
