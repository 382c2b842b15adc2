//! What three buttons do on the board.

use std::time::Duration;

use togyz::internals::*;

use crate::support::simulation::*;

/// The highlighted pit after each of so many taps.
fn walk(sim: &mut Simulation, source: &Source, button: Button, taps: usize) -> Vec<u8> {
    let mut pits = Vec::new();
    for _ in 0..taps {
        sim.tap(source, button);
        pits.push(sim.cursor());
    }
    pits
}

#[test]
fn the_highlight_moves_right_on_screen_wraps_and_rests_on_legal_pits() {
    let mut sim = Simulation::in_terminal(at("1,2S,3,2S,1,2S,1/2S,4,2S,1,2S,1 75 75 S 1", usual()));
    assert_eq!(sim.cursor(), 6);
    assert_eq!(walk(&mut sim, &SOUTH_KEYS, Button::Right, 3), [8, 1, 6]);
    sim.tap(&SOUTH_KEYS, Button::Enter);
    assert_eq!(sim.cursor(), 8);
    assert_eq!(walk(&mut sim, &NORTH_KEYS, Button::Right, 4), [4, 2, 8, 4]);
    sim.tap(&NORTH_KEYS, Button::Enter);
    assert_eq!(sim.cursor(), 6);
    assert_eq!(sim.count("cursor"), 7);
    assert_eq!(walk(&mut sim, &SOUTH_KEYS, Button::Left, 2), [1, 8]);
}

#[test]
fn across_a_flat_screen_norths_buttons_are_mirrored() {
    let facing = Presentation {
        facing: true,
        ..Presentation::default()
    };
    let mut sim = Simulation::new(facing, usual(), Settings::default());
    sim.enter(1);
    assert_eq!(walk(&mut sim, &SOUTH_KEYS, Button::Right, 1), [6]);
    sim.enter(1);
    assert_eq!(walk(&mut sim, &NORTH_KEYS, Button::Right, 2), [7, 8]);
}

#[test]
fn a_held_button_runs_on_until_it_is_released_or_the_turn_ends() {
    let mut sim = Simulation::in_terminal(usual());
    sim.hold(&SOUTH_KEYS, Button::Right);
    for (milliseconds, cursor) in [(399, 6), (1, 7), (149, 7), (1, 8), (150, 9)] {
        sim.wait(milliseconds);
        assert_eq!(sim.cursor(), cursor);
    }
    sim.input(Input::KeysLost);
    sim.wait(1000);
    sim.hold(&Source::Shared, Button::Right);
    sim.press(Button::Enter);
    sim.wait(2000);
    assert_eq!(sim.events("move")[0]["pit"], 1);
    assert_eq!(sim.cursor(), 5);
}

#[test]
fn left_and_right_together_pause_and_undo_the_first_step() {
    for source in [SOUTH_KEYS, NORTH_KEYS] {
        let mut sim = Simulation::in_window(usual());
        sim.chord(&source);
        assert_eq!(sim.dialog().title, "Paused");
        assert_eq!(sim.game().pause_reason(), Some(PauseReason::Asked));
        assert_eq!(sim.cursor(), 5);
        sim.chord(&source);
        assert_eq!(sim.dialog().selected, sim.entry("Resume").index);
    }
}

#[test]
fn the_waiting_players_buttons_do_nothing() {
    let mut sim = Simulation::in_window(usual());
    sim.events.clear();
    for button in [Button::Left, Button::Right, Button::Enter] {
        sim.tap(&NORTH_KEYS, button);
    }
    assert_eq!(sim.events, []);

    let clocks_deadline = sim.app.deadline();
    sim.hold(&NORTH_KEYS, Button::Left);
    assert_eq!(sim.app.deadline(), clocks_deadline, "it would run on");
}

#[test]
fn a_press_hurries_an_animation_and_drumming_on_enter_chooses_nothing() {
    let mut sim = Simulation::in_window(usual());
    sim.press(Button::Enter);
    for _ in 0..30 {
        sim.wait(120);
        sim.press(Button::Enter);
        let has_north_begun = sim.count("turn") == 2;
        assert_eq!(has_north_begun, sim.now.as_millis() > 320);
    }
    assert_eq!(sim.count("move"), 1);
    sim.wait(1000);
    sim.press(Button::Enter);
    assert_eq!(sim.count("move"), 2);
}

#[test]
fn a_button_that_hurried_a_replay_does_not_run_on() {
    let mut sim = Simulation::at_dialog(usual());
    sim.replay(&crate::support::games::random_game(without_chance(), 9, 1));
    sim.press(Button::Right);
    sim.hold(&Source::Shared, Button::Right);
    sim.wait(10_000);
    assert_eq!(sim.ledger().acts().len(), 1);
}

#[test]
fn a_press_made_before_the_turn_began_does_not_play_in_it() {
    let mut sim = Simulation::in_terminal(usual());
    sim.plug_and_seat("box", 1);
    sim.enter(1);
    sim.wait(100);
    for (age, moves) in [(101, 1), (99, 2)] {
        let press = BoxNews::Button {
            button: Button::Enter,
            stroke: Stroke::Down,
            age: Duration::from_millis(age),
        };
        sim.input(Input::Box("box".into(), press));
        assert_eq!(sim.count("move"), moves);
    }
}

#[test]
fn the_legend_promises_another_move_only_if_one_is_left() {
    for (position, legend) in [
        ("4S,4,4S/1S,4,1S 19 19 S 20", "sow cup 6 and move again"),
        ("4S,4,4S/5,1S 20 19 S 20", "sow cup 6 and win 1"),
    ] {
        let sim = Simulation::in_window(at(position, named("mangala")));
        assert_eq!(sim.view().legend.enter.unwrap(), legend);
    }
}

#[test]
fn a_click_plays_only_the_movers_legal_pits() {
    let position = "4S,4S,4S,4S,4S,4S/1,4S,4S,4S,4S,4S 4 0 S 1";
    let mut sim = Simulation::in_terminal(at(position, named("kalah")));
    for (row, number, moves) in [
        (Player::North, 2, 0),
        (Player::South, 1, 0),
        (Player::South, 2, 1),
    ] {
        sim.click(Target::Hole(Hole {
            row,
            pit: pit(number),
        }));
        assert_eq!(sim.count("move"), moves);
    }
}
