//! `togyz check`

use std::fs::File;
use std::io::{self, BufWriter, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::log::warn;
use crate::record::{CheckedGame, Reader, check};

/// How often progress is told where no bar can be drawn.
const PROGRESS_EVERY: Duration = Duration::from_secs(2);

#[derive(clap::Args)]
pub struct Args {
    /// Records to replay; - is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print one JSON object for each game
    #[arg(long)]
    json: bool,
}

pub fn open(file: &Path) -> io::Result<Box<dyn Read>> {
    Ok(if file.as_os_str() == "-" {
        Box::new(io::stdin())
    } else {
        Box::new(File::open(file)?)
    })
}

/// A file's name, safe to print.
pub fn shown(file: &Path) -> String {
    crate::words::printable(&file.to_string_lossy())
}

pub fn unreadable(file: &Path, error: &io::Error) -> String {
    format!(
        "cannot read {} ({error}): give a text file with game records",
        shown(file)
    )
}

pub fn no_game(file: &Path) -> String {
    format!(
        "{} holds no game: give a text file with moves such as 1. 76(10) 98",
        shown(file)
    )
}

pub fn complaint(file: &Path, number: usize, game: &CheckedGame) -> Option<String> {
    game.fault
        .as_ref()
        .map(|fault| format!("{}:{}: game {number}, {fault}", shown(file), fault.line))
}

impl Args {
    pub fn run(self) -> Result<()> {
        let mut out = BufWriter::new(io::stdout().lock());
        let mut failures = 0;
        for file in &self.files {
            failures += self.check_file(file, &mut out)?.unwrap_or_else(|problem| {
                warn(problem);
                1
            });
            out.flush()?;
        }
        ensure!(
            failures == 0,
            "{failures} wrong: mend what is listed, and check again"
        );
        Ok(())
    }

    /// The number of wrong games, or why the file cannot be read. The outer error is the output's.
    fn check_file(&self, file: &Path, out: &mut impl Write) -> Result<Result<usize, String>> {
        let style = ProgressStyle::with_template("{wide_bar} {bytes}/{total_bytes}")?;
        let bar = ProgressBar::new(file.metadata().map_or(0, |about| about.len()))
            .with_style(style)
            .with_finish(ProgressFinish::AndClear);
        let reader = match open(file).and_then(|source| Reader::new(bar.wrap_read(source))) {
            Ok(reader) => reader,
            Err(error) => return Ok(Err(unreadable(file, &error))),
        };
        let (mut games, mut moves, mut wrong, mut told) = (0, 0, 0, Instant::now());
        for sheet in reader {
            let game = match sheet {
                Ok(sheet) => check(&sheet),
                Err(error) => return Ok(Err(unreadable(file, &error))),
            };
            (games, moves, wrong) = (
                games + 1,
                moves + game.moves,
                wrong + usize::from(game.fault.is_some()),
            );
            let complaint = complaint(file, games, &game);
            if self.json {
                let mut line = serde_json::json!({
                    "file": file.to_string_lossy(), "game": games, "ok": complaint.is_none(),
                    "moves": game.moves, "position": game.ledger.position(), "result": game.result,
                });
                if let Some((complaint, fault)) = complaint.zip(game.fault) {
                    (line["error"], line["line"]) = (complaint.into(), fault.line.into());
                }
                writeln!(out, "{line}")?;
            } else if let Some(complaint) = complaint {
                bar.suspend(|| writeln!(out, "{complaint}").and_then(|()| out.flush()))?;
            }
            if told.elapsed() > PROGRESS_EVERY && !io::stderr().is_terminal() {
                told = Instant::now();
                warn(format_args!("{}: {games} games so far", shown(file)));
            }
        }
        bar.finish_and_clear();
        if games > 0 && !self.json {
            let counted = |count: usize, noun: &str| {
                format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
            };
            writeln!(
                out,
                "{}: {}, {}, {wrong} wrong",
                shown(file),
                counted(games, "game"),
                counted(moves, "move")
            )?;
        }
        Ok(if games == 0 {
            Err(no_game(file))
        } else {
            Ok(wrong)
        })
    }
}
