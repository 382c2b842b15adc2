//! The positions that threads are working on now, so that another can turn to a different move first.
//!
//! It is only a hint. Two positions may share a place, and then one of them goes unmarked.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

const PLACES: usize = 4096;

pub struct BusyPositions {
    keys: Vec<AtomicU64>,
}

/// Dropping it gives the position up.
pub struct BusyMark<'a>(&'a AtomicU64);

impl BusyPositions {
    pub fn new() -> Self {
        Self {
            keys: bytemuck::zeroed_vec(PLACES),
        }
    }

    #[inline]
    pub fn is_busy(&self, key: u64) -> bool {
        self.place(key).load(Relaxed) == key
    }

    #[inline]
    pub fn mark(&self, key: u64) -> BusyMark<'_> {
        let place = self.place(key);
        place.store(key, Relaxed);
        BusyMark(place)
    }

    #[inline]
    fn place(&self, key: u64) -> &AtomicU64 {
        &self.keys[key as usize % PLACES]
    }
}

impl Drop for BusyMark<'_> {
    #[inline]
    fn drop(&mut self) {
        self.0.store(0, Relaxed);
    }
}
