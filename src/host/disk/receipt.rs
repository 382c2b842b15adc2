//! Lets another thread wait until the disk has tried what it was asked for, and learn of lost work.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Condvar, Mutex};
use std::time::Duration;

use crate::process::log::warn;
use crate::process::threads::lock;

/// Nothing waits longer for a disk that hangs.
const DISK_PATIENCE: Duration = Duration::from_secs(10);

/// The text of work that the disk has not taken.
pub enum UnsavedRecord {
    Game(String),
    Study(String),
}

impl UnsavedRecord {
    pub fn into_text(self) -> String {
        let (Self::Game(text) | Self::Study(text)) = self;
        text
    }
}

/// What the disk's thread and the host both see.
#[derive(Default)]
pub struct DiskStatus {
    writes_tried: Mutex<u64>,
    changed: Condvar,
    has_lost_work: AtomicBool,
}

impl DiskStatus {
    /// The last resort: it prints the record, and the program will exit with 1.
    pub fn give_up(&self, unsaved: &UnsavedRecord) {
        match unsaved {
            UnsavedRecord::Game(record) => warn(format_args!(
                "this game could not be saved, and an earlier save may lack its last moves: \
                 to keep it, copy the lines below into a file that ends in .pgn\n{record}"
            )),
            UnsavedRecord::Study(record) => warn(format_args!(
                "this study could not be saved: \
                 to keep it, copy the lines below into a file that ends in .pgn\n{record}"
            )),
        }
        self.has_lost_work.store(true, Ordering::Relaxed);
    }

    pub fn has_lost_work(&self) -> bool {
        self.has_lost_work.load(Ordering::Relaxed)
    }

    pub fn add(&self, writes: u64) {
        *lock(&self.writes_tried) += writes;
        self.changed.notify_all();
    }
}

/// Stands for the writes that were asked for before it was taken.
#[derive(Clone, Default)]
pub struct Receipt {
    pub(super) writes: u64,
    pub(super) status: Arc<DiskStatus>,
}

impl Receipt {
    /// Until each of those writes is done, or has failed once.
    pub fn wait(&self) {
        self.wait_at_most(DISK_PATIENCE);
    }

    pub(super) fn wait_at_most(&self, patience: Duration) {
        let tried = lock(&self.status.writes_tried);
        let is_pending = |tried: &mut u64| *tried < self.writes;
        let changed = &self.status.changed;
        drop(changed.wait_timeout_while(tried, patience, is_pending));
    }

    pub(super) fn is_pending(&self) -> bool {
        *lock(&self.status.writes_tried) < self.writes
    }
}
