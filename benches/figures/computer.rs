//! The computer's levels, speed, memory and time keeping. `engine` measures its strength.
//!
//! `TOGYZ_BENCH_RULES=oware,mangala` keeps `levels` and `novice` to those rule sets.

use std::hint::black_box;
use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use togyz::internals::*;

use crate::measure::{self, Cost};
use crate::novice::novice_move;
use crate::scaled;
use crate::support::games::{opening_of_game, play_out, side_in_game, tournament};
use crate::support::program::BINARY;
use crate::support::{SEARCHER, percentile, seeded};

/// Far less than `master` has in a game, so its figure is a lower bound.
const MASTER_TIME: Duration = Duration::from_millis(50);
const MASTER_GAMES: usize = 30;
const GAMES_BELOW_MASTER: usize = 200;
const NOVICE_GAMES: u64 = 400;

const PERFT_DEPTH: u32 = 8;
const PERFT_COUNT: u64 = 25_166_174;

static NEVER_STOP: AtomicBool = AtomicBool::new(false);

/// Those named in `TOGYZ_BENCH_RULES`, or all.
pub fn chosen_variations() -> Vec<&'static Variation> {
    let Ok(names) = std::env::var("TOGYZ_BENCH_RULES") else {
        return VARIATIONS.to_vec();
    };
    let named = |name: &str| {
        Variation::named(name.trim())
            .unwrap_or_else(|| panic!("TOGYZ_BENCH_RULES: no rules are named {name:?}"))
    };
    names.split(',').map(named).collect()
}

/// Each level against the one below it, from random openings with both colours.
pub fn levels() {
    let mut slowest = Duration::ZERO;
    println!("% for easy, medium, hard and master against the level below");
    for variation in chosen_variations() {
        let mut percents = Vec::new();
        for (weaker, stronger) in Level::NAMED
            .into_iter()
            .zip(Level::NAMED.into_iter().skip(1))
        {
            let result = play_match(Rules::new(variation), weaker, stronger);
            percents.push(result.percent);
            slowest = slowest.max(result.slowest_below_master);
        }
        println!("{:<17} {percents:3.0?}", variation.name);
    }
    println!("the slowest reply below master: {slowest:.0?}");
}

struct MatchResult {
    /// The stronger level's share of the points.
    percent: f64,
    slowest_below_master: Duration,
}

fn play_match(rules: Rules, weaker: Level, stronger: Level) -> MatchResult {
    let full_size = if stronger == Level::MASTER {
        MASTER_GAMES
    } else {
        GAMES_BELOW_MASTER
    };
    let games = scaled(full_size) as u64;
    let mut points = 0.0;
    let mut slowest_below_master = Duration::ZERO;
    for index in 0..games {
        let stronger_side = side_in_game(index);
        let winner = play_out(opening_of_game(rules, index), |game, mover| {
            let level = if mover == stronger_side {
                stronger
            } else {
                weaker
            };
            if level == Level::MASTER {
                return level.choose(
                    &SEARCHER,
                    &game.question(),
                    index,
                    Some(MASTER_TIME),
                    &NEVER_STOP,
                );
            }
            let start = Instant::now();
            let pit = level.choose(&SEARCHER, &game.question(), index, None, &NEVER_STOP);
            slowest_below_master = slowest_below_master.max(start.elapsed());
            pit
        });
        points += match winner {
            Some(winner) if winner == stronger_side => 1.0,
            Some(_) => 0.0,
            None => 0.5,
        };
    }
    MatchResult {
        percent: 100.0 * points / games as f64,
        slowest_below_master,
    }
}

/// How often a model of a first-time player beats the weakest level.
pub fn novice() {
    for variation in chosen_variations() {
        // A fresh seed for each rule set, so that its figure does not depend on which others are run.
        let mut random = seeded(1);
        let mut won = 0;
        for index in 0..NOVICE_GAMES {
            let novice_side = side_in_game(index);
            let start = Ledger::new(tournament(Rules::new(variation)));
            let winner = play_out(start, |game, mover| {
                if mover == novice_side {
                    novice_move(game.position(), &mut random)
                } else {
                    Level::BEGINNER.choose(&SEARCHER, &game.question(), index, None, &NEVER_STOP)
                }
            });
            if winner == Some(novice_side) {
                won += 1;
            }
        }
        let percent = 100 * won / NOVICE_GAMES;
        println!(
            "{:<17} the novice beats beginner in {percent}% of games",
            variation.name
        );
    }
}

pub fn perft_speed() {
    let rules = Rules::default();
    let start = rules.start();
    let packed = fastest_count(|| perft(black_box(&start), PERFT_DEPTH));
    let plain = fastest_count(|| sequences(rules, black_box(&General::new(&start)), PERFT_DEPTH));
    println!(
        "depth {PERFT_DEPTH}: {packed:.0?} packed, {plain:.0?} pebble by pebble; {:.1} times as fast",
        plain.div_duration_f64(packed)
    );
}

/// The best of five runs.
fn fastest_count(count: impl Fn() -> u64) -> Duration {
    let mut fastest = Duration::MAX;
    for _ in 0..5 {
        let start = Instant::now();
        assert_eq!(black_box(count()), PERFT_COUNT);
        fastest = fastest.min(start.elapsed());
    }
    fastest
}

pub fn analysis() {
    println!("median and worst of the whole process");
    let shallow = median_and_worst("analyse --depth 1", 20);
    let bare = median_and_worst("--version", 20);
    println!("--depth 1: {shallow:.1?}; --version: {bare:.1?}");
    for (time, runs) in [(10, 20), (50, 20), (1000, 3)] {
        let times = median_and_worst(&format!("analyse --time {time}"), runs);
        println!("--time {time}: {times:.1?}");
    }
    let megabytes = cost("analyse --time 15000 --threads 2").megabytes;
    println!("{megabytes:.0} MB at most in 15 s on two threads");
}

pub fn text_mode() {
    let game = cost("--no-window --keyboard --south hard --north hard").megabytes;
    let bare = cost("perft 8").megabytes;
    println!("a whole game: {game:.1} MB; the program with no game: {bare:.1} MB");
}

/// Of one run of the program.
fn cost(command_line: &str) -> Cost {
    let arguments: Vec<&str> = command_line.split(' ').collect();
    measure::run(Path::new(BINARY), &arguments)
}

fn median_and_worst(command_line: &str, runs: usize) -> [Duration; 2] {
    let mut times: Vec<_> = (0..runs).map(|_| cost(command_line).time).collect();
    [50, 100].map(|percent| percentile(&mut times, percent))
}
