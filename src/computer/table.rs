//! The transposition table: searched positions by their hash, shared by all threads without a lock.
//!
//! It outlives a search. Entries from earlier searches stay of use, but are the first to give way.

use std::sync::atomic::{AtomicU8, AtomicU64, Ordering::Relaxed};

use prefetch_index::prefetch_index;

use super::memory::ask_for_large_pages;

const SLOTS_A_BUCKET: usize = 4;
/// A bucket is one cache line.
const BUCKET_BYTES: usize = SLOTS_A_BUCKET * size_of::<TableSlot>();

/// Each search that an entry is old counts as so much less effort.
const EFFORT_LOST_A_SEARCH: i32 = 3;

// A slot's word begins with these, and the entry has the rest.
/// The logarithm of the nodes that the entry cost, from 1. So no word is 0 but an empty one.
const EFFORT: BitField = BitField::first(6);
const AGE: BitField = EFFORT.then(8);
const ENTRY_SHIFT: u32 = AGE.end();

/// What the table can hold: anything of 50 bits. Each kind must have hashes of its own.
pub trait PackedEntry: Sized {
    fn pack(self) -> u64;
    fn unpack(bits: u64) -> Option<Self>;
}

/// So many bits of a word.
#[derive(Clone, Copy)]
pub struct BitField {
    shift: u32,
    bits: u32,
}

impl BitField {
    pub const fn first(bits: u32) -> Self {
        Self { shift: 0, bits }
    }

    pub const fn then(self, bits: u32) -> Self {
        Self {
            shift: self.end(),
            bits,
        }
    }

    const fn end(self) -> u32 {
        self.shift + self.bits
    }

    #[inline]
    pub fn pack(self, value: impl Into<u64>) -> u64 {
        (value.into() & self.mask()) << self.shift
    }

    #[inline]
    pub fn unpack(self, word: u64) -> u64 {
        word >> self.shift & self.mask()
    }

    #[inline]
    fn mask(self) -> u64 {
        (1 << self.bits) - 1
    }
}

/// The hash xor the entry, and then the entry: a slot that is torn between two threads matches no hash.
type TableSlot = [AtomicU64; 2];

/// The hash and the entry.
#[inline]
fn load([hash_xor_entry, entry]: &TableSlot) -> (u64, u64) {
    let entry = entry.load(Relaxed);
    (hash_xor_entry.load(Relaxed) ^ entry, entry)
}

#[inline]
fn store([hash_xor_entry, entry]: &TableSlot, hash: u64, word: u64) {
    hash_xor_entry.store(hash ^ word, Relaxed);
    entry.store(word, Relaxed);
}

pub struct TranspositionTable {
    slots: Vec<TableSlot>,
    /// The first slot that begins a cache line.
    first_slot: usize,
    buckets: usize,
    age: AtomicU8,
}

impl TranspositionTable {
    /// Nothing, if the system has not so much to give. A page costs nothing until it is used.
    pub fn new(bytes: usize) -> Option<Self> {
        let buckets = (bytes / BUCKET_BYTES).max(1);
        let slots: Vec<TableSlot> =
            bytemuck::try_zeroed_vec((buckets + 1) * SLOTS_A_BUCKET).ok()?;
        ask_for_large_pages(&slots);
        let bytes_to_next_line = slots.as_ptr().addr().wrapping_neg() % BUCKET_BYTES;
        Some(Self {
            slots,
            first_slot: bytes_to_next_line / size_of::<TableSlot>(),
            buckets,
            age: AtomicU8::new(0),
        })
    }

    /// Makes all that the table holds one search older.
    pub fn grow_older(&self) {
        self.age.fetch_add(1, Relaxed);
    }

    /// Forgets everything. It touches every page, so that no search has to wait for one.
    pub fn clear(&self) {
        for slot in &self.slots {
            store(slot, 0, 0);
        }
    }

    /// Starts to fetch a bucket from memory, which takes as long as judging a position does.
    #[inline]
    pub fn prefetch(&self, hash: u64) {
        prefetch_index(&self.slots, self.start_of_bucket(hash));
    }

    #[inline]
    pub fn get<E: PackedEntry>(&self, hash: u64) -> Option<E> {
        for slot in self.bucket(hash) {
            let (held_hash, word) = load(slot);
            if held_hash == hash {
                return E::unpack(word >> ENTRY_SHIFT);
            }
        }
        None
    }

    /// It takes the place of the same position, or else of the entry that is least worth keeping.
    /// `nodes` is what it cost to find.
    #[inline]
    pub fn put(&self, hash: u64, entry: impl PackedEntry, nodes: u64) {
        let mut effort = u64::from((2 * nodes + 2).ilog2());
        let age = self.age.load(Relaxed);
        let bucket = self.bucket(hash);
        let mut chosen = &bucket[0];
        let mut least_worth = i32::MAX;
        for slot in bucket {
            let (held_hash, word) = load(slot);
            if held_hash == hash || word == 0 {
                effort = effort.max(EFFORT.unpack(word));
                chosen = slot;
                break;
            }
            let searches_old = i32::from(age.wrapping_sub(AGE.unpack(word) as u8));
            let worth = EFFORT.unpack(word) as i32 - EFFORT_LOST_A_SEARCH * searches_old;
            if worth < least_worth {
                least_worth = worth;
                chosen = slot;
            }
        }
        let word = EFFORT.pack(effort) | AGE.pack(age) | entry.pack() << ENTRY_SHIFT;
        store(chosen, hash, word);
    }

    #[inline]
    fn bucket(&self, hash: u64) -> &[TableSlot] {
        &self.slots[self.start_of_bucket(hash)..][..SLOTS_A_BUCKET]
    }

    /// Scales the hash to the table's length, which is faster than taking a remainder.
    #[inline]
    fn start_of_bucket(&self, hash: u64) -> usize {
        let bucket = (u128::from(hash) * self.buckets as u128) >> 64;
        self.first_slot + bucket as usize * SLOTS_A_BUCKET
    }
}
