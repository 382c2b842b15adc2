//! The network's vector instructions. Every form gives the same numbers.
//!
//! Plain loops become NEON on ARM and SSE2 on x86, which every such processor has. AVX2 is asked
//! for at run time, and its products are written out, since the compiler does them at half the speed.

/// Units in the first layer, and so weights in a row.
pub const HIDDEN: usize = 96;
const ROWS_AT_ONCE: usize = 8;

/// Aligned to a cache line, for the vector instructions.
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C, align(64))]
pub(super) struct WeightRow(pub [i16; HIDDEN]);

pub trait Vectors: Copy {
    /// For each row, the sum of its weights times the units.
    fn dots(self, units: &WeightRow, rows: &[WeightRow; ROWS_AT_ONCE]) -> [i32; ROWS_AT_ONCE];
}

#[derive(Clone, Copy)]
pub struct Portable;

impl Vectors for Portable {
    #[inline(always)]
    fn dots(self, units: &WeightRow, rows: &[WeightRow; ROWS_AT_ONCE]) -> [i32; ROWS_AT_ONCE] {
        let mut sums = [0_i32; ROWS_AT_ONCE];
        for (sum, row) in sums.iter_mut().zip(rows) {
            for (&unit, &weight) in units.0.iter().zip(&row.0) {
                *sum = sum.wrapping_add(i32::from(unit) * i32::from(weight));
            }
        }
        sums
    }
}

#[cfg(target_arch = "x86_64")]
pub use avx2::Avx2;

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::x86_64::*;

    use bytemuck::{cast, cast_ref};

    use super::HIDDEN;
    use super::{ROWS_AT_ONCE, Vectors, WeightRow};

    /// Proof that the processor has AVX2.
    #[derive(Clone, Copy)]
    pub struct Avx2(());

    impl Avx2 {
        pub fn detect() -> Option<Self> {
            is_x86_feature_detected!("avx2").then_some(Self(()))
        }

        /// Whatever is inlined into `work` is compiled for AVX2.
        #[inline(always)]
        pub fn run<T>(self, work: impl FnOnce() -> T) -> T {
            #[target_feature(enable = "avx2")]
            fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
                work()
            }
            // SAFETY: `self` exists only if the processor has AVX2.
            unsafe { with_avx2(work) }
        }
    }

    impl Vectors for Avx2 {
        #[inline(always)]
        fn dots(self, units: &WeightRow, rows: &[WeightRow; ROWS_AT_ONCE]) -> [i32; ROWS_AT_ONCE] {
            // SAFETY: as above.
            unsafe { dots(units, rows) }
        }
    }

    type Registers = [__m256i; HIDDEN / 16];

    #[inline]
    #[target_feature(enable = "avx2")]
    fn dots(units: &WeightRow, rows: &[WeightRow; ROWS_AT_ONCE]) -> [i32; ROWS_AT_ONCE] {
        let units: &Registers = cast_ref(units);
        let mut sums = [_mm256_setzero_si256(); ROWS_AT_ONCE];
        for (sum, row) in sums.iter_mut().zip(rows) {
            let weights: &Registers = cast_ref(row);
            for (&units, &weights) in units.iter().zip(weights) {
                *sum = _mm256_add_epi32(*sum, _mm256_madd_epi16(units, weights));
            }
        }
        // Each half of these holds half a sum for each of four rows.
        let [a, b, c, d, e, f, g, h] = sums;
        let first_four = _mm256_hadd_epi32(_mm256_hadd_epi32(a, b), _mm256_hadd_epi32(c, d));
        let last_four = _mm256_hadd_epi32(_mm256_hadd_epi32(e, f), _mm256_hadd_epi32(g, h));
        let low_halves = _mm256_permute2x128_si256::<0x20>(first_four, last_four);
        let high_halves = _mm256_permute2x128_si256::<0x31>(first_four, last_four);
        cast(_mm256_add_epi32(low_halves, high_halves))
    }
}
