//! A browser's processes and their home folder, all of which go when this is dropped.

use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use nix::sys::signal::{Signal, killpg};
use nix::unistd::Pid;
use tempfile::TempDir;

use crate::support::PATIENCE;
use crate::support::program::read_lines;

const BETWEEN_LOOKS: Duration = Duration::from_millis(20);

pub struct Processes {
    /// It leads their process group.
    watchdog: Child,
    program: Child,
    /// Every process inherits this pipe, so it closes with the last of them.
    errors: Receiver<String>,
    _home: TempDir,
}

impl Processes {
    /// Apart from the user's desktop, settings and proxies.
    pub fn start(name: &str, home: TempDir, configure: impl FnOnce(&mut Command, &Path)) -> Self {
        let watchdog = start_watchdog();
        let mut command = Command::new(name);
        command
            .env_clear()
            .env("PATH", std::env::var_os("PATH").unwrap())
            .env("HOME", home.path())
            .env("TMPDIR", home.path())
            .env("LANGUAGE", "en")
            .env("DBUS_SESSION_BUS_ADDRESS", "disabled:")
            .env("DBUS_SYSTEM_BUS_ADDRESS", "disabled:")
            .env("NO_AT_BRIDGE", "1")
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(Stdio::piped())
            .process_group(watchdog.id() as i32);
        configure(&mut command, home.path());
        let mut program = command
            .spawn()
            .unwrap_or_else(|error| panic!("{name}, which scripts/test installs: {error}"));
        Self {
            errors: read_lines(program.stderr.take()),
            watchdog,
            program,
            _home: home,
        }
    }

    /// The port that the program has picked to listen on, or its last words if it ends instead.
    pub fn await_port(&mut self) -> Result<u16, String> {
        let give_up = Instant::now() + PATIENCE;
        let mut words = String::new();
        loop {
            if let Some(port) = listening_port(self.program.id()) {
                return Ok(port);
            }
            assert!(Instant::now() < give_up, "it never listened: {words}");
            match self.errors.recv_timeout(BETWEEN_LOOKS) {
                Ok(line) => words += &format!("{line}\n"),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Err(words),
            }
        }
    }

    pub fn signal(&self, signal: Signal) {
        let _ = killpg(Pid::from_raw(self.watchdog.id() as i32), signal);
    }
}

impl Drop for Processes {
    fn drop(&mut self) {
        self.signal(Signal::SIGKILL);
        let _ = self.program.wait();
        let _ = self.watchdog.wait();
        // One that outlived this could write to the home folder as it is removed.
        while let Ok(line) = self.errors.recv_timeout(PATIENCE) {
            if std::thread::panicking() {
                eprintln!("{line}");
            }
        }
    }
}

/// It kills its process group when its input closes, as when the tests are interrupted and drop nothing.
fn start_watchdog() -> Child {
    Command::new("sh")
        .args(["-c", "read -r line; kill -KILL 0"])
        .stdin(Stdio::piped())
        .process_group(0)
        .spawn()
        .unwrap()
}

/// WebKit's driver tells nobody its port, and one that was picked for it could be taken meanwhile.
fn listening_port(pid: u32) -> Option<u16> {
    const LISTENING: &str = "0A";
    let files: Vec<PathBuf> = std::fs::read_dir(format!("/proc/{pid}/fd"))
        .ok()?
        .filter_map(|file| std::fs::read_link(file.ok()?.path()).ok())
        .collect();
    let sockets = std::fs::read_to_string(format!("/proc/{pid}/net/tcp")).ok()?;
    sockets.lines().find_map(|line| {
        let fields: Vec<&str> = line.split_whitespace().collect();
        let (address, state, inode) = (fields[1], fields[3], fields[9]);
        if state != LISTENING || !files.contains(&format!("socket:[{inode}]").into()) {
            return None;
        }
        u16::from_str_radix(address.split_once(':')?.1, 16).ok()
    })
}
