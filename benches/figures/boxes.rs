//! The boxes: presses, damaged cables, pulled cables, and delay.

use std::io::{BufRead, BufReader, Read};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use togyz::internals::*;

use crate::scaled;
use crate::support::chip::Chip;
use crate::support::pty::Pty;
use crate::support::soak::{Rig, latencies, soak};
use crate::support::{hot_plug, percentile, program};

pub fn presses() {
    let mut tally = soak(scaled(50_000), 0.0, 1);
    println!(
        "{} made, {} delivered, {} false",
        tally.made, tally.delivered, tally.false_presses
    );
    let mut plain = Rig::new(
        Chip::with_plain_sketch(),
        "plain",
        &Identities::default(),
        1,
    );
    plain.fingers = crate::support::fingers::Fingers::new(crate::support::seeded(1), false);
    let plan = plain.plan(scaled(1000));
    plain.run(plan[plan.len() - 1].0.as_millis() as u64 + 100);
    let mut baseline = latencies(&plain.wire, &plan, |_| true);
    let [own, other] = [&mut tally.latencies, &mut baseline]
        .map(|times| [50, 99, 100].map(|percent| percentile(times, percent)));
    println!(
        "contact to wire, median, 99th percentile and worst: {own:.2?}; waiting for 10 ms, with no spikes: {other:.2?}"
    );
    println!(
        "ratio at the 99th percentile: {:.2}",
        own[1].div_duration_f64(other[1])
    );
}

pub fn damage() {
    let tally = soak(scaled(10_000), 0.01, 2);
    println!(
        "{} made, {} delivered, {} false",
        tally.made, tally.delivered, tally.false_presses
    );
    println!(
        "{} bad lines at the host, {} times taken for lost",
        tally.bad_lines, tally.losses
    );
}

pub fn hot_plug() {
    let mut churn = hot_plug::churn(scaled(1000), 3);
    println!(
        "{} rounds; no seat mixed up, no clock ran in a pause",
        scaled(1000)
    );
    println!(
        "cable to pause, median and worst: {:.1?}",
        [50, 100].map(|percent| percentile(&mut churn.detections, percent))
    );
    println!(
        "kilobytes, threads, descriptors after a quarter: {:?}; at the end: {:?}",
        churn.resources[0], churn.resources[1]
    );
}

/// From writing a press's last byte to reading its event, beside `cat` on the same kind of port.
pub fn host_latency() {
    let folder = tempfile::tempdir().unwrap();
    let (port, bare_port) = (
        Pty::at(&folder.path().join("box")),
        Pty::at(&folder.path().join("bare")),
    );
    let arguments = [
        "--no-window",
        "--port",
        port.path(),
        "--turn-time",
        "3600",
        "--events",
        "-",
    ];
    let mut game = program::command(&arguments, folder.path()).spawn().unwrap();
    let mut cat = Command::new("cat")
        .stdin(bare_port.slave.try_clone().unwrap())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut events, mut echoes) = (
        BufReader::new(game.stdout.take().unwrap()),
        BufReader::new(cat.stdout.take().unwrap()),
    );
    let time = |port: &Pty, output: &mut BufReader<dyn Read>, line: &str, answer: &str| {
        // Both are asleep when the line comes, as between real presses.
        std::thread::sleep(Duration::from_millis(3));
        port.receive(Duration::ZERO);
        let start = Instant::now();
        port.send(line.as_bytes());
        output
            .lines()
            .find(|line| line.as_ref().unwrap().contains(answer));
        start.elapsed()
    };
    time(
        &port,
        &mut events,
        &frame("TOGYZ 1 1 00000001 01 00 0 ---"),
        "seat",
    );
    std::thread::sleep(Duration::from_millis(100));
    let (mut own, mut bare) = (Vec::new(), Vec::new());
    for index in 0..scaled(5000) {
        let change = |sign, number: usize| frame(&format!("R{sign} 01 {:02X} 0 0", number as u8));
        own.push(time(&port, &mut events, &change('+', 2 * index), "cursor"));
        port.send(change('-', 2 * index + 1).as_bytes());
        bare.push(time(&bare_port, &mut echoes, &change('+', 2 * index), "R+"));
    }
    for mut child in [game, cat] {
        child.kill().and_then(|()| child.wait()).unwrap();
    }
    let [own, bare] =
        [&mut own, &mut bare].map(|times| [50, 99].map(|percent| percentile(times, percent)));
    println!("median and 99th percentile: {own:.2?}; a bare blocking read: {bare:.2?}");
    println!(
        "added at the 99th percentile: {:.2?} ({:.1} times)",
        own[1].saturating_sub(bare[1]),
        own[1].div_duration_f64(bare[1])
    );
}
