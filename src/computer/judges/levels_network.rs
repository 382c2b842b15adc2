//! The small Togyzkumalak network of the levels below master. Its weights are fixed, so that those
//! levels keep their strength from release to release.
//!
//! A board calls on 22 rows of weights, whose sum is the one hidden layer.

use std::sync::LazyLock;

use super::Judge;
use super::togyzkumalak_inputs::{COUNT_INPUTS, TOTAL_INPUTS, count_input, total_input};
use crate::computer::nodes::{Node, PEBBLE, Togyzkumalak};
use crate::rules::MAX_PITS;

const HIDDEN: usize = 128;
/// The weight that stands for 1.
const UNIT: f32 = 512.0;

// One side of the board has inputs for its counts, its tuzdyk and its total, in that order.
const FIRST_FOR_TUZDYK: usize = MAX_PITS * COUNT_INPUTS;
const FIRST_FOR_TOTAL: usize = FIRST_FOR_TUZDYK + MAX_PITS + 1;
const INPUTS_A_SIDE: usize = FIRST_FOR_TOTAL + TOTAL_INPUTS;

/// Each stage of the game, by the pebbles left, has a row of output weights after the inputs' rows.
const STAGES: usize = 8;
const PEBBLES_A_STAGE: usize = 16;

static WEIGHTS: LazyLock<Vec<i16>> = LazyLock::new(|| {
    let (pairs, _) = include_bytes!("../networks/levels.bin").as_chunks();
    pairs.iter().copied().map(i16::from_le_bytes).collect()
});

pub struct LevelsNetwork;

impl Judge<Togyzkumalak> for LevelsNetwork {
    const REDUCES_LATE_MOVES: bool = true;

    fn estimate(&self, node: &Togyzkumalak) -> i32 {
        let (rows, _) = WEIGHTS.as_chunks::<HIDDEN>();
        let mut hidden = [0_i16; HIDDEN];
        let mut pebbles_left = 0;
        for (side, rows) in node.sides().iter().zip(rows.chunks(INPUTS_A_SIDE)) {
            let mut add = |input: usize| {
                for (unit, weight) in hidden.iter_mut().zip(&rows[input]) {
                    *unit = unit.wrapping_add(*weight);
                }
            };
            for (pit, &count) in side.counts.iter().enumerate() {
                add(pit * COUNT_INPUTS + count_input(count.into()));
            }
            add(FIRST_FOR_TUZDYK + usize::from(side.tuzdyk));
            add(FIRST_FOR_TOTAL + total_input(side.total.into()));
            pebbles_left += usize::from(side.total);
        }
        let stage = (pebbles_left / PEBBLES_A_STAGE).min(STAGES - 1);
        let output = &rows[2 * INPUTS_A_SIDE + stage];
        let product = |unit: usize| i32::from(hidden[unit].max(0)) * i32::from(output[unit]);
        let sum = (0..HIDDEN).map(product).fold(0, i32::wrapping_add);
        let pebbles = sum as f32 / (UNIT * UNIT);
        PEBBLE * node.stores().lead() + (pebbles * PEBBLE as f32) as i32
    }
}
