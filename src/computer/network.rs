//! Judges a Togyzkumalak board: how many more of the pebbles still on it will the mover get than the opponent?
//!
//! The stores play no part, so one network serves any score, any dice and any number of stones.
//! Its inputs are one-hot: a board calls on 22 rows of weights, its [`Features`], whose sum is the hidden layer.
//! `tools/train.rs` fits it to games against itself.

use std::sync::LazyLock;

use super::node::PEBBLE;

/// Units in the hidden layer, and so weights in a row.
pub const HIDDEN: usize = 128;
/// The weight that stands for 1.
pub const UNIT: f32 = 512.0;

const PITS: u16 = 9;
/// So many pebbles go once round the board.
const LAP: u16 = 2 * PITS;

// One side of the board has these inputs, in this order.
const INPUTS_A_PIT: u16 = 3 * LAP;
/// One for each pit, and one for no tuzdyk.
const TUZDYK_INPUTS: u16 = PITS + 1;
const TOTAL_INPUTS: u16 = 64;
const INPUTS_A_SIDE: u16 = PITS * INPUTS_A_PIT + TUZDYK_INPUTS + TOTAL_INPUTS;
/// One input is on for each pit, one for the tuzdyk and one for the total.
const ACTIVE_INPUTS_A_SIDE: usize = PITS as usize + 2;

pub const INPUTS: usize = 2 * INPUTS_A_SIDE as usize;

/// Each stage of the game, by the pebbles left, has its own output weights.
const STAGES: usize = 8;
const PEBBLES_A_STAGE: usize = 16;

/// A row of weights for each input, and then one for each stage.
pub const ROWS: usize = INPUTS + STAGES;

/// What the network is told of one row of the board.
#[derive(Clone, Copy)]
pub(super) struct RowInputs {
    /// Those past the last pit are not read.
    pub counts: [u8; 16],
    pub total: u8,
    /// The index of the tuzdyk that lies in the row, or 9 for none.
    pub tuzdyk: u8,
}

/// The rows of weights that a board calls on.
#[derive(Clone, Copy)]
pub struct Features {
    /// For the mover's side, and then for the other.
    pub inputs: [[u16; ACTIVE_INPUTS_A_SIDE]; 2],
    pub output: u16,
}

impl Features {
    #[inline]
    pub(super) fn new([own, other]: [RowInputs; 2]) -> Self {
        let pebbles_left = usize::from(own.total + other.total);
        let stage = (pebbles_left / PEBBLES_A_STAGE).min(STAGES - 1);
        Self {
            inputs: [active_inputs(&own, 0), active_inputs(&other, INPUTS_A_SIDE)],
            output: (INPUTS + stage) as u16,
        }
    }
}

/// The inputs that are on for a side whose own begin at `first`.
#[inline(always)]
fn active_inputs(row: &RowInputs, first: u16) -> [u16; ACTIVE_INPUTS_A_SIDE] {
    let first_for_tuzdyk = first + PITS * INPUTS_A_PIT;
    let first_for_total = first_for_tuzdyk + TUZDYK_INPUTS;
    let mut inputs = [0; ACTIVE_INPUTS_A_SIDE];
    for pit in 0..PITS {
        let count = row.counts[usize::from(pit)];
        inputs[usize::from(pit)] = first + pit * INPUTS_A_PIT + count_input(count.into());
    }
    let [.., for_tuzdyk, for_total] = &mut inputs;
    *for_tuzdyk = first_for_tuzdyk + u16::from(row.tuzdyk);
    *for_total = first_for_total + total_input(row.total.into());
    inputs
}

/// A count too great for an input of its own shares that of the count which ends in the same hole.
#[inline(always)]
fn count_input(count: u16) -> u16 {
    if count < INPUTS_A_PIT {
        count
    } else {
        INPUTS_A_PIT - LAP + count % LAP
    }
}

/// Small totals have an input each. Greater ones share one between four.
#[inline(always)]
fn total_input(total: u16) -> u16 {
    const EXACT_UP_TO: u16 = 32;
    let coarse = EXACT_UP_TO - EXACT_UP_TO / 4 + total / 4;
    total.min(coarse).min(TOTAL_INPUTS - 1)
}

/// Aligned to a cache line, for the vector instructions.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct WeightRow([i16; HIDDEN]);

impl WeightRow {
    fn from_le_bytes(bytes: &[u8]) -> Self {
        let weight = |unit: usize| i16::from_le_bytes([bytes[2 * unit], bytes[2 * unit + 1]]);
        Self(std::array::from_fn(weight))
    }
}

/// One hidden layer of rectified units.
pub struct Network {
    rows: Vec<WeightRow>,
}

impl Network {
    /// The one that is built into the program.
    pub fn shipped() -> &'static Self {
        static SHIPPED: LazyLock<Network> =
            LazyLock::new(|| Network::from_bytes(include_bytes!("network.bin")));
        &SHIPPED
    }

    /// From [`ROWS`] times [`HIDDEN`] little-endian 16-bit weights.
    pub fn from_bytes(bytes: &[u8; 2 * ROWS * HIDDEN]) -> Self {
        let rows = bytes.chunks_exact(2 * HIDDEN).map(WeightRow::from_le_bytes);
        Self {
            rows: rows.collect(),
        }
    }

    /// In hundredths of a pebble.
    pub(super) fn judge(&self, features: &Features) -> i32 {
        let pebbles = forward(&self.rows, features) as f32 / (UNIT * UNIT);
        (pebbles * PEBBLE as f32) as i32
    }
}

/// Plain loops that the compiler turns into vector adds, in a wider form too where the processor has it.
#[multiversion::multiversion(targets("x86_64+avx2"))]
fn forward(rows: &[WeightRow], features: &Features) -> i32 {
    let mut hidden = [0_i16; HIDDEN];
    for &input in features.inputs.as_flattened() {
        let weights = &rows[usize::from(input)].0;
        for unit in 0..HIDDEN {
            hidden[unit] = hidden[unit].wrapping_add(weights[unit]);
        }
    }
    let weights = &rows[usize::from(features.output)].0;
    let product = |unit: usize| i32::from(hidden[unit].max(0)) * i32::from(weights[unit]);
    (0..HIDDEN).map(product).fold(0, i32::wrapping_add)
}
