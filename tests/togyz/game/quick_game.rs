//! The quick game's goal, and a full game that is decided.

use std::fs;
use std::sync::atomic::AtomicBool;

use proptest::prelude::*;
use serde_json::json;
use tempfile::tempdir;
use togyz::internals::*;

use crate::support::games::{any_rules, random_game, seeded_cases, tournament};
use crate::support::program::{run, run_in};
use crate::support::simulation::*;
use crate::support::{SEARCHER, project};

const PIPED: [&str; 4] = ["--no-window", "--keyboard", "--events", "-"];

fn to(score: i64, setup: Setup) -> Setup {
    Setup {
        goal: Some(Goal::new(score, setup.rules()).unwrap()),
        ..setup
    }
}

proptest! {
    #![proptest_config(seeded_cases(300))]

    #[test]
    fn a_game_ends_exactly_when_a_score_reaches_the_goal(
        rules in any_rules(),
        chance: bool,
        percent in 1..=100_i64,
        seed: u64,
    ) {
        let goal = (i64::from(rules.pebbles()) * percent / 100).max(1);
        let setup = to(goal, Setup { chance, seed, ..Setup::usual(rules) });
        let whole = random_game(setup, usize::MAX, seed);
        let mut game = whole.rewound(0);
        while game.follow(&whole).is_some() {
            let scores = Player::BOTH.map(|player| i32::from(game.position().store(player)) + game.dice(player));
            let has_reached = i64::from(scores[0].max(scores[1])) >= goal;
            let by_goal = game.outcome().filter(|outcome| outcome.reason == Reason::Goal);
            prop_assert_eq!(by_goal.is_some(), has_reached);
            if let Some(outcome) = by_goal {
                prop_assert_eq!(outcome.scores.0, scores);
                prop_assert_eq!(&outcome.board, game.position());
                prop_assert_eq!(outcome.winner, Player::BOTH.into_iter().find(|&player| game.is_ahead(player)));
            }
        }
    }
}

/// South has 59 and makes a quiet move in turn 21, whose die shows +3.
fn offered_a_winning_die(setup: Setup) -> Simulation {
    let mut sim =
        Simulation::in_terminal(at("9S,9S,9S,9S,9S,9S,9S,9S,9S/2S,2S,7 59 18 S 11", setup));
    sim.type_pit(1);
    sim
}

#[test]
fn a_die_can_reach_the_goal_and_no_cards_follow_it() {
    let mut sim = offered_a_winning_die(quick());
    sim.enter(1);
    let end = json!({"event": "end", "scores": [62, 18], "winner": "south", "reason": "goal"});
    assert_eq!(sim.events("end"), [end]);
    assert_eq!(sim.count("offer"), 1);
}

#[test]
fn the_computer_rolls_for_the_goal_even_when_it_is_ahead() {
    for (setup, wanted) in [(quick(), Act::Roll), (to(63, usual()), Act::Skip)] {
        let sim = offered_a_winning_die(setup);
        let choice = computer_player::chance_choice(sim.game().choice().unwrap(), sim.ledger());
        assert_eq!(choice, Some(wanted));
    }
}

#[test]
fn from_medium_up_a_level_takes_a_win_at_the_goal_and_stops_one() {
    let wins_at_once = |game: &Ledger, pit| {
        let mut after = game.clone();
        after.apply(Act::Move(pit)).unwrap();
        after
            .outcome()
            .is_some_and(|outcome| outcome.winner == Some(game.position().mover()))
    };
    let loses_at_once = |game: &Ledger, pit| {
        let mut after = game.clone();
        after.apply(Act::Move(pit)).unwrap();
        match after.outcome() {
            Some(outcome) => outcome.winner != Some(game.position().mover()),
            None => after
                .position()
                .legal()
                .any(|reply| wins_at_once(&after, reply)),
        }
    };
    let mut defences = 0;
    for seed in 0..40 {
        let whole = random_game(to(40, tournament(Rules::default())), usize::MAX, seed);
        for moves_before_end in [1, 2] {
            let game = whole.rewound(whole.acts().len() - moves_before_end);
            let can_win = game.position().legal().any(|pit| wins_at_once(&game, pit));
            let can_defend = game
                .position()
                .legal()
                .any(|pit| !loses_at_once(&game, pit));
            // The weaker ones may lose count of the sowing.
            for level in [Level::MEDIUM, Level::HARD, Level::MASTER]
                .into_iter()
                .filter(|&level| level != Level::MASTER || can_win)
            {
                let pit = level.choose(
                    &SEARCHER,
                    &game.question(),
                    seed,
                    None,
                    &AtomicBool::new(false),
                );
                assert_eq!(
                    wins_at_once(&game, pit),
                    can_win,
                    "{level:?} {}",
                    game.position()
                );
                if can_defend && !can_win {
                    assert!(!loses_at_once(&game, pit), "{level:?} {}", game.position());
                    defences += 1;
                }
            }
        }
    }
    assert!(defences > 20);
}

#[test]
fn a_goal_outside_the_pebbles_is_wrong_usage() {
    for options in [
        &["--goal", "0"][..],
        &["--goal", "163"],
        &["--goal", "-5"],
        &["--goal", "316"],
        &["--goal", "60.5"],
        &["--goal", "99999999999999999999"],
        &["--rules", "kalah", "--goal", "49"],
        &["--stones", "1", "--goal", "19"],
    ] {
        let refused = run(&[&PIPED, options].concat(), b"");
        assert_eq!(refused.code, Some(2), "{options:?}");
        assert!(refused.stderr.contains("from 1 to"), "{refused:?}");
    }
    for (goal, wanted) in [("1", json!(1)), ("162", json!(162)), ("OFF", json!(null))] {
        let game = run(&[&PIPED[..], &["--goal", goal]].concat(), b"");
        assert_eq!(game.events("start")[0]["goal"], wanted);
    }
}

#[test]
fn a_quick_game_is_resumed_with_its_goal_and_its_record_is_right() {
    let data = tempdir().unwrap();
    let play = |options: &[&str], input| run_in(data.path(), &[&PIPED, options].concat(), input);
    play(&["--goal", "2", "--hints", "off"], b"1\n");
    let resumed = play(&["--resume"], b"2\n");
    assert_eq!(resumed.events("start")[0]["goal"], 2);
    assert_eq!(resumed.events("end")[0]["reason"], "goal");

    let mut records = fs::read_dir(data.path().join("records")).unwrap();
    let record = records.next().unwrap().unwrap().path();
    let checked = run(&["check", "--json", record.to_str().unwrap()], b"").json();
    assert_eq!(checked[0]["ok"], true);
    assert!(
        fs::read_to_string(record)
            .unwrap()
            .contains("[Togyz \"2\"]\n[Goal \"2\"]")
    );
}

#[test]
fn the_second_formats_are_read() {
    let sample = |name| fs::read(project("tests/data/formats").join(name)).unwrap();
    let saved = read_save(&sample("save-2.json")).unwrap();
    let settings = SettingsFile::read(&sample("settings-2.json")).unwrap();
    let record = sample("record-2.pgn");
    let recorded = check(&games_in(str::from_utf8(&record).unwrap()).next().unwrap());
    for setup in [
        saved.ledger.setup(),
        settings.setup.as_ref().unwrap(),
        recorded.ledger.setup(),
    ] {
        assert_eq!(
            (setup.goal.map(Goal::score), setup.hints),
            (Some(30), false)
        );
    }
    assert_eq!(recorded.ledger.outcome().unwrap().reason, Reason::Goal);
}

/// South captures 8 with pit 6, and is then 38 ahead with 26 pebbles in the rows.
fn just_decided(setup: Setup) -> Simulation {
    let mut sim = Simulation::in_window(at(
        "4,2S,1,7S,3S,2S/1S,1S,2S,1S,2S,7S,1S,4S,1S 79 49 S 1",
        setup,
    ));
    sim.type_pit(6);
    assert_eq!(sim.view().notice, None);
    sim.watch();
    sim
}

#[test]
fn a_decided_game_says_so_and_goes_on() {
    let mut sim = just_decided(usual());
    assert!(
        sim.view()
            .notice
            .unwrap()
            .starts_with("South can hardly be caught")
    );
    assert!(!sim.has_dialog());
    sim.enter(1);
    assert_eq!((sim.count("move"), sim.count("pause")), (2, 0));
    assert_eq!(just_decided(to(162, usual())).view().notice, None);
}

#[test]
fn a_decided_game_is_finished_by_its_loser_or_with_their_consent() {
    let mut by_loser = just_decided(usual());
    by_loser.escape();
    by_loser.choose_with(&NORTH_KEYS, "Finish the game now");
    assert_eq!(by_loser.count("end"), 0);
    by_loser.choose_with(&NORTH_KEYS, "Yes");

    let mut by_winner = just_decided(usual());
    by_winner.escape();
    by_winner.choose_with(&SOUTH_KEYS, "Finish the game now");
    assert_eq!(by_winner.count("end"), 0);
    by_winner.choose_with(&NORTH_KEYS, "Yes");

    let mut against_computer = just_decided(against(Level::MASTER, usual()));
    against_computer.pause_and_choose(&["Finish the game now"]);

    for sim in [by_loser, by_winner, against_computer] {
        assert_eq!(sim.events("end")[0]["winner"], "south");
        assert_eq!(
            sim.dialog().paragraphs,
            ["The game was decided, and finished early."]
        );
    }
}
