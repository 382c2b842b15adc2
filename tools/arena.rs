//! Plays a Togyzkumalak match between two programs: paired openings, both colours, error bars.
//!
//!     rustc -O --edition 2024 tools/baseline.rs -o target/baseline
//!     cargo build --release
//!     cargo run --release --example arena -- target/release/togyz,50 target/baseline,50
//!
//! A player is `PROGRAM,MILLISECONDS[,THREADS]`: any build of togyz, or of tools/baseline.rs if its
//! file's name has "baseline" in it. Every move is a fresh process, for both sides alike.

use std::collections::HashSet;
use std::fmt;
use std::path::Path;
use std::process::Command;
use std::str::FromStr;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use anyhow::{Context, Result, bail, ensure};
use clap::Parser;
use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rand_chacha::ChaCha8Rng;
use serde_json::Value;
use togyz::internals::*;

const OPENING_MOVES: usize = 4;
/// An opening is kept if neither side leads by more, in pebbles, after a short search.
const OPENING_LEAD: i32 = 6;
const OPENING_SEARCH_DEPTH: u8 = 4;
const MAX_GAMES: i64 = 2000;
/// Standard errors from 50% at which `--stop-early` ends a match. It looks after every pair, hence so many.
const ERRORS_TO_STOP: f64 = 3.2;
const FEWEST_PAIRS_TO_STOP: usize = 20;
/// The error bars are of 95% confidence.
const ERRORS_IN_BAR: f64 = 1.96;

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

fn main() -> Result<()> {
    let args = Args::parse();
    let cores = std::thread::available_parallelism()?.get();
    let threads_a_game = args.first.threads.max(args.second.threads).max(1);
    let jobs = args.jobs.unwrap_or(cores / threads_a_game).max(1);
    let contest = Match {
        openings: openings(usize::from(args.games / 2), args.seed),
        args,
        next_opening: AtomicUsize::new(0),
        is_decided: AtomicBool::new(false),
        tally: Mutex::default(),
    };
    std::thread::scope(|scope| -> Result<()> {
        let workers: Vec<_> = (0..jobs)
            .map(|_| scope.spawn(|| contest.play_pairs()))
            .collect();
        for worker in workers {
            worker.join().expect("no job panics")?;
        }
        Ok(())
    })?;
    println!("{}", contest.tally.into_inner().expect("no job panics"));
    Ok(())
}

/// What the jobs share.
struct Match {
    args: Args,
    openings: Vec<Ledger>,
    next_opening: AtomicUsize,
    is_decided: AtomicBool,
    tally: Mutex<Tally>,
}

impl Match {
    /// One job: plays openings with both colours until none is left.
    fn play_pairs(&self) -> Result<()> {
        while !self.is_decided.load(Relaxed) {
            let index = self.next_opening.fetch_add(1, Relaxed);
            let Some(opening) = self.openings.get(index) else {
                break;
            };
            let as_south = self.play_game(opening, Player::South)?;
            let as_north = self.play_game(opening, Player::North)?;
            let mut tally = self.tally.lock().expect("no job panics");
            tally.pairs.push([as_south, as_north]);
            if self.args.stop_early && tally.is_clear() {
                self.is_decided.store(true, Relaxed);
            }
            eprintln!("{tally}");
        }
        Ok(())
    }

    fn play_game(&self, opening: &Ledger, first_side: Player) -> Result<Finish> {
        let mut game = opening.clone();
        while let Some((_, mover)) = game.due() {
            let program = if mover == first_side {
                &self.args.first
            } else {
                &self.args.second
            };
            let pit = program.choose(&game)?;
            game.apply(Act::Move(pit))
                .with_context(|| format!("{} made an illegal move", program.path))?;
        }
        let outcome = game.outcome().expect("nothing is due");
        Ok(match outcome.winner {
            Some(winner) if winner == first_side => Finish::Won,
            Some(_) => Finish::Lost,
            None => Finish::Drawn,
        })
    }
}

#[derive(Clone)]
struct Program {
    path: String,
    milliseconds: u64,
    threads: usize,
}

impl FromStr for Program {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let parts: Vec<&str> = text.split(',').collect();
        let (path, milliseconds, threads) = match parts[..] {
            [path, milliseconds] => (path, milliseconds, "1"),
            [path, milliseconds, threads] => (path, milliseconds, threads),
            _ => bail!("write PROGRAM,MILLISECONDS[,THREADS]"),
        };
        Ok(Self {
            path: path.to_owned(),
            milliseconds: milliseconds.parse()?,
            threads: threads.parse()?,
        })
    }
}

impl Program {
    fn choose(&self, game: &Ledger) -> Result<Pit> {
        let pit = if self.is_baseline() {
            self.ask(&self.baseline_arguments(game.position()))?
        } else {
            self.ask(&self.analyse_arguments(game))?["best"].take()
        };
        Ok(serde_json::from_value(pit)?)
    }

    fn is_baseline(&self) -> bool {
        let name = Path::new(&self.path).file_name().unwrap_or_default();
        name.to_string_lossy().contains("baseline")
    }

    /// As the head of tools/baseline.rs describes them.
    fn baseline_arguments(&self, position: &Position) -> Vec<String> {
        const NO_TUZDYK: usize = 255;
        let player_number = |player| match player {
            Player::South => 0,
            Player::North => 1,
        };
        let mut arguments = vec![self.milliseconds.to_string()];
        for place in position.places() {
            arguments.push(position.count(place).to_string());
        }
        for owner in Player::BOTH {
            let index = match position.tuzdyk(owner) {
                Some(hole) => position.width() * player_number(hole.row) + hole.pit.index(),
                None => NO_TUZDYK,
            };
            arguments.push(index.to_string());
        }
        arguments.push(player_number(position.mover()).to_string());
        arguments
    }

    fn analyse_arguments(&self, game: &Ledger) -> Vec<String> {
        let mut moves = Vec::new();
        for act in game.acts() {
            if let Act::Move(pit) = act {
                moves.push(pit.to_string());
            }
        }
        vec![
            "analyse".to_owned(),
            "--json".to_owned(),
            format!("--time={}", self.milliseconds),
            format!("--threads={}", self.threads),
            format!("--moves={}", moves.join(",")),
        ]
    }

    /// Runs the program, and reads what it prints as JSON.
    fn ask(&self, arguments: &[String]) -> Result<Value> {
        let path = &self.path;
        let output = Command::new(path)
            .args(arguments)
            .output()
            .with_context(|| format!("cannot run {path}"))?;
        let complaint = String::from_utf8_lossy(&output.stderr);
        ensure!(output.status.success(), "{path} failed: {complaint}");
        Ok(serde_json::from_slice(&output.stdout)?)
    }
}

/// Distinct and roughly even, so that the players decide the games.
fn openings(count: usize, seed: u64) -> Vec<Ledger> {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let mut seen = HashSet::new();
    let mut openings = Vec::new();
    while openings.len() < count {
        let opening = random_opening(&mut random);
        let is_new = seen.insert(*opening.position());
        let lead = material_lead(opening.position(), OPENING_SEARCH_DEPTH);
        if is_new && lead.abs() <= OPENING_LEAD {
            openings.push(opening);
        }
    }
    openings
}

fn random_opening(random: &mut ChaCha8Rng) -> Ledger {
    let mut game = Ledger::new(Setup {
        chance: false,
        ..Setup::usual(Rules::default())
    });
    for _ in 0..OPENING_MOVES {
        let pit = game
            .position()
            .legal()
            .choose(random)
            .expect("no game is so short");
        game.apply(Act::Move(pit)).expect("the pit is legal");
    }
    game
}

/// The mover's lead after the best few moves, with no judgement: the engine under test must not choose its openings.
fn material_lead(position: &Position, depth: u8) -> i32 {
    let mover = position.mover();
    let lead = i32::from(position.store(mover)) - i32::from(position.store(mover.opponent()));
    if depth == 0 {
        return lead;
    }
    let lead_after = |pit| {
        let after = position.after(pit).expect("the pit is legal");
        -material_lead(&after, depth - 1)
    };
    position.legal().map(lead_after).max().unwrap_or(lead)
}

/// How a game went for the first program.
#[derive(Clone, Copy, PartialEq)]
enum Finish {
    Won,
    Drawn,
    Lost,
}

impl Finish {
    fn points(self) -> f64 {
        match self {
            Self::Won => 1.0,
            Self::Drawn => 0.5,
            Self::Lost => 0.0,
        }
    }
}

/// The two games of an opening are not independent, so each pair is one sample.
#[derive(Default)]
struct Tally {
    pairs: Vec<[Finish; 2]>,
}

impl Tally {
    fn samples(&self) -> impl Iterator<Item = f64> {
        self.pairs
            .iter()
            .map(|[one, other]| (one.points() + other.points()) / 2.0)
    }

    fn mean(&self) -> f64 {
        self.samples().sum::<f64>() / self.pairs.len() as f64
    }

    fn standard_error(&self) -> f64 {
        let count = self.pairs.len() as f64;
        let mean = self.mean();
        let squares: f64 = self.samples().map(|sample| (sample - mean).powi(2)).sum();
        let variance = squares / (count - 1.0).max(1.0);
        (variance / count).sqrt()
    }

    /// Whether it is clear which program is stronger.
    fn is_clear(&self) -> bool {
        let distance_from_even = (self.mean() - 0.5).abs();
        self.pairs.len() >= FEWEST_PAIRS_TO_STOP
            && distance_from_even > ERRORS_TO_STOP * self.standard_error()
    }

    fn count(&self, finish: Finish) -> usize {
        let games = self.pairs.as_flattened();
        games.iter().filter(|&&game| game == finish).count()
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let percent = 100.0 * self.mean();
        let bar = 100.0 * ERRORS_IN_BAR * self.standard_error();
        let games = 2 * self.pairs.len();
        let won = self.count(Finish::Won);
        let drawn = self.count(Finish::Drawn);
        let lost = self.count(Finish::Lost);
        write!(
            f,
            "{percent:.1}% ± {bar:.1} in {games} games (+{won} ={drawn} -{lost})"
        )
    }
}
