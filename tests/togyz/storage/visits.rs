//! A kiosk's book of visits, and `togyz visits`.

use std::fs;

use jiff::civil::{Date, date};
use serde_json::json;
use tempfile::tempdir;
use togyz::internals::*;

use crate::support::program::run_in;

const SAMPLE: &str = include_str!("../../data/formats/visits-1.json");
const TODAY: Date = date(2026, 12, 29);

fn signed(initials: &str, moves: u32, opponents_score: i32) -> VisitNews {
    VisitNews::Signed(BestGame {
        initials: initials.into(),
        moves,
        score: 60,
        opponents_score,
    })
}

fn initials(best: &BestGames) -> Vec<&str> {
    best.list()
        .iter()
        .map(|game| game.initials.as_str())
        .collect()
}

#[test]
fn the_five_quickest_are_listed_by_moves_and_then_by_lead_until_the_day_ends() {
    let mut book = VisitBook::default();
    for (name, moves, conceded) in [
        ("A", 12, 0),
        ("B", 9, 30),
        ("C", 9, 20),
        ("D", 9, 30),
        ("E", 20, 0),
        ("F", 11, 0),
        ("G", 30, 0),
    ] {
        book.enter(&signed(name, moves, conceded), TODAY);
    }
    assert_eq!(initials(&book.best_of(TODAY)), ["C", "B", "D", "F", "A"]);
    assert_eq!(VisitBook::read(book.write().as_bytes()).unwrap(), book);

    let tomorrow = TODAY.tomorrow().unwrap();
    assert_eq!(book.best_of(tomorrow), BestGames::default());
    book.enter(&signed("H", 40, 0), tomorrow);
    assert_eq!(initials(&book.best_of(tomorrow)), ["H"]);
    book.enter(&VisitNews::BestGamesWiped, tomorrow);
    assert_eq!(book.best_of(tomorrow), BestGames::default());
}

#[test]
fn the_book_stops_growing_and_a_clock_that_is_set_back_loses_no_count() {
    let mut book = VisitBook::default();
    let mut day = TODAY;
    for _ in 0..500 {
        day = day.tomorrow().unwrap();
        book.enter(&VisitNews::VisitorCame, day);
    }
    book.enter(&VisitNews::VisitorCame, day.yesterday().unwrap());
    assert_eq!(book.days().len(), 400);
    assert_eq!(book.days().iter().map(|day| day.visitors).sum::<u32>(), 401);
}

#[test]
fn the_days_best_games_outlast_a_clock_that_is_wrong_for_a_while() {
    let restarted = |book: VisitBook| VisitBook::read(book.write().as_bytes()).unwrap();
    let mut book = VisitBook::default();
    book.enter(&signed("A", 12, 0), TODAY);
    for wrong_day in [date(1970, 1, 1), date(2099, 1, 1)] {
        book.enter(&VisitNews::VisitorCame, wrong_day);
        book.enter(&signed("B", 9, 0), wrong_day);
        book = restarted(book);
        assert_eq!(initials(&book.best_of(wrong_day)), ["B"]);
    }
    book.enter(&signed("C", 20, 0), TODAY);
    book = restarted(book);
    assert_eq!(initials(&book.best_of(TODAY)), ["A", "C"]);

    book.enter(&VisitNews::BestGamesWiped, TODAY);
    assert!(!book.write().contains("initials"));
}

#[test]
fn the_best_games_of_days_long_past_are_forgotten() {
    let mut book = VisitBook::default();
    for day in 1..=20 {
        book.enter(&signed("A", 12, 0), date(2026, 12, day));
    }
    assert_eq!(book.write().matches("initials").count(), 3);
}

#[test]
fn a_book_of_the_first_format_is_written_again_to_the_letter() {
    assert_eq!(VisitBook::read(SAMPLE.as_bytes()).unwrap().write(), SAMPLE);
}

#[test]
fn the_command_counts_each_day_and_all_of_them() {
    let data = tempdir().unwrap();
    let nobody = run_in(data.path(), &["visits"], b"");
    assert_eq!(nobody.code, Some(0));
    assert!(nobody.stderr.contains("--kiosk"));

    fs::create_dir(data.path().join("kiosk")).unwrap();
    fs::write(data.path().join("kiosk/visits.json"), SAMPLE).unwrap();
    let days = run_in(data.path(), &["visits", "--json"], b"").json();
    assert_eq!(
        days[1],
        json!({"date": "2026-12-29", "visitors": 3, "games": 4, "finished": 2})
    );
    let table = run_in(data.path(), &["visits"], b"").stdout;
    let totals: Vec<&str> = table.lines().last().unwrap().split_whitespace().collect();
    assert_eq!(totals, ["In", "all", "44", "56", "39"]);
    assert_eq!(
        initials(&VisitBook::read(SAMPLE.as_bytes()).unwrap().best_of(TODAY)),
        ["ӘЛІ"]
    );
}

#[test]
fn the_command_tells_of_a_file_that_it_cannot_use_and_leaves_it() {
    let data = tempdir().unwrap();
    let file = data.path().join("kiosk/visits.json");
    fs::create_dir(data.path().join("kiosk")).unwrap();
    let with_escape = SAMPLE.replace("2026-12-28", "\\u001b[2J");
    for (text, cause) in [
        (r#"{"version": 2}"#, "newer"),
        ("{", "damaged"),
        (&with_escape, "date"),
    ] {
        fs::write(&file, text).unwrap();
        let refused = run_in(data.path(), &["visits"], b"");
        assert_eq!(refused.code, Some(1));
        assert!(refused.stderr.contains(cause), "{refused:?}");
        assert_eq!(fs::read_to_string(&file).unwrap(), text);
    }
}
