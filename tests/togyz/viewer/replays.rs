//! Stepping through a past game.

use togyz::internals::*;

use crate::support::games::random_game;
use crate::support::simulation::*;

/// Gives the number of acts that are then on the board.
fn step(sim: &mut Simulation, button: Button) -> usize {
    sim.press(button);
    assert!(sim.is_showing(), "a step is not animated");
    sim.watch();
    sim.ledger().acts().len()
}

#[test]
fn a_replay_steps_both_ways_and_play_goes_on_from_it() {
    let game = random_game(usual(), usize::MAX, 3);
    let mut sim = Simulation::at_dialog(usual());
    let past_game = PastGame {
        date: String::new(),
        ledger: game.clone(),
    };
    sim.input(Input::PastGames(vec![past_game]));
    sim.choose("More");
    sim.choose("Past games");
    sim.enter(1);

    assert_eq!(step(&mut sim, Button::Right), 1);
    assert_eq!(step(&mut sim, Button::Right), 2);
    assert_eq!(
        step(&mut sim, Button::Right),
        4,
        "the third move brings its die along"
    );
    assert_eq!(step(&mut sim, Button::Left), 2);
    assert_eq!(step(&mut sim, Button::Right), 4);

    sim.hold(&Source::Shared, Button::Right);
    sim.wait(600_000);
    assert_eq!(sim.ledger(), &game);
    assert_eq!(sim.events, []);

    sim.input(Input::KeysLost);
    sim.click(Target::Stop(3));
    sim.watch();
    sim.enter(1);
    sim.choose("Play on from here");
    assert_eq!(sim.ledger().acts(), game.rewound(4).acts());
    assert_eq!(sim.events("turn")[0]["turn"], 4);
}

#[test]
fn a_replays_menu_holds_its_animation() {
    let mut sim = Simulation::at_dialog(usual());
    sim.replay(&random_game(usual(), 2, 1));
    sim.press(Button::Right);
    sim.escape();
    sim.wait(60_000);
    assert!(sim.is_showing());
    sim.choose("Resume");
    sim.wait(60_000);
    assert!(!sim.is_showing());
}
