//! Another commit's program, to measure beside today's in the same run.
//!
//! `TOGYZ_BENCH_AGAINST` names the commit. Without it, only today's program is measured.

use std::path::{Path, PathBuf};
use std::process::Command;

use crate::support::chip::run_tool;
use crate::support::program::BINARY;
use crate::support::project;

/// A figure of today's program, and the same of the reference if there is one.
pub struct Compared<T> {
    pub today: T,
    pub reference: Option<T>,
}

impl<T: Default> Compared<T> {
    /// In each round, `measure` is given each program, and the figure of it to add to.
    pub fn in_turns(rounds: usize, mut measure: impl FnMut(&Path, &mut T)) -> Self {
        let mut today = T::default();
        let mut reference = program().map(|program| (program, T::default()));
        for round in 0..rounds {
            // The machine's speed drifts, so each goes first in turn.
            let is_today_first = round % 2 == 1;
            if is_today_first {
                measure(Path::new(BINARY), &mut today);
            }
            if let Some((program, figure)) = &mut reference {
                measure(program, figure);
            }
            if !is_today_first {
                measure(Path::new(BINARY), &mut today);
            }
        }
        let reference = reference.map(|(_, figure)| figure);
        Self { today, reference }
    }
}

impl<T> Compared<T> {
    pub fn print(&self, describe: impl Fn(&T) -> String) {
        println!("  today: {}", describe(&self.today));
        if let Some(reference) = &self.reference {
            println!("  the reference: {}", describe(reference));
        }
    }

    pub fn print_ratio(&self, cost: impl Fn(&T) -> f64) {
        if let Some(reference) = &self.reference {
            println!("  ratio: {:.3}", cost(&self.today) / cost(reference));
        }
    }
}

/// The first call for a commit takes some minutes.
pub fn program() -> Option<PathBuf> {
    let commit = std::env::var("TOGYZ_BENCH_AGAINST").ok()?;
    Some(build(&commit))
}

fn build(commit: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(commit);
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
            .args(["checkout", commit])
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
