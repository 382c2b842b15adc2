//! A small neural network, which tells how the pebbles still on the board will be shared,
//! how far off that may be, and which moves look best. `tools/train` fits one for each game.
//!
//! Its weights are rows of [`HIDDEN`] numbers. Each input that is on adds its row, and the sum
//! is the first layer. Each stage of the game has its own head: the rows that read that layer.

use std::fmt::Debug;

#[cfg(target_arch = "x86_64")]
use super::vectors::Avx2;
pub use super::vectors::HIDDEN;
use super::vectors::{Portable, Vectors, WeightRow};
use super::{Judge, Outlook};
use crate::computer::nodes::{Node, PEBBLE};
use crate::rules::MAX_PITS;

/// Units in the second layer.
pub const SECOND: usize = 16;
/// The weight that stands for 1.
pub const UNIT: i32 = 512;

/// The second layer's first unit is not rectified, so that it can carry a plain sum of the first layer.
pub const LEAST_OF_UNIT: [i32; SECOND] = {
    let mut least = [0; SECOND];
    least[0] = i32::MIN;
    least
};

// A head begins with a row for each unit of the second layer. These follow.
pub const FIRST_MOVE_ROW: usize = SECOND;
/// Only the differences between moves matter, so the ninth pit needs no row: its promise is 0.
pub const MOVE_ROWS: usize = MAX_PITS - 1;
// Of these three, only the first `SECOND` weights are used.
pub const BIAS_ROW: usize = FIRST_MOVE_ROW + MOVE_ROWS;
pub const LEAD_ROW: usize = BIAS_ROW + 1;
pub const DOUBT_ROW: usize = LEAD_ROW + 1;
pub const HEAD_ROWS: usize = DOUBT_ROW + 1;

/// In a file, a row is a scale, and then each weight divided by that as a signed byte.
pub const ROW_BYTES: usize = 1 + HIDDEN;

/// No estimate is ever sure.
const LEAST_DOUBT: i32 = 10;
/// More than any board holds.
const GREATEST_SHARE: i32 = 250 * PEBBLE;

/// What a network can read.
pub trait Inputs: Copy + Send + Sync {
    const INPUTS: usize;
    const STAGES: usize;
    /// The inputs' rows come first, and then the heads.
    const ROWS: usize = Self::INPUTS + Self::STAGES * HEAD_ROWS;
    type Active: Active;

    fn features(&self) -> Features<Self::Active>;

    /// The first of the inputs that mean much the same as this one. In training they learn together.
    fn family(input: usize) -> usize {
        input
    }
}

/// The numbers of the inputs that are on.
pub trait Active: Copy + Debug + PartialEq + Send + Sync {
    fn for_each(&self, visit: impl FnMut(usize));
}

impl<const COUNT: usize> Active for [u16; COUNT] {
    #[inline(always)]
    fn for_each(&self, mut visit: impl FnMut(usize)) {
        for &input in self {
            visit(input.into());
        }
    }
}

impl<A: Active, B: Active> Active for (A, B) {
    #[inline(always)]
    fn for_each(&self, mut visit: impl FnMut(usize)) {
        self.0.for_each(&mut visit);
        self.1.for_each(&mut visit);
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Features<A> {
    pub active: A,
    pub stage: u8,
}

pub struct Network {
    rows: Vec<WeightRow>,
    #[cfg(target_arch = "x86_64")]
    avx2: Option<Avx2>,
}

impl Network {
    /// From [`Inputs::ROWS`] rows of [`ROW_BYTES`].
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let (rows, _) = bytes.as_chunks();
        let read = |[scale, weights @ ..]: &[u8; ROW_BYTES]| {
            WeightRow(weights.map(|weight| i16::from(weight.cast_signed()) * i16::from(*scale)))
        };
        Self {
            rows: rows.iter().map(read).collect(),
            #[cfg(target_arch = "x86_64")]
            avx2: Avx2::detect(),
        }
    }
}

impl<N: Node + Inputs> Judge<N> for Network {
    #[inline]
    fn estimate(&self, node: &N) -> i32 {
        PEBBLE * node.stores().lead() + self.output(node)
    }

    #[inline]
    fn outlook(&self, node: &N) -> Option<Outlook> {
        let mut outlook = self.all_outputs(node);
        outlook.estimate += PEBBLE * node.stores().lead();
        Some(outlook)
    }
}

impl Network {
    /// The same, as a processor without AVX2 runs it.
    #[cfg(feature = "internals")]
    #[must_use]
    pub fn portable(self) -> Self {
        Self {
            rows: self.rows,
            #[cfg(target_arch = "x86_64")]
            avx2: None,
        }
    }

    /// In hundredths.
    #[inline]
    pub fn output(&self, node: &impl Inputs) -> i32 {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = self.avx2 {
            return avx2.run(
                #[inline(always)]
                || Layers::of(self, node, avx2).output(),
            );
        }
        Layers::of(self, node, Portable).output()
    }

    #[inline]
    pub fn all_outputs(&self, node: &impl Inputs) -> Outlook {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = self.avx2 {
            return avx2.run(
                #[inline(always)]
                || Layers::of(self, node, avx2).all_outputs(),
            );
        }
        Layers::of(self, node, Portable).all_outputs()
    }
}

/// Both layers are of rectified units.
struct Layers<'a, V> {
    vectors: V,
    head: &'a [WeightRow; HEAD_ROWS],
    first: WeightRow,
    second: [i32; SECOND],
}

// All is inlined, so that it is compiled for the vector instructions of its caller.
impl<'a, V: Vectors> Layers<'a, V> {
    #[inline(always)]
    fn of<N: Inputs>(network: &'a Network, node: &N, vectors: V) -> Self {
        let features = node.features();
        let (inputs, heads) = network.rows.split_at(N::INPUTS);
        let (heads, _) = heads.as_chunks();
        let head: &[WeightRow; HEAD_ROWS] = &heads[usize::from(features.stage)];

        let mut first = WeightRow([0; HIDDEN]);
        features.active.for_each(
            #[inline(always)]
            |input| {
                let weights = &inputs[input];
                for unit in 0..HIDDEN {
                    first.0[unit] = first.0[unit].wrapping_add(weights.0[unit]);
                }
            },
        );
        for unit in &mut first.0 {
            *unit = (*unit).max(0);
        }

        let (groups, _) = head.as_chunks();
        let sums = [
            vectors.dots(&first, &groups[0]),
            vectors.dots(&first, &groups[1]),
        ];
        let mut second = [0; SECOND];
        for (unit, sum) in sums.as_flattened().iter().enumerate() {
            let bias = i32::from(head[BIAS_ROW].0[unit]);
            second[unit] = ((sum >> UNIT.ilog2()) + bias).max(LEAST_OF_UNIT[unit]);
        }
        Self {
            vectors,
            head,
            first,
            second,
        }
    }

    #[inline(always)]
    fn output(&self) -> i32 {
        self.read_second(LEAD_ROW)
            .clamp(-GREATEST_SHARE, GREATEST_SHARE)
    }

    #[inline(always)]
    fn all_outputs(&self) -> Outlook {
        let (groups, _) = self.head[FIRST_MOVE_ROW..].as_chunks();
        let sums = self.vectors.dots(&self.first, &groups[0]);
        let mut promise = [0; MAX_PITS];
        for (promise, sum) in promise.iter_mut().zip(sums) {
            *promise = hundredths(sum);
        }
        Outlook {
            estimate: self.output(),
            doubt: self
                .read_second(DOUBT_ROW)
                .clamp(LEAST_DOUBT, GREATEST_SHARE),
            promise,
        }
    }

    #[inline(always)]
    fn read_second(&self, row: usize) -> i32 {
        let mut sum: i32 = 0;
        for (unit, &weight) in self.second.iter().zip(&self.head[row].0) {
            sum = sum.wrapping_add(unit.wrapping_mul(weight.into()));
        }
        hundredths(sum)
    }
}

/// From a sum of products, in which 1 is [`UNIT`] squared.
#[inline(always)]
fn hundredths(sum: i32) -> i32 {
    ((sum >> UNIT.ilog2()) * PEBBLE) >> UNIT.ilog2()
}
