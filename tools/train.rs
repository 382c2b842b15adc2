//! Fits the Togyzkumalak network to games against itself, starting from nothing.
//!
//!     cargo run --release --example train -- src/computer/network.bin
//!
//! Each round plays games with the network so far, and then teaches it what the search and
//! the rest of each game made of every position. It uses one core and one seed, so it repeats.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

use clap::Parser;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use togyz::internals::*;

const GAMES_A_ROUND: usize = 1000;
const MEMORY: usize = 4_000_000;
const BATCH: usize = 1024;
const BATCHES_A_ROUND: usize = 1500;
/// How much of a position's label comes from later in its game, and not from its own search.
const LAMBDA: f32 = 0.7;
const RANDOM_MOVES: f64 = 0.03;
/// Errors beyond so many pebbles pull no harder.
const HUBER: f32 = 4.0;

#[derive(Parser)]
struct Args {
    /// Where the weights are written after each round
    out: PathBuf,
    #[arg(long, default_value_t = 80)]
    rounds: usize,
}

struct Sample {
    features: Features,
    /// The mover's share of the pebbles on the board, less the opponent's.
    label: f32,
}

fn main() -> anyhow::Result<()> {
    let args = Args::parse();
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut learner = Learner::new(&mut random);
    let mut samples = VecDeque::new();
    for round in 0..args.rounds {
        let done = round as f32 / args.rounds as f32;
        let network = Network::from_bytes(learner.bytes()[..].try_into()?);
        let limits = Limits {
            nodes: (300.0 + 2700.0 * done) as u64,
            ..Limits::default()
        };
        for _ in 0..GAMES_A_ROUND {
            samples.extend(play(&network, &limits, &mut random));
        }
        // The first games are poor, and are soon forgotten.
        samples.drain(
            ..samples
                .len()
                .saturating_sub(MEMORY.min(60_000 * (round + 2))),
        );
        let rate = 0.000_1 + 0.003 * (1.0 - done).powi(2);
        let batch = |_| {
            learner.step(
                (0..BATCH).map(|_| &samples[random.random_range(0..samples.len())]),
                rate,
            )
        };
        let error = (0..BATCHES_A_ROUND).map(batch).sum::<f32>() / BATCHES_A_ROUND as f32;
        println!(
            "round {round}: {} positions, mean error {error:.2} pebbles",
            samples.len()
        );
        std::fs::write(&args.out, learner.bytes())?;
    }
    Ok(())
}

/// One game to its last pebble, each position labelled from the end backwards.
fn play(network: &Network, limits: &Limits, random: &mut ChaCha8Rng) -> Vec<Sample> {
    let mut rules = Rules::default();
    if random.random_bool(0.06) {
        rules = rules.with_stones(Stones::new(random.random_range(1..=12)).expect("in range"));
    }
    let mut question = Question {
        history: History::new(rules.start()),
        dice: None,
    };
    let stakes = Stakes {
        dice: 0,
        bonus: 0,
        target: None,
        pebbles: rules.pebbles().into(),
    };
    let node = |position| Packed::new(&position, network);
    let (opening, mut moves) = (random.random_range(1..8), Vec::new());
    while question.history.ending(true).is_none() {
        let position = *question.history.position();
        let found = search(&question, stakes, limits, &AtomicBool::new(false), node);
        let explores = moves.len() < opening || random.random_bool(RANDOM_MOVES);
        let pit = position
            .legal()
            .choose(random)
            .filter(|_| explores)
            .unwrap_or(found.best);
        moves.push((
            node(position),
            found.score as f32 / PEBBLE as f32,
            pit == found.best && !found.exact,
        ));
        question
            .history
            .push(position.after(pit).expect("the move is legal"));
    }
    let mut lead = node(*question.history.position()).swept_lead() as f32;
    let label = |&(node, searched, follow): &(Packed, f32, bool)| {
        lead = if follow {
            searched + LAMBDA * (-lead - searched)
        } else {
            searched
        };
        let (mine, theirs) = node.stores();
        Sample {
            features: node.features(),
            label: lead - (mine - theirs) as f32,
        }
    };
    moves.iter().rev().map(label).collect()
}

type Weights = Vec<[f32; HIDDEN]>;

/// The network in floating point, with Adam's running means.
struct Learner {
    weights: Weights,
    gradient: Weights,
    mean: Weights,
    square: Weights,
}

impl Learner {
    fn new(random: &mut ChaCha8Rng) -> Self {
        let zeros = vec![[0.0; HIDDEN]; ROWS];
        // The stages begin alike, so that each hidden unit comes to mean the same in all.
        let weight = |row, unit: usize, noise: f32| {
            if row < INPUTS {
                noise
            } else {
                0.1 - 0.2 * (unit % 2) as f32
            }
        };
        let weights = (0..ROWS)
            .map(|row| {
                std::array::from_fn(|unit| weight(row, unit, random.random_range(-0.05..0.05)))
            })
            .collect();
        Self {
            weights,
            gradient: zeros.clone(),
            mean: zeros.clone(),
            square: zeros,
        }
    }

    fn bytes(&self) -> Vec<u8> {
        self.weights
            .as_flattened()
            .iter()
            .flat_map(|weight| ((weight * UNIT).round() as i16).to_le_bytes())
            .collect()
    }

    /// Learns from a batch, and gives its mean error.
    fn step<'a>(&mut self, batch: impl Iterator<Item = &'a Sample>, rate: f32) -> f32 {
        let error = batch
            .map(|sample| self.add_gradient(sample).abs())
            .sum::<f32>()
            / BATCH as f32;
        let state = self
            .mean
            .as_flattened_mut()
            .iter_mut()
            .zip(self.square.as_flattened_mut());
        for ((weight, gradient), (mean, square)) in self
            .weights
            .as_flattened_mut()
            .iter_mut()
            .zip(self.gradient.as_flattened_mut())
            .zip(state)
        {
            // The small addition keeps the means of unused weights from becoming slow denormal numbers.
            let gradient = std::mem::take(gradient) + 1e-12;
            *mean += 0.1 * (gradient - *mean);
            *square += 0.001 * (gradient * gradient - *square);
            *weight -= rate * (*mean / (square.sqrt() + 0.1) + 0.01 * *weight);
        }
        error
    }

    fn add_gradient(&mut self, sample: &Sample) -> f32 {
        let (inputs, output) = (
            sample.features.inputs.as_flattened(),
            usize::from(sample.features.output),
        );
        let mut hidden = [0.0_f32; HIDDEN];
        for &input in inputs {
            add(&mut hidden, &self.weights[usize::from(input)]);
        }
        let (hidden, outputs) = (hidden.map(|unit| unit.max(0.0)), self.weights[output]);
        let error = hidden
            .iter()
            .zip(&outputs)
            .map(|(unit, weight)| unit * weight)
            .sum::<f32>()
            - sample.label;
        let pull = error.clamp(-HUBER, HUBER);
        add(&mut self.gradient[output], &hidden.map(|unit| pull * unit));
        let back = std::array::from_fn(|unit| {
            if hidden[unit] > 0.0 {
                pull * outputs[unit]
            } else {
                0.0
            }
        });
        for &input in inputs {
            add(&mut self.gradient[usize::from(input)], &back);
        }
        error
    }
}

fn add(sum: &mut [f32; HIDDEN], row: &[f32; HIDDEN]) {
    sum.iter_mut()
        .zip(row)
        .for_each(|(sum, value)| *sum += value);
}
