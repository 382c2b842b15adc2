//! Reads what follows `go`.

use std::iter::Peekable;
use std::slice::Iter;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};

use super::output::quoted;
use crate::computer::{GameClock, Limits, MAX_DEPTH};
use crate::rules::{Both, Pit, Pits, Player, Position};

/// No time is longer than a year.
const MOST_MILLISECONDS: i64 = 365 * 24 * 60 * 60 * 1000;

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
                "movetime" => limits.time = Some(milliseconds(number(&name, &mut words, 0)?)),
                "depth" => limits.depth = number(&name, &mut words, 1)?.min(MAX_DEPTH.into()) as u8,
                "nodes" => limits.nodes = number(&name, &mut words, 1)? as u64,
                // A clock that has run out may be sent as less than nothing.
                "wtime" => {
                    times_left[Player::South] =
                        Some(milliseconds(number(&name, &mut words, i64::MIN)?))
                }
                "btime" => {
                    times_left[Player::North] =
                        Some(milliseconds(number(&name, &mut words, i64::MIN)?))
                }
                "winc" => increments[Player::South] = milliseconds(number(&name, &mut words, 0)?),
                "binc" => increments[Player::North] = milliseconds(number(&name, &mut words, 0)?),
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

fn number(name: &str, words: &mut Words, least: i64) -> Result<i64> {
    let word = words
        .next()
        .with_context(|| format!("{name} needs a number after it"))?;
    let number: i64 = word
        .parse()
        .ok()
        .with_context(|| format!("{name} needs a whole number, not {}", quoted(word)))?;
    ensure!(number >= least, "{name} must be at least {least}");
    Ok(number)
}

fn milliseconds(count: i64) -> Duration {
    Duration::from_millis(count.clamp(0, MOST_MILLISECONDS) as u64)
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
