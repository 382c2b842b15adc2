//! What the screen says and offers is so.

use togyz::internals::Player::{North, South};
use togyz::internals::*;

use crate::support::simulation::*;
use crate::web::table::{page, with_pages};
use crate::window::pictures::settled;

fn texts(sim: &Simulation) -> Vec<String> {
    crate::window::pictures::texts(&settled(&sim.view(), sim.now))
}

#[test]
fn a_score_stands_against_a_figure_only_where_that_ends_the_game() {
    let with_dice = |setup| Setup {
        chance: true,
        ..setup
    };
    for (setup, ending, aim) in [
        (usual(), None, "The higher score at the end wins"),
        (named("kalah"), None, "The higher score at the end wins"),
        (without_chance(), Some(82), "First to 82 wins"),
        (quick(), Some(60), "First to 60 wins"),
        (named("trysse"), Some(21), "First to 21 wins"),
        (
            with_dice(named("trysse")),
            None,
            "21 stones in a kahala (home) end the game. The higher score wins",
        ),
    ] {
        let board = Simulation::in_window(setup).view().board;
        assert_eq!(
            (board.ending_score, board.caption.unwrap()),
            (ending, aim.into())
        );
    }
}

#[test]
fn where_no_score_ends_the_game_the_lead_stands_against_what_is_left() {
    let past_half = "5S,4S,4S,4S,4S,4S,4S,4S,4S/2S,2S,2S,2S,2S,2S,2S,2S,2S 83 24 S 30";
    let mut sim = Simulation::in_window(at(past_half, usual()));
    sim.watch();
    let texts = texts(&sim);
    assert!(texts.contains(&"59 ahead".into()) && texts.contains(&"55 in play".into()));
    assert!(
        !texts.iter().any(|text| text.starts_with("/ ")),
        "{texts:?}"
    );
}

fn north_resigns(sim: &mut Simulation) {
    sim.watch();
    sim.chord(&NORTH_KEYS);
    for label in ["Resign", "Yes"] {
        sim.choose_with(&NORTH_KEYS, label);
    }
    sim.watch();
}

#[test]
fn a_rematch_says_that_the_sides_have_changed_and_the_tally_names_people() {
    let mut sim = with_pages(Simulation::in_window(usual()), &[]);
    north_resigns(&mut sim);
    sim.choose("Rematch");
    sim.watch();
    let news = Some("Sides have changed: whoever played North now plays South.".into());
    assert_eq!(
        (sim.view().notice, page(&sim, None).notice),
        (news.clone(), news)
    );
    assert_eq!(sim.view().players[South].seat.text, "Player B: keys A S D");
    sim.enter(1);
    assert!(sim.view().notice.is_some());
    sim.enter(1);
    assert_eq!(sim.view().notice, None);

    north_resigns(&mut sim);
    let result = sim.dialog();
    assert_eq!(result.paragraphs[1], "The match: Player B 1, Player A 1.");
    let DialogLayout::Result(scores) = result.layout else {
        panic!("no result");
    };
    assert_eq!(scores[South].name, "Player B (South)");
}

#[test]
fn a_rematch_tells_named_players_and_the_computers_opponent_their_sides() {
    let names = Both(["Aida".into(), "Bolat".into()]);
    for (setup, news) in [
        (
            Setup { names, ..usual() },
            "Bolat now plays South, and Aida North.",
        ),
        (
            against(Level::EASY, usual()),
            "the computer now plays South.",
        ),
    ] {
        let mut sim = Simulation::in_window(setup);
        sim.pause_and_choose(&["Resign", "Yes"]);
        sim.watch();
        sim.choose("Rematch");
        assert_eq!(
            sim.view().notice.unwrap(),
            format!("Sides have changed: {news}")
        );
    }
}

#[test]
fn a_take_back_is_offered_only_to_a_player_who_has_moved() {
    let take_back = "Take back a move".to_owned();
    let mut sim = Simulation::in_window(usual());
    sim.enter(1);

    let boxes = Both([sim.plug_and_seat("a", 1), sim.plug_and_seat("b", 2)]);
    let mut by_north = sim.clone();
    by_north.chord(&boxes[North]);
    assert!(!by_north.labels().contains(&take_back));

    // North's Enter may still come while South has the highlight on it.
    sim.chord(&boxes[South]);
    while sim.dialog().selected != sim.entry(&take_back).index {
        sim.tap(&boxes[South], Button::Right);
    }
    sim.take_notice(&boxes[North]);
    sim.tap(&boxes[North], Button::Enter);
    assert_eq!(
        sim.view().notice.unwrap(),
        "North has made no move to take back."
    );
}

#[test]
fn the_mark_that_nothing_is_saved_stays_until_it_is() {
    let mut sim = Simulation::at_dialog(usual());
    sim.input(Input::Saving(Saving::Fails));
    sim.wait(600_000);
    assert!(texts(&sim).contains(&"Not saved".into()));
    sim.input(Input::Saving(Saving::Works));
    assert!(!texts(&sim).contains(&"Not saved".into()));
}

#[test]
fn the_question_about_unsaved_work_comes_once_and_back_goes_on_with_the_game() {
    let mut sim = Simulation::in_window(usual());
    for _ in 0..2 {
        sim.input(Input::AskToQuit);
        sim.input(Input::NotSaved("1. 76 *".into()));
    }
    assert!(!sim.is_finished() && sim.game().is_paused());
    sim.choose("Back");
    assert!(!sim.has_dialog() && !sim.game().is_paused());
}
