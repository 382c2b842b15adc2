//! `togyz check`: plays every game of some records on the board, and tells which are wrong.

use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, IsTerminal, StdoutLock, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde_json::{Value, json};

use super::games::{mistake_text, text_of};
use crate::process::log::warn;
use crate::record::files::{no_game, shown};
use crate::record::{CheckedGame, Unread, check, games_in};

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

/// Standard output. Its reader may go early, as `head` does, and the exit status must still be true.
struct CheckOutput {
    /// None once the reader is gone.
    writer: Option<BufWriter<StdoutLock<'static>>>,
}

impl CheckOutput {
    fn is_read(&self) -> bool {
        self.writer.is_some()
    }

    fn print(&mut self, line: impl Display) -> io::Result<()> {
        self.unless_gone(|writer| writeln!(writer, "{line}"))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.unless_gone(|writer| writer.flush())
    }

    fn unless_gone(
        &mut self,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> io::Result<()> {
        match self.writer.as_mut().map(|writer| write(writer)) {
            Some(Err(error)) if error.kind() == ErrorKind::BrokenPipe => {
                self.writer = None;
                Ok(())
            }
            Some(written) => written,
            None => Ok(()),
        }
    }
}

/// Why a file was not checked to its end.
enum CheckFailure {
    /// The other files are still checked.
    Input(Unread),
    /// Nothing more can be told, so the command ends.
    Output(io::Error),
}

/// What has been checked in one file.
#[derive(Default)]
struct Totals {
    games: usize,
    moves: usize,
    wrong_games: usize,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let mut out = CheckOutput {
            writer: Some(BufWriter::new(io::stdout().lock())),
        };
        // A file that gives no games counts as one.
        let mut wrong = 0;
        for file in &self.files {
            match self.check_file(file, &mut out) {
                Ok(totals) if totals.games == 0 => {
                    warn(no_game(file));
                    wrong += 1;
                }
                Ok(totals) => {
                    if !self.json {
                        out.print(format_args!("{}: {}", shown(file), totals.summary()))?;
                    }
                    wrong += totals.wrong_games;
                }
                Err(CheckFailure::Input(error)) => {
                    warn(error);
                    wrong += 1;
                }
                Err(CheckFailure::Output(error)) => return Err(error.into()),
            }
            out.flush()?;
            ensure!(
                wrong == 0 || out.is_read(),
                "a game is wrong: check again, and read all that is listed"
            );
        }
        ensure!(
            wrong == 0,
            "{wrong} wrong: mend what is listed, and check again"
        );
        Ok(())
    }

    fn check_file(&self, file: &Path, out: &mut CheckOutput) -> Result<Totals, CheckFailure> {
        let text = text_of(file).map_err(CheckFailure::Input)?;
        let mut progress = CheckProgress::new(file, &text);
        let mut totals = Totals::default();
        for written in games_in(&text) {
            let game = check(&written);
            totals.add(&game);
            let number = totals.games;
            if self.json {
                out.print(as_json(file, number, &game))
                    .map_err(CheckFailure::Output)?;
            } else if let Some(mistake) = &game.mistake {
                progress
                    .print(&mistake_text(file, number, mistake), out)
                    .map_err(CheckFailure::Output)?;
            }
            if totals.wrong_games > 0 && !out.is_read() {
                break;
            }
            progress.advance(written.last_line, totals.games);
        }
        Ok(totals)
    }
}

impl Totals {
    fn add(&mut self, game: &CheckedGame) {
        self.games += 1;
        self.moves += game.moves;
        if game.mistake.is_some() {
            self.wrong_games += 1;
        }
    }

    fn summary(&self) -> String {
        let games = counted(self.games, "game");
        let moves = counted(self.moves, "move");
        format!("{games}, {moves}, {} wrong", self.wrong_games)
    }
}

fn counted(count: usize, noun: &str) -> String {
    let plural = if count == 1 { "" } else { "s" };
    format!("{count} {noun}{plural}")
}

fn as_json(file: &Path, number: usize, game: &CheckedGame) -> Value {
    let mut object = json!({
        "file": file.to_string_lossy(),
        "game": number,
        "ok": game.mistake.is_none(),
        "moves": game.moves,
        "position": game.ledger.position(),
        "result": game.result,
    });
    if let Some(mistake) = &game.mistake {
        object["error"] = mistake_text(file, number, mistake).into();
        object["line"] = mistake.line.into();
    }
    object
}

/// How far one file has been read: a bar on a terminal, and elsewhere a line now and then.
struct CheckProgress<'a> {
    file: &'a Path,
    /// It clears itself when it is dropped.
    bar: ProgressBar,
    last_told: Instant,
}

impl<'a> CheckProgress<'a> {
    fn new(file: &'a Path, text: &str) -> Self {
        let style = ProgressStyle::with_template("{wide_bar} {percent}%")
            .expect("the template is well formed");
        let bar = ProgressBar::new(text.lines().count() as u64)
            .with_style(style)
            .with_finish(ProgressFinish::AndClear);
        Self {
            file,
            bar,
            last_told: Instant::now(),
        }
    }

    /// Prints a line at once, with the bar out of its way.
    fn print(&self, line: &str, out: &mut CheckOutput) -> io::Result<()> {
        self.bar.suspend(|| {
            out.print(line)?;
            out.flush()
        })
    }

    fn advance(&mut self, line: u32, games: usize) {
        self.bar.set_position(line.into());
        if self.last_told.elapsed() > PROGRESS_EVERY && !io::stderr().is_terminal() {
            self.last_told = Instant::now();
            warn(format_args!("{}: {games} games so far", shown(self.file)));
        }
    }
}
