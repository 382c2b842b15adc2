//! A table of Kalah endings: a byte for every board of up to so many stones, with the mover's share of them.
//!
//! It lives in memory and is filled as the prover asks, so there is no file to make or to damage.
//! No path matters in Kalah: nothing repeats, and no run of quiet moves is longer than 110.

use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

use arrayvec::ArrayVec;
use prefetch_index::prefetch_index;

use crate::computer::memory::ask_for_large_pages;
use crate::computer::nodes::{Kalah, Node};
use crate::computer::stop::{NodeCounter, Stopped};

const CUPS: usize = 12;
/// Its table takes 2.7 GB, and the next could not be numbered in 32 bits.
const MOST_STONES: usize = 26;
/// The table grows by one place for so many nodes. Filling a place counts as a node too,
/// so with fewer than one the table would feed its own growth.
const NODES_A_PLACE: u64 = 2;

/// The ways to put fewer than so many stones into one cup, into two, and so on.
static BOARDS_BELOW: [[usize; CUPS]; MOST_STONES + 2] = {
    let mut table = [[0; CUPS]; MOST_STONES + 2];
    let mut stones = 1;
    while stones < table.len() {
        table[stones][0] = stones;
        let mut cup = 1;
        while cup < CUPS {
            table[stones][cup] = table[stones - 1][cup] + table[stones][cup - 1];
            cup += 1;
        }
        stones += 1;
    }
    table
};

pub struct Endings {
    /// One more than the share, or 0 where that is not known yet.
    shares: Vec<AtomicU8>,
}

/// A board's place in the table. Those with fewer stones come first.
#[derive(Clone, Copy)]
struct EndingIndex {
    index: usize,
    stones: u8,
}

impl EndingIndex {
    #[inline]
    fn of(node: &Kalah) -> Self {
        let mut place = Self {
            index: 0,
            stones: 0,
        };
        for (cup, count) in node.rows().as_flattened().iter().enumerate() {
            place.stones += count;
            place.index += BOARDS_BELOW[usize::from(place.stones)][cup];
        }
        place
    }
}

impl Endings {
    /// It takes at most so many bytes, and none until it is used.
    pub fn new(bytes: usize) -> Option<Self> {
        let places = boards_up_to(most_stones_within(bytes as u64));
        let shares = bytemuck::try_zeroed_vec(places).ok()?;
        ask_for_large_pages(&shares);
        Some(Self { shares })
    }

    /// It writes only where something is known, so that unused memory still costs nothing.
    pub fn clear(&self) {
        for share in self.shares.iter().filter(|share| share.load(Relaxed) != 0) {
            share.store(0, Relaxed);
        }
    }

    /// The most stones for which it is worth asking, in a proof that has taken so many nodes.
    pub fn stones_worth_filling(&self, nodes: u64) -> i32 {
        let places = (nodes / NODES_A_PLACE).min(self.shares.len() as u64);
        most_stones_within(places) as i32
    }

    #[inline]
    pub fn prefetch(&self, node: &Kalah) {
        prefetch_index(&self.shares, EndingIndex::of(node).index);
    }

    /// The stones on the board that the mover gets with best play.
    #[inline]
    pub fn share(&self, node: &Kalah, counter: &mut NodeCounter) -> Result<u8, Stopped> {
        self.share_at(node, EndingIndex::of(node), counter)
    }

    #[inline]
    fn share_at(
        &self,
        node: &Kalah,
        place: EndingIndex,
        counter: &mut NodeCounter,
    ) -> Result<u8, Stopped> {
        match self.shares[place.index].load(Relaxed).checked_sub(1) {
            Some(share) => Ok(share),
            None => self.fill(node, place, counter),
        }
    }

    fn fill(
        &self,
        node: &Kalah,
        place: EndingIndex,
        counter: &mut NodeCounter,
    ) -> Result<u8, Stopped> {
        counter.count()?;
        let mut children = ArrayVec::<_, { CUPS / 2 }>::new();
        for pit in node.moves() {
            let child = node.play(pit);
            let child_place = EndingIndex::of(&child);
            prefetch_index(&self.shares, child_place.index);
            children.push((child, child_place));
        }
        let mut best = 0;
        if children.is_empty() {
            let [own_row, _] = node.rows();
            best = own_row.iter().sum();
        }
        for (child, child_place) in children {
            let childs_share = self.share_at(&child, child_place, counter)?;
            let opponents_share = if child.mover() == node.mover() {
                child_place.stones - childs_share
            } else {
                childs_share
            };
            best = best.max(place.stones - opponents_share);
        }
        self.shares[place.index].store(best + 1, Relaxed);
        Ok(best)
    }
}

fn boards_up_to(stones: usize) -> usize {
    BOARDS_BELOW[stones + 1][CUPS - 1]
}

fn most_stones_within(places: u64) -> usize {
    let fits = |&stones: &usize| boards_up_to(stones) as u64 <= places;
    (0..=MOST_STONES).rfind(fits).unwrap_or(0)
}
