//! How a box that sends only taps pauses.

use togyz::internals::Button::{Enter, Left, Right};
use togyz::internals::*;

use crate::support::simulation::*;

const ROCKING: [Button; 6] = [Left, Right, Left, Right, Left, Right];

pub fn plug_plain_box(sim: &mut Simulation, port: &str) {
    let news = BoxNews::Connected {
        identity: None,
        named: true,
    };
    sim.input(Input::Box(port.into(), news));
}

/// With a plain box on the port "south".
fn game() -> Simulation {
    let mut sim = Simulation::in_window(without_chance());
    plug_plain_box(&mut sim, "south");
    sim
}

/// Each so many milliseconds after the one before.
fn tap(sim: &mut Simulation, port: &str, buttons: &[Button], gap: u64) {
    for &button in buttons {
        sim.wait(gap);
        let source = Source::Box(port.into());
        sim.input(Input::Press(Press::fresh(source, button, Stroke::Tap)));
    }
}

#[test]
fn left_and_right_three_times_pause_and_leave_the_highlight_where_it_was() {
    for (walk, pit) in [(&[][..], 5), (&[Right], 6), (&[Left], 4), (&[Left; 4], 1)] {
        for gap in [50, 500] {
            let mut sim = game();
            tap(&mut sim, "south", walk, gap);
            tap(&mut sim, "south", &ROCKING, gap);
            assert_eq!(sim.dialog().title, "Paused");
            assert_eq!(sim.cursor(), pit);
        }
    }
}

#[test]
fn looking_at_pits_and_a_scripts_burst_of_lines_do_not_pause() {
    let wavering = [Left, Right, Left, Right, Left, Left, Right, Left, Right];
    for (taps, gap) in [(&ROCKING[..], 501), (&wavering, 100), (&ROCKING, 1)] {
        let mut sim = game();
        tap(&mut sim, "south", taps, gap);
        assert!(!sim.has_dialog());
        assert_eq!(sim.count("cursor"), taps.len());
    }
}

#[test]
fn a_move_in_between_begins_the_count_again() {
    let mut sim = Simulation::in_terminal(without_chance());
    plug_plain_box(&mut sim, "south");
    let taps = [Left, Right, Left, Enter, Right, Left, Right];
    tap(&mut sim, "south", &taps, 100);
    assert!(!sim.has_dialog());
}

#[test]
fn rocking_on_for_too_long_does_not_walk_the_menu() {
    let mut sim = game();
    tap(&mut sim, "south", &ROCKING, 100);
    tap(&mut sim, "south", &[Left, Right, Left], 100);
    assert_eq!(sim.dialog().selected, sim.entry("Resume").index);
    tap(&mut sim, "south", &[Enter], 400);
    assert!(!sim.game().is_paused());
}

#[test]
fn the_waiting_player_pauses_and_moves_nothing() {
    let mut sim = game();
    plug_plain_box(&mut sim, "north");
    tap(&mut sim, "north", &ROCKING, 100);
    assert!(sim.game().is_paused());
    assert_eq!(sim.count("cursor"), 0);
}

#[test]
fn rocking_that_begins_in_an_animation_leaves_the_next_turns_highlight_alone() {
    for gap in [40, 60, 90, 150, 300] {
        let mut sim = game();
        tap(&mut sim, "south", &[Enter], 0);
        tap(&mut sim, "south", &ROCKING, gap);
        sim.choose("Resume");
        sim.watch();
        assert_eq!(sim.cursor(), sim.events("turn")[1]["cursor"], "{gap}");
    }
}

#[test]
fn the_line_at_the_foot_tells_the_way_of_the_box_whose_turn_it_is() {
    let mut sim = game();
    plug_plain_box(&mut sim, "north");
    sim.input(Input::Box("north".into(), BoxNews::Identified(7)));
    assert_eq!(sim.hinted_controller(), Controller::PlainBox);
    assert_eq!(sim.view().legend.pause.unwrap(), "quickly: pause");
    sim.tap(&Source::Box("south".into()), Button::Enter);
    sim.watch();
    assert_eq!(sim.hinted_controller(), Controller::Box);
    assert_eq!(sim.view().legend.pause.unwrap(), "pause");
}
