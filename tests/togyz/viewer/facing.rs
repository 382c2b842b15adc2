//! Who has which side of the screen: a person who plays North, and a screen that lies flat.

use togyz::internals::*;

use crate::support::simulation::*;
use crate::window::pictures::settled;

fn as_north(setup: Setup) -> Setup {
    Setup {
        players: Both([Who::Computer(Level::EASY), Who::Human]),
        ..at(
            "9S,9S,9S,9S,9S,9S,9S,9S,9S/9S,9S,9S,9S,9S,9S,9S,9S,9S 0 0 N 1",
            setup,
        )
    }
}

/// With a box at the near edge, and one at the far edge.
pub fn lying_flat(setup: Setup, kiosk: bool) -> (Simulation, [Source; 2]) {
    let presentation = Presentation {
        facing: true,
        kiosk,
        ..Presentation::default()
    };
    let mut sim = Simulation::new(presentation, setup, Settings::default());
    let boxes = [sim.plug_and_seat("near", 1), sim.plug_and_seat("far", 2)];
    (sim, boxes)
}

#[test]
fn the_board_is_turned_for_a_person_who_plays_north_and_right_is_still_right() {
    let mut sim = Simulation::in_window(as_north(usual()));
    assert_eq!(sim.view().board.near, Player::North);
    sim.press(Button::Right);
    assert_eq!(sim.cursor(), 6);

    let mut in_terminal = Simulation::in_terminal(as_north(usual()));
    in_terminal.press(Button::Right);
    assert_eq!(in_terminal.cursor(), 4);
}

#[test]
fn a_dialog_faces_whoever_opened_it_and_runs_the_other_way_for_the_other() {
    let (mut sim, [near, far]) = lying_flat(usual(), false);
    sim.enter(1);
    for (opener, other, edge) in [(&far, &near, Edge::Far), (&near, &far, Edge::Near)] {
        sim.chord(opener);
        assert_eq!(sim.dialog().faces, edge);
        sim.tap(opener, Button::Right);
        assert_eq!(sim.dialog().selected, 1);
        sim.take_notice(other);
        sim.tap(other, Button::Right);
        assert_eq!(sim.dialog().selected, 0);
        sim.escape();
    }
}

#[test]
fn a_question_faces_the_player_who_has_to_answer_it() {
    let (mut sim, [near, far]) = lying_flat(usual(), false);
    sim.enter(1);
    sim.chord(&near);
    sim.choose_with(&near, "Offer a draw");
    assert_eq!(sim.dialog().faces, Edge::Far);
    sim.choose_with(&far, "Yes");
    assert_eq!(sim.count("end"), 1);
}

#[test]
fn a_rematch_turns_the_board_so_that_nobody_changes_chairs() {
    let (mut sim, [_, far]) = lying_flat(usual(), false);
    sim.enter(1);
    sim.pause_and_choose(&["Resign", "Yes", "Rematch"]);
    assert_eq!(sim.view().board.near, Player::North);
    sim.tap(&far, Button::Right);
    assert_eq!(sim.cursor(), 6);
}

#[test]
fn a_lone_visitor_at_the_far_edge_is_south_and_has_everything_turned_to_them() {
    let (mut sim, [_, far]) = lying_flat(quick(), true);
    sim.wait(60_000);
    sim.tap(&far, Button::Enter);
    assert_eq!(sim.dialog().faces, Edge::Far);
    sim.choose_with(&far, "One player");
    assert_eq!(sim.ledger().setup().only_human(), Some(Player::South));
    assert_eq!(sim.view().board.near, Player::North);
}

#[test]
fn a_lesson_is_turned_to_a_visitor_at_the_far_edge() {
    let (mut sim, [_, far]) = lying_flat(quick(), true);
    sim.choose_with(&far, "Learn");
    sim.choose_with(&far, "1. Sowing");
    sim.watch();
    let marks = settled(&sim.view(), sim.now).marks;
    for wanted in ["Sowing", "Next"] {
        let is_it = |mark: &&Mark| matches!(&mark.shape, Shape::Text(text) if text.text == wanted);
        assert!(marks.iter().find(is_it).unwrap().transform.matrix2.y_axis.y < 0.0);
    }
}

#[test]
fn a_lone_player_reads_the_computers_counts_the_right_way_up() {
    let (mut sim, [near, _]) = lying_flat(quick(), true);
    sim.choose_with(&near, "One player");
    let marks = settled(&sim.view(), sim.now).marks;
    assert!(
        marks
            .iter()
            .all(|mark| mark.transform.matrix2.y_axis.y > 0.0)
    );
}

#[test]
fn the_question_of_a_missing_box_faces_the_player_who_still_has_one() {
    let (mut sim, _) = lying_flat(usual(), false);
    sim.enter(1);
    sim.unplug("near");
    assert_eq!(sim.dialog().faces, Edge::Far);
}
