//! Simulated chips, pseudo-terminals, a virtual screen and the real binary, for tests and benchmarks.
#![allow(dead_code)] // Each of its users needs only a part.

pub mod any_file;
pub mod browser;
pub mod chip;
pub mod desktop_bus;
pub mod drivers;
pub mod faults;
pub mod fingers;
pub mod games;
pub mod hot_plug;
pub mod http;
pub mod kills;
pub mod other_programs;
pub mod page_socket;
pub mod program;
pub mod proxy;
pub mod pty;
pub mod reasons;
pub mod running_host;
pub mod script;
pub mod served;
pub mod sim_box;
pub mod simulation;
pub mod soak;
pub mod virtual_screen;
pub mod visitors;
pub mod walks;

use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::Duration;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use togyz::internals::{MEGABYTE, Searcher};

/// Only a guard against hanging: nothing is timed by it.
pub const PATIENCE: Duration = Duration::from_secs(60);
/// What somebody else has brought up takes no answer at first. A press with no effect for this long was held back.
pub const SIGN_OF_A_PRESS: Duration = Duration::from_secs(4);

/// For whoever needs a searcher, and does not mind what it remembers.
pub static SEARCHER: LazyLock<Searcher> = LazyLock::new(|| Searcher::new(32 * MEGABYTE));

/// A path from the project's own folder.
pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Where PlayOK's games are looked for. They are not ours to ship, so the file may be absent.
pub fn playok() -> PathBuf {
    project("../shared/records/playok.pgn")
}

/// Random numbers that are the same in every run.
pub fn seeded(seed: u64) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(seed)
}

/// A figure from a process's status, such as `VmRSS` in kilobytes. `None` once it has ended.
pub fn process_status(pid: u32, field: &str) -> Option<u64> {
    let status = std::fs::read_to_string(format!("/proc/{pid}/status")).ok()?;
    let label = format!("{field}:");
    let figure_and_unit = status.lines().find_map(|line| line.strip_prefix(&label))?;
    let figure = figure_and_unit.split_whitespace().next()?;
    figure.parse().ok()
}

/// Sorts the values, and gives the one that so many percent of the others do not exceed.
pub fn percentile(values: &mut [Duration], percent: usize) -> Duration {
    values.sort();
    let last = values.len() - 1;
    values[last * percent / 100]
}
