//! A simulated Uno, stepped in its own time.

use std::io::{BufRead, BufReader, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::LazyLock;
use std::time::Duration;

use super::project;

pub const OPTIBOOT: &str =
    "/usr/share/arduino/hardware/arduino/avr/bootloaders/optiboot/optiboot_atmega328.hex";
/// Ten bits at the 117,647 baud that a 16 MHz chip makes of 115,200.
const BYTE_TIME: Duration = Duration::from_micros(85);

pub fn run(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| {
        panic!("{command:?}: {error}; scripts/test installs what the tests need")
    });
    assert!(
        output.status.success(),
        "{command:?}: {}",
        String::from_utf8_lossy(&output.stderr)
    );
    String::from_utf8_lossy(&output.stdout).into_owned()
}

/// Builds a folder once for each content of its sources, safely beside other processes.
fn built(name: &str, sources: &[&str], build: impl FnOnce(&Path)) -> PathBuf {
    use std::hash::{DefaultHasher, Hash, Hasher};
    let mut hasher = DefaultHasher::new();
    sources
        .iter()
        .for_each(|source| std::fs::read(project(source)).unwrap().hash(&mut hasher));
    let folder =
        Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}-{:x}", hasher.finish()));
    if !folder.exists() {
        let fresh = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        build(fresh.path());
        let _ = std::fs::rename(fresh.path(), &folder);
    }
    folder
}

static SIMULATOR: LazyLock<PathBuf> = LazyLock::new(|| {
    let compile = |out: &Path| {
        let flags = [
            "-O2",
            "-Wall",
            "-Wextra",
            "-Werror",
            "-isystem",
            "/usr/include/simavr",
            "-l:libsimavr.a",
            "-lelf",
            "-o",
        ];
        run(Command::new("cc")
            .arg(project("tests/support/chip.c"))
            .args(flags)
            .arg(out.join("chip")));
    };
    built("chip", &["tests/support/chip.c"], compile).join("chip")
});

/// The sketch, compiled for every board.
pub static FIRMWARE: LazyLock<PathBuf> = LazyLock::new(|| {
    let compile = |out: &Path| drop(run(Command::new(project("scripts/firmware")).arg(out)));
    built(
        "firmware",
        &["arduino/button_box/button_box.ino", "scripts/firmware"],
        compile,
    )
});

/// A beginner's sketch, which waits for 10 ms of stable contact and prints a word.
pub static PLAIN_SKETCH: LazyLock<PathBuf> = LazyLock::new(|| {
    let sketch = "tests/data/stable_contact/stable_contact.ino";
    built("plain", &[sketch], |out| {
        drop(run(Command::new(project("scripts/firmware"))
            .arg(out)
            .arg(project(sketch))
            .arg("uno")))
    })
});

#[derive(Default)]
pub struct Output {
    /// Each with the time at which it has left the wire.
    pub bytes: Vec<(Duration, u8)>,
    pub light: Vec<bool>,
    pub buzzer_edges: usize,
    pub untouched_ram: usize,
}

impl Output {
    pub fn text(&self) -> String {
        self.bytes
            .iter()
            .map(|&(_, byte)| char::from(byte))
            .collect()
    }
}

pub struct Chip {
    process: Child,
    commands: BufWriter<ChildStdin>,
    answers: BufReader<ChildStdout>,
    pub now: Duration,
}

impl Chip {
    pub fn with_firmware() -> Self {
        Self::running(&[FIRMWARE.join("uno.hex")])
    }

    pub fn with_plain_sketch() -> Self {
        Self::running(&[PLAIN_SKETCH.join("uno.hex")])
    }

    pub fn in_bootloader() -> Self {
        Self::running(&[OPTIBOOT.into(), "boot".into()])
    }

    pub fn running(arguments: &[PathBuf]) -> Self {
        let mut process = Command::new(&*SIMULATOR)
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let (commands, answers) = (
            BufWriter::new(process.stdin.take().unwrap()),
            BufReader::new(process.stdout.take().unwrap()),
        );
        Self {
            process,
            commands,
            answers,
            now: Duration::ZERO,
        }
    }

    fn command(&mut self, name: &str, first: u64, second: u8) {
        writeln!(self.commands, "{name} {first} {second}").unwrap();
    }

    /// From a time on, these buttons touch: 1 is left, 2 right and 4 enter.
    pub fn contacts(&mut self, time: Duration, buttons: u8) {
        self.command("contacts", cycles(time), buttons);
    }

    pub fn receive(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.command("rx", 0, byte));
    }

    pub fn write_eeprom(&mut self, bytes: &[u8]) {
        (0..)
            .zip(bytes)
            .for_each(|(address, &byte)| self.command("eeprom", address, byte));
    }

    /// Sets the firmware's `millis()`.
    pub fn set_timer(&mut self, milliseconds: u32) {
        let symbols = run(Command::new("avr-nm").arg(FIRMWARE.join("uno.elf")));
        let line = symbols
            .lines()
            .find(|line| line.contains("timer0_millis"))
            .unwrap();
        let address = u64::from_str_radix(&line[4..8], 16).unwrap();
        (address..)
            .zip(milliseconds.to_le_bytes())
            .for_each(|(address, byte)| self.command("ram", address, byte));
    }

    pub fn reset(&mut self) {
        self.command("reset", 0, 0);
    }

    /// The most RAM that data and stack have ever taken.
    pub fn ram_used(&mut self) -> usize {
        self.command("measure", 0, 0);
        2048 - self.run(Duration::ZERO).untouched_ram
    }

    pub fn run(&mut self, time: Duration) -> Output {
        self.now += time;
        self.command("run", cycles(self.now), 0);
        self.commands.flush().unwrap();
        let mut output = Output::default();
        for line in (&mut self.answers).lines() {
            let line = line.unwrap();
            let [name, cycle, value] = line.split(' ').collect::<Vec<_>>()[..] else {
                continue;
            };
            let (Ok(cycle), Ok(value)) = (cycle.parse::<u64>(), value.parse::<usize>()) else {
                continue;
            };
            match name {
                "tx" => output.bytes.push((
                    Duration::from_nanos(cycle * 125 / 2) + BYTE_TIME,
                    value as u8,
                )),
                "light" => output.light.push(value & 1 == 1),
                "buzzer" => output.buzzer_edges += 1,
                "untouched" => output.untouched_ram = value,
                "done" => return output,
                _ => {}
            }
        }
        panic!("the simulated chip crashed");
    }
}

fn cycles(time: Duration) -> u64 {
    time.as_nanos() as u64 * 2 / 125
}

impl Drop for Chip {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
