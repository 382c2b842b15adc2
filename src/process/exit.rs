//! What has to be put right before the program ends, even if its main thread never returns.

use std::sync::Mutex;
use std::time::Duration;

use crate::process::threads::lock;
use crate::process::time_limit::run_within;

type Chore = Box<dyn FnOnce() + Send>;

const CHORE_TIME: Duration = Duration::from_secs(2);

static CHORES: Mutex<Vec<Chore>> = Mutex::new(Vec::new());

/// Leaves a chore for [`tidy_up`].
pub fn before(chore: impl FnOnce() + Send + 'static) {
    lock(&CHORES).push(Box::new(chore));
}

/// Does each chore once, the newest first.
pub fn tidy_up() {
    let chores = std::mem::take(&mut *lock(&CHORES));
    for chore in chores.into_iter().rev() {
        run_within(CHORE_TIME, chore);
    }
}

/// Ends the process from any thread. On Unix that skips the libraries' own tidying, which is unsafe
/// while other threads use them.
pub fn at_once(status: i32) -> ! {
    #[cfg(unix)]
    signal_hook::low_level::exit(status);
    #[cfg(not(unix))]
    std::process::exit(status);
}
