//! The die and the cards, on simulated time.

use std::collections::HashMap;

use serde_json::json;
use togyz::internals::*;

use crate::support::evening::*;

const TURN_7: &str = "9S,9S,9S,9S,9S,9S,9S,9S,9S/9S,9S,9S,9S,9S,9S,9S,9S,9S 0 0 S 4";
const TURN_21: &str = "9S,9S,9S,9S,9S,9S,9S,9S,9S/9S,9S,9S,9S,9S,9S,9S,9S,9S 0 0 S 11";

/// Each offer with the turn that it followed.
fn offers(setup: Setup) -> Vec<(u32, Due, Player)> {
    let mut evening = Evening::started(Front::Terminal, setup);
    while evening.ledger().turn() <= 21 {
        evening.enter(1);
    }
    let mut last = 0;
    let offer = |event: &Event| match *event {
        Event::Turn { turn, .. } => {
            last = turn;
            None
        }
        Event::Offer { player, kind } => Some((last, kind, player)),
        _ => None,
    };
    evening.events.iter().filter_map(offer).collect()
}

#[test]
fn chance_games_go_to_whoever_played_every_third_and_seventh_turn() {
    use {Due::*, Player::*};
    let dice = [
        (3, Die, South),
        (6, Die, North),
        (9, Die, South),
        (12, Die, North),
        (15, Die, South),
        (18, Die, North),
        (21, Die, South),
    ];
    let mut all = [
        &dice[..],
        &[(7, Cards, South), (14, Cards, North), (21, Cards, South)],
    ]
    .concat();
    all.sort_by_key(|&(turn, kind, _)| (turn, kind));
    assert_eq!(offers(usual()), all);
    assert_eq!(
        offers(Setup {
            clock: Clock::Off,
            ..usual()
        }),
        dice
    );
    assert_eq!(
        offers(Setup {
            chance: false,
            ..usual()
        }),
        []
    );
    assert_eq!(
        offers(Setup {
            chance: true,
            start: named("mmp")
                .rules()
                .with_stones(Stones::new(12).unwrap())
                .start(),
            ..named("mmp")
        }),
        dice
    );
}

#[test]
fn the_die_and_the_shuffle_are_fair() {
    let (mut faces, mut orders) = (HashMap::new(), HashMap::new());
    for seed in 0..6000 {
        let mut ledger = Ledger::new(Setup {
            seed,
            ..at(TURN_21, usual())
        });
        let [
            _,
            Ok(Happening::Die { value, .. }),
            Ok(Happening::Cards { cards, .. }),
        ] = [Act::Move(pit(1)), Act::Roll, Act::Card(0)].map(|act| ledger.apply(act))
        else {
            panic!()
        };
        assert_eq!(ledger.score(Player::South), i32::from(value.unwrap()));
        *faces.entry(value.unwrap()).or_insert(0) += 1;
        *orders.entry(cards).or_insert(0) += 1;
    }
    assert!(
        DIE_FACES
            .iter()
            .all(|face| (900..1100).contains(&faces[face])),
        "{faces:?}"
    );
    assert!(
        orders.len() == 6 && orders.values().all(|count| (900..1100).contains(count)),
        "{orders:?}"
    );
}

#[test]
fn a_card_changes_its_players_next_two_turns() {
    let mut seen = HashMap::new();
    for steps in 0..3 {
        let mut evening = Evening::started(Front::Terminal, at(TURN_7, usual()));
        evening.enter(1);
        (0..steps).for_each(|_| evening.press(Button::Right));
        evening.enter(10);
        let seconds: Vec<_> = evening.told("turn")[1..7]
            .iter()
            .map(|turn| turn["seconds"].as_u64().unwrap())
            .collect();
        seen.insert(
            evening.told("card")[0]["card"].as_str().unwrap().to_owned(),
            seconds,
        );
    }
    assert_eq!(seen["empty"], [60; 6]);
    assert_eq!(seen["challenge"], [60, 30, 60, 30, 60, 60]);
    assert_eq!(seen["bonus"], [60, 120, 60, 120, 60, 60]);
}

#[test]
fn a_choice_left_for_fifteen_seconds_is_made_as_highlighted() {
    let mut evening = Evening::started(
        Front::Terminal,
        Setup {
            on_timeout: OnTimeout::Lose,
            ..at(TURN_21, usual())
        },
    );
    evening.enter(1);
    evening.press(Button::Right);
    evening.pass(14_999);
    assert!(evening.told("die").is_empty());
    evening.pass(1);
    assert_eq!(
        evening.told("die"),
        [json!({"event": "die", "player": "south", "value": null})]
    );
    evening.pass(15_000);
    assert_eq!(
        (evening.told("card").len(), evening.seconds_left()),
        (1, 60.0)
    );
}

#[test]
fn no_chance_game_follows_the_last_move_and_82_does_not_end_a_game_with_dice() {
    let mut last = Evening::started(
        Front::Terminal,
        at("8,1S/2S,1,1S,3,1S,1,1S 77 79 S 2", usual()),
    );
    last.input(Input::Pit(Source::Shared, pit(9)));
    assert_eq!(
        (last.told("offer").len(), &last.told("end")[0]["scores"]),
        (0, &json!([83, 79]))
    );
    for (chance, ends) in [(true, 0), (false, 1)] {
        let mut evening = Evening::started(
            Front::Terminal,
            Setup {
                chance,
                ..at("7,1S,1S/8,1S 81 78 S 1", usual())
            },
        );
        evening.enter(1);
        assert_eq!(evening.told("end").len(), ends);
    }
}

#[test]
fn a_seed_gives_the_same_game_in_the_window_and_the_terminal() {
    let play = |front, seed| {
        let mut evening = Evening::started(front, Setup { seed, ..usual() });
        while evening.ledger().outcome().is_none() {
            evening.enter(1);
        }
        evening.events
    };
    assert_eq!(play(Front::Window, 5), play(Front::Terminal, 5));
    assert_ne!(play(Front::Terminal, 5)[1..], play(Front::Terminal, 6)[1..]);
}

#[test]
fn after_a_take_back_the_choice_and_its_outcome_stand() {
    let mut evening = Evening::started(Front::Terminal, at(TURN_21, usual()));
    evening.enter(3);
    evening.input(Input::Escape);
    evening.choose(Action::Ask(Request::TakeBack));
    evening.choose(Action::Confirm);
    assert_eq!(
        (
            evening.ledger().dice(Player::South),
            evening.ledger().card(Player::South)
        ),
        (0, None)
    );
    evening.input(Input::Pit(Source::Shared, pit(1)));
    assert_eq!(evening.told("offer").len(), 2);
    assert!(
        ["die", "card"]
            .iter()
            .all(|name| evening.told(name)[0] == evening.told(name)[1])
    );
}
