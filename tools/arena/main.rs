//! Plays a match between two programs: paired openings, both colours, error bars.
//!
//!     cargo build --release --bins --examples
//!     target/release/examples/arena target/release/togyz,20 /tmp/before,20 --gain 15
//!
//! `--help` tells how a player is written.

mod baseline;
mod contest;
mod openings;
mod player;
mod tally;
mod uci;

use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Parser;
use togyz::internals::*;

use contest::Match;
use player::Entrant;
use tally::Decision;

const MAX_GAMES: i64 = 20_000;
const USUAL_GAMES: u16 = 400;
const MOST_GAMES_TO_DECIDE: u16 = 4000;

/// Plays a match, and prints the first player's score with a 95% interval.
///
/// A player is PROGRAM,LIMIT[,THREADS]. PROGRAM is a build of togyz; or uci:PATH for another
/// engine; or tools/baseline.rs, with "baseline" in its file's name. LIMIT is the milliseconds
/// for a move, as in 50; or a clock and its increment, as in 5000+50; or nodes, as in 20000n.
#[derive(Parser)]
struct Args {
    first: Entrant,
    second: Entrant,
    /// [default: 400, or at most 4000 with --gain]
    #[arg(long, value_parser = clap::value_parser!(u16).range(2..=MAX_GAMES))]
    games: Option<u16>,
    /// Games at a time [default: as many as the cores allow]
    #[arg(long)]
    jobs: Option<usize>,
    /// Test whether the first is stronger, by about so many Elo, and stop once that is decided. It exits with 0 only if it is
    #[arg(long, value_name = "ELO", value_parser = clap::value_parser!(u16).range(1..))]
    gain: Option<u16>,
    #[arg(long, value_name = "NAME", default_value = "togyzkumalak")]
    rules: String,
    /// Chooses the openings
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn main() -> Result<ExitCode> {
    let args = Args::parse();
    let variation = Variation::named(&args.rules)
        .with_context(|| format!("no rules are named {:?}", args.rules))?;
    let usual_games = if args.gain.is_some() {
        MOST_GAMES_TO_DECIDE
    } else {
        USUAL_GAMES
    };
    let pairs = usize::from(args.games.unwrap_or(usual_games) / 2);
    let contest = Match {
        entrants: [args.first, args.second],
        openings: openings::openings(Rules::new(variation), pairs, args.seed),
        jobs: args.jobs,
    };
    let decide = |tally: &tally::MatchScore| tally.decision(args.gain?.into());
    let tally = contest.play(|tally| {
        eprintln!("{tally}");
        decide(tally).is_some()
    })?;
    println!("{tally}");
    let Some(gain) = args.gain else {
        return Ok(ExitCode::SUCCESS);
    };
    let decision = decide(&tally);
    match decision {
        Some(Decision::Accept) => println!("accepted: the first is stronger"),
        Some(Decision::Reject) => println!("rejected: the first is not {gain} Elo stronger"),
        None => println!("undecided: give more --games"),
    }
    Ok(if decision == Some(Decision::Accept) {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    })
}
