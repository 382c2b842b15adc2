//! `togyz analyse`

use std::io::{self, Write};
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::{Result, ensure};
use clap::value_parser;

use super::Usage;
use super::rule_options::RuleOptions;
use crate::computer::{Limits, MAX_DEPTH, PEBBLE, Question, analyse};
use crate::rules::{History, Pit};

const USUAL_MILLISECONDS: u64 = 1000;

#[derive(clap::Args)]
pub struct Args {
    /// Pits to play first, such as 7,9,2
    #[arg(long, value_name = "PITS")]
    moves: Option<String>,
    /// Think for so many milliseconds [default: 1000]
    #[arg(long, value_name = "MS", conflicts_with = "depth", value_parser = value_parser!(u64).range(1..=604_800_000))]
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
        let time = self
            .time
            .or(self.depth.is_none().then_some(USUAL_MILLISECONDS))
            .map(Duration::from_millis);
        let limits = Limits {
            time,
            depth: self.depth.unwrap_or(MAX_DEPTH),
            threads: self.threads.into(),
            ..Limits::default()
        };
        let found = analyse(&question, &limits, &AtomicBool::new(false));
        let score = f64::from(found.score) / f64::from(PEBBLE);
        let text = if self.json {
            let score = if found.score % PEBBLE == 0 {
                serde_json::json!(found.score / PEBBLE)
            } else {
                score.into()
            };
            let json = serde_json::json!({
                "best": found.best, "score": score, "exact": found.exact, "depth": found.depth, "nodes": found.nodes, "line": found.line,
            });
            json.to_string()
        } else {
            let line = found
                .line
                .iter()
                .map(Pit::to_string)
                .collect::<Vec<_>>()
                .join(",");
            let certainty = if found.exact { "proved" } else { "estimated" };
            format!(
                "best   {}\nscore  {score:+} ({certainty})\ndepth  {}\nnodes  {}\nline   {line}",
                found.best, found.depth, found.nodes
            )
        };
        Ok(writeln!(io::stdout(), "{text}")?)
    }

    fn question(&self) -> Result<Question> {
        let start = self.rules.resolve()?;
        let mut history = History::new(start);
        let words = self
            .moves
            .iter()
            .flat_map(|moves| moves.split([',', ' ']))
            .filter(|word| !word.is_empty());
        for (word, number) in words.zip(1..) {
            let bad =
                |problem: String| Usage(format!("move {number} of --moves, {word:?}, {problem}"));
            ensure!(
                history.ending(false).is_none(),
                bad("comes after the end of the game: leave it out".into())
            );
            let legal = history.position().legal();
            let pit = word
                .parse()
                .ok()
                .and_then(Pit::numbered)
                .filter(|&pit| legal.contains(pit));
            let pit = pit.ok_or_else(|| {
                bad(format!(
                    "is not legal: {:?} can play {legal}",
                    history.position().mover()
                ))
            })?;
            history.push(history.position().after(pit)?);
        }
        if let Some(ending) = history.ending(false) {
            let (board, _) = history.position().sweep(ending);
            let [south, north] = crate::rules::Player::BOTH.map(|player| board.store(player));
            anyhow::bail!(
                "the game is over, {south} to {north}, so there is no move to find: give an earlier position or fewer moves"
            );
        }
        Ok(Question {
            history,
            dice: None,
        })
    }
}
