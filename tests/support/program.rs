//! The real binary, with a data folder of its own.
//!
//! [`run`] gives it all its input and waits for its end. [`Program`] keeps it running, for a test
//! that types a line and waits for an event.

use std::io::{BufRead, BufReader, Read, Write};
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Instant;

use nix::sys::signal::{Signal, kill};
use nix::sys::wait::{WaitPidFlag, WaitStatus, waitpid};
use nix::unistd::Pid;
use serde_json::Value;
use tempfile::TempDir;

use super::{PATIENCE, SIGN_OF_A_PRESS};

pub const BINARY: &str = env!("CARGO_BIN_EXE_togyz");

/// With no display, in English, storing only in `data`, and with all three streams piped.
pub fn command(arguments: &[&str], data: &Path) -> Command {
    command_for(Path::new(BINARY), arguments, data)
}

/// The same, for another build.
pub fn command_for(binary: &Path, arguments: &[&str], data: &Path) -> Command {
    let mut command = Command::new(binary);
    command
        .args(arguments)
        .env("TOGYZ_DATA_DIR", data)
        .env("LANGUAGE", "en")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    keep_off_the_desktop(&mut command, data);
    command
}

/// No window, sound or request reaches the desktop of whoever runs the tests, and no pad of theirs
/// reaches the program.
fn keep_off_the_desktop(command: &mut Command, data: &Path) {
    let no_file = data.join("none");
    let no_bus = format!("unix:path={}", no_file.display());
    command
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .env("ALSA_CONFIG_PATH", &no_file)
        .env("TOGYZ_TEST_PADS", &no_file)
        .env("XDG_RUNTIME_DIR", data)
        .env("DBUS_SESSION_BUS_ADDRESS", &no_bus)
        .env("DBUS_SYSTEM_BUS_ADDRESS", &no_bus);
}

/// All that a run of the program gave.
#[derive(Debug)]
pub struct Finished {
    /// `None` if a signal ended it.
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Finished {
    /// Standard output, where every line must be JSON.
    pub fn json(&self) -> Vec<Value> {
        self.stdout.lines().map(parse_json).collect()
    }

    pub fn events(&self, name: &str) -> Vec<Value> {
        let mut events = self.json();
        events.retain(|event| event["event"] == name);
        events
    }
}

fn parse_json(line: &str) -> Value {
    serde_json::from_str(line).unwrap_or_else(|_| panic!("not JSON: {line}"))
}

/// Runs the program to its end with an empty data folder. A panic in it fails the test.
pub fn run(arguments: &[&str], input: &[u8]) -> Finished {
    let data = TempDir::new().unwrap();
    run_in(data.path(), arguments, input)
}

/// As [`run`], with a data folder that the test keeps.
pub fn run_in(data: &Path, arguments: &[&str], input: &[u8]) -> Finished {
    let mut child = command(arguments, data).spawn().unwrap();
    // On a thread, or a long input and a long output would each wait for the other.
    let mut stdin = child.stdin.take().unwrap();
    let input = input.to_vec();
    std::thread::spawn(move || stdin.write_all(&input));

    let output = child.wait_with_output().unwrap();
    let finished = Finished {
        code: output.status.code(),
        stdout: String::from_utf8_lossy(&output.stdout).into_owned(),
        stderr: String::from_utf8_lossy(&output.stderr).into_owned(),
    };
    assert!(!finished.stderr.contains("panicked"), "{finished:?}");
    finished
}

/// The program while it runs. It is killed when this is dropped.
pub struct Program {
    pub child: Child,
    pub stdout: Receiver<String>,
    pub stderr: Receiver<String>,
    /// Every event read so far.
    pub seen: Vec<Value>,
    /// Kept so that the folder lasts as long as the program.
    _data: TempDir,
}

impl Program {
    pub fn start(arguments: &[&str]) -> Self {
        Self::start_with(arguments, |_| {})
    }

    /// `adjust` may change the environment or the streams.
    pub fn start_with(arguments: &[&str], adjust: impl FnOnce(&mut Command)) -> Self {
        Self::start_build(Path::new(BINARY), arguments, adjust)
    }

    /// As [`start_with`](Self::start_with), for any build of the program.
    pub fn start_build(
        binary: &Path,
        arguments: &[&str],
        adjust: impl FnOnce(&mut Command),
    ) -> Self {
        let data = TempDir::new().unwrap();
        let mut command = command_for(binary, arguments, data.path());
        adjust(&mut command);
        let mut child = command.spawn().unwrap();
        Self {
            stdout: read_lines(child.stdout.take()),
            stderr: read_lines(child.stderr.take()),
            child,
            seen: Vec::new(),
            _data: data,
        }
    }

    /// The next event of this name.
    pub fn wait(&mut self, name: &str) -> Value {
        self.wait_any(&[name])
    }

    /// The event that `press` causes. A press that was held back is made once more.
    pub fn wait_pressing(&mut self, name: &str, press: impl Fn()) -> Value {
        press();
        while let Ok(line) = self.stdout.recv_timeout(SIGN_OF_A_PRESS) {
            let event = parse_json(&line);
            self.seen.push(event.clone());
            if event["event"] == name {
                return event;
            }
        }
        press();
        self.wait(name)
    }

    /// The next event with one of these names.
    pub fn wait_any(&mut self, names: &[&str]) -> Value {
        while let Ok(line) = self.stdout.recv_timeout(PATIENCE) {
            let event = parse_json(&line);
            self.seen.push(event.clone());
            if names.iter().any(|name| event["event"] == *name) {
                return event;
            }
        }
        let stderr: Vec<String> = self.stderr.try_iter().collect();
        panic!("no {names:?} after {:?}; {stderr:?}", self.seen.last());
    }

    /// How many of the events read so far have this name.
    pub fn count(&self, name: &str) -> usize {
        self.seen
            .iter()
            .filter(|event| event["event"] == name)
            .count()
    }

    pub fn type_line(&mut self, line: &str) {
        let stdin = self.child.stdin.as_mut().unwrap();
        writeln!(stdin, "{line}").unwrap();
    }

    pub fn signal(&self, signal: Signal) {
        kill(self.pid(), signal).unwrap();
    }

    /// Sends a signal that suspends it, and waits until it stands still.
    pub fn stop_by(&self, signal: Signal) {
        self.signal(signal);
        let flags = WaitPidFlag::WUNTRACED | WaitPidFlag::WNOHANG;
        await_that("the program stops", || {
            matches!(
                waitpid(self.pid(), Some(flags)),
                Ok(WaitStatus::Stopped(..))
            )
        });
    }

    fn pid(&self) -> Pid {
        Pid::from_raw(self.child.id().try_into().unwrap())
    }

    /// What it writes to standard error, until it ends by itself.
    pub fn last_messages(&self) -> Vec<String> {
        let mut messages = Vec::new();
        loop {
            match self.stderr.recv_timeout(PATIENCE) {
                Ok(line) => messages.push(line),
                Err(RecvTimeoutError::Disconnected) => return messages,
                Err(RecvTimeoutError::Timeout) => panic!("the program did not end: {messages:?}"),
            }
        }
    }

    /// Waits for the program to end by itself. A panic in it fails the test.
    pub fn exit_code(&mut self) -> Option<i32> {
        for line in self.last_messages() {
            assert!(!line.contains("panicked"), "{line}");
        }
        self.child.wait().unwrap().code()
    }

    /// As [`exit_code`](Self::exit_code), with 128 and its number for a death by a signal.
    pub fn status_in_shell(&mut self) -> i32 {
        match self.exit_code() {
            Some(code) => code,
            None => 128 + self.child.wait().unwrap().signal().unwrap(),
        }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// The lines of a stream as they come. A stream that is not piped has none.
pub fn read_lines(stream: Option<impl Read + Send + 'static>) -> Receiver<String> {
    let (sender, receiver) = mpsc::channel();
    if let Some(stream) = stream {
        std::thread::spawn(move || {
            for line in BufReader::new(stream).lines().map_while(Result::ok) {
                if sender.send(line).is_err() {
                    break;
                }
            }
        });
    }
    receiver
}

/// The next line that has this text in it.
pub fn await_line(lines: &Receiver<String>, text: &str) -> String {
    while let Ok(line) = lines.recv_timeout(PATIENCE) {
        if line.contains(text) {
            return line;
        }
    }
    panic!("{text:?} was never written");
}

/// For what gives no sign when it comes true.
pub fn await_that(what: &str, mut is_true: impl FnMut() -> bool) {
    let give_up = Instant::now() + PATIENCE;
    while !is_true() {
        assert!(Instant::now() < give_up, "waited in vain until {what}");
        std::thread::yield_now();
    }
}
