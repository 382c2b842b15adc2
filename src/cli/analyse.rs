//! `togyz analyse`: searches one position, and prints the best move with its score and line.

use std::io::{self, Write};
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::{Result, bail};
use clap::value_parser;
use serde_json::{Value, json};

use super::Usage;
use super::rule_options::RuleOptions;
use crate::computer::{Analysis, Limits, MAX_DEPTH, PEBBLE, Question, analyse};
use crate::record::moves_in_word;
use crate::rules::{History, Pit, Player, Position};

const USUAL_TIME: Duration = Duration::from_secs(1);
const WEEK_IN_MILLISECONDS: u64 = 7 * 24 * 60 * 60 * 1000;

#[derive(clap::Args)]
pub struct Args {
    /// Moves to play first: pits such as 7,9,2, or a record's moves such as "1. 76(10) 98"
    #[arg(long, value_name = "MOVES")]
    moves: Option<String>,
    /// Think for so many milliseconds [default: 1000]
    #[arg(long, value_name = "MS", conflicts_with = "depth", value_parser = value_parser!(u64).range(1..=WEEK_IN_MILLISECONDS))]
    time: Option<u64>,
    /// Look so many moves ahead, however long it takes
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=i64::from(MAX_DEPTH)))]
    depth: Option<u8>,
    /// Threads to search on
    #[arg(long, value_name = "N", default_value = "1", value_parser = value_parser!(u8).range(1..=64))]
    threads: u8,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RuleOptions,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let question = self.question()?;
        let never_stop = AtomicBool::new(false);
        let found = analyse(&question, &self.limits(), &never_stop);
        let text = if self.json {
            to_json(&found).to_string()
        } else {
            to_table(&found)
        };
        writeln!(io::stdout(), "{text}")?;
        Ok(())
    }

    fn limits(&self) -> Limits {
        let time = match (self.time, self.depth) {
            (Some(milliseconds), _) => Some(Duration::from_millis(milliseconds)),
            (None, Some(_)) => None,
            (None, None) => Some(USUAL_TIME),
        };
        Limits {
            time,
            depth: self.depth.unwrap_or(MAX_DEPTH),
            threads: self.threads.into(),
            ..Limits::default()
        }
    }

    fn question(&self) -> Result<Question> {
        let start = self.rules.resolve()?;
        let history = play_moves(start, self.moves.as_deref().unwrap_or_default())?;
        if let Some(ending) = history.ending(false) {
            let (board, _) = history.position().sweep(ending);
            let south = board.store(Player::South);
            let north = board.store(Player::North);
            bail!(
                "the game is over, {south} to {north}, so there is no move to find: give an earlier position or fewer moves"
            );
        }
        Ok(Question {
            history,
            dice: None,
            goal: None,
        })
    }
}

fn play_moves(start: Position, moves: &str) -> Result<History, Usage> {
    let mut history = History::new(start);
    let mut number = 1;
    for word in moves.split(|each: char| each == ',' || each.is_whitespace()) {
        let bad_move =
            |number, problem: &str| Usage(format!("move {number} of --moves, {word:?}, {problem}"));
        let no_move = "is not a move: write a pit such as 7, or a record's move such as 76(10)";
        for written in moves_in_word(word).ok_or_else(|| bad_move(number, no_move))? {
            if history.ending(false).is_some() {
                let problem = "comes after the end of the game: leave it out";
                return Err(bad_move(number, problem));
            }
            let position = history.position();
            let played = written.play(position).map_err(|objection| {
                let mover = position.mover();
                bad_move(number, &format!("is not legal for {mover:?}: {objection}"))
            })?;
            history.push(played.after);
            number += 1;
        }
    }
    Ok(history)
}

fn score_in_pebbles(found: &Analysis) -> f64 {
    f64::from(found.score) / f64::from(PEBBLE)
}

fn to_json(found: &Analysis) -> Value {
    // A whole score is written as 2, not as 2.0.
    let score = if found.score % PEBBLE == 0 {
        json!(found.score / PEBBLE)
    } else {
        json!(score_in_pebbles(found))
    };
    json!({
        "best": found.best,
        "score": score,
        "exact": found.exact,
        "depth": found.depth,
        "nodes": found.nodes,
        "line": found.line,
    })
}

fn to_table(found: &Analysis) -> String {
    let certainty = if found.exact { "proved" } else { "estimated" };
    let line: Vec<String> = found.line.iter().map(Pit::to_string).collect();
    let rows = [
        format!("best   {}", found.best),
        format!("score  {:+} ({certainty})", score_in_pebbles(found)),
        format!("depth  {}", found.depth),
        format!("nodes  {}", found.nodes),
        format!("line   {}", line.join(",")),
    ];
    rows.join("\n")
}
