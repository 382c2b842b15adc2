//! Reads what follows `go`. That always gives a search, since the client waits for its move.

use std::iter::Peekable;
use std::slice::Iter;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::output::{quoted, say_error, say_skipped};
use crate::computer::{GameClock, Limits, MAX_DEPTH};
use crate::record::cup_of_letter;
use crate::rules::{Both, Pit, Player, Position};

const LONGEST_TIME: Duration = Duration::from_secs(365 * 24 * 60 * 60);
/// For a `go` that was meant to have a limit, and has none that can be used.
const STAND_IN_TIME: Duration = Duration::from_secs(1);

pub struct Go {
    pub limits: Limits,
    /// The move is told only after `stop`.
    pub is_endless: bool,
}

/// What the words have asked for so far.
#[derive(Default)]
struct GoArguments {
    time: Option<Duration>,
    depth: Option<u64>,
    nodes: Option<u64>,
    times_left: Both<Option<Duration>>,
    increments: Both<Duration>,
    moves_to_go: Option<u32>,
    /// With none, every legal pit is searched.
    pits: Vec<Pit>,
    is_infinite: bool,
}

type GoWords<'a> = Peekable<Iter<'a, &'a str>>;

impl Go {
    /// Tells of the first error, and of the words that it does not know.
    pub fn read(words: &[&str], position: &Position) -> Self {
        let mut words = words.iter().peekable();
        let mut wishes = GoArguments::default();
        let mut unknown_words = Vec::new();
        let mut first_error = None;
        let mut is_limit_meant = false;
        while let Some(word) = words.next() {
            let name = word.to_lowercase();
            is_limit_meant |= name != "searchmoves";
            match wishes.read(&name, &mut words, position) {
                Ok(Word::Known) => {}
                Ok(Word::Unknown) => unknown_words.push(*word),
                Err(error) => first_error = first_error.or(Some(error)),
            }
        }

        let mover = position.mover();
        let mut limits = wishes.limits(position);
        let has_limit = wishes.has_limit_for(mover);
        let is_endless = wishes.is_infinite || !is_limit_meant;
        if !has_limit && !is_endless {
            limits.time = Some(STAND_IN_TIME);
            if wishes.times_left[mover.opponent()].is_some() {
                first_error.get_or_insert(anyhow!(
                    "{mover:?} is to move and has no time: wtime is South's, and btime North's"
                ));
            }
        }
        if let Some(error) = &first_error {
            say_error(error);
        }
        say_skipped(&unknown_words);
        Self { limits, is_endless }
    }

    /// For one whose words cannot be read.
    pub fn stand_in() -> Self {
        Self {
            limits: Limits::of_time(STAND_IN_TIME),
            is_endless: false,
        }
    }
}

enum Word {
    Known,
    Unknown,
}

impl GoArguments {
    /// Takes from `words` the values that belong to the name.
    fn read(&mut self, name: &str, words: &mut GoWords, position: &Position) -> Result<Word> {
        match name {
            "movetime" => self.time = Some(time(name, words)?),
            "depth" => self.depth = Some(count(name, words)?),
            // It counts the moves of one player, and a depth those of both.
            "mate" => self.depth = Some(count(name, words)?.saturating_mul(2)),
            "nodes" => self.nodes = Some(count(name, words)?),
            "wtime" => self.times_left[Player::South] = Some(time(name, words)?),
            "btime" => self.times_left[Player::North] = Some(time(name, words)?),
            "winc" => self.increments[Player::South] = time(name, words)?,
            "binc" => self.increments[Player::North] = time(name, words)?,
            "movestogo" => {
                let moves = u32::try_from(count(name, words)?).ok();
                self.moves_to_go = moves.filter(|&moves| moves > 0);
            }
            "searchmoves" => self.read_pits(words, position)?,
            "infinite" => self.is_infinite = true,
            _ => return Ok(Word::Unknown),
        }
        Ok(Word::Known)
    }

    /// The legal ones count, even beside one that is not.
    fn read_pits(&mut self, words: &mut GoWords, position: &Position) -> Result<()> {
        let (legal, mut illegal) = (position.legal(), None);
        let is_pit = |word: &str| {
            word.starts_with(|first: char| first.is_ascii_digit())
                || cup_of_letter(word, position).is_some()
        };
        while let Some(word) = words.next_if(|word| is_pit(word)) {
            let cup = cup_of_letter(word, position).filter(|cup| cup.row == position.mover());
            match cup
                .map(|cup| cup.pit)
                .or(word.parse().ok().and_then(Pit::numbered))
            {
                Some(pit) if legal.contains(pit) => self.pits.push(pit),
                Some(_) | None => illegal = Some(word),
            }
        }
        if let Some(word) = illegal {
            let pit = quoted(word);
            bail!("pit {pit} cannot be played; the board allows {legal}");
        }
        ensure!(
            !self.pits.is_empty(),
            "searchmoves needs some pits after it"
        );
        Ok(())
    }

    fn has_limit_for(&self, mover: Player) -> bool {
        self.time.or(self.times_left[mover]).is_some() || self.depth.or(self.nodes).is_some()
    }

    fn limits(&self, position: &Position) -> Limits {
        let mut limits = Limits {
            time: self.time,
            ..Limits::default()
        };
        if let Some(depth) = self.depth {
            limits.depth = depth.clamp(1, MAX_DEPTH.into()) as u8;
        }
        if let Some(nodes) = self.nodes {
            limits.nodes = nodes.max(1);
        }
        if !self.pits.is_empty() {
            let others = position.legal().filter(|pit| !self.pits.contains(pit));
            limits.without = others.collect();
        }
        let mover = position.mover();
        let Some(left) = self.times_left[mover] else {
            return limits;
        };
        let clock = GameClock {
            left,
            increment: self.increments[mover],
            moves_to_go: self.moves_to_go,
        };
        clock.limit(limits)
    }
}

/// A script's own sums may give a fraction, or less than nothing for a clock that has run out.
/// Any other word is left, as it may be the next name.
fn next_number(words: &mut GoWords) -> Option<u64> {
    let number: f64 = words.peek()?.parse().ok()?;
    words.next_if(|_| number.is_finite())?;
    Some(number as u64)
}

fn count(name: &str, words: &mut GoWords) -> Result<u64> {
    next_number(words).with_context(|| format!("{name} needs a number after it"))
}

fn time(name: &str, words: &mut GoWords) -> Result<Duration> {
    let milliseconds =
        next_number(words).with_context(|| format!("{name} needs milliseconds after it"))?;
    Ok(Duration::from_millis(milliseconds).min(LONGEST_TIME))
}
