//! `togyz check` on a long file.

use crate::measure;

pub fn check() {
    let Some(once) = crate::support::playok() else {
        return;
    };
    let folder = tempfile::tempdir().unwrap();
    let tenfold = folder.path().join("tenfold.pgn");
    std::fs::write(&tenfold, std::fs::read(&once).unwrap().repeat(10)).unwrap();
    let best = |file: std::path::PathBuf| {
        (0..5)
            .map(|_| measure::run(&["check", file.to_str().unwrap()]))
            .min_by_key(|&(time, _)| time)
            .unwrap()
    };
    let [(short, little), (long, much)] = [once, tenfold].map(best);
    println!(
        "once: {short:.0?}, {little:.1} MB; ten times: {long:.0?}, {much:.1} MB; {:.1} times as long",
        long.div_duration_f64(short)
    );
}
