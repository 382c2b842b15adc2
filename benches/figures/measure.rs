//! What a process costs, from /proc.

use std::time::{Duration, Instant};

use crate::support::{program, status};

pub fn cpu_time(pid: u32) -> Duration {
    let stat = std::fs::read_to_string(format!("/proc/{pid}/stat")).unwrap();
    let ticks = stat
        .rsplit_once(") ")
        .unwrap()
        .1
        .split(' ')
        .skip(11)
        .take(2)
        .map(|ticks| ticks.parse::<u64>().unwrap());
    Duration::from_millis(10 * ticks.sum::<u64>())
}

/// Runs the program to its end. Gives its time and its greatest memory in megabytes.
pub fn run(arguments: &[&str]) -> (Duration, f64) {
    let data = tempfile::tempdir().unwrap();
    let mut command = program::command(arguments, data.path());
    command
        .stdin(std::process::Stdio::null())
        .stdout(std::process::Stdio::null())
        .stderr(std::process::Stdio::null());
    let (start, mut child, mut peak) = (Instant::now(), command.spawn().unwrap(), 0);
    while let Some(kilobytes) = status(child.id(), "VmHWM") {
        peak = kilobytes;
        std::thread::sleep(Duration::from_micros(500));
    }
    assert!(child.wait().unwrap().success(), "{arguments:?}");
    (start.elapsed(), peak as f64 / 1024.0)
}
