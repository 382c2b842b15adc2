//! Lets another thread wait until the disk has tried what it was asked for.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::time::Duration;

/// Nothing waits longer for a disk that hangs.
const DISK_PATIENCE: Duration = Duration::from_secs(10);

#[derive(Default)]
pub struct Progress {
    writes_tried: Mutex<u64>,
    changed: Condvar,
    has_lost_work: AtomicBool,
}

impl Progress {
    /// A game or a study has been given up on.
    pub fn note_loss(&self) {
        self.has_lost_work.store(true, Ordering::Relaxed);
    }

    pub fn has_lost_work(&self) -> bool {
        self.has_lost_work.load(Ordering::Relaxed)
    }

    pub fn add(&self, writes: u64) {
        let tried = self.writes_tried.lock();
        *tried.unwrap_or_else(PoisonError::into_inner) += writes;
        self.changed.notify_all();
    }
}

/// Stands for the writes that were asked for before it was taken.
#[derive(Clone, Default)]
pub struct Receipt {
    pub(super) writes: u64,
    pub(super) progress: Arc<Progress>,
}

impl Receipt {
    /// Until each of those writes is done, or has failed once.
    pub fn wait(&self) {
        self.wait_at_most(DISK_PATIENCE);
    }

    pub(super) fn wait_at_most(&self, patience: Duration) {
        let tried = self.progress.writes_tried.lock();
        let tried = tried.unwrap_or_else(PoisonError::into_inner);
        let is_pending = |tried: &mut u64| *tried < self.writes;
        let changed = &self.progress.changed;
        drop(changed.wait_timeout_while(tried, patience, is_pending));
    }

    pub(super) fn is_pending(&self) -> bool {
        let tried = self.progress.writes_tried.lock();
        *tried.unwrap_or_else(PoisonError::into_inner) < self.writes
    }
}
