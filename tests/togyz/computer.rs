//! The search: its proofs, its dice, its levels and its limits.

use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

use togyz::internals::*;

use crate::support::evening::{at, named, pit};
use crate::support::games::*;
use crate::support::program::run;

fn search_to(question: &Question, limits: Limits) -> Analysis {
    analyse(question, &limits, &AtomicBool::new(false))
}

/// The final lead of the player to move, by trying everything; none if that takes too long.
fn truth(ledger: &Ledger, player: Player, budget: &mut u32) -> Option<i32> {
    *budget = budget.checked_sub(1)?;
    let Some((_, mover)) = ledger.due() else {
        return Some(ledger.score(player) - ledger.score(player.opponent()));
    };
    let leads = ledger.position().legal().map(|pit| {
        let mut next = ledger.clone();
        next.apply(Act::Move(pit)).unwrap();
        truth(&next, player, budget)
    });
    let leads = leads.collect::<Option<Vec<_>>>()?.into_iter();
    if mover == player {
        leads.max()
    } else {
        leads.min()
    }
}

#[test]
fn small_endgames_are_proved_and_the_proofs_are_true() {
    for variation in VARIATIONS {
        let (rules, mut proved) = (
            Rules::new(variation).with_stones(Stones::new(2).unwrap()),
            0,
        );
        for seed in 0..120 {
            let game = random_game(tournament(rules), usize::MAX, seed);
            let late = game.rewound(game.acts().len().saturating_sub(1 + seed as usize % 9));
            let ledger = Ledger::new(Setup {
                start: *late.position(),
                ..tournament(rules)
            });
            let mover = ledger.position().mover();
            let Some(lead) = truth(&ledger, mover, &mut 3000) else {
                continue;
            };
            let found = search_to(
                &ledger.question(),
                Limits {
                    nodes: 3_000_000,
                    threads: 1 + seed as usize % 2,
                    ..Limits::default()
                },
            );
            let mut next = ledger.clone();
            next.apply(Act::Move(found.best)).unwrap();
            let after_best = truth(&next, mover, &mut 3000).unwrap();
            let compared = |lead: i32| {
                if rules.target(false).is_some() {
                    lead.signum()
                } else {
                    lead
                }
            };
            assert!(found.exact, "{variation:?} {}", ledger.position());
            assert_eq!(
                [found.score / PEBBLE, after_best].map(compared),
                [compared(lead); 2],
                "{variation:?} {}",
                ledger.position()
            );
            proved += 1;
        }
        assert!(
            proved >= 10,
            "{variation:?}: only {proved} endgames were small enough"
        );
    }
}

#[test]
fn kalah_with_three_stones_is_won_by_two() {
    let found = &run(
        &[
            "analyse", "--rules", "kalah", "--stones", "3", "--depth", "250", "--json",
        ],
        b"",
    )
    .json()[0];
    assert_eq!(
        (&found["exact"], &found["score"], &found["best"]),
        (&true.into(), &2.into(), &5.into())
    );
}

#[test]
fn a_search_that_is_cut_short_claims_no_proof() {
    for variation in VARIATIONS {
        let question = Ledger::new(tournament(Rules::new(variation))).question();
        let found = search_to(
            &question,
            Limits {
                depth: 6,
                ..Limits::default()
            },
        );
        assert!(!found.exact && found.depth == 6 && found.line[0] == found.best);
        let mut game = Ledger::new(tournament(Rules::new(variation)));
        assert!(
            found
                .line
                .iter()
                .all(|&pit| game.apply(Act::Move(pit)).is_ok())
        );
    }
}

#[test]
fn a_search_with_no_limit_stops_when_told() {
    let question = Ledger::new(named("togyzkumalak")).question();
    let found = analyse(
        &question,
        &Limits {
            threads: 2,
            ..Limits::default()
        },
        &AtomicBool::new(true),
    );
    assert!(found.nodes <= 1024 && question.history.position().legal().contains(found.best));
}

#[test]
fn dice_decide_whether_ending_the_game_is_good() {
    // Pit 1 makes 21 and ends the game, one ahead on the board.
    let question = Ledger::new(at(
        "1,1S,1,1S,1,1S/1S,1S,1,2S,1S,1S 19 20 S 1",
        named("trysse"),
    ))
    .question();
    let best = |dice| {
        search_to(
            &Question {
                dice: Some(dice),
                ..question.clone()
            },
            Limits {
                depth: 3,
                ..Limits::default()
            },
        )
    };
    assert!(best(0).score > 0 && best(-9).score < 0);
    let question = Ledger::new(at(
        "1S,1S,1S,1S,1S,1S/1S,1S,3S,1,4S,4S 19 10 S 1",
        named("trysse"),
    ))
    .question();
    let best = |dice| {
        search_to(
            &Question {
                dice: Some(dice),
                ..question.clone()
            },
            Limits {
                depth: 1,
                ..Limits::default()
            },
        )
        .best
    };
    assert_eq!(best(0), pit(1));
    assert_ne!(best(-12), pit(1));
}

#[test]
fn the_computer_finishes_a_game_against_itself_in_every_rule_set() {
    for (variation, levels) in VARIATIONS
        .iter()
        .zip([["hard", "beginner"], ["easy", "medium"]].iter().cycle())
    {
        let players = [
            "--south",
            levels[0],
            "--north",
            levels[1],
            "--turn-time",
            "60",
            "--chance",
            "on",
        ];
        let game = run(
            &[
                &[
                    "--no-window",
                    "--keyboard",
                    "--events",
                    "-",
                    "--rules",
                    variation.name,
                ],
                &players[..],
            ]
            .concat(),
            b"",
        );
        assert_eq!(
            (game.code, game.events("end").len()),
            (Some(0), 1),
            "{game:?}"
        );
        assert!(
            game.events("move")
                .iter()
                .all(|played| played["timeout"] == false)
        );
    }
}

#[test]
fn a_seed_repeats_the_computers_play_and_other_seeds_vary_it() {
    let question = Ledger::new(named("togyzkumalak")).question();
    let game = |seed| {
        let mut question = question.clone();
        let play = |_| {
            let pit = Level::Medium.choose(&question, seed, None, &AtomicBool::new(false));
            question
                .history
                .push(question.history.position().after(pit).unwrap());
            pit
        };
        (0..20).map(play).collect::<Vec<_>>()
    };
    assert_eq!(game(1), game(1));
    assert!((0..8).map(game).collect::<HashSet<_>>().len() > 4);
}

#[test]
fn the_network_beats_plain_judgement_at_the_same_depth() {
    let rules = Rules::default();
    let stakes = Stakes {
        dice: 0,
        bonus: 600,
        target: Some(82),
        pebbles: 162,
    };
    let (limits, stop) = (
        Limits {
            depth: 4,
            ..Limits::default()
        },
        AtomicBool::new(false),
    );
    let won = (0..20).filter(|&seed| {
        let (mut game, side) = (
            random_game(tournament(rules), 2, seed / 2),
            Player::BOTH[seed as usize % 2],
        );
        while let Some((_, mover)) = game.due() {
            let plain = || {
                search(&game.question(), stakes, &limits, &stop, |position| {
                    General { position }
                })
            };
            game.apply(Act::Move(
                if mover == side {
                    analyse(&game.question(), &limits, &stop)
                } else {
                    plain()
                }
                .best,
            ))
            .unwrap();
        }
        game.outcome().unwrap().winner == Some(side)
    });
    assert!(won.count() >= 16);
}
