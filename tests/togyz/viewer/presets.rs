//! The New Game dialog's presets, and what the dialogs round a game say.

use togyz::internals::*;

use crate::support::games::random_game;
use crate::support::simulation::*;
use crate::window::pictures::{settled, texts};

/// Walks to the preset at this place, from 1, takes it, and starts its game.
fn started_with_preset(place: usize, setup: Setup) -> Simulation {
    let mut sim = Simulation::at_dialog(setup);
    for _ in 0..place {
        sim.press(Button::Right);
    }
    sim.enter(1);
    let is_ticked = |entry: &DialogEntry| {
        matches!(
            entry.kind,
            EntryKind::Button {
                is_ticked: true,
                ..
            }
        )
    };
    assert_eq!(sim.dialog().entries.iter().position(is_ticked), Some(place));
    sim.enter(1);
    sim
}

#[test]
fn a_preset_sets_every_detail_and_keeps_the_players() {
    let unusual = Setup {
        hints: false,
        chance: false,
        clock: Clock::Off,
        ..against(Level::HARD, usual())
    };
    for (place, wanted) in [(1, quick()), (2, usual())] {
        let sim = started_with_preset(place, unusual.clone());
        assert_eq!(*sim.ledger().setup(), against(Level::HARD, wanted));
        assert!(sim.view().board.ring.is_some());
    }
}

#[test]
fn a_tournament_has_a_game_clock_and_no_chance_ring_or_hint() {
    for (place, minutes) in [(3, 7), (4, 20), (5, 90)] {
        let mut sim = started_with_preset(place, quick());
        let setup = sim.ledger().setup();
        assert_eq!(
            (setup.clock, setup.chance, setup.goal),
            (Clock::minutes(minutes, 0), false, None)
        );
        assert_eq!(sim.view().board.ring, None);
        assert_eq!(sim.view().legend.enter.unwrap(), "sow pit 5");
        sim.escape();
        assert!(!sim.labels().contains(&"Hint".into()));
    }
}

#[test]
fn a_goal_never_outgrows_the_pebbles_as_the_dialog_changes_them() {
    let mut sim = Simulation::at_dialog(quick());
    sim.click(sim.target("Pebbles in a pit", EntryPart::Value(0)));
    assert_eq!(sim.options().setup.goal.unwrap().score(), 7);
    sim.click(sim.target("Board", EntryPart::Value(1)));
    assert_eq!(sim.options().setup.goal.unwrap().score(), 18);
}

#[test]
fn after_a_crash_enter_continues_the_game() {
    let mut crashed = Simulation::in_window(usual());
    crashed.enter(2);
    let mut sim = Simulation::at_dialog(usual());
    sim.set_aside(crashed.game().saved(crashed.now));
    sim.open(Opening::Dialog);
    sim.enter(1);
    assert_eq!(sim.ledger(), crashed.ledger());
}

#[test]
fn a_rematch_says_that_sides_swap_and_the_next_dialogs_heading_agrees_with_its_rows() {
    let mut sim = Simulation::in_window(against(Level::EASY, usual()));
    sim.pause_and_choose(&["Resign", "Yes"]);
    assert!(texts(&settled(&sim.view(), sim.now)).contains(&"sides swap".into()));
    sim.choose("Rematch");
    sim.pause_and_choose(&["New game"]);
    for level in ["Easy", "Medium"] {
        let dialog = sim.dialog();
        let row = dialog.entries[sim.entry("South").index].value().unwrap();
        let DialogLayout::NewGame(next) = &dialog.layout else {
            panic!("{dialog:?}");
        };
        assert_eq!(row, format!("Computer: {level}"));
        assert_eq!(next.seats[Player::South].text, row);
        sim.click(sim.target("South", EntryPart::Arrow(Direction::Right)));
    }
}

#[test]
fn past_games_show_who_won() {
    let names = Both(["A".into(), "B".into()]);
    let past = |setup: Setup, last: Act| {
        let mut ledger = random_game(setup, 0, 1);
        ledger.apply(Act::Move(pit(7))).unwrap();
        ledger.apply(last).unwrap();
        PastGame {
            date: String::new(),
            ledger,
        }
    };
    let mut sim = Simulation::at_dialog(usual());
    sim.input(Input::PastGames(vec![
        past(Setup { names, ..usual() }, Act::Resign(Player::North)),
        past(against(Level::EASY, usual()), Act::Resign(Player::South)),
        past(usual(), Act::Draw),
    ]));
    sim.choose("Past games");
    assert_eq!(
        sim.labels()[..3],
        [
            "A won, 10 : 0",
            "Computer: Easy won, 0 : 10",
            "A draw, 10 : 0"
        ]
    );
}
