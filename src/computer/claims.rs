//! The positions that threads are working on now, so that another can turn to a different move first.
//!
//! It is only a hint. Two positions may share a place, and then one of them goes unclaimed.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

const PLACES: usize = 4096;

pub struct Claims {
    keys: Vec<AtomicU64>,
}

/// Dropping it gives the position up.
pub struct Claim<'a>(&'a AtomicU64);

impl Claims {
    pub fn new() -> Self {
        Self {
            keys: bytemuck::zeroed_vec(PLACES),
        }
    }

    /// Nothing, if another thread has the position.
    #[inline]
    pub fn claim(&self, key: u64) -> Option<Claim<'_>> {
        let place = &self.keys[key as usize % PLACES];
        if place.load(Relaxed) == key {
            return None;
        }
        place.store(key, Relaxed);
        Some(Claim(place))
    }
}

impl Drop for Claim<'_> {
    #[inline]
    fn drop(&mut self) {
        self.0.store(0, Relaxed);
    }
}
