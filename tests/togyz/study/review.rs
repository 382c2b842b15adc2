//! Reviews: their reasons, their marks, and `togyz review`.

use std::collections::BTreeSet;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use serde_json::{Value, json};
use strum::IntoEnumIterator;

use super::*;
use crate::support::games::{moves, random_game, tournament};
use crate::support::playok;
use crate::support::program::run;
use crate::support::reasons::fault_of_reason;

/// South can take 40 with pit 9, and lets them go.
const BLUNDER: &str = r#"[FEN "2S,2S,4S,4S,4S,4S,4S,39S,4S/4S,4S,4S,4S,4S,4S,2S,2S,3S 12 52 S 1"]
1. 1 2 0-1"#;

/// Pit 1 goes round the board, and twice through North's tuzdyk.
const GIFT: &str = r#"[FEN "1S,1S,1S,1S,1S,1S,1S,1S,1S/20S,t,1S,6 66 66 S 1"] 1. 1 *"#;

fn review(record: &str, options: &[&str]) -> Vec<Value> {
    let finished = run(
        &[&["review", "-", "--json"], options].concat(),
        record.as_bytes(),
    );
    assert_eq!(finished.code, Some(0), "{finished:?}");
    finished.json()
}

#[test]
fn every_kind_of_reason_is_true_of_any_two_moves_in_every_rule_set() {
    let mut kinds = BTreeSet::new();
    for variation in VARIATIONS {
        let rules = Rules::new(variation);
        let mut games: Vec<_> = (0..4)
            .map(|seed| random_game(tournament(rules), 300, seed))
            .collect();
        if variation.has_tuzdyk {
            games.push(study_of(GIFT).game());
        }
        for played in games.iter().flat_map(moves) {
            let question = Ledger::new(Setup::for_study(played.before)).question();
            for other in played.before.legal() {
                let Some(why) = compare(&question, other, played.from.pit) else {
                    continue;
                };
                // Every order of moves takes too long to try with more pebbles.
                let in_rows = played.before.in_rows();
                if why.measure == Measure::Tempo && in_rows > 8 {
                    continue;
                }
                let line = json!({
                    "position": played.before,
                    "played": played.from.pit,
                    "better": other,
                    "reason": why.measure.name(),
                    "with_played": why.with_other,
                    "with_better": why.with_better,
                });
                assert_eq!(fault_of_reason(&line, rules), None, "{}", variation.name);
                kinds.insert(why.measure.name());
            }
        }
    }
    assert_eq!(kinds, Measure::iter().map(Measure::name).collect());
}

#[test]
fn the_commands_reasons_are_true_in_every_rule_set() {
    for variation in VARIATIONS {
        let rules = Rules::new(variation);
        let record = write_study(&Study::of(&random_game(tournament(rules), 40, 1)));
        let lines = review(&record, &["--all", "--time", "2"]);
        assert!(!lines.is_empty(), "{}", variation.name);
        for line in lines {
            assert_eq!(fault_of_reason(&line, rules), None);
        }
    }
}

#[test]
fn the_check_of_reasons_notices_a_false_one() {
    let true_line = review(BLUNDER, &[]).remove(0);
    assert_eq!(fault_of_reason(&true_line, Rules::default()), None);
    for (field, value) in [("with_better", 38), ("with_played", 40), ("better", 8)] {
        let mut line = true_line.clone();
        line[field] = value.into();
        assert!(
            fault_of_reason(&line, Rules::default()).is_some(),
            "{field}"
        );
    }
}

#[test]
#[ignore = "needs PlayOK's games"]
fn real_games_get_no_reason_that_is_as_true_of_the_move_played() {
    let games = std::fs::read_to_string(playok()).unwrap();
    for number in ["1", "1329"] {
        let lines = review(&games, &["--all", "--game", number, "--time", "20"]);
        assert!(lines.len() > 3);
        for line in lines {
            assert_eq!(fault_of_reason(&line, Rules::default()), None);
        }
    }
}

#[test]
fn every_change_of_lead_is_marked() {
    let mut changes = 0;
    for seed in 0..6 {
        let game = random_game(tournament(Rules::default()), 60, seed);
        let effort = Effort::Time(Duration::from_millis(1));
        let review = Review::of(&game, effort, &AtomicBool::new(false), |_| {});
        let leads = review.leads.iter().enumerate();
        let clear_leads: Vec<_> = leads.filter(|(_, lead)| lead.abs() >= 1.0).collect();
        for pair in clear_leads.windows(2) {
            let [(from, before), (to, after)] = [pair[0], pair[1]];
            let marks_it = |slip: &Slip| {
                slip.weight == Weight::ChangeOfLead && (from..to).contains(&slip.index)
            };
            let has_changed = before * after < 0.0;
            assert_eq!(
                review.slips.iter().any(marks_it),
                has_changed,
                "{seed}, at {from}"
            );
            changes += usize::from(has_changed);
        }
    }
    assert!(changes > 5, "{changes}");
}

#[test]
fn the_command_and_the_study_board_tell_the_same() {
    let line = review(BLUNDER, &[]).remove(0);
    assert_eq!([&line["game"], &line["played"], &line["better"]], [1, 1, 9]);
    assert_eq!(line["reason"], "gain");
    assert!(line["loss"].as_f64().unwrap() > 20.0);

    let mut sim = studying(BLUNDER);
    sim.use_tool(StudyCommand::Review);
    sim.think();
    let note = sim.study().note(&[pit(1)]);
    assert_eq!(note.mark, Some(MoveMark::Blunder));
    assert!(
        note.comment
            .ends_with("Better is pit 9: it wins 40, against 0 for pit 1."),
        "{note:?}"
    );
    assert!(line["text"].as_str().unwrap().starts_with(&note.comment));
    assert_eq!(sim.study().moves_from(&[]), [pit(1), pit(9)]);
    assert!(matches!(sim.below_board(), Below::Chart(chart, 0) if chart.turning_points[0] == 0));

    let printed = run(&["review", "-"], BLUNDER.as_bytes()).stdout;
    assert!(printed.contains("Better is pit 9: it wins 40"), "{printed}");
}

#[test]
fn a_second_review_repeats_nothing_and_keeps_the_coachs_own_words() {
    let mut sim = studying(&BLUNDER.replace("1. 1 2", "1. 1!? {Mine.} 2"));
    let mut after_each = Vec::new();
    for _ in 0..3 {
        sim.use_tool(StudyCommand::Review);
        sim.think();
        after_each.push(moves_text(sim.study()));
    }
    assert!(
        after_each[0].starts_with("1. 14!? {Mine. "),
        "{after_each:?}"
    );
    assert_eq!(after_each[0], after_each[2]);

    let reworded = after_each[0].replace("Better is", "Try");
    let mut sim = studying(&BLUNDER.replace("1. 1 2 0-1", &reworded));
    sim.use_tool(StudyCommand::Review);
    sim.think();
    assert_eq!(moves_text(sim.study()), reworded);
}

#[test]
fn the_command_names_a_game_that_is_not_there() {
    let finished = run(&["review", "-", "--game", "2"], BLUNDER.as_bytes());
    assert_eq!((finished.code, &*finished.stdout), (Some(1), ""));
    assert!(finished.stderr.contains("game 2"), "{finished:?}");
}
