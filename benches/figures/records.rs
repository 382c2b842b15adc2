//! `togyz check` on a long file and on one ten times as long: time should grow, and memory not.

use std::path::Path;

use crate::measure::{self, Cost};
use crate::support::playok;

const RUNS: usize = 5;

pub fn check() {
    let once = playok();
    if !once.is_file() {
        println!("not measured: {} is absent", once.display());
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let tenfold = folder.path().join("tenfold.pgn");
    std::fs::write(&tenfold, std::fs::read(&once).unwrap().repeat(10)).unwrap();

    let short = fastest_check(&once);
    let long = fastest_check(&tenfold);
    println!(
        "once: {:.0?}, {:.1} MB; ten times: {:.0?}, {:.1} MB; {:.1} times as long",
        short.time,
        short.megabytes,
        long.time,
        long.megabytes,
        long.time.div_duration_f64(short.time)
    );
}

fn fastest_check(file: &Path) -> Cost {
    let check_once = || measure::run(&["check", file.to_str().unwrap()]);
    let costs = std::iter::repeat_with(check_once).take(RUNS);
    costs.min_by_key(|cost| cost.time).unwrap()
}
