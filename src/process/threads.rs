//! Starting threads. Each has a name, which the log and the map in docs/architecture.md use.

use std::panic::resume_unwind;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread::{Builder, JoinHandle, available_parallelism, scope};

use anyhow::{Context, Result};

pub fn spawn(name: &str, work: impl FnOnce() + Send + 'static) -> Result<JoinHandle<()>> {
    Builder::new()
        .name(name.into())
        .spawn(work)
        .context("cannot start: close some other programs and try again")
}

pub fn cores() -> usize {
    available_parallelism().map_or(1, usize::from)
}

/// Does some work for each item, and gives the results in their order. The caller's thread takes
/// part, so the work gets done even if no other can be started.
pub fn map_on_every_core<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let next = AtomicUsize::new(0);
    let take_turns = || {
        let mut results = Vec::new();
        loop {
            let index = next.fetch_add(1, Relaxed);
            let Some(item) = items.get(index) else {
                return results;
            };
            results.push((index, work(item)));
        }
    };
    let mut results = scope(|scope| {
        let start = |_| {
            Builder::new()
                .name("search".into())
                .spawn_scoped(scope, take_turns)
                .ok()
        };
        let helpers: Vec<_> = (1..cores().min(items.len())).filter_map(start).collect();
        let mut results = take_turns();
        for helper in helpers {
            results.extend(helper.join().unwrap_or_else(|panic| resume_unwind(panic)));
        }
        results
    });
    results.sort_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}

/// Does both at once, or the second first if no thread can be started for it.
pub fn side_by_side(one: impl FnOnce(), other: impl Fn() + Sync) {
    scope(|scope| {
        if Builder::new()
            .name("search".into())
            .spawn_scoped(scope, &other)
            .is_err()
        {
            other();
        }
        one();
    });
}
