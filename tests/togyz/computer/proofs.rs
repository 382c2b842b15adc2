//! Nothing is called exact unless plain search agrees.

use std::collections::BTreeMap;

use nix::sys::signal::Signal;
use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::Value;

use super::plain_search::PlainSearch;
use super::*;
use crate::support::program::{Program, await_line, await_that};
use crate::support::{process_status, seeded};

/// This limit only turns a hang into a failure.
const ENOUGH_NODES: u64 = 20_000_000;

/// The positions of a random game that is played to its last pebble.
fn random_positions(rules: Rules, seed: u64) -> Vec<Position> {
    let setup = Setup {
        chance: true,
        seed,
        ..tournament(rules)
    };
    let played = moves(&random_game(setup, usize::MAX, seed));
    played.iter().map(|played| played.before).collect()
}

/// Asks for a proof of every line and checks it. Tells whether plain search could finish.
fn check(
    searcher: &Searcher,
    question: &Question,
    limits: &Limits,
    plain: &mut PlainSearch,
) -> bool {
    let Some(leads) = plain.lead_after_each_move(question, limits.aim) else {
        return false;
    };
    let found = searcher.analyse(question, limits, &NEVER_STOP);
    let is_all_exact = found.exact && found.lines.iter().all(|line| line.exact);
    assert!(is_all_exact, "{question:?} {limits:?}: {found:?}");
    let ranked = assert_claims_hold(question, limits, &found, &leads);
    assert!(ranked, "{question:?} {limits:?}: {found:?}, but {leads:?}");
    true
}

/// Checks all that an analysis calls exact. Tells whether its lines are the best ones, in order.
fn assert_claims_hold(
    question: &Question,
    limits: &Limits,
    found: &Analysis,
    leads: &BTreeMap<Pit, i32>,
) -> bool {
    let position = question.history.position();
    let has_target = position.rules().target(question.dice.is_some()).is_some();
    let is_race = question.goal.is_some() || has_target && question.dice.is_none();
    let proved_part = |lead: i32| match limits.aim {
        Aim::Win if is_race => lead.signum(),
        Aim::Win | Aim::Lead => lead,
    };
    let worth = |pit: Pit| proved_part(leads[&pit] * PEBBLE);
    let mut in_order: Vec<i32> = position.legal().map(worth).collect();
    in_order.sort_by_key(|&lead| -lead);
    in_order.truncate(limits.lines);

    let case = format!(
        "{:?} {position} {:?} {:?} {limits:?}: {found:?}, but {leads:?}",
        position.rules(),
        question.dice,
        question.goal
    );
    assert_eq!(found.lines.len(), in_order.len(), "{case}");
    if found.exact {
        assert!(found.best().exact, "{case}");
        assert_eq!(worth(found.best().pit()), in_order[0], "{case}");
    }
    for line in &found.lines {
        assert!(can_be_played(&question.history, &line.moves), "{case}");
        if line.exact {
            assert_eq!(proved_part(line.score), worth(line.pit()), "{case}");
        }
    }
    let worths = found.lines.iter().map(|line| worth(line.pit()));
    worths.eq(in_order)
}

/// Each move is legal, and none comes after the end of the game.
fn can_be_played(history: &History, moves: &[Pit]) -> bool {
    let mut history = history.clone();
    for &pit in moves {
        match history.position().after(pit) {
            Ok(next) if history.ending(true).is_none() => history.push(next),
            _ => return false,
        }
    }
    true
}

/// Each position is asked about with several dice, goals and aims, and in other rules if it fits them.
/// All of that goes through one table, so a key that left anything out would give a false proof.
#[test]
fn one_searcher_proves_small_endings_truly_across_rules_dice_and_goals() {
    let mut searcher = Searcher::new(8 * MEGABYTE);
    let mut random = seeded(1);
    let mut checked = [0; VARIATIONS.len()];
    for seed in 0..400 {
        let stones = Stones::new(2 + seed as u8 / 10 % 2).unwrap();
        let played_by =
            Rules::new(VARIATIONS[seed as usize % VARIATIONS.len()]).with_stones(stones);
        let positions = random_positions(played_by, seed);
        let moves_left = random.random_range(1..=8);
        let text = positions[positions.len().saturating_sub(moves_left)].to_string();
        for (index, variation) in VARIATIONS.iter().enumerate() {
            let bans = [TuzdykBan::SameNumber, TuzdykBan::Facing];
            let rules = Rules::new(variation)
                .with_stones(stones)
                .with_extra_turn(random.random())
                .with_tuzdyk_ban(*bans.choose(&mut random).unwrap());
            let Ok(position) = rules.read_position(&text) else {
                continue;
            };
            for _ in 0..5 {
                let question = Question {
                    history: History::new(position),
                    dice: random.random_bool(0.5).then(|| random.random_range(-3..=3)),
                    goal: random.random_bool(0.3).then(|| {
                        Both::from_fn(|player| {
                            i32::from(position.store(player)) + random.random_range(1..5)
                        })
                    }),
                };
                if question.history.ending(question.dice.is_some()).is_some() {
                    continue;
                }
                let limits = Limits {
                    aim: *[Aim::Win, Aim::Win, Aim::Lead].choose(&mut random).unwrap(),
                    lines: random.random_range(1..=3),
                    ..Limits::of_nodes(ENOUGH_NODES)
                };
                searcher = searcher.with_threads(random.random_range(1..=2));
                checked[index] += usize::from(check(
                    &searcher,
                    &question,
                    &limits,
                    &mut PlainSearch::on_every_path(1000),
                ));
            }
        }
    }
    assert!(checked.iter().sum::<usize>() >= 3000, "{checked:?}");
    assert!(checked.iter().all(|&count| count >= 20), "{checked:?}");
}

/// These take the prover, and in Kalah its table of endings. The table is too small to hold them all.
#[test]
fn long_endings_are_proved_truly() {
    let mut searcher = Searcher::new(MEGABYTE);
    for (name, most_pebbles) in [
        ("togyzkumalak", 10),
        ("kalah", 11),
        ("mangala", 11),
        ("mmp", 10),
        ("capture-to-home", 9),
    ] {
        let mut checked = 0;
        for seed in 0..60 {
            let positions = random_positions(named(name).rules(), seed);
            let cannot_repeat = |position: &Position| {
                name != "togyzkumalak" || position.tuzdyk(Player::South).is_some()
            };
            let is_small = |position: &&Position| {
                position.in_rows() <= most_pebbles && cannot_repeat(position)
            };
            let Some(&position) = positions.iter().find(is_small) else {
                continue;
            };
            let mut plain = PlainSearch::remembering(60_000);
            let question = made_close_by_dice(position);
            for (aim, lines) in [(Aim::Win, 1), (Aim::Lead, 2)] {
                let limits = Limits {
                    aim,
                    lines,
                    ..Limits::of_nodes(ENOUGH_NODES)
                };
                searcher = searcher.with_threads(1 + seed as usize % 2);
                checked += usize::from(check(&searcher, &question, &limits, &mut plain));
            }
        }
        assert!(checked >= 20, "{name}: {checked}");
    }
}

#[test]
fn a_search_that_is_cut_short_at_any_point_claims_only_what_is_true() {
    let mut unproved = 0;
    let mut partly_proved = 0;
    for (name, most_pebbles) in [("togyzkumalak", 9), ("kalah", 10)] {
        for seed in 0..30 {
            let positions = random_positions(named(name).rules(), seed);
            let is_small = |position: &&Position| {
                let cannot_repeat = name == "kalah" || position.tuzdyk(Player::South).is_some();
                position.in_rows() <= most_pebbles && cannot_repeat
            };
            let Some(&position) = positions.iter().find(is_small) else {
                continue;
            };
            let question = made_close_by_dice(position);
            let mut plain = PlainSearch::remembering(30_000);
            let Some(leads) = plain.lead_after_each_move(&question, Aim::Win) else {
                continue;
            };
            for lines in [1, 3] {
                for nodes in (2..40).map(|step| step * step * step / 4) {
                    let limits = Limits {
                        lines,
                        ..Limits::of_nodes(nodes)
                    };
                    let found = analyse(&question, &limits, &NEVER_STOP);
                    assert_claims_hold(&question, &limits, &found, &leads);
                    unproved += usize::from(!found.exact);
                    let is_any_open = found.lines.iter().any(|line| !line.exact);
                    partly_proved += usize::from(found.exact && is_any_open);
                }
            }
        }
    }
    assert!(
        unproved >= 100 && partly_proved >= 10,
        "{unproved} {partly_proved}"
    );
}

fn made_close_by_dice(position: Position) -> Question {
    let store = |player| i32::from(position.store(player));
    Question {
        dice: Some(store(Player::North) - store(Player::South)),
        ..Question::plain(History::new(position))
    }
}

#[test]
fn close_endings_to_a_majority_are_proved_truly() {
    let searcher = Searcher::new(MEGABYTE);
    let rules = Rules::default();
    let mut results = [0; 3];
    for seed in 0..200 {
        let positions = random_positions(rules, seed);
        let is_small = |position: &&Position| {
            position.in_rows() <= 8 && position.tuzdyk(Player::North).is_some()
        };
        let Some(position) = positions.iter().find(is_small) else {
            continue;
        };
        let text = position.to_string();
        let (rows, _) = text.split_once(' ').unwrap();
        let south = position.stored() / 2;
        let close = rules
            .read_position(&format!("{rows} {south} {} S 1", position.stored() - south))
            .unwrap();
        let question = Question::plain(History::new(close));
        let limits = Limits {
            lines: 1 + seed as usize % 3,
            ..Limits::of_nodes(ENOUGH_NODES)
        };
        if question.history.ending(false).is_none()
            && check(
                &searcher,
                &question,
                &limits,
                &mut PlainSearch::remembering(40_000),
            )
        {
            let score = searcher
                .analyse(&question, &limits, &NEVER_STOP)
                .best()
                .score;
            results[(score.signum() + 1) as usize] += 1;
        }
    }
    assert!(results.iter().all(|&count| count >= 2), "{results:?}");
}

/// A history of so many quiet moves, in which only the last position is a real one.
fn after_quiet_moves(position: Position, moves: usize) -> Question {
    let text = position.to_string();
    let (_, stores_and_turn) = text.split_once(' ').unwrap();
    let mut random = seeded(1);
    let mut earlier = Vec::new();
    while earlier.len() < moves {
        let mut counts = vec![0; 2 * position.width()];
        for _ in 0..position.in_rows() {
            let place = random.random_range(0..counts.len());
            counts[place] += 1;
        }
        let pit = |&count: &u8| {
            if count == 0 {
                "1".into()
            } else {
                format!("{count}S")
            }
        };
        let rows: Vec<String> = counts
            .chunks(position.width())
            .map(|row| row.iter().map(pit).collect::<Vec<_>>().join(","))
            .collect();
        let other = position
            .rules()
            .read_position(&format!("{} {stores_and_turn}", rows.join("/")))
            .unwrap();
        if !earlier.contains(&other) && other != position {
            earlier.push(other);
        }
    }
    let mut history = History::new(earlier[0]);
    for &next in earlier[1..].iter().chain([&position]) {
        history.push(next);
    }
    Question {
        dice: Some(0),
        ..Question::plain(history)
    }
}

#[test]
fn a_proof_is_not_reused_where_the_limit_on_quiet_moves_would_end_the_game_first() {
    let searcher = Searcher::new(4 * MEGABYTE);
    let limits = Limits::of_nodes(ENOUGH_NODES);
    let mut changed = 0;
    for seed in 0..120 {
        let positions = random_positions(Rules::default(), seed);
        let is_small = |position: &&Position| {
            (4..=5).contains(&position.in_rows()) && position.tuzdyk(Player::South).is_some()
        };
        let Some(&position) = positions.iter().find(is_small) else {
            continue;
        };
        let fresh = Question {
            dice: Some(0),
            ..Question::plain(History::new(position))
        };
        let late = after_quiet_moves(position, MAX_QUIET_MOVES - 2 - seed as usize % 4);
        let score = |question| {
            searcher
                .analyse(question, &limits, &NEVER_STOP)
                .best()
                .score
        };
        let fresh_score = score(&fresh);
        if check(
            &searcher,
            &late,
            &limits,
            &mut PlainSearch::on_every_path(20_000),
        ) {
            changed += usize::from(score(&late) != fresh_score);
            assert_eq!(score(&fresh), fresh_score);
        }
    }
    assert!(changed >= 3, "{changed}");
}

#[test]
fn proofs_hold_all_through_games_that_end_by_repetition() {
    let searcher = Searcher::new(4 * MEGABYTE);
    let limits = Limits {
        aim: Aim::Lead,
        lines: 6,
        ..Limits::of_nodes(ENOUGH_NODES)
    };
    let mut repetitions = 0;
    for start in [
        "5,1S/1S,5 23 23 S 1",
        "1S,5/5,1S 22 24 S 1",
        "3,1S,2/2,1S,3 24 22 N 1",
    ] {
        let mut game = Ledger::new(Setup::for_study(at(start, named("oware")).start));
        while game.outcome().is_none() {
            assert!(check(
                &searcher,
                &game.question(),
                &limits,
                &mut PlainSearch::on_every_path(100_000)
            ));
            let only_or_first = game.position().legal().next().unwrap();
            game.apply(Act::Move(only_or_first)).unwrap();
        }
        repetitions +=
            usize::from(game.outcome().unwrap().reason == Reason::Board(Ending::Repetition));
    }
    assert!(repetitions > 0);
}

/// With no tuzdyk, two pebbles can chase each other round the board.
#[test]
fn the_provers_answers_hold_all_through_a_game_that_ends_by_repetition() {
    let searcher = Searcher::new(MEGABYTE);
    let limits = Limits {
        lines: 2,
        ..Limits::of_nodes(ENOUGH_NODES)
    };
    let start = Rules::default().read_position("8,1S/1S,8 80 80 S 1");
    let mut history = History::new(start.unwrap());
    while history.ending(true).is_none() {
        let question = Question {
            dice: Some(0),
            ..Question::plain(history.clone())
        };
        let mut plain = PlainSearch::on_every_path(100_000);
        assert!(check(&searcher, &question, &limits, &mut plain));
        let position = history.position();
        history.push(position.after(position.legal().last().unwrap()).unwrap());
    }
    assert_eq!(history.ending(true), Some(Ending::Repetition));
}

#[test]
fn the_prover_sees_through_an_ending_that_the_search_cannot() {
    let game = Ledger::new(Setup::for_study(
        Rules::default()
            .read_position("2S,1S,1,2S,1S,t,1S,1S,1/1S,2S,t,1S,2S,1S,1S,1,1S 73 72 S 50")
            .unwrap(),
    ));
    let question = game.question();
    let limits = Limits::of_nodes(400_000);
    let judge = Shipped::of(Rules::default().variation()).unwrap().judge();
    let request = SearchRequest::new(&question, &limits, &NEVER_STOP);
    assert!(
        !Searcher::for_one(&limits, 1)
            .answer_with::<Togyzkumalak, _>(judge, None, request)
            .exact
    );
    assert!(analyse(&question, &limits, &NEVER_STOP).exact);
}

#[test]
fn in_mangala_the_search_runs_out_of_stones_to_take_the_rest() {
    let game = Ledger::new(at("8S,5/5,1S 17 22 S 1", named("mangala")));
    let found = analyse(&game.question(), &Limits::default(), &NEVER_STOP);
    assert!(found.exact);
    assert_eq!(found.best().score, (17 + 1 + 8 - 22) * PEBBLE);
}

#[test]
fn kalah_with_three_stones_is_won_by_two() {
    let arguments: Vec<_> = "analyse --rules kalah --stones 3 --depth 250 --json"
        .split(' ')
        .collect();
    let found = &run(&arguments, b"").json()[0];
    assert_eq!(found["exact"], true);
    assert_eq!(found["score"], 2);
    assert_eq!(found["best"], 5);

    // The line is best play by both, so far as it goes.
    let line: Vec<Pit> = serde_json::from_value(found["line"].clone()).unwrap();
    let start = named("kalah")
        .rules()
        .with_stones(Stones::new(3).unwrap())
        .start();
    let last = start.play_line(&line).last().unwrap().after;
    assert_eq!(last.swept_store(Player::South), 19);
}

#[test]
fn ctrl_c_ends_a_proof_with_what_has_been_found() {
    let arguments = "analyse --moves 7 --depth 250 --threads 2 --json";
    let mut analyse = Program::start(&arguments.split(' ').collect::<Vec<_>>());
    // Its own, the one that takes signals, and the helper.
    await_that("the search has begun", || {
        process_status(analyse.child.id(), "Threads") >= Some(3)
    });
    analyse.signal(Signal::SIGINT);
    let found: Value = serde_json::from_str(&await_line(&analyse.stdout, "best")).unwrap();
    assert_eq!(found["mover"], "north");
    assert_eq!(found["exact"], false);
    assert_eq!(analyse.status_in_shell(), 130);
}
