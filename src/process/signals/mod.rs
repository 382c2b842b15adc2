//! What a signal does: the host stops and saves the game, and the program tidies up and ends as
//! that signal asks. Each kind of system has a file, and they offer the same items.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::sync::atomic::{AtomicBool, Ordering::Release};
use std::thread;
use std::time::Duration;

use tokio::sync::SetOnce;

use crate::process::exit;
pub use system::{
    Signal, await_foreground, catch, is_in_foreground, on_suspension, survive_file_size_limit,
};

/// A program that has not ended by then is waiting for a disk or a reader that hangs.
pub const TIME_TO_END: Duration = Duration::from_secs(5);

static FIRST_SIGNAL: SetOnce<Signal> = SetOnce::const_new();

/// Is set by the first signal, for a search to stop at.
pub static IS_CAUGHT: AtomicBool = AtomicBool::new(false);

/// The signal that has asked the program to end, if one has.
pub fn caught() -> Option<Signal> {
    FIRST_SIGNAL.get().copied()
}

/// Waits for such a signal.
pub async fn arrival() {
    FIRST_SIGNAL.wait().await;
}

/// A second signal does not cut the time short, since a terminal that closes often sends two.
fn obey(signal: Signal) -> ! {
    let _ = FIRST_SIGNAL.set(signal);
    IS_CAUGHT.store(true, Release);
    thread::sleep(TIME_TO_END);
    exit::tidy_up();
    signal.end_program()
}
