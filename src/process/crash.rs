//! What a panic does, on whatever thread: it is logged, the host stops and saves the game, and
//! the program ends with one message and status 1.

use std::backtrace::Backtrace;
use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe, PanicHookInfo};
use std::sync::OnceLock;

use tokio::sync::Notify;

static FIRST_PANIC: OnceLock<String> = OnceLock::new();
static PANICKED: Notify = Notify::const_new();

thread_local! {
    static IS_EXPECTED: Cell<bool> = const { Cell::new(false) };
    static OTHER_CAUSE_CHECK: Cell<Option<fn()>> = const { Cell::new(None) };
}

/// From now on a panic prints nothing by itself, as the terminal may be in raw mode.
pub fn install_hook() {
    panic::set_hook(Box::new(note));
}

/// `check` runs first at each panic on this thread. If it finds a cause outside the program, it
/// ends the program in its own way, before anything is unwound.
pub fn check_first(check: fn()) {
    OTHER_CAUSE_CHECK.set(Some(check));
}

fn note(info: &PanicHookInfo) {
    if let Some(check) = OTHER_CAUSE_CHECK.get() {
        check();
    }
    let what = info.to_string().replace('\n', " ");
    if IS_EXPECTED.get() {
        tracing::info!("a library {what}");
        return;
    }
    let thread = std::thread::current();
    let cause = format!("the thread '{}' {what}", thread.name().unwrap_or("unnamed"));
    tracing::error!("{cause}\n{}", Backtrace::force_capture());
    let _ = FIRST_PANIC.set(cause);
    PANICKED.notify_one();
}

/// What the first panic said, if there has been one.
pub fn cause() -> Option<&'static str> {
    FIRST_PANIC.get().map(String::as_str)
}

/// Waits for a panic.
pub async fn happened() {
    while cause().is_none() {
        PANICKED.notified().await;
    }
}

/// Runs `work`, and returns even if it panics, so that the caller can tidy up.
/// The panic still ends the program.
pub fn contain<T>(work: impl FnOnce() -> T) -> Option<T> {
    panic::catch_unwind(AssertUnwindSafe(work)).ok()
}

/// Runs a library that panics where it should give an error. That does not end the program.
pub fn tolerate<T>(work: impl FnOnce() -> T) -> Option<T> {
    let before = IS_EXPECTED.replace(true);
    let result = contain(work);
    IS_EXPECTED.set(before);
    result
}

/// Where the tests can cause a panic: `TOGYZ_TEST_PANIC=search:2` does at the second search.
#[cfg(feature = "internals")]
pub fn test_point(place: &str) {
    use std::sync::LazyLock;
    use std::sync::atomic::{AtomicU32, Ordering};

    static WANTED: LazyLock<Option<String>> =
        LazyLock::new(|| std::env::var("TOGYZ_TEST_PANIC").ok());
    static VISITS: AtomicU32 = AtomicU32::new(0);

    if let Some(wanted) = &*WANTED
        && let Some((wanted_place, wanted_visit)) = wanted.split_once(':')
        && wanted_place == place
    {
        let visit = VISITS.fetch_add(1, Ordering::Relaxed) + 1;
        assert!(wanted_visit.parse() != Ok(visit), "a test asked for it");
    }
}

#[cfg(not(feature = "internals"))]
pub fn test_point(_place: &str) {}
