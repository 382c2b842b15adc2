//! Fits the Togyzkumalak network to games against itself, starting from nothing.
//!
//!     cargo run --release --example train -- src/computer/network.bin
//!
//! Each round plays games with the network so far, and then teaches it what the search and
//! the rest of each game made of every position. It uses one core and one seed, so it repeats.

use std::collections::VecDeque;
use std::ops::Range;
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

use clap::Parser;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use togyz::internals::*;

const GAMES_A_ROUND: usize = 1000;
/// The search grows from the first round to the last.
const FIRST_NODES: f32 = 300.0;
const ADDED_NODES: f32 = 2700.0;
/// The share of games with any number of stones.
const OTHER_STONES: f64 = 0.06;
/// A game opens with one of these numbers of random moves.
const OPENING_MOVES: Range<usize> = 1..8;
/// The share of later moves that are random.
const RANDOM_MOVES: f64 = 0.03;
/// How much of a position's label comes from later in its game, and not from its own search.
const LAMBDA: f32 = 0.7;

const MAX_SAMPLES: usize = 4_000_000;
/// The first games are poor, and should soon be forgotten.
const SAMPLES_KEPT_A_ROUND: usize = 60_000;
const BATCH: usize = 1024;
const BATCHES_A_ROUND: usize = 1500;
/// The learning rate falls from the sum of these to the first.
const LAST_RATE: f32 = 0.000_1;
const ADDED_RATE: f32 = 0.003;
/// Errors beyond so many pebbles pull no harder.
const HUBER: f32 = 4.0;

// Adam's settings.
const MEAN_STEP: f32 = 0.1;
const SQUARE_STEP: f32 = 0.001;
const EPSILON: f32 = 0.1;
const WEIGHT_DECAY: f32 = 0.01;
/// Added to each gradient, to keep the means of unused weights from becoming slow denormal numbers.
const TINY: f32 = 1e-12;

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
        let progress = round as f32 / args.rounds as f32;
        let network = Network::from_bytes(learner.bytes()[..].try_into()?);
        let limits = Limits {
            nodes: (FIRST_NODES + ADDED_NODES * progress) as u64,
            ..Limits::default()
        };
        for _ in 0..GAMES_A_ROUND {
            let game = play_against_itself(&network, &limits, &mut random);
            samples.extend(game.samples());
        }
        let to_keep = MAX_SAMPLES.min(SAMPLES_KEPT_A_ROUND * (round + 2));
        let to_forget = samples.len().saturating_sub(to_keep);
        samples.drain(..to_forget);

        let rate = LAST_RATE + ADDED_RATE * (1.0 - progress).powi(2);
        let error = learner.learn(&samples, rate, &mut random);
        let positions = samples.len();
        println!("round {round}: {positions} positions, mean error {error:.2} pebbles");
        std::fs::write(&args.out, learner.bytes())?;
    }
    Ok(())
}

/// A game to its last pebble.
struct PlayedGame<'a> {
    turns: Vec<SearchedTurn<'a>>,
    last: Packed<'a>,
}

struct SearchedTurn<'a> {
    node: Packed<'a>,
    /// The mover's final lead in pebbles, as the search expected it.
    expected_lead: f32,
    /// The rest of the game tells nothing more after a random move or a proof.
    learns_from_later: bool,
}

fn play_against_itself<'a>(
    network: &'a Network,
    limits: &Limits,
    random: &mut ChaCha8Rng,
) -> PlayedGame<'a> {
    let rules = random_rules(random);
    let mut question = Question {
        history: History::new(rules.start()),
        dice: None,
        goal: None,
    };
    let stakes = Stakes {
        dice: 0,
        bonus: 0,
        targets: None,
        is_race: false,
        pebbles: rules.pebbles().into(),
    };
    let pack = |position| Packed::new(&position, network);
    let never_stop = AtomicBool::new(false);
    let opening_moves = random.random_range(OPENING_MOVES);
    let mut turns = Vec::new();
    // As in a game with dice, a majority does not end it.
    while question.history.ending(true).is_none() {
        let position = *question.history.position();
        let found = search(&question, stakes, limits, &never_stop, pack);
        let explores = turns.len() < opening_moves || random.random_bool(RANDOM_MOVES);
        let random_pit = position.legal().choose(random).expect("the game goes on");
        let pit = if explores { random_pit } else { found.best };
        turns.push(SearchedTurn {
            node: pack(position),
            expected_lead: found.score as f32 / PEBBLE as f32,
            learns_from_later: pit == found.best && !found.exact,
        });
        question
            .history
            .push(position.after(pit).expect("the pit is legal"));
    }
    PlayedGame {
        turns,
        last: pack(*question.history.position()),
    }
}

fn random_rules(random: &mut ChaCha8Rng) -> Rules {
    let rules = Rules::default();
    if !random.random_bool(OTHER_STONES) {
        return rules;
    }
    let stones = Stones::new(random.random_range(1..=12)).expect("the stones are in range");
    rules.with_stones(stones)
}

impl PlayedGame<'_> {
    /// Labels each position, from the end backwards, as TD(λ) does.
    fn samples(&self) -> Vec<Sample> {
        let mut samples = Vec::new();
        let mut next_movers_lead = self.last.swept_lead() as f32;
        for turn in self.turns.iter().rev() {
            let mut lead = turn.expected_lead;
            if turn.learns_from_later {
                let later_lead = -next_movers_lead;
                lead += LAMBDA * (later_lead - turn.expected_lead);
            }
            samples.push(Sample {
                features: turn.node.features(),
                label: lead - turn.node.stores().lead() as f32,
            });
            next_movers_lead = lead;
        }
        samples
    }
}

/// A number for each weight of the network.
type Matrix = Vec<[f32; HIDDEN]>;

/// The network in floating point, with the running means of the Adam optimiser.
struct Learner {
    weights: Matrix,
    /// Summed over the batch in hand.
    gradient: Matrix,
    mean_gradient: Matrix,
    mean_square: Matrix,
}

impl Learner {
    fn new(random: &mut ChaCha8Rng) -> Self {
        let zeros = vec![[0.0; HIDDEN]; ROWS];
        let mut weights = zeros.clone();
        for weight in weights.as_flattened_mut() {
            *weight = random.random_range(-0.05..0.05);
        }
        // The stages begin alike, so that each hidden unit comes to mean the same in all.
        let output_weight = |unit: usize| if unit.is_multiple_of(2) { 0.1 } else { -0.1 };
        weights[INPUTS..].fill(std::array::from_fn(output_weight));
        Self {
            weights,
            gradient: zeros.clone(),
            mean_gradient: zeros.clone(),
            mean_square: zeros,
        }
    }

    /// As [`Network::from_bytes`] reads them.
    fn bytes(&self) -> Vec<u8> {
        let to_bytes = |weight: &f32| ((weight * UNIT).round() as i16).to_le_bytes();
        self.weights
            .as_flattened()
            .iter()
            .flat_map(to_bytes)
            .collect()
    }

    /// One round of random batches. It gives the mean error.
    fn learn(&mut self, samples: &VecDeque<Sample>, rate: f32, random: &mut ChaCha8Rng) -> f32 {
        let mut round_error = 0.0;
        for _ in 0..BATCHES_A_ROUND {
            let mut batch_error = 0.0;
            for _ in 0..BATCH {
                let sample = &samples[random.random_range(0..samples.len())];
                batch_error += self.add_gradient(sample).abs();
            }
            self.apply_gradient(rate);
            round_error += batch_error / BATCH as f32;
        }
        round_error / BATCHES_A_ROUND as f32
    }

    /// One step of Adam, which leaves the gradient at zero.
    fn apply_gradient(&mut self, rate: f32) {
        for row in 0..ROWS {
            let weights = &mut self.weights[row];
            let means = &mut self.mean_gradient[row];
            let squares = &mut self.mean_square[row];
            let gradients = &mut self.gradient[row];
            for unit in 0..HIDDEN {
                let gradient = gradients[unit] + TINY;
                means[unit] += MEAN_STEP * (gradient - means[unit]);
                squares[unit] += SQUARE_STEP * (gradient * gradient - squares[unit]);
                let step = means[unit] / (squares[unit].sqrt() + EPSILON);
                weights[unit] -= rate * (step + WEIGHT_DECAY * weights[unit]);
            }
            gradients.fill(0.0);
        }
    }

    /// Runs a sample forwards and its error backwards, and gives the error.
    fn add_gradient(&mut self, sample: &Sample) -> f32 {
        let inputs = sample.features.inputs.as_flattened();
        let output = usize::from(sample.features.output);
        let output_weights = self.weights[output];

        let mut sums = [0.0_f32; HIDDEN];
        for &input in inputs {
            add(&mut sums, &self.weights[usize::from(input)]);
        }
        let hidden = sums.map(|sum| sum.max(0.0));
        let prediction: f32 = (0..HIDDEN)
            .map(|unit| hidden[unit] * output_weights[unit])
            .sum();
        let error = prediction - sample.label;

        let pull = error.clamp(-HUBER, HUBER);
        add(&mut self.gradient[output], &hidden.map(|unit| pull * unit));
        let pull_on_units = std::array::from_fn(|unit| {
            if hidden[unit] > 0.0 {
                pull * output_weights[unit]
            } else {
                0.0
            }
        });
        for &input in inputs {
            add(&mut self.gradient[usize::from(input)], &pull_on_units);
        }
        error
    }
}

fn add(sums: &mut [f32; HIDDEN], row: &[f32; HIDDEN]) {
    for (sum, value) in sums.iter_mut().zip(row) {
        *sum += value;
    }
}
