//! The boxes: presses, damaged cables, pulled cables, and delay. Each public function prints one figure.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use togyz::internals::{Identities, frame};

use crate::measure::{Percentiles, time_on_a_core, wake_ups};
use crate::reference::{self, Compared};
use crate::scaled;
use crate::support::chip::Chip;
use crate::support::fingers::Fingers;
use crate::support::program::BINARY;
use crate::support::pty::Pty;
use crate::support::soak::{Rig, Tally, soak};
use crate::support::{hot_plug, process_status, program, seeded};

fn print_counts(tally: &Tally) {
    println!(
        "{} made, {} delivered, {} false",
        tally.made, tally.delivered, tally.false_presses
    );
}

/// Presses on a good cable, and the firmware's delay beside that of a beginner's sketch.
pub fn presses() {
    let tally = soak(scaled(50_000), 0.0, 1);
    print_counts(&tally);
    let firmware = Percentiles::of(tally.latencies);
    let plain = Percentiles::of(plain_sketch_latencies(scaled(1000)));
    println!(
        "contact to wire, median, 99th percentile and worst: {:.2?}; waiting for 10 ms, with no spikes: {:.2?}",
        [firmware.median, firmware.p99, firmware.worst],
        [plain.median, plain.p99, plain.worst]
    );
    println!(
        "ratio at the 99th percentile: {:.2}",
        firmware.p99.div_duration_f64(plain.p99)
    );

    print_delay_and_ram();
}

/// Nearly one press in a hundred waits behind a heartbeat, so a short run's 99th percentile jumps
/// about. The share within the limit is steadier.
fn print_delay_and_ram() {
    const LIMIT: Duration = Duration::from_millis(3);
    let presses = scaled(50_000);
    let mut rig = Rig::new(Chip::with_firmware(), "box", &Identities::default(), 1);
    // Time to get an identity.
    rig.run_for_millis(700);
    // The cable has drawn random numbers for each byte so far, and images differ in those.
    rig.fingers.random = seeded(1);
    let is_press = |line: &[u8]| matches!(line, [_bracket, _button, b'+', ..]);
    let latencies = press_latencies(&mut rig, presses, is_press);
    let in_time = latencies.iter().filter(|&&time| time <= LIMIT).count();
    let delay = Percentiles::of(latencies);
    println!(
        "{:.2?}; of {presses}, {} delivered and {in_time} within {LIMIT:?}; {} bytes of RAM",
        [delay.median, delay.p99, delay.worst],
        rig.reported_presses().len(),
        rig.chip.ram_used()
    );
}

fn press_latencies(rig: &mut Rig, presses: usize, is_press: fn(&[u8]) -> bool) -> Vec<Duration> {
    let planned = rig.plan_presses(presses);
    let length = planned.last().unwrap().at - rig.chip.now;
    rig.run_for_millis(length.as_millis() as u64 + 100);
    rig.latencies(&planned, is_press)
}

fn plain_sketch_latencies(presses: usize) -> Vec<Duration> {
    let chip = Chip::with_plain_sketch();
    let mut rig = Rig::new(chip, "plain", &Identities::default(), 1);
    rig.fingers = Fingers::without_spikes(seeded(1));
    // It prints nothing but presses.
    press_latencies(&mut rig, presses, |_line| true)
}

/// Presses on a cable that damages one byte in a hundred.
pub fn damage() {
    let tally = soak(scaled(10_000), 0.01, 2);
    print_counts(&tally);
    println!(
        "{} bad lines at the host, {} times taken for lost",
        tally.bad_lines, tally.losses
    );
}

pub fn hot_plug() {
    let rounds = scaled(1000);
    let churn = hot_plug::churn(rounds, 3);
    println!("{rounds} rounds; no seat mixed up, no clock ran in a pause");
    let detection = Percentiles::of(churn.detections);
    println!(
        "cable to pause, median and worst: {:.1?}",
        [detection.median, detection.worst]
    );
    println!(
        "after a quarter: {:?}; at the end: {:?}",
        churn.warm, churn.at_end
    );
}

/// A process that reads a port and prints something for each line.
struct PortReader {
    port: Pty,
    process: Child,
    output: BufReader<ChildStdout>,
}

impl PortReader {
    /// With its box seated.
    fn game(binary: &Path, folder: &Path) -> Self {
        let port = Pty::at(&folder.join("box"));
        let mut command = program::command_for(binary, &["--no-window"], folder);
        command
            .args(["--port", port.path()])
            .args(["--turn-time", "3600"])
            .args(["--events", "-"]);
        let mut game = Self::spawn(port, command);
        game.time_answer(&frame("TOGYZ 1 1 00000001 01 00 0 ---"), "seat");
        // What comes just after the first bytes is taken for a backlog.
        sleep(Duration::from_millis(100));
        game
    }

    fn cat(folder: &Path) -> Self {
        let port = Pty::at(&folder.join("bare"));
        let mut command = Command::new("cat");
        command.stdin(port.slave.try_clone().unwrap());
        Self::spawn(port, command)
    }

    fn spawn(port: Pty, mut command: Command) -> Self {
        let mut process = command.stdout(Stdio::piped()).spawn().unwrap();
        let output = BufReader::new(process.stdout.take().unwrap());
        Self {
            port,
            process,
            output,
        }
    }

    /// The time from sending a line to reading one that holds the answer.
    fn time_answer(&mut self, line: &str, answer: &str) -> Duration {
        // The process is asleep when the line comes, as between real presses.
        sleep(Duration::from_millis(3));
        // Unread, its replies would fill the port.
        self.port.receive(Duration::ZERO);
        let start = Instant::now();
        self.port.send(line.as_bytes());
        for printed in (&mut self.output).lines() {
            if printed.unwrap().contains(answer) {
                return start.elapsed();
            }
        }
        panic!("the process ended without printing {answer:?}");
    }
}

impl Drop for PortReader {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

/// From writing a press's last byte to reading its event, beside `cat` on the same kind of port.
pub fn host_latency() {
    let folders = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let mut games: Vec<_> = std::iter::once(BINARY.into())
        .chain(reference::program())
        .zip(&folders)
        .map(|(binary, folder)| (PortReader::game(&binary, folder.path()), Vec::new()))
        .collect();
    let mut cat = PortReader::cat(folders[0].path());

    let mut cat_times = Vec::new();
    let mut number = 0_u8;
    for round in 0..scaled(5000) {
        let press = frame(&format!("R+ 01 {number:02X} 0 0"));
        let release = frame(&format!("R- 01 {:02X} 0 0", number + 1));
        number = number.wrapping_add(2);
        // Whichever comes first after `cat` is slower, so they take turns at that.
        let count = games.len();
        for index in 0..count {
            let (game, times) = &mut games[(round + index) % count];
            times.push(game.time_answer(&press, "cursor"));
            game.port.send(release.as_bytes());
        }
        cat_times.push(cat.time_answer(&press, "R+"));
    }

    let mut of_games = games.into_iter().map(|(_, times)| Percentiles::of(times));
    let own = of_games.next().unwrap();
    println!("today: {own}");
    let reference = of_games.map(|times| ("the reference", times));
    for (name, other) in reference.chain([("a bare blocking read", Percentiles::of(cat_times))]) {
        println!(
            "{name}: {other}; today takes {:.2} times at the median, and {:.2} at the 99th percentile",
            own.median.div_duration_f64(other.median),
            own.p99.div_duration_f64(other.p99)
        );
    }
}

/// What a program has cost while it only heard heartbeats.
#[derive(Debug, Default)]
struct Waiting {
    processor: Duration,
    wake_ups: u64,
    kilobytes: u64,
}

/// A seated box whose player thinks, with no window.
pub fn heartbeats() {
    const ROUNDS: usize = 3;
    const BETWEEN_HEARTBEATS: Duration = Duration::from_millis(250);
    let costs = Compared::in_turns(ROUNDS, |binary, cost: &mut Waiting| {
        let folder = tempfile::tempdir().unwrap();
        let game = PortReader::game(binary, folder.path());
        let pid = game.process.id();
        let (processor, woken) = (time_on_a_core(pid), wake_ups(pid));
        for _ in 0..scaled(80) {
            game.port
                .send(frame("TOGYZ 1 1 00000001 01 00 0 ---").as_bytes());
            sleep(BETWEEN_HEARTBEATS);
            game.port.receive(Duration::ZERO);
        }
        cost.processor += time_on_a_core(pid) - processor;
        cost.wake_ups += wake_ups(pid) - woken;
        cost.kilobytes = process_status(pid, "VmRSS").unwrap();
    });
    costs.print(|cost| format!("{cost:.1?}"));
}
