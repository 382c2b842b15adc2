//! Plays a Togyzkumalak match between two programs: paired openings, both colours, error bars.
//!
//!     cargo run --release --example arena -- target/release/togyz,50 target/release/examples/baseline,50
//!
//! A player is `PROGRAM,MILLISECONDS[,THREADS]`: any build of togyz, or a program named baseline.
//! Every move is a fresh process, for both sides alike.

use std::collections::HashSet;
use std::process::Command;
use std::str::FromStr;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use anyhow::{Context, Result, ensure};
use clap::Parser;
use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rand_chacha::ChaCha8Rng;
use togyz::internals::*;

const OPENING_MOVES: usize = 4;
/// An opening is kept if neither side leads by more, in pebbles, after a short search.
const OPENING_LEAD: i32 = 6;
const MAX_GAMES: i64 = 2000;
/// Standard errors from 50% at which `--stop-early` ends a match. It looks after every pair, hence so many.
const CLEAR: f64 = 3.2;

#[derive(Parser)]
struct Args {
    first: Program,
    second: Program,
    #[arg(long, default_value_t = 400, value_parser = clap::value_parser!(u16).range(2..=MAX_GAMES))]
    games: u16,
    /// Games at a time [default: as many as the cores allow]
    #[arg(long)]
    jobs: Option<usize>,
    /// Stop once it is clear which is stronger
    #[arg(long)]
    stop_early: bool,
    /// Chooses the openings
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

#[derive(Clone)]
struct Program {
    path: String,
    milliseconds: String,
    threads: usize,
}

impl FromStr for Program {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut parts = text.split(',').map(String::from);
        let (path, milliseconds) = parts
            .next()
            .zip(parts.next())
            .context("write PROGRAM,MILLISECONDS[,THREADS]")?;
        Ok(Self {
            path,
            milliseconds,
            threads: parts.next().map_or(Ok(1), |threads| threads.parse())?,
        })
    }
}

impl Program {
    fn choose(&self, ledger: &Ledger) -> Result<Pit> {
        let position = ledger.position();
        let mut command = Command::new(&self.path);
        let is_baseline = self.path.contains("baseline");
        if is_baseline {
            let tuzdyk = |owner| {
                position
                    .tuzdyk(owner)
                    .map_or(255, |hole| 9 * hole.row as u8 + hole.pit.index() as u8)
            };
            let pits = position.places().map(|place| position.count(place));
            let numbers = pits
                .chain(Player::BOTH.map(tuzdyk))
                .chain([position.mover() as u8]);
            command
                .arg(&self.milliseconds)
                .args(numbers.map(|number| number.to_string()));
        } else {
            let moves = ledger.acts().iter().filter_map(|act| {
                if let Act::Move(pit) = act {
                    Some(format!("{pit},"))
                } else {
                    None
                }
            });
            command.args([
                "analyse",
                "--json",
                "--time",
                &self.milliseconds,
                "--threads",
                &self.threads.to_string(),
            ]);
            command.arg("--moves").arg(moves.collect::<String>());
        }
        let output = command
            .output()
            .with_context(|| format!("cannot run {}", self.path))?;
        ensure!(
            output.status.success(),
            "{} failed: {}",
            self.path,
            String::from_utf8_lossy(&output.stderr)
        );
        let answer: serde_json::Value = serde_json::from_slice(&output.stdout)?;
        Ok(serde_json::from_value(if is_baseline {
            answer
        } else {
            answer["best"].clone()
        })?)
    }
}

/// Distinct and roughly even, so that the players decide the games.
fn openings(count: usize, seed: u64) -> Vec<Ledger> {
    let (mut random, mut seen) = (ChaCha8Rng::seed_from_u64(seed), HashSet::new());
    let rules = Rules::default();
    let candidates = std::iter::repeat_with(|| {
        let mut ledger = Ledger::new(Setup {
            chance: false,
            ..Setup::usual(rules)
        });
        for _ in 0..OPENING_MOVES {
            ledger
                .position()
                .legal()
                .choose(&mut random)
                .and_then(|pit| ledger.apply(Act::Move(pit)).ok());
        }
        ledger
    });
    // Pebbles won in the next four moves, with no judgement: the engine under test must not choose its openings.
    fn material(position: &Position, depth: u8) -> i32 {
        let lead = i32::from(position.store(position.mover()))
            - i32::from(position.store(position.mover().opponent()));
        let replies = position
            .legal()
            .filter(|_| depth > 0)
            .flat_map(|pit| position.after(pit))
            .map(|after| -material(&after, depth - 1));
        replies.max().unwrap_or(lead)
    }
    let even = |ledger: &Ledger| {
        seen.insert(*ledger.position()) && material(ledger.position(), 4).abs() <= OPENING_LEAD
    };
    candidates.filter(even).take(count).collect()
}

/// The first program's points from one game.
fn play(args: &Args, opening: &Ledger, side: Player) -> Result<f64> {
    let mut ledger = opening.clone();
    while let Some((_, mover)) = ledger.due() {
        let program = if mover == side {
            &args.first
        } else {
            &args.second
        };
        ledger
            .apply(Act::Move(program.choose(&ledger)?))
            .with_context(|| format!("{} made an illegal move", program.path))?;
    }
    Ok(ledger
        .outcome()
        .and_then(|outcome| outcome.winner)
        .map_or(0.5, |winner| f64::from(winner == side)))
}

/// The mean and its standard error. The two games of an opening are not independent, so each pair is one sample.
fn score(pairs: &[[f64; 2]]) -> (f64, f64) {
    let (count, means) = (
        pairs.len() as f64,
        pairs.iter().map(|[one, other]| (one + other) / 2.0),
    );
    let mean = means.clone().sum::<f64>() / count;
    (
        mean,
        (means.map(|pair| (pair - mean).powi(2)).sum::<f64>() / (count * (count - 1.0).max(1.0)))
            .sqrt(),
    )
}

fn summary(pairs: &[[f64; 2]]) -> String {
    let (mean, error) = score(pairs);
    let [won, drawn, lost] = [1.0, 0.5, 0.0].map(|points| {
        pairs
            .as_flattened()
            .iter()
            .filter(|&&game| game == points)
            .count()
    });
    format!(
        "{:.1}% ± {:.1} in {} games (+{won} ={drawn} -{lost})",
        100.0 * mean,
        196.0 * error,
        2 * pairs.len()
    )
}

fn main() -> Result<()> {
    let args = Args::parse();
    let openings = openings((args.games / 2).into(), args.seed);
    let cores = std::thread::available_parallelism()?.get();
    let jobs = args
        .jobs
        .unwrap_or(cores / args.first.threads.max(args.second.threads))
        .max(1);
    let (next, clear, pairs) = (
        AtomicUsize::new(0),
        AtomicBool::new(false),
        Mutex::new(Vec::new()),
    );
    let work = || -> Result<()> {
        while let Some(opening) = openings
            .get(next.fetch_add(1, Relaxed))
            .filter(|_| !clear.load(Relaxed))
        {
            let pair = [
                play(&args, opening, Player::South)?,
                play(&args, opening, Player::North)?,
            ];
            let mut pairs = pairs.lock().expect("no job panics");
            pairs.push(pair);
            let (mean, error) = score(&pairs);
            clear.fetch_or(
                args.stop_early && pairs.len() >= 20 && (mean - 0.5).abs() > CLEAR * error,
                Relaxed,
            );
            eprintln!("{}", summary(&pairs));
        }
        Ok(())
    };
    std::thread::scope(|scope| {
        let jobs: Vec<_> = (0..jobs).map(|_| scope.spawn(work)).collect();
        jobs.into_iter()
            .try_for_each(|job| job.join().expect("no job panics"))
    })?;
    println!("{}", summary(&pairs.into_inner()?));
    Ok(())
}
