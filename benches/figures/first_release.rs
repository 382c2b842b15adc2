//! The first release's program, built from the project's history, to measure beside today's.
//! `TOGYZ_BENCH_AGAINST` puts another commit in its place.

use std::path::{Path, PathBuf};
use std::process::Command;

use crate::support::chip::run_tool;
use crate::support::program::BINARY;
use crate::support::project;

const FIRST_RELEASE: &str = "4460c5c";

/// A figure of the first release's, and the same of today's program.
pub struct Compared<T> {
    pub first: T,
    pub today: T,
}

impl<T: Default> Compared<T> {
    /// In each round, `measure` is given each program, and the figure of it to add to.
    pub fn in_turns(rounds: usize, mut measure: impl FnMut(&Path, &mut T)) -> Self {
        let mut first = T::default();
        let mut today = T::default();
        for _ in 0..rounds {
            measure(&program(), &mut first);
            measure(Path::new(BINARY), &mut today);
        }
        Self { first, today }
    }
}

/// The first call takes some minutes.
pub fn program() -> PathBuf {
    let commit = std::env::var("TOGYZ_BENCH_AGAINST").unwrap_or(FIRST_RELEASE.into());
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(&commit);
    let program = folder.join("target/release/togyz");
    if program.exists() {
        return program;
    }
    println!("building {commit}");
    if !folder.exists() {
        run_tool(
            Command::new("git")
                .arg("clone")
                .arg(project(""))
                .arg(&folder),
        );
    }
    run_tool(
        Command::new("git")
            .args(["checkout", &commit])
            .current_dir(&folder),
    );
    run_tool(
        Command::new(env!("CARGO"))
            .args([
                "build",
                "--release",
                "--locked",
                "--features=internals",
                "--target-dir=target",
            ])
            .current_dir(&folder),
    );
    program
}
