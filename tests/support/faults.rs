//! The real binary on a machine whose disk fails and whose clock is wrong, by way of `faults.c`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::time::SystemTime;

use nix::errno::Errno;
use tempfile::{TempDir, tempdir};

use super::chip::run_tool;
use super::program::Program;
use super::project;
use super::virtual_screen::VirtualScreen;

static LIBRARY: LazyLock<PathBuf> = LazyLock::new(|| {
    let cache = Path::new(env!("CARGO_TARGET_TMPDIR"));
    // Another run of the tests may be using the last build, so it is replaced in one step.
    let fresh = cache.join(format!("faults-{}.so", std::process::id()));
    run_tool(
        Command::new("cc")
            .arg(project("tests/support/faults.c"))
            .args(["-shared", "-fPIC", "-Wall", "-Wextra", "-Werror", "-o"])
            .arg(&fresh),
    );
    let library = cache.join("faults.so");
    fs::rename(fresh, &library).unwrap();
    library
});

/// Which calls fail, and how.
#[derive(Clone, Copy, Debug)]
pub struct Fault {
    /// By their names in `faults.c`.
    pub calls: &'static str,
    /// None for calls that never return.
    pub error: Option<Errno>,
    pub path_part: &'static str,
    pub first_step: u32,
    pub last_step: u32,
}

impl Fault {
    /// Files can still be renamed and removed.
    pub const FULL_DISK: Self = Self {
        calls: "mkdir,create,write,fsync",
        error: Some(Errno::ENOSPC),
        path_part: "/",
        first_step: 1,
        last_step: u32::MAX,
    };
    /// Nothing can be changed.
    pub const BROKEN_DISK: Self = Self {
        calls: "mkdir,create,write,fsync,rename,unlink",
        error: Some(Errno::EIO),
        ..Self::FULL_DISK
    };

    pub fn of(calls: &'static str, error: Errno) -> Self {
        Self {
            calls,
            error: Some(error),
            ..Self::FULL_DISK
        }
    }

    /// Only where a path has this in it.
    pub fn within(self, path_part: &'static str) -> Self {
        Self { path_part, ..self }
    }

    pub fn starting_at(self, first_step: u32) -> Self {
        Self { first_step, ..self }
    }

    pub fn only_at(self, step: u32) -> Self {
        Self {
            first_step: step,
            last_step: step,
            ..self
        }
    }
}

/// It has an empty data folder, and is sound until it is told otherwise.
pub struct FaultyMachine {
    pub data: PathBuf,
    clock_shift: i64,
    folder: TempDir,
}

impl FaultyMachine {
    pub fn new() -> Self {
        let folder = tempdir().unwrap();
        let data = folder.path().canonicalize().unwrap().join("data");
        fs::create_dir(&data).unwrap();
        Self {
            data,
            clock_shift: 0,
            folder,
        }
    }

    /// From now on, in a program that is running too.
    pub fn fail(&self, fault: Fault) {
        let Fault {
            calls,
            path_part,
            first_step,
            last_step,
            ..
        } = fault;
        let error = fault.error.map_or(0, |error| error as i32);
        let plan = format!("{first_step} {last_step} {error} {calls} {path_part}");
        fs::write(self.path("plan"), plan).unwrap();
    }

    pub fn mend(&self) {
        fs::remove_file(self.path("plan")).unwrap();
    }

    /// Whether any call has been made to fail.
    pub fn has_failed(&self) -> bool {
        self.path("mark").exists()
    }

    /// For the programs that are started from now on. The time is in UTC, as `2026-12-31T23:59:00Z`.
    pub fn set_clock(&mut self, time: &str) {
        let wanted: jiff::Timestamp = time.parse().unwrap();
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs();
        self.clock_shift = wanted.as_second() - i64::try_from(now).unwrap();
    }

    /// A file of the test's own, beside the data folder.
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn start(&self, arguments: &[&str]) -> Program {
        Program::start_with(arguments, |command| {
            command.envs(self.environment());
        })
    }

    /// Pads are plugged in through the pipe `pads`, if the test has made one at that [`path`](Self::path).
    pub fn open_window(&self, screen: &VirtualScreen, arguments: &[&str]) -> Program {
        let owned = self.environment();
        let environment = owned.each_ref().map(|(name, text)| (*name, text.as_str()));
        screen.open_with(arguments, &environment)
    }

    fn environment(&self) -> [(&'static str, String); 8] {
        let text = |path: &Path| path.display().to_string();
        [
            ("LD_PRELOAD", text(&LIBRARY)),
            ("TOGYZ_DATA_DIR", text(&self.data)),
            ("TOGYZ_TEST_PADS", text(&self.path("pads"))),
            ("FAULTS_FOLDER", text(&self.data)),
            ("FAULTS_PLAN", text(&self.path("plan"))),
            ("FAULTS_MARK", text(&self.path("mark"))),
            ("FAULTS_CLOCK", self.clock_shift.to_string()),
            // Central Europe, by its rule for daylight saving time.
            ("TZ", "CET-1CEST,M3.5.0,M10.5.0/3".into()),
        ]
    }
}

/// Ends a program's input, sees that it exits with 1 if it has lost a game and else with 0, and gives the rest of its standard error.
pub fn last_messages(mut program: Program) -> String {
    program.child.stdin = None;
    let lines = program.last_messages().into_iter();
    let messages: String = lines.map(|line| line + "\n").collect();
    let has_lost_game = messages.contains("this game could not be saved");
    assert_eq!(
        program.exit_code(),
        Some(has_lost_game.into()),
        "{messages}"
    );
    messages
}
