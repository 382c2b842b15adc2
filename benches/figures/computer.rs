//! The computer's speed, memory and time keeping. `engine` and `ladder` measure its strength.

use std::hint::black_box;
use std::path::Path;
use std::time::{Duration, Instant};

use togyz::internals::*;

use crate::measure::{self, Cost};
use crate::support::percentile;
use crate::support::program::BINARY;

const PERFT_DEPTH: u32 = 8;
const PERFT_COUNT: u64 = 25_166_174;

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
