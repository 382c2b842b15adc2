//! Hint and Undo on the board, with no pause.

use togyz::internals::Player::{North, South};
use togyz::internals::*;

use crate::support::simulation::*;
use crate::web::table::{page, with_pages};

fn highlighted_aid(sim: &Simulation) -> Option<Aid> {
    let aids = sim.view().aids;
    Some(aids.iter().find(|button| button.is_highlighted)?.aid)
}

fn offered(view: View) -> Vec<Aid> {
    let offered = view.aids.iter().filter(|button| button.is_offered);
    offered.map(|button| button.aid).collect()
}

/// South is to move again, with the highlight on pit 9.
fn after_a_move_each() -> Simulation {
    let mut sim = Simulation::in_window(against(Level::EASY, without_chance()));
    sim.type_pit(9);
    sim.watch();
    sim.think();
    sim.wait(1000);
    sim.watch();
    sim.wait(ENTER_REST);
    assert_eq!(sim.cursor(), 9);
    sim
}

#[test]
fn hint_and_undo_are_two_stops_between_the_ends_of_the_row_in_both_directions() {
    let mut sim = after_a_move_each();
    let mut walk = |button| {
        [(); 3].map(|()| {
            sim.press(button);
            highlighted_aid(&sim).ok_or(sim.cursor())
        })
    };
    assert_eq!(walk(Button::Right), [Ok(Aid::Hint), Ok(Aid::Undo), Err(1)]);
    assert_eq!(walk(Button::Left), [Ok(Aid::Undo), Ok(Aid::Hint), Err(9)]);
}

#[test]
fn the_far_player_comes_to_them_in_the_order_that_they_stand_on_the_screen() {
    let mut sim = Simulation::in_window(without_chance());
    sim.enter(1);
    let stops = [(); 8].map(|()| {
        sim.press(Button::Right);
        highlighted_aid(&sim)
    });
    let stops = Vec::from_iter(stops.into_iter().flatten());
    assert_eq!(stops, [Aid::Hint, Aid::Undo]);
}

#[test]
fn three_buttons_get_a_hint_and_undo_a_move_with_no_pause() {
    let mut sim = after_a_move_each();
    sim.press(Button::Right);
    assert_eq!(sim.view().legend.enter.unwrap(), "get a hint");
    // A second press while it thinks neither sows nor asks again.
    sim.enter(2);
    assert_eq!((sim.count("move"), sim.ledger().hints().len()), (2, 1));
    let advice = Advice {
        best: pit(2),
        other: Some(pit(3)),
        why: None,
        line: vec![pit(2), pit(5)],
    };
    sim.input(answer_to(sim.job().unwrap().id, Answer::Advice(advice)));
    assert_eq!((highlighted_aid(&sim), sim.cursor()), (None, 2));
    let caption = sim.view().board.caption;
    assert_eq!(caption.unwrap(), "Play pit 2: it pays off later");

    while highlighted_aid(&sim) != Some(Aid::Undo) {
        sim.press(Button::Right);
    }
    sim.enter(1);
    assert!(sim.ledger().acts().is_empty());
    assert_eq!((highlighted_aid(&sim), sim.count("pause")), (None, 0));
}

#[test]
fn time_that_runs_out_on_a_stop_plays_a_pit() {
    let mut sim = after_a_move_each();
    sim.press(Button::Right);
    sim.press(Button::Right);
    assert_eq!(highlighted_aid(&sim), Some(Aid::Undo));
    sim.wait(60_000);
    assert_eq!(sim.events("move")[2]["pit"], 1);
    assert!(sim.count("undo") == 0 && sim.ledger().hints().is_empty());
}

#[test]
fn a_script_and_a_terminal_have_no_stops() {
    let mut window = Simulation::in_window(usual());
    let mut terminal = Simulation::in_terminal(usual());
    for (sim, source) in [
        (&mut window, Source::Script),
        (&mut terminal, Source::Shared),
    ] {
        for _ in 0..5 {
            sim.tap(&source, Button::Right);
        }
        sim.tap(&source, Button::Enter);
        assert_eq!(sim.events("move")[0]["pit"], 1);
    }
}

#[test]
fn only_what_the_game_allows_is_offered() {
    let mut sim = Simulation::in_window(Setup {
        hints: false,
        ..usual()
    });
    sim.input(Shortcut::Aid(Aid::Hint));
    assert_eq!((offered(sim.view()), sim.job().is_some()), (vec![], false));
    sim.enter(1);
    assert_eq!(offered(sim.view()), [Aid::Undo]);
    assert_eq!(Simulation::kiosk(usual()).view().aids, []);
}

#[test]
fn the_clock_stands_while_the_opponent_is_asked_and_a_no_is_told() {
    let mut sim = Simulation::in_window(without_chance());
    sim.enter(1);
    sim.wait(10_000);
    sim.input(Shortcut::Aid(Aid::Undo));
    assert_eq!(sim.dialog().title, "South asks to take back a move");
    let left = sim.seconds_left();
    sim.wait(100_000);
    sim.choose_with(&NORTH_KEYS, "No");
    assert_eq!(sim.view().notice.unwrap(), "North did not agree.");
    sim.wait(5000);
    assert_eq!((sim.seconds_left(), sim.count("pause")), (left - 5.0, 0));
    sim.enter(1);
    assert_eq!(sim.view().notice, None);
}

#[test]
fn the_movers_own_question_gives_no_free_thinking_time() {
    let mut sim = Simulation::in_window(without_chance());
    sim.enter(2);
    let mut paused = sim.clone();
    sim.input(Input::Command(South, Aid::Undo.ask()));
    let left = sim.seconds_left();
    sim.wait(10_000);
    assert_eq!(sim.dialog().title, "South asks to take back a move");
    assert_eq!(sim.seconds_left(), left - 10.0);

    paused.pause_and_choose(&["Offer a draw"]);
    assert!(paused.view().board.is_under_cloth);
}

#[test]
fn the_keys_never_ask_in_the_name_of_a_player_on_a_phone() {
    let mut sim = with_pages(Simulation::in_window(without_chance()), &[North]);
    sim.enter(2);
    let mut by_menu = sim.clone();
    sim.input(Shortcut::Aid(Aid::Undo));
    by_menu.pause_and_choose(&["Take back a move"]);
    for sim in [sim, by_menu] {
        assert_eq!(sim.game().open_proposal().unwrap().asker, South);
    }
}

#[test]
fn the_keys_for_hint_and_undo_do_nothing_in_a_replay() {
    let mut played = Simulation::in_window(without_chance());
    played.enter(2);
    let mut sim = Simulation::at_dialog(usual());
    sim.replay(played.ledger());
    sim.watch();
    sim.take_notice(&Source::Shared);
    sim.input(Shortcut::Aid(Aid::Hint));
    assert_eq!(sim.ledger().moves(), 0);
}

#[test]
fn a_page_asks_only_for_its_own_seat_and_at_the_step_that_it_saw() {
    let mut sim = with_pages(Simulation::in_window(without_chance()), &Player::BOTH);
    let ask =
        |sim: &mut Simulation, seat, step, aid| sim.by_page(seat, PageRequest::Ask { step, aid });
    let first_step = sim.table().step();
    sim.type_pit(7);
    sim.watch();
    assert_eq!(offered(page(&sim, Some(South))), [Aid::Undo]);
    assert_eq!(offered(page(&sim, Some(North))), [Aid::Hint]);
    assert_eq!(page(&sim, None).aids, []);

    let step = sim.table().step();
    assert!(ask(&mut sim, South, first_step, Aid::Undo).is_err());
    assert!(ask(&mut sim, South, step, Aid::Hint).is_err());
    assert!(ask(&mut sim, North, step, Aid::Undo).is_err());
    ask(&mut sim, South, step, Aid::Undo).unwrap();
    assert!(page(&sim, Some(North)).dialog.is_some());
    let told = page(&sim, None).notice;
    assert_eq!(told.unwrap(), "South asks to take back a move");
}
