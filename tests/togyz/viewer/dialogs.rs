//! Every dialog, driven by three buttons.

use serde_json::json;
use togyz::internals::*;

use crate::support::simulation::*;

/// Walks to a field and moves its value so many steps to the right.
fn change(sim: &mut Simulation, field: &str, steps: usize) {
    sim.choose(field);
    // A field of two values has changed already.
    if sim.dialog().is_editing {
        for _ in 0..steps {
            sim.press(Button::Right);
        }
        sim.enter(1);
    }
}

#[test]
fn one_press_starts_togyzkumalak() {
    let mut sim = Simulation::at_dialog(usual());
    assert_eq!(sim.events, []);
    assert_eq!(sim.app.deadline(), None);
    sim.press(Button::Enter);
    assert_eq!(sim.events("start")[0]["rules"], "togyzkumalak");
    let turn = json!({"event": "turn", "player": "south", "turn": 1, "seconds": 60, "cursor": 5});
    assert_eq!(sim.events("turn"), [turn]);
}

#[test]
fn three_buttons_set_every_field_of_a_new_game() {
    let mut sim = Simulation::at_dialog(usual());
    sim.choose("Togyzkumalak");
    sim.choose("Capture To Home");
    change(&mut sim, "At the start", 2);
    sim.choose("More");
    sim.choose("House rules");
    change(&mut sim, "North", 3);
    change(&mut sim, "Clock", 2);
    change(&mut sim, "Out of time", 1);
    change(&mut sim, "Die and cards", 1);
    change(&mut sim, "Home: move again", 1);
    sim.choose("Done");
    sim.choose("Play");

    let rules = named("capture-to-home")
        .rules()
        .with_stones(Stones::new(6).unwrap())
        .with_extra_turn(true);
    let wanted = Setup {
        chance: true,
        clock: Clock::seconds(30),
        on_timeout: OnTimeout::Lose,
        seed: 1,
        ..against(Level::numbered(3).unwrap(), Setup::usual(rules))
    };
    assert_eq!(sim.ledger().setup(), &wanted);
}

#[test]
fn a_click_that_was_meant_for_an_earlier_dialog_does_nothing() {
    let mut sim = Simulation::in_window(usual());
    sim.escape();
    let resume = sim.target("Resume", EntryPart::Whole);
    sim.choose("Read the rules");
    sim.click(resume);
    assert_eq!(sim.dialog().title, "Togyzkumalak");
}

#[test]
fn a_click_finds_its_item_after_another_has_come_in_above_it() {
    let mut sim = Simulation::in_window(usual());
    sim.escape();
    let resign = sim.target("Resign", EntryPart::Whole);
    sim.plug_and_seat("a", 1);
    sim.click(resign);
    assert_eq!(sim.dialog().title, "South, do you resign?");
}

#[test]
fn whoever_asks_resigns_and_the_end_leads_to_a_new_game() {
    let mut sim = Simulation::in_window(usual());
    sim.escape();
    sim.choose_with(&NORTH_KEYS, "Resign");
    sim.choose_with(&NORTH_KEYS, "Yes");
    let end = json!({"event": "end", "scores": [0, 0], "winner": "south", "reason": "resignation"});
    assert_eq!(sim.events("end"), [end]);

    sim.take_notice(&Source::Shared);
    sim.escape();
    assert!(!sim.has_dialog());
    assert!(!sim.is_finished());
    sim.enter(2);
    assert_eq!(sim.count("start"), 2);

    sim.pause_and_choose(&["Resign", "Yes", "New game"]);
    assert_eq!(sim.dialog().title, "New game");
}

#[test]
fn a_rematch_swaps_sides_boxes_and_the_tally() {
    let mut sim = Simulation::in_window(Setup {
        names: Both(["A".into(), "B".into()]),
        ..usual()
    });
    sim.plug_and_seat("a", 1);
    sim.plug_and_seat("b", 2);
    sim.pause_and_choose(&["Resign", "Yes"]);
    assert_eq!(sim.dialog().paragraphs, ["A resigned."]);

    sim.choose("Rematch");
    assert_eq!(sim.ledger().setup().names, Both(["B".into(), "A".into()]));
    assert_eq!(sim.seats().seat_of(&"b".into()), Some(Player::South));
    assert_ne!(
        sim.events("start")[0]["seed"],
        sim.events("start")[1]["seed"]
    );
    sim.pause_and_choose(&["Offer a draw", "Yes"]);
    assert_eq!(sim.dialog().paragraphs[1], "The match: B 1½, A ½.");
}

/// After one move of each player's, South asks and North agrees.
fn agreed_to(request: &str, question: &str) -> Simulation {
    let mut sim = Simulation::in_window(usual());
    sim.enter(2);
    sim.escape();
    sim.choose_with(&SOUTH_KEYS, request);
    sim.tap(&SOUTH_KEYS, Button::Right);
    sim.tap(&SOUTH_KEYS, Button::Enter);
    assert_eq!(sim.dialog().title, question, "the asker has answered");
    sim.choose_with(&NORTH_KEYS, "Yes");
    sim.watch();
    sim
}

#[test]
fn only_the_opponent_can_agree_to_a_take_back() {
    let sim = agreed_to("Take back a move", "South asks to take back a move");
    assert_eq!(sim.ledger().acts(), []);
    assert_eq!(sim.seconds_left().round(), 60.0);
}

#[test]
fn only_the_opponent_can_agree_to_a_draw() {
    let sim = agreed_to("Offer a draw", "South offers a draw");
    assert_eq!(sim.events("end")[0]["winner"], json!(null));
    assert_eq!(sim.events("end")[0]["reason"], "agreement");
}

#[test]
fn the_computer_says_that_it_plays_on() {
    let mut sim = Simulation::in_window(against(Level::EASY, usual()));
    sim.pause_and_choose(&["Offer a draw"]);
    assert_eq!(sim.dialog().title, "The computer plays on");
    sim.choose("Back");
    assert_eq!(sim.dialog().title, "Paused");
}

#[test]
fn a_whole_turn_is_taken_back_while_the_computer_thinks_and_its_answer_is_dropped() {
    let mut sim = Simulation::in_window(against(Level::EASY, named("kalah")));
    sim.enter(2);
    let job = sim.job().unwrap();
    sim.click(Target::Aid(Aid::Undo));
    assert_eq!(
        sim.events("undo")[0]["position"],
        sim.events("start")[0]["position"]
    );

    sim.watch();
    sim.enter(2);
    sim.think_about(&job);
    sim.wait(5000);
    assert_eq!(sim.count("move"), 4);
}

#[test]
fn every_rule_set_can_be_read_from_the_pause_menu() {
    for variation in VARIATIONS {
        let mut sim = Simulation::in_window(named(variation.name));
        sim.pause_and_choose(&["Read the rules"]);
        assert!(sim.dialog().paragraphs.len() >= 2);
    }
}
