//! What a ledger makes of its acts: luck, scores and the end. Time plays no part.

use togyz::internals::Card::{Bonus, Challenge, Empty};
use togyz::internals::Player::{North, South};
use togyz::internals::*;

use crate::support::simulation::{at, pit, usual, without_chance};

/// South's move is followed by the die and then the cards.
const TURN_21: &str = "9S,9S,9S,9S,9S,9S,9S,9S,9S/9S,9S,9S,9S,9S,9S,9S,9S,9S 0 0 S 11";
/// North's move is followed by the die.
const TURN_6: &str = "9S,9S,9S,9S,9S,9S,9S,9S,9S/9S,9S,9S,9S,9S,9S,9S,9S,9S 0 0 N 3";

/// After a move that captures nothing.
fn before_the_die(position: &str, seed: u64) -> Ledger {
    let setup = Setup {
        seed,
        ..at(position, usual())
    };
    Ledger::from_acts(setup, &[Act::Move(pit(1))]).unwrap()
}

fn roll(ledger: &mut Ledger) -> i8 {
    match ledger.apply(Act::Roll) {
        Ok(Happening::Die {
            value: Some(face), ..
        }) => face,
        other => panic!("no die was rolled: {other:?}"),
    }
}

/// A save holds only the seed and the acts, so other draws would change every saved game.
#[test]
fn a_seed_gives_the_die_and_the_cards_that_it_always_gave() {
    for (seed, face, order) in [
        (5, -3, [Bonus, Empty, Challenge]),
        (12, -2, [Challenge, Empty, Bonus]),
        (10, -1, [Empty, Challenge, Bonus]),
        (8, 1, [Empty, Bonus, Challenge]),
        (9, 2, [Challenge, Bonus, Empty]),
        (1, 3, [Bonus, Challenge, Empty]),
    ] {
        let mut ledger = before_the_die(TURN_21, seed);
        assert_eq!(roll(&mut ledger), face, "seed {seed}");
        let dealt = Happening::Cards {
            player: South,
            cards: order,
            picked: 0,
        };
        assert_eq!(ledger.apply(Act::Card(0)), Ok(dealt), "seed {seed}");
    }
}

#[test]
fn a_seed_gives_the_computer_and_the_next_game_the_seeds_that_it_always_gave() {
    let mut ledger = Ledger::new(usual());
    assert_eq!(computer_player::seed(&ledger), 5_556_774_792_228_492_699);
    ledger.apply(Act::Move(pit(1))).unwrap();
    assert_eq!(computer_player::seed(&ledger), 13_582_664_575_661_402_089);
    assert_eq!(luck::next_seed(usual().seed), 2_852_667_559);
}

#[test]
fn a_roll_counts_for_its_player_and_the_computer_is_told_souths_lead() {
    for (position, roller, sign_for_south) in [(TURN_21, South, 1), (TURN_6, North, -1)] {
        let mut ledger = before_the_die(position, 1);
        let face = i32::from(roll(&mut ledger));
        assert_eq!(ledger.dice(roller), face);
        assert_eq!(ledger.dice(roller.opponent()), 0);
        assert_eq!(ledger.score(roller), face);
        assert_eq!(ledger.question().dice, Some(sign_for_south * face));
    }
    assert_eq!(Ledger::new(without_chance()).question().dice, None);
}

#[test]
fn the_picked_card_is_in_force_for_its_player_unless_it_is_empty() {
    let card_at = |place| {
        let mut ledger = before_the_die(TURN_21, 1);
        ledger.apply(Act::Skip).unwrap();
        ledger.apply(Act::Card(place)).unwrap();
        assert_eq!(ledger.card(North), None);
        ledger.card(South)
    };
    let for_two_turns = |card| CardInForce {
        card,
        turns_left: 2,
    };
    assert_eq!(card_at(0), Some(for_two_turns(Bonus)));
    assert_eq!(card_at(1), Some(for_two_turns(Challenge)));
    assert_eq!(card_at(2), None);
}

#[test]
fn a_ledger_by_itself_refuses_an_act_that_is_not_due() {
    let mut ledger = before_the_die(TURN_21, 1);
    let before = ledger.clone();
    for act in [Act::Move(pit(2)), Act::Card(0)] {
        assert_eq!(ledger.apply(act), Err(Refusal::NotDue));
    }
    assert_eq!(ledger, before);
    ledger.apply(Act::Draw).unwrap();
    assert_eq!(ledger.apply(Act::Roll), Err(Refusal::GameOver));
}

#[test]
fn a_game_from_a_position_that_is_already_won_is_over_at_once() {
    let ledger = Ledger::new(at("8,1S/8,1S 82 78 N 1", without_chance()));
    assert_eq!(ledger.due(), None);
    assert_eq!(ledger.outcome().unwrap().winner, Some(South));
}

#[test]
fn other_players_take_over_a_game_as_it_stands() {
    let players = Both([Who::Computer(Level::EASY), Who::Human]);
    let ledger = before_the_die(TURN_21, 1).for_other_players(players);
    assert_eq!(ledger.setup().players, players);
    assert_eq!(ledger.acts(), [Act::Move(pit(1))]);
}

#[test]
fn cards_and_endings_keep_the_names_that_scripts_and_records_know() {
    assert_eq!(
        [Empty, Challenge, Bonus].map(Card::name),
        ["empty", "challenge", "bonus"]
    );
    for (reason, name) in [
        (Reason::Board(Ending::Target), "target"),
        (Reason::Board(Ending::NoMove), "no-move"),
        (Reason::Board(Ending::Repetition), "repetition"),
        (Reason::Board(Ending::NoProgress), "no-progress"),
        (Reason::Resignation, "resignation"),
        (Reason::Timeout, "timeout"),
        (Reason::Agreement, "agreement"),
    ] {
        assert_eq!(reason.name(), name);
    }
}
