//! The hash table of searched positions, shared by all threads without a lock.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::rules::Pit;

const MAX_BYTES: usize = 96 << 20;

/// The depth of a value that rests on finished games alone.
pub const PROVED: u8 = u8::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    /// The entry holds only a move.
    None,
    Lower,
    Upper,
    Exact,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub value: i32,
    pub depth: u8,
    pub bound: Bound,
    pub best: Pit,
    /// The logarithm of the nodes that the value cost.
    pub effort: u8,
}

/// The key xor the data, then the data: a slot torn between two threads matches no key.
type Slot = [AtomicU64; 2];

/// Each bucket keeps its costliest entry and its newest.
pub struct Table(Vec<[Slot; 2]>);

impl Table {
    /// A table for a search of about so many nodes. A short search is faster in a small one.
    pub fn for_nodes(nodes: u64) -> Self {
        let buckets = (nodes / 8).clamp(256, (MAX_BYTES / size_of::<[Slot; 2]>()) as u64);
        Self(bytemuck::zeroed_vec(buckets as usize))
    }

    fn bucket(&self, key: u64) -> &[Slot; 2] {
        &self.0[((u128::from(key) * self.0.len() as u128) >> 64) as usize]
    }

    pub fn get(&self, key: u64) -> Option<Entry> {
        let (_, data) = self
            .bucket(key)
            .iter()
            .map(read)
            .find(|&(found, _)| found == key)?;
        let [_, _, _, _, depth, bound, best, effort] = data.to_le_bytes();
        let bound = [Bound::None, Bound::Lower, Bound::Upper, Bound::Exact][usize::from(bound & 3)];
        Some(Entry {
            value: data as i32,
            depth,
            bound,
            best: Pit::at(best.into()),
            effort,
        })
    }

    pub fn put(&self, key: u64, entry: Entry) {
        let [a, b, c, d] = entry.value.to_le_bytes();
        let data = u64::from_le_bytes([
            a,
            b,
            c,
            d,
            entry.depth,
            entry.bound as u8,
            entry.best.index() as u8,
            entry.effort,
        ]);
        let [costliest, newest] = self.bucket(key);
        let (held_key, held) = read(costliest);
        let slot = if held_key == key || entry.effort >= (held >> 56) as u8 {
            costliest
        } else {
            newest
        };
        slot[0].store(key ^ data, Relaxed);
        slot[1].store(data, Relaxed);
    }
}

fn read([check, data]: &Slot) -> (u64, u64) {
    let data = data.load(Relaxed);
    (check.load(Relaxed) ^ data, data)
}
