//! `togyz review`: prints a game's turning points, as the window tells them.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::Result;
use clap::value_parser;
use serde_json::{Value, json};

use super::games::CheckedGames;
use super::language::LanguageOption;
use crate::storage::DataFolder;
use crate::study::{Effort, Review, Slip, Study, Weight};
use crate::words::{Words, say};

const HOUR_IN_MILLISECONDS: u64 = 60 * 60 * 1000;

#[derive(clap::Args)]
pub struct Args {
    /// A record; - is standard input
    file: PathBuf,
    /// Only this game of the file, from 1
    #[arg(long, value_name = "N")]
    game: Option<NonZeroUsize>,
    /// Think so many milliseconds about each position [default: as the window does]
    #[arg(long, value_name = "MS", value_parser = value_parser!(u64).range(1..=HOUR_IN_MILLISECONDS))]
    time: Option<u64>,
    /// Tell the smaller slips too
    #[arg(long)]
    all: bool,
    /// Print one JSON object for each turning point
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    language: LanguageOption,
}

impl Args {
    pub fn run(self, data_folder: &DataFolder) -> Result<()> {
        let words = self.language.words(data_folder);
        let games = CheckedGames::read(std::slice::from_ref(&self.file), self.game)?;
        games.for_each(|number, study| {
            self.tell(number, &study, words)?;
            Ok(ControlFlow::Continue(()))
        })?;
        games.ensure_none_wrong()
    }

    fn tell(&self, number: usize, study: &Study, words: Words) -> io::Result<()> {
        let effort = match self.time {
            Some(milliseconds) => Effort::Time(Duration::from_millis(milliseconds)),
            None => Effort::Usual,
        };
        let never_stop = AtomicBool::new(false);
        let review = Review::of(&study.game(), effort, &never_stop, |_| {});
        let mut slips = review.slips;
        slips.retain(|slip| self.all || slip.weight != Weight::Slip);

        let mut out = io::stdout().lock();
        if self.json {
            return slips
                .iter()
                .try_for_each(|slip| writeln!(out, "{}", as_json(number, slip, words)));
        }
        writeln!(
            out,
            "#{number}  {}  {}",
            words.game_name(study),
            study.result().text()
        )?;
        for slip in &slips {
            let played = slip.position.line_text(&[slip.played]);
            let player = words.player(&study.setup, slip.position.mover());
            let [verdict, better, line] = words.slip(slip);
            writeln!(
                out,
                "\n{played}  {player}\n    {verdict}\n    {better}\n    {line}"
            )?;
        }
        if slips.is_empty() {
            writeln!(out, "{}", say!(words, "review-nothing"))?;
        }
        writeln!(out)
    }
}

fn as_json(game: usize, slip: &Slip, words: Words) -> Value {
    let (reason, with_played, with_better) = match slip.advice.why {
        Some(why) => (
            why.measure.name(),
            json!(why.with_other),
            json!(why.with_better),
        ),
        None => (
            "line",
            pebbles(slip.lead_with_played),
            pebbles(slip.lead_with_better),
        ),
    };
    json!({
        "game": game,
        "step": slip.index,
        "position": slip.position,
        "played": slip.played,
        "better": slip.advice.best,
        "loss": pebbles(slip.loss()),
        "kind": slip.weight.name(),
        "text": words.slip(slip).join(" "),
        "reason": reason,
        "with_played": with_played,
        "with_better": with_better,
        "line": slip.advice.short_line(),
    })
}

/// To a hundredth, as the search counts.
fn pebbles(figure: f32) -> Value {
    json!((100.0 * f64::from(figure)).round() / 100.0)
}
