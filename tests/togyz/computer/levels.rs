//! The levels. The benchmark `ladder` measures their steps.

use std::collections::HashSet;
use std::time::Duration;

use rand::RngExt;
use rand::seq::IteratorRandom;
use serde_json::json;

use super::*;
use crate::support::seeded;
use crate::support::simulation::Simulation;

#[test]
fn the_computer_finishes_a_game_against_itself_in_every_rule_set() {
    let pairings = ["--south hard --north 1", "--south 7 --north medium"];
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
fn every_level_plays_legally_in_every_rule_set_also_with_dice_and_a_goal() {
    // It keeps the top levels short. A move has to be legal however little was searched.
    let allowance = Some(Duration::from_millis(1));
    for variation in VARIATIONS {
        let rules = Rules::new(variation).with_stones(Stones::new(3).unwrap());
        for setup in [tournament(rules), Setup::quick_under(rules)] {
            let with_dice = Setup {
                chance: setup.goal.is_some(),
                ..setup
            };
            let whole = random_game(with_dice, usize::MAX, 1);
            let length = whole.acts().len();
            for acts in [0, length / 2, length - 1] {
                let game = whole.rewound(acts);
                for level in Level::ladder() {
                    let pit = level.choose(&SEARCHER, &game.question(), 1, allowance, &NEVER_STOP);
                    let position = game.position();
                    assert!(
                        position.legal().contains(pit),
                        "{level:?} {variation:?} {position}"
                    );
                }
            }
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
fn in_every_game_each_level_has_more_skill_or_more_nodes_than_the_one_below() {
    for variation in VARIATIONS {
        let effort = |level| match Strength::of(level, variation) {
            Strength::Learner(learner) => (0, learner.skill.into()),
            Strength::Nodes(nodes) => (1, nodes),
            Strength::Master => (2, 0),
        };
        let efforts = Vec::from_iter(Level::ladder().map(effort));
        assert!(efforts.is_sorted_by(|a, b| a < b), "{variation:?}");
        assert_eq!([efforts[18].0, efforts[19].0], [1, 2], "{variation:?}");
    }
}

#[test]
fn the_first_level_loses_most_games_to_random_moves() {
    const GAMES: u64 = 300;
    let full_and_quick = |rules| {
        [
            tournament(rules),
            Setup {
                chance: false,
                ..Setup::quick_under(rules)
            },
        ]
    };
    for setup in VARIATIONS
        .iter()
        .map(|game| Rules::new(game))
        .flat_map(full_and_quick)
    {
        let mut random = seeded(1);
        let mut is_lost = |index| {
            let side = side_in_game(index);
            let winner = play_out(Ledger::new(setup.clone()), |game, mover| {
                match mover == side {
                    true => move_of(Level::FIRST, game, random.random()),
                    false => game.position().legal().choose(&mut random).unwrap(),
                }
            });
            winner == Some(side.opponent())
        };
        let lost = (0..GAMES).filter(|&index| is_lost(index)).count() as u64;
        assert!(2 * lost >= GAMES, "{setup:?}: {lost} of {GAMES}");
    }
}

fn move_of(level: Level, game: &Ledger, seed: u64) -> Pit {
    level.choose(&SEARCHER, &game.question(), seed, None, &NEVER_STOP)
}

/// For how many of 100 seeds a level plays this pit.
fn percent_playing(level: u8, position: &str, number: u8) -> usize {
    let level = Level::numbered(level).unwrap();
    let game = Ledger::new(at(position, tournament(Rules::default())));
    let plays_it = |&seed: &u64| move_of(level, &game, seed) == pit(number);
    (0..100).filter(plays_it).count()
}

#[test]
fn a_weak_level_takes_a_near_capture_and_misses_the_same_one_after_a_long_sowing() {
    // Pit 9 captures North's pit 1, after two pebbles or after a whole lap more.
    let near = "4S,4S,4S,4S,4S,4S,4S,4S,9S/1S,4S,4S,4S,4S,4S,3S,2S,2S 46 47 S 20";
    let far = "4S,4S,4S,4S,4S,4S,4S,4S,8S/1S,4S,4S,4S,4S,4S,3S,2S,20S 38 38 S 20";
    for level in 1..=4 {
        assert!(percent_playing(level, near, 9) >= 80, "{level}");
        assert!(percent_playing(level, far, 9) <= 20, "{level}");
    }
    assert!(percent_playing(8, far, 9) >= 80);
}

#[test]
fn a_weak_level_grabs_a_small_capture_and_overlooks_the_threat_to_its_big_heap() {
    // Pit 9 wins 2, and leaves North's pit 9 to take the 28 in pit 3. Only pit 3 saves them.
    let threat = "4S,7,1S/2,27S,5,1S 65 64 S 30";
    for level in 1..=2 {
        assert_eq!(percent_playing(level, threat, 9), 100, "{level}");
    }
    for level in 6..=8 {
        assert!(percent_playing(level, threat, 3) >= 80, "{level}");
    }
}

#[test]
fn every_learner_takes_a_win_at_the_goal_that_is_one_pebble_away() {
    // Pit 9 wins the 2 that bring South to 60.
    let setup = at("40S,7,1S/2,4S,1S,4,1S 58 57 S 30", Setup::quick());
    let game = Ledger::new(setup);
    for level in Level::ladder().take(Level::MEDIUM.number().into()) {
        for seed in 0..20 {
            assert_eq!(move_of(level, &game, seed), pit(9), "{level:?}");
        }
    }
}

#[test]
fn a_learner_who_sees_no_reply_never_passes_over_pebbles_that_it_has_counted() {
    let learner = Learner {
        skill: 20,
        habit: Habit::BiggestHeap,
        quick_habit: Habit::BiggestHeap,
    };
    let mut captures = 0;
    for seed in 0..20 {
        let game = random_game(tournament(Rules::default()), 60, seed);
        for before in moves(&game).into_iter().map(|played| played.before) {
            let play = |pit| before.play(pit).unwrap();
            let lead_won = |played: Move| {
                let opponent = before.mover().opponent();
                i32::from(played.gain() + before.store(opponent))
                    - i32::from(played.after.store(opponent))
            };
            let is_short = |pit: &Pit| before.row(before.mover())[pit.index()] <= 2;
            let in_plain_sight = before
                .legal()
                .filter(is_short)
                .map(play)
                .map(lead_won)
                .max();
            if let Some(most @ 1..) = in_plain_sight {
                let chosen = learner.choose(&Question::plain(History::new(before)), seed);
                assert!(lead_won(play(chosen)) >= most, "{before}");
                captures += 1;
            }
        }
    }
    assert!(captures > 50, "{captures}");
}

#[test]
fn a_level_is_told_and_kept_as_it_was_asked_for() {
    let arguments = "--no-window --keyboard --events - --rules kalah --south 7 --north EASY";
    let game = run(&Vec::from_iter(arguments.split(' ')), b"");
    assert_eq!(game.events("start")[0]["players"], json!(["7", "easy"]));

    for who in Who::all() {
        let setup = Setup {
            players: Both([Who::Human, who]),
            ..named("kalah")
        };
        let saved = Simulation::in_window(setup).game().saved(Moment::ZERO);
        let read = read_save(write_save(&saved).as_bytes()).unwrap();
        assert_eq!(read.ledger.setup().players[Player::North], who);
    }
}

#[test]
fn a_level_that_does_not_exist_is_answered_with_those_that_do() {
    for level in ["0", "21", "-1", "7.5", ""] {
        let refused = run(&["--north", level], b"");
        assert_eq!(refused.code, Some(2));
        let advice = "from 1 to 20, or one of beginner (3), easy (8)";
        assert!(refused.stderr.contains(advice), "{refused:?}");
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

#[test]
fn even_the_first_level_varies_its_games() {
    for variation in VARIATIONS {
        let game_of = |seed| {
            let mut random = seeded(seed);
            let mut pits = Vec::new();
            play_out(Ledger::new(tournament(Rules::new(variation))), |game, _| {
                let pit = move_of(Level::FIRST, game, random.random());
                pits.push(pit);
                pit
            });
            pits
        };
        let different_games: HashSet<_> = (0..20).map(game_of).collect();
        assert!(different_games.len() > 4, "{variation:?}");
    }
}
