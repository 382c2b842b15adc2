//! What a process costs in time and memory, from /proc.

use std::fmt;
use std::path::Path;
use std::process::Stdio;
use std::time::{Duration, Instant};

use crate::support::{percentile, process_status, program};

/// Among the fields of `/proc/PID/stat` that follow the program's name, from 0.
const USER_TIME_FIELD: usize = 11;
const SYSTEM_TIME_FIELD: usize = 12;
/// The unit of those fields.
const CLOCK_TICK: Duration = Duration::from_millis(10);
const MEMORY_READ_EVERY: Duration = Duration::from_micros(500);

/// The processor time that a process has used so far, in all its threads.
pub fn cpu_time(pid: u32) -> Duration {
    let stat = std::fs::read_to_string(format!("/proc/{pid}/stat")).unwrap();
    // The name is in brackets, and may have spaces in it.
    let (_, after_name) = stat.rsplit_once(") ").unwrap();
    let fields: Vec<&str> = after_name.split(' ').collect();
    let user_ticks: u32 = fields[USER_TIME_FIELD].parse().unwrap();
    let system_ticks: u32 = fields[SYSTEM_TIME_FIELD].parse().unwrap();
    CLOCK_TICK * (user_ticks + system_ticks)
}

/// Finer than [`cpu_time`], but only of the threads that the process has now.
pub fn time_on_a_core(pid: u32) -> Duration {
    let of_thread = |thread| {
        let figures = std::fs::read_to_string(format!("/proc/{thread}/schedstat")).ok()?;
        figures.split(' ').next()?.parse::<u64>().ok()
    };
    Duration::from_nanos(threads(pid).filter_map(of_thread).sum())
}

/// How often the threads that a process has now have gone to sleep.
pub fn wake_ups(pid: u32) -> u64 {
    threads(pid)
        .filter_map(|thread| process_status(thread, "voluntary_ctxt_switches"))
        .sum()
}

fn threads(pid: u32) -> impl Iterator<Item = u32> {
    let threads = std::fs::read_dir(format!("/proc/{pid}/task")).unwrap();
    threads.filter_map(|thread| thread.ok()?.file_name().to_str()?.parse().ok())
}

pub struct Percentiles {
    pub median: Duration,
    pub p99: Duration,
    pub worst: Duration,
}

impl Percentiles {
    pub fn of(mut times: Vec<Duration>) -> Self {
        Self {
            median: percentile(&mut times, 50),
            p99: percentile(&mut times, 99),
            worst: percentile(&mut times, 100),
        }
    }
}

impl fmt::Display for Percentiles {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self { median, p99, worst } = self;
        write!(
            formatter,
            "median {median:.2?}, 99th percentile {p99:.2?}, worst {worst:.2?}"
        )
    }
}

/// Of one run of the program.
pub struct Cost {
    pub time: Duration,
    /// Its greatest memory.
    pub megabytes: f64,
}

/// Runs a build of the program to its end.
pub fn run(binary: &Path, arguments: &[&str]) -> Cost {
    run_to_status(binary, arguments, 0)
}

pub fn run_to_status(binary: &Path, arguments: &[&str], status: i32) -> Cost {
    let data = tempfile::tempdir().unwrap();
    let mut command = program::command_for(binary, arguments, data.path());
    command
        .stdin(Stdio::null())
        .stdout(Stdio::null())
        .stderr(Stdio::null());

    let start = Instant::now();
    let mut child = command.spawn().unwrap();
    // The peak cannot be read once the process has ended, so the last reading stands for it.
    let mut peak_kilobytes = 0;
    while let Some(kilobytes) = process_status(child.id(), "VmHWM") {
        peak_kilobytes = kilobytes;
        std::thread::sleep(MEMORY_READ_EVERY);
    }
    assert_eq!(child.wait().unwrap().code(), Some(status), "{arguments:?}");
    Cost {
        time: start.elapsed(),
        megabytes: peak_kilobytes as f64 / 1024.0,
    }
}
