//! The real binary, with its output read line by line.

use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};

use serde_json::Value;
use tempfile::TempDir;

use super::PATIENCE;

pub const BINARY: &str = env!("CARGO_BIN_EXE_togyz");

/// With no display, in English, and storing only in `data`.
pub fn command(arguments: &[&str], data: &Path) -> Command {
    let mut command = Command::new(BINARY);
    command
        .args(arguments)
        .env("TOGYZ_DATA_DIR", data)
        .env("LANGUAGE", "en")
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY");
    // No sound reaches the loudspeakers, and no request the desktop, of whoever runs the tests.
    command
        .env("ALSA_CONFIG_PATH", data.join("none"))
        .env("XDG_RUNTIME_DIR", data);
    for bus in ["DBUS_SESSION_BUS_ADDRESS", "DBUS_SYSTEM_BUS_ADDRESS"] {
        command.env(bus, format!("unix:path={}", data.join("none").display()));
    }
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

#[derive(Debug)]
pub struct Finished {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Finished {
    pub fn json(&self) -> Vec<Value> {
        self.stdout
            .lines()
            .map(|line| serde_json::from_str(line).unwrap_or_else(|_| panic!("not JSON: {line}")))
            .collect()
    }

    pub fn events(&self, name: &str) -> Vec<Value> {
        self.json()
            .into_iter()
            .filter(|event| event["event"] == name)
            .collect()
    }
}

pub fn run_in(data: &Path, arguments: &[&str], input: &[u8]) -> Finished {
    let mut child = command(arguments, data).spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.to_vec());
    std::thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    let finished = Finished {
        code: output.status.code(),
        stdout: text(&output.stdout),
        stderr: text(&output.stderr),
    };
    assert!(!finished.stderr.contains("panicked"), "{finished:?}");
    finished
}

pub fn run(arguments: &[&str], input: &[u8]) -> Finished {
    run_in(TempDir::new().unwrap().path(), arguments, input)
}

pub struct Program {
    pub child: Child,
    pub stdout: Receiver<String>,
    pub stderr: Receiver<String>,
    /// Every event read so far.
    pub seen: Vec<Value>,
    _data: Option<TempDir>,
}

fn lines(source: Option<impl Read + Send + 'static>) -> Receiver<String> {
    let (sender, lines) = mpsc::channel();
    if let Some(source) = source {
        std::thread::spawn(move || {
            BufReader::new(source)
                .lines()
                .map_while(Result::ok)
                .try_for_each(|line| sender.send(line))
        });
    }
    lines
}

impl Program {
    pub fn start(arguments: &[&str]) -> Self {
        Self::start_with(arguments, |_| {})
    }

    pub fn start_with(arguments: &[&str], adjust: impl FnOnce(&mut Command)) -> Self {
        let data = TempDir::new().unwrap();
        let mut command = command(arguments, data.path());
        adjust(&mut command);
        let mut child = command.spawn().unwrap();
        Self {
            stdout: lines(child.stdout.take()),
            stderr: lines(child.stderr.take()),
            child,
            seen: Vec::new(),
            _data: Some(data),
        }
    }

    /// The next event with one of these names.
    pub fn wait_any(&mut self, names: &[&str]) -> Value {
        loop {
            let Ok(line) = self.stdout.recv_timeout(PATIENCE) else {
                panic!(
                    "no {names:?} after {:?}; {:?}",
                    self.seen.last(),
                    self.stderr.try_iter().collect::<Vec<_>>()
                );
            };
            let event: Value =
                serde_json::from_str(&line).unwrap_or_else(|_| panic!("not an event: {line}"));
            self.seen.push(event.clone());
            if names.iter().any(|name| event["event"] == *name) {
                return event;
            }
        }
    }

    pub fn wait(&mut self, name: &str) -> Value {
        self.wait_any(&[name])
    }

    pub fn count(&self, name: &str) -> usize {
        self.seen
            .iter()
            .filter(|event| event["event"] == name)
            .count()
    }

    pub fn type_line(&mut self, line: &str) {
        writeln!(self.child.stdin.as_ref().unwrap(), "{line}").unwrap();
    }

    pub fn signal(&self, signal: nix::sys::signal::Signal) {
        nix::sys::signal::kill(nix::unistd::Pid::from_raw(self.child.id() as i32), signal).unwrap();
    }

    /// Waits for the program to end by itself.
    pub fn exit_code(&mut self) -> Option<i32> {
        loop {
            match self.stderr.recv_timeout(PATIENCE) {
                Ok(line) => assert!(!line.contains("panicked"), "{line}"),
                Err(mpsc::RecvTimeoutError::Disconnected) => {
                    return self.child.wait().unwrap().code();
                }
                Err(mpsc::RecvTimeoutError::Timeout) => panic!("the program did not end"),
            }
        }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

pub fn await_line(lines: &Receiver<String>, text: &str) -> String {
    let mut coming = std::iter::from_fn(|| lines.recv_timeout(PATIENCE).ok());
    coming
        .find(|line| line.contains(text))
        .unwrap_or_else(|| panic!("{text:?} was never written"))
}
