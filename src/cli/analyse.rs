//! `togyz analyse`: searches one position, and prints the best move with its score and line.

use std::io::{self, Write};
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use clap::value_parser;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde_json::{Value, json};

use super::moves::{play_moves, question_after};
use super::rule_options::RuleOptions;
use crate::computer::{
    Analysis, Limits, MAX_DEPTH, MAX_THREADS, MEGABYTE, MOST_MEGABYTES, PEBBLE, Question,
    ScoredLine, SearchRequest, Searcher,
};
use crate::process::signals;
use crate::rules::{MAX_PITS, Pit, Player, Rules};

const USUAL_TIME: Duration = Duration::from_secs(1);
const PROGRESS_EVERY: Duration = Duration::from_millis(200);
const WEEK_IN_MILLISECONDS: u64 = 7 * 24 * 60 * 60 * 1000;

#[derive(clap::Args)]
pub struct Args {
    /// Moves to play first: pits such as 7,9,2, or a record's moves such as "1. 76(10) 98"
    #[arg(long, value_name = "MOVES")]
    moves: Option<String>,
    /// Think for so many milliseconds [default: 1000]
    #[arg(long, value_name = "MS", conflicts_with = "depth", value_parser = value_parser!(u64).range(1..=WEEK_IN_MILLISECONDS))]
    time: Option<u64>,
    /// Look so many moves ahead, however long it takes; 250 asks for a proof
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=i64::from(MAX_DEPTH)))]
    depth: Option<u8>,
    /// Threads to search on
    #[arg(long, value_name = "N", default_value = "1", value_parser = value_parser!(u8).range(1..=MAX_THREADS as i64))]
    threads: u8,
    /// Give a score and a line for so many of the best pits
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=MAX_PITS as i64))]
    lines: Option<u8>,
    /// Remember positions in so many megabytes [default: up to 192, by the time]
    #[arg(long, value_name = "MB", value_parser = value_parser!(u32).range(1..=MOST_MEGABYTES as i64))]
    hash: Option<u32>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RuleOptions,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let start = self.rules.resolve()?;
        let moves = self.moves.as_deref().unwrap_or_default();
        let question = question_after(play_moves(start, moves, "--moves")?).map_err(|over| {
            anyhow!("{over}. There is no move to find: give an earlier position or fewer moves")
        })?;
        let limits = self.limits();
        let searcher = self.searcher(&limits)?;
        let found = search(&searcher, &question, &limits)?;
        let text = if self.json {
            self.to_json(&found, question.history.position().mover())
                .to_string()
        } else {
            self.to_table(&found, start.rules())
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
            lines: self.lines.unwrap_or(1).into(),
            ..Limits::default()
        }
    }

    fn searcher(&self, limits: &Limits) -> Result<Searcher> {
        let Some(megabytes) = self.hash else {
            return Ok(Searcher::for_one(limits, self.threads.into()));
        };
        let searcher = Searcher::try_new((megabytes as usize).saturating_mul(MEGABYTE))
            .with_context(|| {
                format!("the system has not {megabytes} MB to give: try a smaller --hash")
            })?;
        Ok(searcher.with_threads(self.threads.into()))
    }

    fn to_json(&self, found: &Analysis, mover: Player) -> Value {
        let best = found.best();
        let mut object = json!({
            "mover": mover,
            "best": best.pit(),
            "score": score_in_json(best),
            "exact": found.exact,
            "depth": found.depth,
            "nodes": found.nodes,
            "line": best.moves,
        });
        if self.lines.is_some() {
            object["lines"] = found.lines.iter().map(line_in_json).collect();
        }
        object
    }

    fn to_table(&self, found: &Analysis, rules: Rules) -> String {
        let best = found.best();
        let mut rows = vec![
            format!("best   {}", best.pit()),
            format!("score  {}", score_in_text(found.exact, best, rules)),
            format!("depth  {}", found.depth),
            format!("nodes  {}", found.nodes),
            format!("line   {}", moves_in_text(best)),
        ];
        if self.lines.is_some() {
            rows.push("\npit    score                   line".into());
            for line in &found.lines {
                let score = score_in_text(line.exact, line, rules);
                rows.push(format!(
                    "{}      {score:<23} {}",
                    line.pit(),
                    moves_in_text(line)
                ));
            }
        }
        rows.join("\n")
    }
}

/// A proof may take hours, so a terminal is told how it goes, and Ctrl+C gives what has been found.
fn search(searcher: &Searcher, question: &Question, limits: &Limits) -> Result<Analysis> {
    signals::catch()?;
    let style = ProgressStyle::with_template("{spinner} {elapsed} {wide_msg}")?;
    let progress = ProgressBar::new_spinner()
        .with_style(style)
        .with_finish(ProgressFinish::AndClear);
    if !progress.is_hidden() {
        progress.enable_steady_tick(PROGRESS_EVERY);
    }
    let mut report = |found: Analysis| {
        let depth = found.depth;
        let pit = found.best().pit();
        let score = score_in_pebbles(found.best());
        progress.set_message(format!(
            "depth {depth}, best {pit}, score {score:+}. Ctrl+C ends the search"
        ));
    };
    Ok(searcher.answer(SearchRequest {
        report: Some(&mut report),
        ..SearchRequest::new(question, limits, &signals::IS_CAUGHT)
    }))
}

fn score_in_pebbles(line: &ScoredLine) -> f64 {
    f64::from(line.score) / f64::from(PEBBLE)
}

/// A whole score is written as 2, not as 2.0.
fn score_in_json(line: &ScoredLine) -> Value {
    if line.score % PEBBLE == 0 {
        json!(line.score / PEBBLE)
    } else {
        json!(score_in_pebbles(line))
    }
}

fn line_in_json(line: &ScoredLine) -> Value {
    json!({
        "pit": line.pit(),
        "score": score_in_json(line),
        "exact": line.exact,
        "line": line.moves,
    })
}

/// Where a target ends the game, only the score's sign is proved.
fn score_in_text(exact: bool, line: &ScoredLine, rules: Rules) -> String {
    let has_target = rules.target(false).is_some();
    let certainty = match line.score {
        _ if !exact => "estimated",
        1.. if has_target => "a proved win",
        ..=-1 if has_target => "a proved loss",
        _ => "proved",
    };
    format!("{:+} ({certainty})", score_in_pebbles(line))
}

fn moves_in_text(line: &ScoredLine) -> String {
    let pits: Vec<String> = line.moves.iter().map(Pit::to_string).collect();
    pits.join(",")
}
