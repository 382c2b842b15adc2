//! Simulated chips, pseudo-terminals, a virtual screen and the real binary, for tests and benchmarks.
#![allow(dead_code)] // Each of its users needs only a part.

pub mod chip;
pub mod evening;
pub mod fingers;
pub mod games;
pub mod hot_plug;
pub mod kills;
pub mod program;
pub mod pty;
pub mod screen;
pub mod script;
pub mod sim_box;
pub mod soak;
pub mod visitors;

use std::path::{Path, PathBuf};
use std::time::Duration;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

/// Only a guard against hanging: nothing is timed by it.
pub const PATIENCE: Duration = Duration::from_secs(60);

pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// PlayOK's games are not ours to ship, so whatever needs them is skipped where they are absent.
pub fn playok() -> Option<PathBuf> {
    let path = project("../shared/records/playok.pgn");
    if !path.is_file() {
        skip("../shared/records/playok.pgn is absent");
    }
    path.is_file().then_some(path)
}

/// Past the test runner's capture, so that it is seen.
pub fn skip(reason: &str) {
    let _ = std::io::Write::write_all(
        &mut std::io::stderr(),
        format!("SKIPPED: {reason}\n").as_bytes(),
    );
}

pub fn seeded(seed: u64) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(seed)
}

/// A figure from a process's status, such as `VmRSS` in kilobytes.
pub fn status(pid: u32, field: &str) -> Option<u64> {
    let status = std::fs::read_to_string(format!("/proc/{pid}/status")).ok()?;
    status
        .lines()
        .find_map(|line| line.strip_prefix(field)?.strip_prefix(':'))?
        .split_whitespace()
        .next()?
        .parse()
        .ok()
}

pub fn percentile(values: &mut [Duration], percent: usize) -> Duration {
    values.sort();
    values[(values.len() - 1) * percent / 100]
}
