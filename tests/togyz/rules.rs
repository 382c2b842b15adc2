//! The vectors, and what must hold in every rule set.

use proptest::prelude::*;
use togyz::internals::*;

use crate::support::evening::{at, named, pit};
use crate::support::games::*;

fn rules_of(options: &str) -> Rules {
    let after = |option| options.split(' ').skip_while(|&word| word != option).nth(1);
    let mut rules = Rules::new(Variation::named(after("--rules").unwrap()).unwrap());
    rules = rules
        .with_stones(after("--stones").map_or(rules.stones(), |stones| stones.parse().unwrap()));
    rules = rules.with_extra_turn(options.contains("--extra-turn"));
    if after("--tuzdyk-ban") == Some("facing") {
        rules = rules.with_tuzdyk_ban(TuzdykBan::Facing);
    }
    rules
}

fn rows(table: &str) -> Vec<Vec<&str>> {
    table
        .lines()
        .skip(1)
        .map(|line| line.split('\t').collect())
        .collect()
}

#[test]
fn every_move_vector_holds() {
    let rows = rows(include_str!("../data/moves.tsv"));
    assert_eq!(rows.len(), 591);
    for row in rows {
        let [options, position, legal, played, after, last, _] = row[..] else {
            panic!("{row:?}")
        };
        let rules = rules_of(options);
        let mut ledger = Ledger::new(at(position, tournament(rules)));
        assert_eq!(ledger.position().to_string(), position);
        assert_eq!(
            ledger.position().legal().to_string().replace(' ', ""),
            legal,
            "{row:?}"
        );
        ledger
            .apply(Act::Move(pit(played.parse().unwrap())))
            .unwrap();
        assert_eq!(
            ledger.position().to_string().rsplit_once(' ').unwrap().0,
            after,
            "{row:?}"
        );
        let scores = ledger.outcome().map_or("-".into(), |outcome| {
            format!("{} {}", outcome.scores.0[0], outcome.scores.0[1])
        });
        assert_eq!(scores, last, "{row:?}");
    }
}

#[test]
fn every_perft_vector_holds_on_both_paths() {
    for row in rows(include_str!("../data/perft.tsv"))
        .into_iter()
        .chain([vec!["--rules togyzkumalak", "8", "25166174"]])
    {
        let (rules, depth, count) = (
            rules_of(row[0]),
            row[1].parse().unwrap(),
            row[2].parse::<u64>().unwrap(),
        );
        assert_eq!(perft(&rules.start(), depth), count, "{row:?}");
        assert_eq!(
            sequences(
                rules,
                &General {
                    position: rules.start()
                },
                depth
            ),
            count,
            "{row:?}"
        );
    }
}

#[test]
fn positions_are_read_as_people_write_them() {
    let (rules, text) = (
        Rules::default(),
        "13S,2S,12S,3S,2S,1S,1,12S,12S/12S,2S,13S,13S,t,3S,12S,12S,1S 22 15 S 4",
    );
    for written in [
        text.into(),
        text.to_lowercase(),
        text.to_uppercase(),
        text.replace('/', ",/"),
        text.replace(',', ", "),
        format!(" {text}\n"),
    ] {
        assert_eq!(rules.read_position(&written).unwrap().to_string(), text);
    }
    assert_eq!(rules.read_position(text).unwrap().turn(), 7);
    assert_eq!(
        rules.read_position(&text[..text.len() - 2]).unwrap().turn(),
        1
    );
}

#[test]
fn a_position_that_cannot_belong_to_the_rules_is_refused_with_its_cause() {
    for (rules, text, cause) in [
        ("togyzkumalak", "", "a position is"),
        ("togyzkumalak", "9/9 81 81", "a position is"),
        ("togyzkumalak", "8/9 81 81 S 1", "8 pits"),
        ("togyzkumalak", "9/8,x 81 81 S 1", "not a pit"),
        ("togyzkumalak", "9/8,999S 81 81 S 1", "not a pit"),
        ("togyzkumalak", "9/9 81 -1 S 1", "not a store"),
        ("togyzkumalak", "9/9 81 81 W 1", "S or N"),
        ("togyzkumalak", "9/9 81 81 S 0", "move number"),
        ("togyzkumalak", "9/9 255 255 S 1", "510 pebbles"),
        ("togyzkumalak", "9/9 27 27 S 1", "--stones 3"),
        ("togyzkumalak", "t,8/9 81 81 S 1", "pit 9"),
        ("togyzkumalak", "8,t/t,8 81 81 S 1", "--tuzdyk-ban"),
        ("togyzkumalak", "9/t,t,7 81 81 S 1", "two tuzdyks"),
        ("kalah", "6/t,5 24 24 S 1", "no tuzdyk"),
    ] {
        let error = named(rules)
            .rules()
            .read_position(text)
            .unwrap_err()
            .to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

#[test]
fn the_third_occurrence_ends_the_game_and_each_takes_their_row() {
    let two_pebbles = at("4,1S/1S,4 24 24 S 1", named("bestemshe"));
    let mut game = Ledger::new(two_pebbles);
    while game.due().is_some() {
        game.apply(Act::Move(game.position().legal().last().unwrap()))
            .unwrap();
    }
    let outcome = game.outcome().unwrap();
    // Each pebble takes five moves to reach the other's pit.
    assert_eq!(
        (outcome.reason, outcome.scores, game.acts().len()),
        (Reason::Board(Ending::Repetition), Both([25, 25]), 20)
    );
}

#[test]
fn two_hundred_moves_with_no_gain_end_the_game() {
    let rules = Rules::default();
    // Any distinct positions with the same stores will do for the count.
    let position = |index: u32| {
        rules
            .read_position(&format!(
                "7,{}S,{}S/7,{}S,{}S 31 31 S 1",
                1 + index % 40,
                49 - index % 40,
                1 + index / 40,
                49 - index / 40
            ))
            .unwrap()
    };
    let mut history = History::new(position(0));
    for index in 1..=200 {
        assert_eq!(history.ending(false), None);
        history.push(position(index));
    }
    assert_eq!(history.ending(false), Some(Ending::NoProgress));
}

/// Applies steps as the window does, knowing no rule.
fn perform(before: &Position, steps: &[Step]) -> Vec<u8> {
    let places: Vec<_> = before.places().collect();
    let mut counts: Vec<_> = places
        .iter()
        .map(|&place| before.count(place))
        .chain([0])
        .collect();
    let (index, hand) = (
        |place| places.iter().position(|&other| other == place).unwrap(),
        places.len(),
    );
    for &step in steps {
        let (from, to, count) = match step {
            Step::Lift { from, count } => (index(Place::Hole(from)), hand, count),
            Step::Drop { to } => (hand, index(to), 1),
            Step::Hop { from, to } => (index(Place::Hole(from)), index(to), 1),
            Step::Carry { from, to, count } => (index(from), index(to), count),
            Step::Claim(_) | Step::Remark(_) => continue,
        };
        counts[from] -= count;
        counts[to] += count;
    }
    assert_eq!(counts.pop(), Some(0), "pebbles are left in the hand");
    counts
}

fn counts(position: &Position) -> Vec<u8> {
    position
        .places()
        .map(|place| position.count(place))
        .collect()
}

proptest! {
    #![proptest_config(seeded_cases(400))]

    #[test]
    fn every_game_keeps_its_pebbles_and_ends(rules in any_rules(), chance: bool, seed: u64) {
        let game = random_game(Setup { chance, seed, ..Setup::usual(rules) }, 100_000, seed);
        let outcome = game.outcome().expect("the game did not end");
        prop_assert_eq!(perform(game.position(), &outcome.sweep), counts(&outcome.board));
        for played in moves(&game) {
            prop_assert_eq!(counts(&played.after).iter().sum::<u8>(), rules.pebbles());
            prop_assert_eq!(perform(&played.before, &played.steps), counts(&played.after));
            prop_assert_eq!(perform(&played.after, &rearrange(&played.after, &rules.start()).unwrap()), counts(&rules.start()));
            prop_assert_eq!(played.before.after(played.from.pit), Ok(played.after));
            prop_assert_eq!(rules.read_position(&played.after.to_string()), Ok(played.after));
            prop_assert!(Player::BOTH.iter().all(|&player| played.after.store(player) >= played.before.store(player)));
            prop_assert!(Show::sowing(played.from.row, played.before, &played.steps).length <= 4.0);
        }
    }

    #[test]
    fn the_packed_board_agrees_with_sowing_pebble_by_pebble(stones in any_stones(), facing: bool, seed: u64) {
        let tuzdyk_ban = if facing { TuzdykBan::Facing } else { TuzdykBan::SameNumber };
        let rules = Rules::default().with_stones(stones).with_tuzdyk_ban(tuzdyk_ban);
        for played in moves(&random_game(Setup::usual(rules), 1000, seed)) {
            agree( &played.before);
        }
    }

    #[test]
    fn no_text_upsets_the_position_reader(text in "[0-9SNt,/ ]{0,40}|\\PC{0,40}", rules in any_rules()) {
        if let Ok(position) = rules.read_position(&text) {
            prop_assert_eq!(counts(&position).iter().sum::<u8>(), rules.pebbles());
        }
    }
}

fn agree(position: &Position) {
    let pack = |position: &Position| Packed::new(position, Network::shipped());
    let facts = |node: Packed| {
        (
            node.key(),
            node.stores(),
            node.mover(),
            node.moves(),
            node.swept_lead(),
            node.estimate(),
        )
    };
    assert_eq!(pack(position).moves(), position.legal());
    assert_eq!(
        pack(position).swept_lead(),
        General {
            position: *position
        }
        .swept_lead()
    );
    for pit in position.legal() {
        assert_eq!(
            facts(pack(position).play(pit)),
            facts(pack(&position.after(pit).unwrap())),
            "{position}, pit {pit}"
        );
    }
}

#[test]
fn the_packed_board_sows_any_handful_from_any_pit() {
    let rules = Rules::default().with_stones(Stones::new(12).unwrap());
    for count in 1..=216 {
        for (north, south) in [("9", "HANDS,8"), ("2,t,6", "4,HANDS,t,3"), ("9", "8,HANDS")] {
            let text = format!(
                "{north}/{} {} 0 S 1",
                south.replace("HAND", &count.to_string()),
                216 - count
            );
            agree(&rules.read_position(&text).unwrap());
        }
    }
}
