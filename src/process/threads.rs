//! Starting threads, and locking what they share. Each thread has a name, which the log and the
//! map in docs/architecture.md use.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread::{Builder, JoinHandle, available_parallelism, scope};

use anyhow::{Context, Result};
use rayon::ThreadPoolBuilder;
use rayon::prelude::*;
use tokio::runtime::Runtime;

const NO_ROOM: &str = "cannot start: close some other programs and try again";

pub fn spawn(name: &str, work: impl FnOnce() + Send + 'static) -> Result<JoinHandle<()>> {
    Builder::new()
        .name(name.into())
        .spawn(work)
        .context(NO_ROOM)
}

/// It runs its tasks on the thread that calls it.
pub fn runtime() -> Result<Runtime> {
    let mut builder = tokio::runtime::Builder::new_current_thread();
    builder
        .enable_all()
        .thread_name("worker")
        .build()
        .context(NO_ROOM)
}

/// Even if a thread has panicked while it held the lock, since the others still have to tidy up.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn cores() -> usize {
    available_parallelism().map_or(1, usize::from)
}

/// Does some work for each item, and gives the results in their order.
///
/// Each call has a pool of its own, which ends with it. On Linux its threads inherit the caller's
/// priority, which those of rayon's global pool would take from whoever used that first.
pub fn map_on_every_core<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    // One item can take far longer than the next, so they are shared out singly.
    let map = || items.par_iter().with_max_len(1).map(&work).collect();
    let is_in_a_pool = rayon::current_thread_index().is_some();
    if is_in_a_pool {
        return map();
    }
    let pool = ThreadPoolBuilder::new()
        .num_threads(items.len().clamp(1, cores()))
        .thread_name(|_| "search".into());
    match pool.build() {
        Ok(pool) => pool.install(map),
        Err(_) => items.iter().map(&work).collect(),
    }
}

/// Does both at once. `rayon::join` would only if a core were free, and `one` may never end by itself.
pub fn side_by_side(one: impl FnOnce(), other: impl FnOnce() + Send) {
    scope(|scope| {
        let started = Builder::new()
            .name("search".into())
            .spawn_scoped(scope, other);
        started.expect("the system has room for one more thread");
        one();
    });
}
