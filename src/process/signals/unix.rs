//! The signals of Linux, macOS and their kin.

use std::ffi::c_int;
use std::{fmt, io, mem, ptr};

use anyhow::{Context, Result};
use libc::{SIGCONT, SIGHUP, SIGINT, SIGTERM, SIGTSTP};
use signal_hook::iterator::Signals;
use signal_hook::low_level::{emulate_default_handler, signal_name};

use crate::process::{exit, threads};

#[derive(Clone, Copy, Debug)]
pub struct Signal(c_int);

impl Signal {
    /// Either way, a shell gives the status as 128 and the signal's number.
    pub fn end_program(self) -> ! {
        // A script's loop and systemd look for death by these. Some others would dump a core.
        if matches!(self.0, SIGHUP | SIGINT | SIGTERM) {
            let _ = emulate_default_handler(self.0);
        }
        exit::at_once(128 + self.0)
    }
}

impl fmt::Display for Signal {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match signal_name(self.0) {
            Some(name) => formatter.write_str(name),
            None => write!(formatter, "signal {}", self.0),
        }
    }
}

/// From now on, a signal that would kill the program asks it to end.
pub fn catch() -> Result<()> {
    let mut signals = listen_for(deadly_signals())?;
    threads::spawn("signals", move || {
        if let Some(number) = signals.forever().next() {
            super::obey(Signal(number));
        }
    })?;
    Ok(())
}

/// But for those of a faulty instruction, after which no code can go on.
fn deadly_signals() -> Vec<c_int> {
    let signals = [
        SIGHUP,
        SIGINT,
        SIGTERM,
        libc::SIGQUIT,
        libc::SIGABRT,
        libc::SIGTRAP,
        libc::SIGSYS,
        libc::SIGUSR1,
        libc::SIGUSR2,
        libc::SIGALRM,
        libc::SIGVTALRM,
        libc::SIGPROF,
        libc::SIGXCPU,
    ]
    .into_iter();
    #[cfg(target_os = "linux")]
    let signals = signals
        .chain([libc::SIGIO, libc::SIGPWR, libc::SIGSTKFLT])
        .chain(libc::SIGRTMIN()..=libc::SIGRTMAX());
    signals.collect()
}

/// A write past the limit of `ulimit -f` then fails, as it does on a full disk.
pub fn survive_file_size_limit() {
    // SAFETY: ignoring a signal runs no code.
    unsafe { libc::signal(libc::SIGXFSZ, libc::SIG_IGN) };
}

/// Calls `before` when the program is about to be suspended, and `after` when it goes on.
/// SIGSTOP gives no notice, so `after` may come alone.
pub fn on_suspension(
    before: impl Fn() + Send + 'static,
    after: impl Fn() + Send + 'static,
) -> Result<()> {
    let mut signals = listen_for(vec![SIGTSTP, SIGCONT])?;
    threads::spawn("suspension", move || {
        for number in signals.forever() {
            if number == SIGTSTP {
                before();
                let _ = emulate_default_handler(SIGTSTP);
            } else {
                after();
            }
        }
    })?;
    Ok(())
}

/// Whether the terminal is ours to change. The system suspends a background job that tries.
pub fn is_in_foreground() -> bool {
    match rustix::termios::tcgetpgrp(io::stdin()) {
        Ok(foreground) => foreground == rustix::process::getpgrp(),
        Err(_no_job_control) => true,
    }
}

/// Has the system suspend a background job until it is brought forward. Call it before [`catch`],
/// since a job that is held like this can be killed, but cannot tidy up.
pub fn await_foreground() {
    if !is_in_foreground() {
        let _ = rustix::termios::tcdrain(io::stdin());
    }
}

/// A signal that is ignored, as SIGHUP is under `nohup`, stays so.
fn listen_for(mut numbers: Vec<c_int>) -> Result<Signals> {
    numbers.retain(|&number| has_usual_effect(number));
    Signals::new(numbers).context("cannot start: close some other programs and try again")
}

fn has_usual_effect(number: c_int) -> bool {
    // SAFETY: zeros are a valid `sigaction`, and with no new action the call only fills it in.
    unsafe {
        let mut action: libc::sigaction = mem::zeroed();
        let is_known = libc::sigaction(number, ptr::null(), &raw mut action) == 0;
        is_known && action.sa_sigaction == libc::SIG_DFL
    }
}
