//! The transposition table: searched positions by their hash, shared by all threads without a lock.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::rules::Pit;

const MAX_BYTES: usize = 96 << 20;
const MIN_BUCKETS: u64 = 256;
/// Most nodes are leaves, which are never stored.
const NODES_A_BUCKET: u64 = 8;

/// The depth of a value that rests on finished games alone.
pub const PROVED: u8 = u8::MAX;

/// What an entry's value tells of the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr)]
#[repr(u8)]
pub enum Bound {
    /// Nothing: the entry holds only a move.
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

/// An [`Entry`] in one word: four bytes of value, and then a byte for each other field.
#[derive(Clone, Copy)]
struct EntryBits(u64);

impl EntryBits {
    fn pack(entry: Entry) -> Self {
        let [value_0, value_1, value_2, value_3] = entry.value.to_le_bytes();
        Self(u64::from_le_bytes([
            value_0,
            value_1,
            value_2,
            value_3,
            entry.depth,
            entry.bound as u8,
            entry.best.number(),
            entry.effort,
        ]))
    }

    /// An empty slot gives nothing, since there is no pit 0.
    fn unpack(self) -> Option<Entry> {
        let [value @ .., depth, bound, best, effort] = self.0.to_le_bytes();
        Some(Entry {
            value: i32::from_le_bytes(value),
            depth,
            bound: Bound::from_repr(bound)?,
            best: Pit::numbered(best)?,
            effort,
        })
    }

    fn effort(self) -> u8 {
        let [.., effort] = self.0.to_le_bytes();
        effort
    }
}

/// The hash xor the entry, and then the entry: a slot that is torn between two threads matches no hash.
type Slot = [AtomicU64; 2];

/// The costliest entry of those that share it, and the newest.
type Bucket = [Slot; 2];

fn load([hash_xor_entry, entry]: &Slot) -> (u64, EntryBits) {
    let entry = entry.load(Relaxed);
    let hash = hash_xor_entry.load(Relaxed) ^ entry;
    (hash, EntryBits(entry))
}

fn store([hash_xor_entry, entry]: &Slot, hash: u64, bits: EntryBits) {
    hash_xor_entry.store(hash ^ bits.0, Relaxed);
    entry.store(bits.0, Relaxed);
}

pub struct Table {
    buckets: Vec<Bucket>,
}

impl Table {
    /// A table for a search of about so many nodes. A short search is faster in a small one.
    pub fn for_nodes(nodes: u64) -> Self {
        const MAX_BUCKETS: u64 = (MAX_BYTES / size_of::<Bucket>()) as u64;
        let buckets = (nodes / NODES_A_BUCKET).clamp(MIN_BUCKETS, MAX_BUCKETS);
        // Zeroed memory comes from the system untouched, so a page costs nothing until it is used.
        Self {
            buckets: bytemuck::zeroed_vec(buckets as usize),
        }
    }

    pub fn get(&self, hash: u64) -> Option<Entry> {
        for slot in self.bucket(hash) {
            let (held_hash, held) = load(slot);
            if held_hash == hash {
                return held.unpack();
            }
        }
        None
    }

    pub fn put(&self, hash: u64, entry: Entry) {
        let [costliest, newest] = self.bucket(hash);
        let (held_hash, held) = load(costliest);
        let slot = if held_hash == hash || entry.effort >= held.effort() {
            costliest
        } else {
            newest
        };
        store(slot, hash, EntryBits::pack(entry));
    }

    /// Scales the hash to the table's length, which is faster than taking a remainder.
    fn bucket(&self, hash: u64) -> &Bucket {
        let index = (u128::from(hash) * self.buckets.len() as u128) >> 64;
        &self.buckets[index as usize]
    }
}
