//! The die and the cards, on simulated time.

use std::collections::HashMap;

use serde_json::json;
use togyz::internals::*;

use crate::support::simulation::*;

const TURN_7: &str = "9S,9S,9S,9S,9S,9S,9S,9S,9S/9S,9S,9S,9S,9S,9S,9S,9S,9S 0 0 S 4";
const TURN_21: &str = "9S,9S,9S,9S,9S,9S,9S,9S,9S/9S,9S,9S,9S,9S,9S,9S,9S,9S 0 0 S 11";

/// Each offer of the first 21 turns, with the turn that it followed.
fn offers(setup: Setup) -> Vec<(u32, Due, Player)> {
    let mut sim = Simulation::in_terminal(setup);
    while sim.ledger().turn() <= 21 {
        sim.enter(1);
    }
    let mut offers = Vec::new();
    let mut last_turn = 0;
    for event in sim.events {
        match event {
            Event::Game(GameEvent::Turn { turn, .. }) => last_turn = turn,
            Event::Game(GameEvent::Offer { player, kind }) => {
                offers.push((last_turn, kind, player))
            }
            _ => {}
        }
    }
    offers
}

#[test]
fn chance_games_go_to_whoever_played_every_third_and_seventh_turn() {
    use {Due::*, Player::*};
    let all = [
        (3, Die, South),
        (6, Die, North),
        (7, Cards, South),
        (9, Die, South),
        (12, Die, North),
        (14, Cards, North),
        (15, Die, South),
        (18, Die, North),
        (21, Die, South),
        (21, Cards, South),
    ];
    let mut dice = all.to_vec();
    dice.retain(|&(_, kind, _)| kind == Die);
    assert_eq!(offers(usual()), all);
    assert_eq!(
        offers(Setup {
            clock: Clock::Off,
            ..usual()
        }),
        dice
    );
    assert_eq!(offers(without_chance()), []);

    // Extra moves belong to the same turn.
    let long_mmp = named("mmp").rules().with_stones(Stones::new(12).unwrap());
    assert_eq!(
        offers(Setup {
            chance: true,
            start: long_mmp.start(),
            ..named("mmp")
        }),
        dice
    );
}

#[test]
fn the_die_and_the_shuffle_are_fair() {
    let mut faces = HashMap::new();
    let mut orders = HashMap::new();
    for seed in 0..6000 {
        let mut ledger = Ledger::new(Setup {
            seed,
            ..at(TURN_21, usual())
        });
        ledger.apply(Act::Move(pit(1))).unwrap();
        let Ok(Happening::Die {
            value: Some(face), ..
        }) = ledger.apply(Act::Roll)
        else {
            panic!("no die was rolled");
        };
        let Ok(Happening::Cards { cards, .. }) = ledger.apply(Act::Card(0)) else {
            panic!("no cards were dealt");
        };
        assert_eq!(ledger.score(Player::South), i32::from(face));
        *faces.entry(face).or_insert(0) += 1;
        *orders.entry(cards).or_insert(0) += 1;
    }
    let about_a_sixth = 900..1100;
    for face in [-3, -2, -1, 1, 2, 3] {
        assert!(about_a_sixth.contains(&faces[&face]), "{faces:?}");
    }
    assert_eq!(orders.len(), 6);
    assert!(
        orders.values().all(|count| about_a_sixth.contains(count)),
        "{orders:?}"
    );
}

#[test]
fn a_card_changes_its_players_next_two_turns() {
    let mut seconds_after = HashMap::new();
    for steps in 0..3 {
        let mut sim = Simulation::in_terminal(at(TURN_7, usual()));
        sim.enter(1);
        for _ in 0..steps {
            sim.press(Button::Right);
        }
        sim.enter(10);
        let card = sim.events("card")[0]["card"].as_str().unwrap().to_owned();
        let next_turns = &sim.events("turn")[1..7];
        let seconds = next_turns
            .iter()
            .map(|turn| turn["seconds"].as_u64().unwrap());
        seconds_after.insert(card, seconds.collect::<Vec<_>>());
    }
    assert_eq!(seconds_after["empty"], [60; 6]);
    assert_eq!(seconds_after["challenge"], [60, 30, 60, 30, 60, 60]);
    assert_eq!(seconds_after["bonus"], [60, 120, 60, 120, 60, 60]);
}

#[test]
fn a_choice_left_for_fifteen_seconds_is_made_as_highlighted() {
    let setup = Setup {
        on_timeout: OnTimeout::Lose,
        ..at(TURN_21, usual())
    };
    let mut sim = Simulation::in_terminal(setup);
    sim.enter(1);
    sim.press(Button::Right);
    sim.wait(14_999);
    assert_eq!(sim.count("die"), 0);
    sim.wait(1);
    assert_eq!(
        sim.events("die"),
        [json!({"event": "die", "player": "south", "value": null, "scores": [10, 0]})]
    );
    sim.wait(15_000);
    assert_eq!(sim.count("card"), 1);
    assert_eq!(sim.seconds_left(), 60.0);
}

#[test]
fn no_chance_game_follows_the_last_move() {
    let mut sim = Simulation::in_terminal(at("8,1S/2S,1,1S,3,1S,1,1S 77 79 S 2", usual()));
    sim.type_pit(9);
    assert_eq!(sim.count("offer"), 0);
    assert_eq!(sim.events("end")[0]["scores"], json!([83, 79]));
}

#[test]
fn eighty_two_does_not_end_a_game_with_dice() {
    for (setup, ends) in [(usual(), 0), (without_chance(), 1)] {
        let mut sim = Simulation::in_terminal(at("7,1S,1S/8,1S 81 78 S 1", setup));
        sim.enter(1);
        assert_eq!(sim.count("end"), ends);
    }
}

#[test]
fn a_seed_gives_the_same_game_in_the_window_and_the_terminal() {
    let events_of = |mut sim: Simulation| {
        while sim.ledger().outcome().is_none() {
            sim.enter(1);
        }
        sim.events
    };
    let seeded = |seed| Setup { seed, ..usual() };
    let in_window = events_of(Simulation::in_window(seeded(5)));
    let in_terminal = events_of(Simulation::in_terminal(seeded(5)));
    let with_other_seed = events_of(Simulation::in_terminal(seeded(6)));
    assert_eq!(in_window, in_terminal);
    // The first event names the seed.
    assert_ne!(in_terminal[1..], with_other_seed[1..]);
}

#[test]
fn after_a_take_back_the_choice_and_its_outcome_stand() {
    let mut sim = Simulation::in_terminal(at(TURN_21, usual()));
    sim.enter(3);
    sim.pause_and_choose(&["Take back a move", "Yes"]);
    assert_eq!(sim.ledger().dice(Player::South), 0);
    assert_eq!(sim.ledger().card(Player::South), None);

    sim.type_pit(1);
    assert_eq!(sim.count("offer"), 2);
    for (name, luck) in [("die", "value"), ("card", "card")] {
        assert_eq!(sim.events(name)[0][luck], sim.events(name)[1][luck]);
    }
}
