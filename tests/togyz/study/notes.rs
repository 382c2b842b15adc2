//! Comments and variations through reading, writing and `togyz export`.

use std::fs;

use proptest::prelude::*;
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};
use tempfile::tempdir;

use super::*;
use crate::support::games::{any_rules, random_game, seeded_cases};
use crate::support::program::run;
use crate::support::{project, seeded};

fn export(record: &str) -> String {
    let finished = run(&["export", "-"], record.as_bytes());
    assert_eq!(finished.code, Some(0), "{finished:?}");
    finished.stdout
}

#[test]
fn export_keeps_comments_marks_variations_and_tags() {
    let exported = export(&format!("[Round \"3\"]\n{LESSON}"));
    let (tags, moves) = exported.split_once("\n\n").unwrap();
    for tag in [
        "Event \"Cup\"",
        "Date \"2026.03.08\"",
        "Black \"Bolat\"",
        "Round \"3\"",
    ] {
        assert!(tags.contains(tag), "{tags}");
    }
    assert_eq!(
        moves.trim().replace('\n', " "),
        "{Before the game} 1. 76(10) {A fine start} 98?! (1... 55(10) {Better} 2. 44 (2. 33)) 2. 89(12) 1-0"
    );
    assert_eq!(export(&exported), exported);
}

#[test]
fn other_ways_of_writing_notes_are_kept_too() {
    for (written, kept) in [
        ("1. 76 ; to the end\n98", "1. 76(10) {to the end} 98 *"),
        ("1. 76 98 $1\n2. 89", "1. 76(10) 98! 2. 89(12) *"),
        ("1. 76 98 (2. 89)", "1. 76(10) 98 (1... 98 2. 89(12)) *"),
        (
            "1. 76 98 (3 minutes left)",
            "1. 76(10) 98 {(3 minutes left)} *",
        ),
        (
            "1. 76 98 (1... 55 2. 99 11)",
            "1. 76(10) 98 (1... 55(10) 2. 99 {11}) *",
        ),
        (
            "1. 76 98 (1... 55 ; quiet\n2. 44)",
            "1. 76(10) 98 (1... 55(10) {quiet} 2. 44) *",
        ),
        (
            "1. 76 98 (1... 55 3.5 hours)",
            "1. 76(10) 98 (1... 55(10) {3.5 hours}) *",
        ),
        (
            "1. 76 98 ({Or} 1... 55)",
            "1. 76(10) 98 ({Or} 1... 55(10)) *",
        ),
        ("1. 76 {two\r\nlines}", "1. 76(10) {two lines} *"),
    ] {
        assert_eq!(moves_text(&study_of(written)), kept);
    }
}

fn any_comment() -> impl Strategy<Value = String> {
    let awkward = vec![
        "}",
        "{",
        "(",
        ")",
        ";",
        "\n",
        "\n\n[Event \"x\"]",
        "[%die +6]",
        "[%hint south]",
        "1-0",
        "2. 11",
        "&#125;",
        "\"",
        "\u{1b}[2J",
        "\u{202e}",
        "ұ",
        "．",
        "%",
        "\\",
        " ",
    ];
    let piece = prop_oneof![
        prop::sample::select(awkward).prop_map(String::from),
        "\\PC{1,9}"
    ];
    prop::collection::vec(piece, 1..8).prop_map(|pieces| {
        let text = pieces.concat();
        let words: Vec<&str> = text.split(' ').filter(|word| !word.is_empty()).collect();
        words.join(" ")
    })
}

/// With a variation for each comment.
fn random_study(setup: Setup, comments: Vec<String>, seed: u64) -> Study {
    let mut random = seeded(seed);
    let mut study = Study::of(&random_game(setup, 12, seed));
    for comment in comments {
        let line = study.lines().choose(&mut random).unwrap().clone();
        let mut route = line[..random.random_range(0..=line.len())].to_vec();
        if let Some(pit) = study
            .ledger_at(&route)
            .position()
            .legal()
            .choose(&mut random)
            && study.play(&route, pit, AtEnd::BeginVariation).is_ok()
        {
            route.push(pit);
        }
        study.note_mut(&route).comment = comment;
    }
    study
}

proptest! {
    #![proptest_config(seeded_cases(400))]

    #[test]
    fn any_study_is_read_as_it_was_written(
        rules in any_rules(),
        chance: bool,
        comments in prop::collection::vec(any_comment(), 0..10),
        seed: u64,
    ) {
        let study = random_study(Setup { chance, seed, ..Setup::usual(rules) }, comments, seed);
        let record = write_study(&study);
        let read = study_of(&record);
        prop_assert_eq!(read.game().acts().to_vec(), study.game().acts().to_vec());
        prop_assert_eq!(read.lines().len(), study.lines().len());
        for line in study.lines() {
            prop_assert!(read.lines().contains(line), "{}", record);
            for route in (0..=line.len()).map(|length| &line[..length]) {
                prop_assert_eq!(read.note(route), study.note(route), "{}", record);
            }
        }
        prop_assert!(!record.contains(|each: char| each.is_control() && each != '\n'));
    }
}

#[test]
fn variations_past_a_limit_are_refused() {
    let too_deep = "(1... 55 ".repeat(20_000) + &")".repeat(20_000);
    let too_many = "(1... 55)\n".repeat(20_000);
    for (variations, cause) in [(too_deep, "64"), (too_many, "too many variations")] {
        let finished = run(
            &["export", "-"],
            format!("1. 76 98 {variations}").as_bytes(),
        );
        assert_eq!(finished.code, Some(1));
        assert!(finished.stderr.contains(cause), "{finished:?}");
    }
}

#[test]
fn a_changed_result_takes_its_termination_along() {
    let mut study = study_of("[Termination \"timeout\"]\n1. 76 98 1-0");
    assert!(write_study(&study).contains("[Termination \"timeout\"]"));
    study.closing = Some(Act::Draw);
    assert!(write_study(&study).contains("[Termination \"agreement\"]"));
}

#[test]
fn export_writes_nothing_over_its_input_or_for_a_wrong_game() {
    let folder = tempdir().unwrap();
    let [input, output] = ["in.pgn", "out.pgn"].map(|name| folder.path().join(name));
    let export = |to: &std::path::Path| {
        run(
            &[
                "export",
                input.to_str().unwrap(),
                "--output",
                to.to_str().unwrap(),
            ],
            b"",
        )
    };
    fs::write(&input, LESSON).unwrap();
    assert_eq!(export(&input).code, Some(2));
    assert_eq!(fs::read_to_string(&input).unwrap(), LESSON);
    assert_eq!(export(&output).code, Some(0));
    let written = fs::read_to_string(&output).unwrap();
    assert_eq!(study_of(&written).lines(), study_of(LESSON).lines());

    fs::write(&input, "1. 76\n65").unwrap();
    let refused = export(&output);
    assert_eq!(refused.code, Some(1));
    assert!(refused.stderr.contains("in.pgn:2: game 1"), "{refused:?}");
    assert_eq!(fs::read_to_string(&output).unwrap(), written);
}

#[test]
fn a_study_of_the_first_format_opens_whole() {
    let sample = fs::read_to_string(project("tests/data/formats/study-1.pgn")).unwrap();
    let study = study_of(&sample);
    assert_eq!(study.title, "Cup");
    assert_eq!(study.lines().len(), 3);
    assert_eq!(study.note(&[pit(7), pit(9)]).mark, Some(MoveMark::Doubtful));
    assert_eq!(study.note(&[pit(7), pit(5)]).comment, "Жақсырақ {so}");
}

#[test]
fn a_record_with_a_tag_given_twice_is_saved_as_one_that_opens() {
    let games = games_of("[Rules \"kalah\"]\n[Rules \"oware\"]\n\n1. 3 *");
    assert!(games.games[0].mistake.is_some());
    study_of(&write_study(&games.games[0].study));
}
