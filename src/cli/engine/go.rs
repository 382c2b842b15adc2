//! Reads what follows `go`.

use std::iter::Peekable;
use std::slice::Iter;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};

use super::output::quoted;
use crate::computer::{GameClock, Limits, MAX_DEPTH};
use crate::rules::{Both, Pit, Pits, Player, Position};

const LONGEST_TIME: Duration = Duration::from_secs(365 * 24 * 60 * 60);

pub struct Go {
    pub limits: Limits,
    /// The move is told only after `stop`.
    pub is_endless: bool,
}

type Words<'a> = Peekable<Iter<'a, &'a str>>;

impl Go {
    pub fn read(words: &[&str], position: &Position) -> Result<Self> {
        let mut words = words.iter().peekable();
        let mut limits = Limits::default();
        let mut times_left = Both([None; 2]);
        let mut increments = Both([Duration::ZERO; 2]);
        let mut moves_to_go = None;
        let mut is_infinite = false;
        let mut has_limit = false;
        while let Some(word) = words.next() {
            let name = word.to_lowercase();
            match name.as_str() {
                "movetime" => limits.time = Some(time(&name, &mut words)?),
                "depth" => limits.depth = number(&name, &mut words, 1)?.min(MAX_DEPTH.into()) as u8,
                "nodes" => limits.nodes = number(&name, &mut words, 1)? as u64,
                "wtime" => times_left[Player::South] = Some(time(&name, &mut words)?),
                "btime" => times_left[Player::North] = Some(time(&name, &mut words)?),
                "winc" => increments[Player::South] = time(&name, &mut words)?,
                "binc" => increments[Player::North] = time(&name, &mut words)?,
                "movestogo" => {
                    moves_to_go = u32::try_from(number(&name, &mut words, 0)?)
                        .ok()
                        .filter(|&moves| moves > 0)
                }
                "searchmoves" => limits.without = other_pits(&mut words, position.legal())?,
                "infinite" => is_infinite = true,
                _ => bail!(
                    "go does not take {}: use movetime, wtime, btime, winc, binc, movestogo, depth, nodes, searchmoves or infinite",
                    quoted(word)
                ),
            }
            has_limit |= matches!(name.as_str(), "movetime" | "depth" | "nodes");
        }

        let mover = position.mover();
        if let Some(left) = times_left[mover] {
            let clock = GameClock {
                left,
                increment: increments[mover],
                moves_to_go,
            };
            limits = clock.limit(limits);
            has_limit = true;
        }
        let has_only_others_clock = !has_limit && times_left[mover.opponent()].is_some();
        ensure!(
            !has_only_others_clock,
            "{mover:?} is to move and has no time: wtime is South's, and btime North's"
        );
        Ok(Self {
            limits,
            is_endless: is_infinite || !has_limit,
        })
    }
}

fn word_after<'a>(name: &str, words: &mut Words<'a>) -> Result<&'a str> {
    let word = words.next().copied();
    word.with_context(|| format!("{name} needs a number after it"))
}

fn number(name: &str, words: &mut Words, least: i64) -> Result<i64> {
    let word = word_after(name, words)?;
    let number: i64 = word
        .parse()
        .ok()
        .with_context(|| format!("{name} needs a whole number, not {}", quoted(word)))?;
    ensure!(number >= least, "{name} must be at least {least}");
    Ok(number)
}

/// A script's own sums may give a fraction, or less than nothing for a clock that has run out.
fn time(name: &str, words: &mut Words) -> Result<Duration> {
    let word = word_after(name, words)?;
    let milliseconds = word
        .parse::<f64>()
        .ok()
        .filter(|number| number.is_finite())
        .with_context(|| format!("{name} needs milliseconds, not {}", quoted(word)))?;
    Ok(Duration::from_millis(milliseconds as u64).min(LONGEST_TIME))
}

/// The legal pits that are not among those that come next.
fn other_pits(words: &mut Words, legal: Pits) -> Result<Pits> {
    let mut others = legal;
    while let Some(word) =
        words.next_if(|word| word.starts_with(|first: char| first.is_ascii_digit()))
    {
        let pit = word
            .parse()
            .ok()
            .and_then(Pit::numbered)
            .filter(|&pit| legal.contains(pit));
        others.remove(pit.with_context(|| {
            format!(
                "pit {} cannot be played; the board allows {legal}",
                quoted(word)
            )
        })?);
    }
    ensure!(others != legal, "searchmoves needs some pits after it");
    Ok(others)
}
