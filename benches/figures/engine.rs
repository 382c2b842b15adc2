//! The engine at full strength: its matches, its proofs, and how it keeps time.

use std::collections::HashSet;
use std::fs::File;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use serde_json::Value;
use togyz::internals::*;

use crate::arena::contest::Match;
use crate::arena::openings::openings;
use crate::arena::player::{Entrant, Limit, Program, pits_of};
use crate::arena::tally::{ERRORS_IN_BAR, MatchScore};
use crate::arena::uci::Uci;
use crate::computer::chosen_variations;
use crate::support::chip::run_tool;
use crate::support::games::moves;
use crate::support::program::{BINARY, command_for};
use crate::support::{percentile, playok, process_status, project};
use crate::{measure, reference, scaled};

const ENDING_PEBBLES: u8 = 25;
const GREATEST_KAZAN: u8 = 78;

const KALAH_ROUNDS: usize = 5;
/// Student's t for 95% confidence, from that many rounds.
const KALAH_ERRORS_IN_BAR: f64 = 2.78;

fn entrant(program: &Path, milliseconds: u64, threads: usize) -> Entrant {
    Entrant {
        program: Program::Togyz(program.into()),
        limit: Limit::MoveTime(milliseconds),
        threads,
    }
}

fn play(rules: Rules, entrants: [Entrant; 2], games: usize) -> MatchScore {
    let contest = Match {
        entrants,
        openings: openings(rules, scaled(games / 2), 1),
        jobs: None,
    };
    contest.play(|_| false).unwrap()
}

/// Prints the score of today's program.
fn play_reference(variation: &'static Variation, milliseconds: u64, games: usize) {
    let Some(reference) = reference::program() else {
        println!("not measured: TOGYZ_BENCH_AGAINST names no commit to play against");
        return;
    };
    let entrants = [Path::new(BINARY), &reference].map(|program| entrant(program, milliseconds, 1));
    let tally = play(Rules::new(variation), entrants, games);
    println!(
        "{:<17} at {milliseconds} ms a move: {tally}",
        variation.name
    );
}

/// Against the plain alpha-beta player in tools/baseline.rs.
pub fn baseline() {
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join("baseline");
    run_tool(
        Command::new("rustc")
            .args(["-O", "--edition=2021", "-o"])
            .arg(&program)
            .arg(project("tools/baseline.rs")),
    );
    let today = entrant(Path::new(BINARY), 50, 1);
    let plain = Entrant {
        program: Program::Baseline(program),
        ..entrant(Path::new(BINARY), 50, 1)
    };
    let tally = play(Rules::default(), [today, plain], 100);
    println!("at 50 ms a move: {tally}");
}

pub fn strength() {
    play_reference(Rules::default().variation(), 50, 400);
}

pub fn other_games() {
    for variation in chosen_variations() {
        if variation != Rules::default().variation() {
            play_reference(variation, 10, 100);
        }
    }
}

pub fn threads() {
    let entrants = [2, 1].map(|threads| entrant(Path::new(BINARY), 100, threads));
    let tally = play(Rules::default(), entrants, 300);
    println!("two threads against one at 100 ms a move: {tally}");
}

/// How much sooner two threads reach the depth that one reaches in 100 ms.
pub fn speed_up() {
    // A depth tells the program too little of how large a table is worth making.
    let analyse = |options: &[&str]| analyse(&[&["--hash=16"], options].concat());
    let mut logarithms = Vec::new();
    for game in openings(Rules::default(), scaled(200), 1) {
        let position = format!("--position={}", game.position());
        let (found, _) = analyse(&[&position, "--time=100"]);
        let depth = format!("--depth={}", found["depth"]);
        let [one, two] =
            ["--threads=1", "--threads=2"].map(|threads| analyse(&[&position, &depth, threads]).1);
        logarithms.push(one.div_duration_f64(two).ln());
    }
    let (mean, error) = mean_and_error(&logarithms);
    let ratio = mean.exp();
    let bar = ratio * ERRORS_IN_BAR * error;
    println!("two threads are {ratio:.2} ± {bar:.2} times as fast as one");
}

/// The mean, and its standard error.
fn mean_and_error(values: &[f64]) -> (f64, f64) {
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    let squares: f64 = values.iter().map(|value| (value - mean).powi(2)).sum();
    (mean, (squares / (count - 1.0) / count).sqrt())
}

/// The answer of `analyse --json`, and the time of the whole process.
fn analyse(options: &[&str]) -> (Value, Duration) {
    let data = tempfile::tempdir().unwrap();
    let arguments = [&["analyse", "--json"], options].concat();
    let start = Instant::now();
    let output = command_for(Path::new(BINARY), &arguments, data.path())
        .output()
        .unwrap();
    (
        serde_json::from_slice(&output.stdout).unwrap(),
        start.elapsed(),
    )
}

pub fn endings() {
    let Ok(file) = File::open(playok()) else {
        println!("not measured: {} is absent", playok().display());
        return;
    };
    let mut endings = first_endings(file);
    endings.truncate(scaled(endings.len()));
    let is_proved = |position: &String| {
        let (found, _) = analyse(&["--time=5000", "--threads=2", "--position", position]);
        found["exact"] == true
    };
    let proved: Vec<bool> = endings.iter().map(is_proved).collect();
    println!("proved in 5 s on two threads: {}", share(&proved));
}

/// Of each game, the first position with few pebbles on the board, if that is still open. None comes twice.
fn first_endings(games: File) -> Vec<String> {
    let mut seen = HashSet::new();
    let mut endings = Vec::new();
    let text = read_text(games, MAX_FILE_BYTES).unwrap();
    for written in games_in(&text) {
        let played = moves(&check(&written).ledger);
        let is_small = |position: &Position| position.in_rows() <= ENDING_PEBBLES;
        let Some(position) = played.iter().map(|played| played.after).find(is_small) else {
            continue;
        };
        let is_open = Player::BOTH
            .iter()
            .all(|&player| position.store(player) <= GREATEST_KAZAN);
        if is_open && position.ending(false).is_none() && seen.insert(position) {
            endings.push(position.to_string());
        }
    }
    endings
}

fn share(successes: &[bool]) -> String {
    let count = successes.len() as f64;
    let share = successes.iter().filter(|&&success| success).count() as f64 / count;
    let bar = ERRORS_IN_BAR * (share * (1.0 - share) / count).sqrt();
    format!("{:.1}% ± {:.1} of {count}", 100.0 * share, 100.0 * bar)
}

/// The time to prove Kalah's start, which must come out at that lead.
fn solve_kalah(options: &[&str], lead: i32) -> Duration {
    let (found, time) = analyse(&[&["--rules=kalah", "--depth=250"], options].concat());
    assert!(found["exact"] == true && found["score"] == lead, "{found}");
    time
}

pub fn kalah() {
    for (stones, lead) in [("--stones=3", 2), ("--stones=4", 8)] {
        let seconds = [(); KALAH_ROUNDS].map(|()| solve_kalah(&[stones], lead).as_secs_f64());
        let (mean, error) = mean_and_error(&seconds);
        let bar = KALAH_ERRORS_IN_BAR * error;
        println!("{stones}: {mean:.2} ± {bar:.2} s");
    }
}

pub fn kalah_five() {
    let time = solve_kalah(&["--stones=5", "--threads=2", "--hash=8192"], 10);
    println!("five stones, on two threads with 8 GB: {time:.0?}");
}

/// Games against itself with the usual options, timed from `go` to `bestmove` at the other end of the pipes.
pub fn punctual() {
    for (milliseconds, threads, games) in [(10, 1, 6), (10, 2, 6), (100, 2, 2)] {
        let mut engine = Uci::start(Path::new(BINARY), &["engine"]).unwrap();
        engine.set("Threads", threads).unwrap();
        let mut delays = Vec::new();
        let mut machines_delays = Vec::new();
        for mut game in openings(Rules::default(), scaled(games), 1) {
            engine.new_game().unwrap();
            while game.outcome().is_none() {
                engine
                    .send(format_args!(
                        "position startpos moves {}",
                        pits_of(&game).join(" ")
                    ))
                    .unwrap();
                let start = Instant::now();
                let pit = engine.go(&format!("movetime {milliseconds}")).unwrap();
                delays.push(
                    start
                        .elapsed()
                        .saturating_sub(Duration::from_millis(milliseconds)),
                );
                machines_delays.push(lateness_of_waiting(milliseconds, threads));
                game.apply(Act::Move(pit)).unwrap();
            }
        }
        let late = [50, 99, 100].map(|percent| percentile(&mut delays, percent));
        let megabytes = process_status(engine.child.id(), "VmHWM").unwrap() / 1024;
        println!(
            "{milliseconds} ms on {threads} threads, {} moves: late by {late:.2?} at the median, at 99% and at worst; {megabytes} MB",
            delays.len()
        );
        let late = [50, 99, 100].map(|percent| percentile(&mut machines_delays, percent));
        println!("  threads that only watch the clock: late by {late:.2?}");
    }
    let kalah = [
        "analyse",
        "--rules=kalah",
        "--time=30000",
        "--stones=5",
        "--threads=2",
    ];
    let megabytes = measure::run(Path::new(BINARY), &kalah).megabytes;
    println!("with Kalah's table of endings too: {megabytes:.0} MB");
}

/// The machine's own lateness: that of so many threads that do nothing but watch the clock.
fn lateness_of_waiting(milliseconds: u64, threads: usize) -> Duration {
    let deadline = Instant::now() + Duration::from_millis(milliseconds);
    std::thread::scope(|scope| {
        for _ in 0..threads {
            scope.spawn(|| while Instant::now() < deadline {});
        }
    });
    deadline.elapsed()
}
