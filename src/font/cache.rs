//! A map that cannot grow without end, for a kiosk that runs all day.

use std::collections::HashMap;
use std::hash::Hash;

/// Many times what the fullest screen shows.
pub const CAPACITY: usize = 1024;

/// When it is full it forgets everything. The next frame puts back the little that is still in use.
pub struct Cache<K, V> {
    entries: HashMap<K, V>,
}

impl<K: Eq + Hash, V: Clone> Cache<K, V> {
    pub fn new() -> Self {
        Self {
            entries: HashMap::new(),
        }
    }

    pub fn get_or_insert_with(&mut self, key: K, make: impl FnOnce() -> V) -> V {
        if let Some(known) = self.entries.get(&key) {
            return known.clone();
        }
        if self.entries.len() >= CAPACITY {
            self.entries.clear();
        }
        let value = make();
        self.entries.insert(key, value.clone());
        value
    }

    #[cfg(feature = "internals")]
    pub fn len(&self) -> usize {
        self.entries.len()
    }
}
