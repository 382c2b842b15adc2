//! `togyz check`, and the same on files ten times as long: time and memory should grow no faster than the file.

use std::path::Path;

use crate::measure::{self, Cost};
use crate::reference::Compared;
use crate::support::playok;

const ROUNDS: usize = 9;
/// Ten times this is just within the limit on a line.
const SHORT_LINE_BYTES: usize = 100_000;

pub fn check() {
    let Ok(games) = std::fs::read_to_string(playok()) else {
        println!("not measured: {} is absent", playok().display());
        return;
    };
    compare("PlayOK's games", &games);
    compare("the same games as typed text", &without_tags(&games));
    compare("one line of games", &on_one_line(&games));
    let title = "a friendly game in the tenth round of our cup, ";
    let prose = title.repeat(SHORT_LINE_BYTES / title.len());
    compare(
        "one line of prose",
        &format!("1. 32 98 2. 11 54 {prose} 0-1 "),
    );
}

fn without_tags(games: &str) -> String {
    let lines = games.lines().filter(|line| !line.starts_with('['));
    let paragraphs = Vec::from_iter(lines).join("\n");
    let with_moves = paragraphs.split("\n\n").filter(|game| game.contains("1. "));
    Vec::from_iter(with_moves).join("\n\n") + "\n\n"
}

/// As many whole games as fit.
fn on_one_line(games: &str) -> String {
    let end = games[..SHORT_LINE_BYTES].rfind("[Event ").unwrap();
    games[..end].replace(['\r', '\n'], " ")
}

fn compare(name: &str, text: &str) {
    let once = costs(text);
    let tenfold = costs(&text.repeat(10));
    for (size, cost) in [("once", &once), ("ten times", &tenfold)] {
        println!("{name}, {size}:");
        cost.print(|cost| format!("{:.1?} in {:.1} MB", cost.time, cost.megabytes));
        cost.print_ratio(|cost| cost.time.as_secs_f64());
    }
    let growth = tenfold.today.time.div_duration_f64(once.today.time);
    let share = tenfold.today.megabytes / (10.0 * text.len() as f64 / 1e6);
    println!(
        "{name}: ten times the size takes {growth:.1} times as long, and {share:.1} times the file in memory"
    );
}

/// The fastest run of each program.
fn costs(text: &str) -> Compared<Cost> {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("games.pgn");
    std::fs::write(&file, text).unwrap();
    let runs = Compared::in_turns(ROUNDS, |binary: &Path, costs: &mut Vec<Cost>| {
        costs.push(measure::run(binary, &["check", file.to_str().unwrap()]));
    });
    let fastest = |costs: Vec<Cost>| costs.into_iter().min_by_key(|cost| cost.time).unwrap();
    Compared {
        today: fastest(runs.today),
        reference: runs.reference.map(fastest),
    }
}
