//! Judges a Togyzkumalak board: how many more of the pebbles still on it will the mover get than the opponent?
//! The stores play no part, so one network serves any score, any dice and any number of stones.
//! `tools/train.rs` fits it to games against itself.

use std::sync::LazyLock;

use super::node::PEBBLE;

pub const HIDDEN: usize = 128;
/// The weight that stands for 1.
pub const UNIT: f32 = 512.0;

/// A pit's count is told exactly below this, and past it by where it would end.
const COUNTS: u16 = 54;
const TUZDYKS: u16 = 10;
const SUMS: u16 = 64;
const INPUTS_A_ROW: u16 = 9 * COUNTS + TUZDYKS + SUMS;
pub const INPUTS: usize = 2 * INPUTS_A_ROW as usize;
/// Each stage of the game, by the pebbles left, has its own output weights.
const STAGES: usize = 8;
pub const ROWS: usize = INPUTS + STAGES;

/// The rows of weights that a board calls on.
#[derive(Clone, Copy)]
pub struct Features {
    pub inputs: [[u16; 11]; 2],
    pub output: u16,
}

impl Features {
    /// Each pair is the mover's row, then the other.
    #[inline]
    pub(super) fn new(rows: [[u8; 16]; 2], sums: [u8; 2], tuzdyks: [u8; 2]) -> Self {
        let mut inputs = [[0; 11]; 2];
        for (side, inputs) in inputs.iter_mut().enumerate() {
            let (first, sum) = (side as u16 * INPUTS_A_ROW, u16::from(sums[side]));
            for pit in 0..9 {
                let count = u16::from(rows[side][pit]);
                inputs[pit] = first
                    + pit as u16 * COUNTS
                    + if count < COUNTS {
                        count
                    } else {
                        COUNTS - 18 + count % 18
                    };
            }
            inputs[9] = first + 9 * COUNTS + u16::from(tuzdyks[side]);
            inputs[10] = first + 9 * COUNTS + TUZDYKS + sum.min(24 + sum / 4).min(SUMS - 1);
        }
        let stage = usize::from(sums[0] + sums[1]) / 16;
        Self {
            inputs,
            output: (INPUTS + stage.min(STAGES - 1)) as u16,
        }
    }
}

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([i16; HIDDEN]);

/// One hidden layer of rectified units.
pub struct Network(Vec<Row>);

impl Network {
    pub fn shipped() -> &'static Self {
        static SHIPPED: LazyLock<Network> =
            LazyLock::new(|| Network::from_bytes(include_bytes!("network.bin")));
        &SHIPPED
    }

    /// From [`ROWS`] times [`HIDDEN`] little-endian 16-bit weights.
    pub fn from_bytes(bytes: &[u8; 2 * ROWS * HIDDEN]) -> Self {
        let row = |bytes: &[u8]| {
            Row(std::array::from_fn(|unit| {
                i16::from_le_bytes([bytes[2 * unit], bytes[2 * unit + 1]])
            }))
        };
        Self(bytes.chunks_exact(2 * HIDDEN).map(row).collect())
    }

    /// In hundredths of a pebble.
    pub(super) fn judge(&self, features: &Features) -> i32 {
        let pebbles = forward(&self.0, features) as f32 / (UNIT * UNIT);
        (pebbles * PEBBLE as f32) as i32
    }
}

/// Plain loops that the compiler turns into vector adds, in a wider form too where the processor has it.
#[multiversion::multiversion(targets("x86_64+avx2"))]
fn forward(rows: &[Row], features: &Features) -> i32 {
    let mut hidden = [0_i16; HIDDEN];
    for &input in features.inputs.as_flattened() {
        let weights = &rows[usize::from(input)].0;
        for unit in 0..HIDDEN {
            hidden[unit] = hidden[unit].wrapping_add(weights[unit]);
        }
    }
    let weights = &rows[usize::from(features.output)].0;
    (0..HIDDEN).fold(0, |sum: i32, unit| {
        sum.wrapping_add(i32::from(hidden[unit].max(0)) * i32::from(weights[unit]))
    })
}
