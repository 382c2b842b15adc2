//! Fits the networks to games against themselves, starting from nothing.
//!
//!     cargo run --release --example train -- src/computer/networks
//!
//! Each game gets a judge, and then a guide if the prover plays it. Each round plays with the network so far,
//! on every core, and then teaches it what came of every position. All is seeded, so a run repeats.

mod learner;
mod proof_play;
mod self_play;

use std::collections::VecDeque;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Parser;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use togyz::internals::network::Inputs;
use togyz::internals::*;

use learner::{Learner, Sample};

/// A round plays games until it has so many new positions.
const POSITIONS_A_ROUND: usize = 100_000;
const GAMES_AT_ONCE: u64 = 32;
/// Earlier games were played worse, so only one part in so many of all rounds is kept.
const PARTS_OF_THE_PAST: usize = 10;
const BATCHES_A_ROUND: usize = 150;
/// The learning rate falls from the sum of these to the first.
const LAST_RATE: f32 = 0.000_03;
const ADDED_RATE: f32 = 0.003;

#[derive(Parser)]
struct Args {
    /// Where the weights are written after each round
    folder: PathBuf,
    /// Only these games [default: all]
    #[arg(long, value_delimiter = ',')]
    rules: Vec<String>,
    /// Train for so many percent of the usual rounds
    #[arg(long, default_value_t = 100)]
    percent: usize,
    /// Train only the guides, from the judges in the folder
    #[arg(long)]
    only_guides: bool,
}

/// How long a game's networks are trained.
struct Rounds {
    judge: usize,
    guide: usize,
}

fn main() -> Result<()> {
    let args = Args::parse();
    let mut variations = Vec::new();
    for name in &args.rules {
        variations
            .push(Variation::named(name).with_context(|| format!("no rules are named {name:?}"))?);
    }
    if variations.is_empty() {
        variations = VARIATIONS.to_vec();
    }
    for variation in variations {
        match NodeKind::of(variation) {
            NodeKind::Togyzkumalak => train_game::<Togyzkumalak>(
                variation,
                Rounds {
                    judge: 1100,
                    guide: 2800,
                },
                &args,
            )?,
            NodeKind::Kalah => train_game::<Kalah>(
                variation,
                Rounds {
                    judge: 150,
                    guide: 60,
                },
                &args,
            )?,
            NodeKind::General => train_game::<General>(
                variation,
                Rounds {
                    judge: 50,
                    guide: 20,
                },
                &args,
            )?,
        }
    }
    Ok(())
}

fn train_game<N: Node + Inputs>(
    variation: &'static Variation,
    rounds: Rounds,
    args: &Args,
) -> Result<()> {
    let scaled = |rounds: usize| (rounds * args.percent).div_ceil(100);
    let file = args.folder.join(variation.name).with_extension("judge");
    if !args.only_guides {
        train(&file, scaled(rounds.judge), |judge, progress, seed| {
            self_play::samples::<N>(variation, judge, progress, seed)
        })?;
    }
    if ProofStyle::of(variation).is_none() {
        return Ok(());
    }
    let bytes = std::fs::read(&file).with_context(|| format!("cannot read {}", file.display()))?;
    let judge = Network::from_bytes(&bytes);
    train(
        &file.with_extension("guide"),
        scaled(rounds.guide),
        |guide, _, seed| proof_play::samples::<N>(variation, &judge, guide, seed),
    )
}

/// `play` gives one game's samples, from the network so far, the share of the rounds that is done, and a seed.
fn train<I: Inputs>(
    file: &Path,
    rounds: usize,
    play: impl Fn(&Network, f32, u64) -> Vec<Sample<I>> + Sync,
) -> Result<()> {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut learner = Learner::<I>::new(&mut random);
    let mut samples = VecDeque::new();
    let mut games = 0;
    for round in 0..rounds {
        let progress = round as f32 / rounds as f32;
        let network = Network::from_bytes(&learner.bytes());
        let enough = samples.len() + POSITIONS_A_ROUND;
        while samples.len() < enough {
            let seeds: Vec<u64> = (games..games + GAMES_AT_ONCE).collect();
            let played = map_on_every_core(&seeds, |&seed| play(&network, progress, seed));
            samples.extend(played.into_iter().flatten());
            games += GAMES_AT_ONCE;
        }
        let to_keep = POSITIONS_A_ROUND * (2 + round / PARTS_OF_THE_PAST);
        samples.drain(..samples.len().saturating_sub(to_keep));

        let rate = LAST_RATE + ADDED_RATE * (1.0 - progress);
        let error = learner.learn(&samples, BATCHES_A_ROUND, rate, &mut random);
        let name = file.display();
        println!(
            "{name}, round {} of {rounds}: {games} games, mean error {error:.2}",
            round + 1
        );
    }
    // Only now, so that a run that is cut short leaves no weak network behind.
    std::fs::write(file, learner.bytes())
        .with_context(|| format!("cannot write {}", file.display()))
}
