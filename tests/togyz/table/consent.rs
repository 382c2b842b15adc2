//! What only one player may confirm, and what both must agree to.

use togyz::internals::Player::{North, South};
use togyz::internals::*;

use crate::support::simulation::*;

fn with_game_clock() -> Setup {
    Setup {
        clock: Clock::minutes(5, 2),
        ..without_chance()
    }
}

fn record(sim: &Simulation) -> String {
    write_record(sim.ledger(), Default::default())
}

#[test]
fn nothing_that_the_opponent_holds_confirms_a_resignation() {
    let mut sim = Simulation::in_window(usual());
    let south = sim.plug_and_seat("a", 1);
    let north = sim.plug_and_seat("b", 2);
    sim.chord(&north);
    sim.choose_with(&north, "Resign");
    assert_eq!(sim.dialog().title, "North, do you resign?");
    assert_eq!(
        sim.dialog().paragraphs,
        ["Only your own buttons can say Yes."]
    );
    sim.tap(&north, Button::Right);
    assert_eq!(sim.dialog().selected, sim.entry("Yes").index);

    // It is South's turn, so the shared keys and the mouse are South's too.
    for source in [&south, &SOUTH_KEYS, &Source::Shared] {
        sim.wait(ENTER_REST);
        sim.tap(source, Button::Enter);
    }
    sim.click(sim.target("Yes", EntryPart::Whole));
    assert_eq!(sim.ledger().outcome(), None);

    sim.choose_with(&north, "Yes");
    assert_eq!(sim.events("end")[0]["winner"], "south");
}

#[test]
fn the_shared_keys_resign_for_the_player_who_has_the_die() {
    let mut sim = Simulation::in_window(usual());
    sim.enter(3);
    assert_eq!(sim.events("offer")[0]["player"], "south");
    sim.pause_and_choose(&["Resign", "Yes"]);
    assert_eq!(sim.events("end")[0]["winner"], "north");
}

#[test]
fn with_a_game_clock_a_hint_needs_the_opponents_yes() {
    let mut sim = Simulation::in_window(with_game_clock());
    sim.click(Target::Aid(Aid::Hint));
    assert_eq!(sim.dialog().title, "South asks for a hint");
    assert!(sim.job().is_none());
    sim.tap(&SOUTH_KEYS, Button::Right);
    assert_eq!(sim.dialog().selected, sim.entry("No").index);
    sim.choose_with(&NORTH_KEYS, "No");
    assert!(sim.job().is_none());
    assert!(!record(&sim).contains("hint"));

    sim.take_notice(&Source::Shared);
    sim.click(Target::Aid(Aid::Hint));
    sim.choose_with(&NORTH_KEYS, "Yes");
    assert_eq!(sim.job().unwrap().id.task, Task::Hint);
    assert!(!sim.game().is_paused());
    assert!(record(&sim).ends_with("\n{[%hint south]} *\n\n"));
}

#[test]
fn with_a_turn_clock_or_against_the_computer_a_hint_comes_at_once_and_is_recorded() {
    for setup in [usual(), against(Level::EASY, with_game_clock())] {
        let mut sim = Simulation::in_window(setup);
        sim.click(Target::Aid(Aid::Hint));
        assert_eq!(sim.job().unwrap().id.task, Task::Hint);
        assert!(record(&sim).contains("{[%hint south]}"));
    }
}

#[test]
fn a_hint_stays_on_record_through_a_take_back_and_a_save() {
    let mut sim = Simulation::in_window(without_chance());
    sim.enter(1);
    sim.click(Target::Aid(Aid::Hint));
    sim.pause_and_choose(&["Take back a move", "Yes"]);
    assert!(sim.ledger().acts().is_empty());
    assert!(record(&sim).contains("{[%hint north]}"));

    let save = write_save(&sim.game().saved(sim.now));
    assert_eq!(&read_save(save.as_bytes()).unwrap().ledger, sim.ledger());
}

#[test]
fn the_engine_gives_a_hint_only_to_the_mover_and_only_where_hints_are_on() {
    let ask = |setup: Setup, player| {
        let mut game = Game::start(Purpose::Play, Ledger::new(setup), Moment::ZERO);
        game.proceed(Moment::ZERO);
        game.apply(player, Command::Ask(Proposal::Hint), Moment::ZERO)
    };
    let without_hints = Setup {
        hints: false,
        ..usual()
    };
    assert_eq!(ask(usual(), North), Err(Refusal::NotYourTurn));
    assert_eq!(ask(without_hints, South), Err(Refusal::NoHints));
}

#[test]
fn the_keys_shown_under_a_question_are_those_that_can_answer_it() {
    let mut sim = Simulation::in_window(with_game_clock());
    sim.tap(&SOUTH_KEYS, Button::Left);
    sim.input(Shortcut::Aid(Aid::Hint));
    assert_eq!(sim.view().legend.instrument, Instrument::Keys(North));
}
