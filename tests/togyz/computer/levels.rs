//! The five levels.

use std::collections::HashSet;
use std::time::Duration;

use super::*;

/// The games of Oware and Mangala, which the first release lacks, are from the first that had them.
/// What a table happens to hold can tip a close choice, so the deeper levels may differ now and then.
#[test]
fn the_levels_below_master_choose_as_in_the_first_release() {
    let mut same = [0; 4];
    let mut all = [0; 4];
    for line in include_str!("../../data/release-1/levels.tsv").lines() {
        let [rules, seed, south, north, pits] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        assert!(!pits.is_empty(), "{line}");
        let levels = Both([south, north].map(|name| {
            Level::NAMED
                .into_iter()
                .find(|level| level.name() == name)
                .unwrap()
        }));
        let mut game = Ledger::new(Setup {
            seed: seed.parse().unwrap(),
            ..tournament(named(rules).rules())
        });
        for digit in pits.bytes() {
            let played = pit(digit - b'0');
            let level = levels[game.position().mover()];
            let chosen = level.choose(
                &SEARCHER,
                &game.question(),
                computer_player::seed(&game),
                None,
                &NEVER_STOP,
            );
            same[usize::from(level.number())] += usize::from(chosen == played);
            all[usize::from(level.number())] += 1;
            game.apply(Act::Move(played)).unwrap();
        }
    }
    for (level, percent) in [100, 100, 99, 97].into_iter().enumerate() {
        assert!(
            100 * same[level] >= percent * all[level],
            "{same:?} of {all:?}"
        );
    }
}

#[test]
fn the_computer_finishes_a_game_against_itself_in_every_rule_set() {
    let pairings = [
        "--south hard --north beginner",
        "--south easy --north medium",
    ];
    for (variation, players) in VARIATIONS.iter().zip(pairings.iter().cycle()) {
        let rules = variation.name;
        let options = "--no-window --keyboard --events - --turn-time 60 --chance on";
        let command_line = format!("{options} --rules {rules} {players}");
        let arguments: Vec<_> = command_line.split(' ').collect();
        let game = run(&arguments, b"");
        assert_eq!(game.code, Some(0), "{game:?}");
        assert_eq!(game.events("end").len(), 1, "{game:?}");
        for played in game.events("move") {
            assert_eq!(played["timeout"], false);
        }
    }
}

#[test]
fn every_level_plays_legally_in_every_rule_set() {
    // It keeps master short. A move has to be legal however little was searched.
    let allowance = Some(Duration::from_millis(1));
    for variation in VARIATIONS {
        for level in Level::NAMED.into_iter() {
            let rules = Rules::new(variation).with_stones(Stones::new(3).unwrap());
            play_out(Ledger::new(tournament(rules)), |game, _| {
                let pit = level.choose(&SEARCHER, &game.question(), 1, allowance, &NEVER_STOP);
                let position = game.position();
                assert!(
                    position.legal().contains(pit),
                    "{level:?} {variation:?} {position}"
                );
                pit
            });
        }
    }
}

#[test]
fn medium_beats_beginner_in_every_rule_set() {
    for variation in VARIATIONS {
        let won = games_won(Rules::new(variation), |question, side| {
            let level = match side {
                Side::Contender => Level::MEDIUM,
                Side::Rival => Level::BEGINNER,
            };
            level.choose(&SEARCHER, question, 1, None, &NEVER_STOP)
        });
        assert!(won >= 14, "{variation:?}: {won} of 20");
    }
}

#[test]
fn a_seed_repeats_the_computers_play_and_other_seeds_vary_it() {
    let first_moves = |seed| {
        let mut question = usual_start();
        let mut pits = Vec::new();
        for _ in 0..20 {
            let pit = Level::MEDIUM.choose(&SEARCHER, &question, seed, None, &NEVER_STOP);
            let next = question.history.position().after(pit).unwrap();
            question.history.push(next);
            pits.push(pit);
        }
        pits
    };
    assert_eq!(first_moves(1), first_moves(1));
    let different_games: HashSet<_> = (0..8).map(first_moves).collect();
    assert!(different_games.len() > 4);
}
