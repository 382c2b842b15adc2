//! Writing on a thread of its own, so that a reader who is slow or absent cannot stall the game.

use std::ops::ControlFlow;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Condvar, Mutex};
use std::time::Duration;

use anyhow::Result;

use crate::process::crash;
use crate::process::log::warn;
use crate::process::threads::{self, lock};
use crate::process::time_limit::run_within;

/// Far more than a game has. Past it, the reader is taken to be gone.
const MOST_WAITING: usize = 50_000;
/// Standard error may go to the same reader.
const WARNING_TIME: Duration = Duration::from_millis(500);

/// The sending end. Its clones share one thread.
#[derive(Clone)]
pub struct Outlet<T> {
    /// What is written, for the thread's name and for messages: "events".
    contents: &'static str,
    queue: Sender<T>,
    shared: Arc<Shared>,
}

#[derive(Default)]
struct Shared {
    backlog: Mutex<Backlog>,
    shrunk: Condvar,
}

#[derive(Default)]
struct Backlog {
    /// Sent, and not yet written.
    count: usize,
    has_overflowed: bool,
}

impl<T: Send + 'static> Outlet<T> {
    /// Once `write` has broken off, all that follows is dropped.
    pub fn start(
        contents: &'static str,
        write: impl FnMut(T) -> ControlFlow<()> + Send + 'static,
    ) -> Result<Self> {
        let (queue, items) = mpsc::channel();
        let shared = Arc::new(Shared::default());
        let seen_by_thread = Arc::clone(&shared);
        threads::spawn(contents, move || write_each(items, write, &seen_by_thread))?;
        Ok(Self {
            contents,
            queue,
            shared,
        })
    }

    pub fn send(&self, item: T) {
        let mut backlog = lock(&self.shared.backlog);
        if backlog.has_overflowed {
            return;
        }
        if backlog.count < MOST_WAITING {
            backlog.count += 1;
            let _ = self.queue.send(item);
            return;
        }
        backlog.has_overflowed = true;
        drop(backlog);
        self.warn_of_no_reader("no more are written; the game goes on");
    }

    /// Tells whether all that was sent has been written, after waiting at most so long for that.
    pub fn is_written_within(&self, patience: Duration) -> bool {
        let is_behind = |backlog: &mut Backlog| backlog.count > 0;
        let shrunk = &self.shared.shrunk;
        let waited = shrunk.wait_timeout_while(lock(&self.shared.backlog), patience, is_behind);
        waited.is_ok_and(|(backlog, _)| backlog.count == 0)
    }

    /// Gives the reader so long to take the rest.
    pub fn finish_within(&self, patience: Duration) {
        if !self.is_written_within(patience) {
            self.warn_of_no_reader("the last ones are lost");
        }
    }

    fn warn_of_no_reader(&self, result: &str) {
        let message = format!("nothing reads the {}, so {result}", self.contents);
        run_within(WARNING_TIME, || warn(message));
    }
}

fn write_each<T>(items: Receiver<T>, mut write: impl FnMut(T) -> ControlFlow<()>, shared: &Shared) {
    let mut flow = ControlFlow::Continue(());
    for item in items {
        if flow.is_continue() {
            flow = crash::contain(|| write(item)).unwrap_or(ControlFlow::Break(()));
        }
        lock(&shared.backlog).count -= 1;
        shared.shrunk.notify_all();
    }
}
