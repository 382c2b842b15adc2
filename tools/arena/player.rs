//! A program in a match, and what it is allowed for a move.

use std::num::NonZeroU64;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};
use togyz::internals::*;

use super::baseline;
use super::uci::Uci;

/// Enough for a quick game, and quick to clear between two.
const HASH_MEGABYTES: usize = 64;

#[derive(Clone)]
pub struct Entrant {
    pub program: Program,
    pub limit: Limit,
    pub threads: usize,
}

#[derive(Clone)]
pub enum Program {
    Togyz(PathBuf),
    OtherEngine(PathBuf),
    Baseline(PathBuf),
}

/// Times are in milliseconds.
#[derive(Clone, Copy)]
pub enum Limit {
    MoveTime(u64),
    Clock { start: u64, increment: u64 },
    Nodes(u64),
}

pub enum Reply {
    Move(Pit),
    OutOfTime,
}

impl FromStr for Entrant {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let parts: Vec<&str> = text.split(',').collect();
        let (program, limit, threads) = match parts[..] {
            [program, limit] => (program, limit, 1),
            [program, limit, threads] => (program, limit, threads.parse()?),
            _ => bail!("write PROGRAM,LIMIT[,THREADS]"),
        };
        ensure!(
            (1..=MAX_THREADS).contains(&threads),
            "give 1 to {MAX_THREADS} threads"
        );
        let file_name = Path::new(program)
            .file_name()
            .unwrap_or_default()
            .to_string_lossy();
        let program = match program.strip_prefix("uci:") {
            Some(path) => Program::OtherEngine(path.into()),
            None if file_name.contains("baseline") => Program::Baseline(program.into()),
            None => Program::Togyz(program.into()),
        };
        let limit = if let Some(nodes) = limit.strip_suffix('n') {
            Limit::Nodes(nodes.parse::<NonZeroU64>()?.get())
        } else if let Some((start, increment)) = limit.split_once('+') {
            Limit::Clock {
                start: start.parse()?,
                increment: increment.parse()?,
            }
        } else {
            Limit::MoveTime(limit.parse()?)
        };
        Ok(Self {
            program,
            limit,
            threads,
        })
    }
}

impl Entrant {
    pub fn seat(&self) -> Result<Seated<'_>> {
        let mut uci = match &self.program {
            Program::Togyz(path) => Some(Uci::start(path, &["engine"])?),
            Program::OtherEngine(path) => Some(Uci::start(path, &[])?),
            Program::Baseline(_) => None,
        };
        if let Some(uci) = &mut uci {
            uci.set("Threads", self.threads)?;
            uci.set("Hash", HASH_MEGABYTES)?;
        }
        Ok(Seated {
            entrant: self,
            uci,
            time_left: Duration::ZERO,
        })
    }
}

/// An entrant that is running, for one game after another.
pub struct Seated<'a> {
    entrant: &'a Entrant,
    uci: Option<Uci>,
    time_left: Duration,
}

impl Seated<'_> {
    pub fn name(&self) -> String {
        let (Program::Togyz(path) | Program::OtherEngine(path) | Program::Baseline(path)) =
            &self.entrant.program;
        path.display().to_string()
    }

    pub fn begin(&mut self, game: &Ledger) -> Result<()> {
        if let Limit::Clock { start, .. } = self.entrant.limit {
            self.time_left = Duration::from_millis(start);
        }
        if let Some(uci) = &mut self.uci {
            uci.set("UCI_Variant", game.setup().rules().variation().name)?;
            uci.new_game()?;
        }
        Ok(())
    }

    pub fn choose(&mut self, game: &Ledger) -> Result<Reply> {
        let Some(uci) = &mut self.uci else {
            return self.choose_without_uci(game).map(Reply::Move);
        };
        uci.send(format_args!(
            "position startpos moves {}",
            pits_of(game).join(" ")
        ))?;
        let limit = match self.entrant.limit {
            Limit::MoveTime(time) => format!("movetime {time}"),
            Limit::Nodes(nodes) => format!("nodes {nodes}"),
            // Each is told its own clock as both.
            Limit::Clock { increment, .. } => {
                let left = self.time_left.as_millis();
                format!("wtime {left} btime {left} winc {increment} binc {increment}")
            }
        };
        let start = Instant::now();
        let pit = uci.go(&limit)?;
        if let Limit::Clock { increment, .. } = self.entrant.limit {
            let Some(left) = self.time_left.checked_sub(start.elapsed()) else {
                return Ok(Reply::OutOfTime);
            };
            self.time_left = left + Duration::from_millis(increment);
        }
        Ok(Reply::Move(pit))
    }

    fn choose_without_uci(&self, game: &Ledger) -> Result<Pit> {
        let (Program::Baseline(path), Limit::MoveTime(time)) =
            (&self.entrant.program, self.entrant.limit)
        else {
            bail!(
                "{} does not speak UCI: give it milliseconds for a move",
                self.name()
            );
        };
        baseline::choose(path, game.position(), time)
    }
}

pub fn pits_of(game: &Ledger) -> Vec<String> {
    let mut pits = Vec::new();
    for act in game.acts() {
        if let Act::Move(pit) = act {
            pits.push(pit.to_string());
        }
    }
    pits
}
