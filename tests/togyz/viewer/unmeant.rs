//! Presses that were meant for something else choose nothing.

use togyz::internals::Player::{North, South};
use togyz::internals::*;

use crate::support::simulation::*;
use crate::web::table::{details, pause_and_pick, pick, with_pages};

const THREE_A_SECOND: u64 = 333;

fn choices(sim: &Simulation) -> usize {
    sim.ledger().acts().len()
}

/// One choice, and then the same press for twenty seconds.
fn drum(sim: &mut Simulation, press: impl Fn(&mut Simulation)) {
    for _ in 0..60 {
        press(sim);
        sim.wait(THREE_A_SECOND);
    }
}

#[test]
fn drumming_on_enter_hurries_one_move_and_plays_no_other() {
    let mut sim = Simulation::in_window(usual());
    let the_box = sim.plug_and_seat("a", 1);
    for source in [Source::Shared, the_box] {
        let mut sim = sim.clone();
        drum(&mut sim, |sim| sim.tap(&source, Button::Enter));
        assert_eq!(choices(&sim), 1);
        assert!(sim.view().notice.unwrap().contains("stop pressing"));

        let mut rested = sim.clone();
        rested.wait(1000 - THREE_A_SECOND);
        sim.tap(&source, Button::Right);
        for mut sim in [sim, rested] {
            sim.tap(&source, Button::Enter);
            assert_eq!(choices(&sim), 2);
        }
    }
}

#[test]
fn drumming_does_not_skip_the_result() {
    let mut sim = Simulation::in_window(at(ONE_CAPTURE_FROM_60, quick()));
    sim.watch();
    sim.type_pit(6);
    drum(&mut sim, |sim| sim.press(Button::Enter));
    assert_eq!(sim.dialog().title, "South wins!");
}

#[test]
fn clicks_that_hurry_do_not_play_the_pit_under_the_pointer_until_it_moves() {
    let mut sim = Simulation::in_window(usual());
    sim.type_pit(7);
    let hole = |number| {
        Target::Hole(Hole {
            row: North,
            pit: pit(number),
        })
    };
    drum(&mut sim, |sim| sim.click(hole(9)));
    assert_eq!(choices(&sim), 1);
    sim.input(Input::Point(hole(8)));
    sim.click(hole(8));
    assert_eq!(choices(&sim), 2);
}

/// South's box has only just offered a draw.
fn offered_a_draw() -> (Simulation, Both<Source>) {
    let mut sim = Simulation::in_window(usual());
    let boxes = Both([sim.plug_and_seat("a", 1), sim.plug_and_seat("b", 2)]);
    sim.chord(&boxes[South]);
    sim.choose_with(&boxes[South], "Offer a draw");
    (sim, boxes)
}

#[test]
fn an_offer_takes_no_answer_for_a_moment_from_a_box_a_key_or_the_mouse_and_begins_on_no() {
    let (mut sim, boxes) = offered_a_draw();
    let question = sim.dialog();
    assert_eq!(question.entries[question.selected].label, "No");
    sim.wait(700);
    for source in [&boxes[North], &NORTH_KEYS, &Source::Shared] {
        sim.tap(source, Button::Right);
        sim.tap(source, Button::Enter);
        sim.chord(source);
    }
    sim.click(sim.target("Yes", EntryPart::Whole));
    sim.escape();
    assert_eq!(sim.dialog(), question);

    sim.wait(100);
    sim.tap(&boxes[North], Button::Right);
    sim.tap(&boxes[North], Button::Enter);
    assert!(sim.ledger().outcome().is_some());
}

#[test]
fn an_offer_by_the_shared_keys_takes_no_click_for_a_moment() {
    let mut sim = Simulation::in_window(without_chance());
    sim.pause_and_choose(&["Offer a draw"]);
    let question = sim.dialog();
    sim.input(Shortcut::Click(sim.target("Yes", EntryPart::Whole)));
    assert_eq!(sim.dialog(), question);
}

#[test]
fn piped_words_are_never_held_back() {
    let (mut sim, _) = offered_a_draw();
    sim.tap(&Source::Script, Button::Right);
    sim.tap(&Source::Script, Button::Enter);
    assert!(sim.ledger().outcome().is_some());
}

#[test]
fn when_both_press_resume_or_play_the_second_press_makes_no_move() {
    let mut at_dialog = Simulation::at_dialog(usual());
    let boxes = Both([
        at_dialog.plug_and_seat("a", 1),
        at_dialog.plug_and_seat("b", 2),
    ]);
    let mut paused = at_dialog.clone();
    paused.enter(1);
    paused.escape();
    for mut sim in [at_dialog, paused] {
        sim.wait(2000);
        sim.tap(&boxes[North], Button::Enter);
        sim.wait(200);
        sim.tap(&boxes[South], Button::Enter);
        assert_eq!((sim.has_dialog(), choices(&sim)), (false, 0));
        sim.wait(600);
        sim.tap(&boxes[South], Button::Enter);
        assert_eq!(choices(&sim), 1);
    }
}

#[test]
fn with_the_last_seconds_running_a_move_is_not_held_back() {
    let mut sim = Simulation::in_window(usual());
    sim.wait(59_500);
    sim.chord(&NORTH_KEYS);
    sim.choose_with(&NORTH_KEYS, "Resume");
    sim.tap(&SOUTH_KEYS, Button::Enter);
    assert_eq!(sim.events("move")[0]["timeout"], false);
}

#[test]
fn a_press_for_a_move_does_not_answer_a_cable_that_has_just_been_pulled() {
    let mut sim = Simulation::in_window(usual());
    let south = sim.plug_and_seat("a", 1);
    sim.plug_and_seat("b", 2);
    sim.wait(5000);
    sim.unplug("b");
    sim.tap(&south, Button::Enter);
    assert_eq!(sim.dialog().title, "North's box is unplugged");
}

#[test]
fn a_page_is_told_when_a_change_was_not_its_own_doing_also_across_a_rematch() {
    let mut sim = with_pages(Simulation::in_window(usual()), &Player::BOTH);
    pause_and_pick(&mut sim, South, &["Offer a draw"]);
    let surprised =
        |sim: &Simulation| Player::BOTH.map(|seat| details(sim, Some(seat)).is_surprised);
    assert_eq!(surprised(&sim), [false, true]);
    pick(&mut sim, South, &["Back", "Resume"]);
    assert_eq!(surprised(&sim), [false, true]);
    pause_and_pick(&mut sim, South, &["Resign", "Yes", "Rematch"]);
    assert_eq!(surprised(&sim), [true, false]);
}
