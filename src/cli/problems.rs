//! `togyz problems`: lists, prints or sets problems, the built-in ones or those found in some games.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow, bail, ensure};
use clap::value_parser;

use super::UsageError;
use super::games::CheckedGames;
use super::launch::Launch;
use super::output_file::{OutputFile, has_extension};
use crate::print::worksheet;
use crate::process::log::warn;
use crate::process::signals;
use crate::record::{files, write_study};
use crate::storage::DataFolder;
use crate::study::{
    BUILT_IN_PROBLEMS, HIGHEST_LEVEL, ON_A_WORKSHEET, Problem, ProblemFinder, Selection, Theme,
    spread,
};
use crate::viewer::Opening;
use crate::words::Words;

const PROGRESS_EVERY: Duration = Duration::from_secs(10);
const NOTHING_TO_SET: &str =
    "there is nothing to set: give more games, or another --theme or --level";

#[derive(clap::Args)]
pub struct Args {
    /// Records to find problems in; - is standard input [default: the built-in problems]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// At most so many [default: all, but 16 for a worksheet, or to solve from files]
    #[arg(long, value_name = "N")]
    count: Option<NonZeroUsize>,
    /// Only those of this theme
    #[arg(long, ignore_case = true, value_parser = super::variant_of::<Theme>())]
    theme: Option<Theme>,
    /// Only those of this level, 1 to 5
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=i64::from(HIGHEST_LEVEL)))]
    level: Option<u8>,
    /// Print one JSON object for each problem
    #[arg(long)]
    json: bool,
    /// Write a worksheet that ends in .pdf, or records that end in .pgn. A file that it replaces is kept as PATH.bak
    #[arg(long, value_name = "PATH")]
    output: Option<PathBuf>,
    /// Solve them in the window
    #[arg(long, conflicts_with_all = ["json", "output", "kiosk"])]
    pub solve: bool,
    #[command(flatten)]
    launch: Launch,
}

impl Args {
    pub fn run(self, epoch: Instant, data_folder: DataFolder) -> Result<()> {
        if self.solve {
            return self.solve_in_window(epoch, data_folder);
        }
        let words = self.launch.language.words(&data_folder);
        let output = self.output.as_deref();
        let output = output.map(|path| self.check_output(path)).transpose()?;
        let games = CheckedGames::read(&self.files, None)?;

        signals::catch()?;
        match output {
            Some(output) => self.find_and_write(&games, &output, words)?,
            None => self.find(&games, |problem| self.print(problem, words))?,
        }
        // A script's loop must learn of the signal, which an error would hide.
        if signals::caught().is_some() {
            return Ok(());
        }
        games.ensure_none_wrong()
    }

    fn check_output(&self, path: &Path) -> Result<OutputFile> {
        ensure!(
            has_extension(path, "pdf") || has_extension(path, "pgn"),
            UsageError("give --output a name that ends in .pdf or .pgn".into())
        );
        OutputFile::check(path, &self.files)
    }

    fn solve_in_window(self, epoch: Instant, data_folder: DataFolder) -> Result<()> {
        for file in &self.files {
            self.launch.refuse_events_in(file)?;
        }
        let games = CheckedGames::read(&self.files, None)?;
        let (problems, searched) = self.gather(&games, |_| {});
        if problems.is_empty() {
            searched?;
            bail!(NOTHING_TO_SET);
        }
        self.launch
            .open_window(epoch, data_folder, Opening::Problems(problems.into()))?;
        searched?;
        games.ensure_none_wrong()
    }

    /// What has been found is written, however the search has ended.
    fn find_and_write(
        &self,
        games: &CheckedGames,
        output: &OutputFile,
        words: Words,
    ) -> Result<()> {
        let mut printed = Ok(());
        let (problems, searched) = self.gather(games, |problem| {
            if self.json && printed.is_ok() {
                printed = self.print(problem, words);
            }
        });
        let is_stopped = signals::caught().is_some();
        if problems.is_empty() {
            searched?;
            ensure!(is_stopped, NOTHING_TO_SET);
            warn(format_args!("{} is not written", output.name()));
            return Ok(());
        }
        self.write(&problems, output, words)?;
        if is_stopped || searched.is_err() {
            warn(format_args!(
                "what was found so far is written to {}",
                output.name()
            ));
        }
        searched?;
        match printed {
            // The reader has all that it wanted, as with `| head`.
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
            printed => Ok(printed?),
        }
    }

    /// If the output cannot be written, the problems go to another file, or else are printed.
    fn write(&self, problems: &[Problem], output: &OutputFile, words: Words) -> Result<()> {
        let error = match content_for(output, problems, words) {
            Ok(content) => {
                let Err(error) = output.write(&content) else {
                    return Ok(());
                };
                if let Ok(elsewhere) = output.write_in_temporary_folder(&content) {
                    bail!(
                        "{error:#}. Copy the problems from {}, where they are for now",
                        files::shown(&elsewhere)
                    );
                }
                error
            }
            Err(error) => error,
        };
        // With --json they have been printed already.
        let print = |problem| self.print(problem, words);
        if !self.json && problems.iter().try_for_each(print).is_ok() {
            bail!("{error:#}. The problems are printed instead");
        }
        // As plain words, lest a broken pipe pass for success.
        Err(anyhow!("{error:#}"))
    }

    /// The problems in rising order, and how the search ended. Each is handed to `tell` as it is found.
    fn gather(
        &self,
        games: &CheckedGames,
        mut tell: impl FnMut(&Problem),
    ) -> (Vec<Problem>, Result<()>) {
        let mut problems = Vec::new();
        let searched = self.find(games, |problem| {
            problems.push(problem.clone());
            tell(problem);
            Ok(())
        });
        problems.sort_by_key(|problem| problem.level);
        (problems, searched)
    }

    fn find(
        &self,
        games: &CheckedGames,
        mut take: impl FnMut(&Problem) -> io::Result<()>,
    ) -> Result<()> {
        let selection = Selection {
            theme: self.theme,
            level: self.level,
        };
        if !self.files.is_empty() {
            return self.find_in_games(games, selection, take);
        }
        let mut problems = BUILT_IN_PROBLEMS.to_vec();
        problems.retain(|problem| selection.has(problem));
        for problem in spread(&problems, self.most()) {
            take(&problem)?;
        }
        Ok(())
    }

    fn find_in_games(
        &self,
        games: &CheckedGames,
        selection: Selection,
        mut take: impl FnMut(&Problem) -> io::Result<()>,
    ) -> Result<()> {
        let mut finder = ProblemFinder::stopped_by(&signals::IS_CAUGHT);
        let mut found = 0;
        let mut last_told = Instant::now();
        games.for_each(|number, study| {
            for problem in finder.new_problems_in(&study) {
                if selection.has(&problem) {
                    take(&problem)?;
                    found += 1;
                }
                if found == self.most() {
                    return Ok(ControlFlow::Break(()));
                }
            }
            if signals::caught().is_some() {
                warn(format_args!(
                    "stopped in game {number}: {found} problems so far"
                ));
                return Ok(ControlFlow::Break(()));
            }
            if last_told.elapsed() > PROGRESS_EVERY {
                last_told = Instant::now();
                warn(format_args!(
                    "game {number}: {found} problems so far{}",
                    if self.solve {
                        ""
                    } else {
                        ". Ctrl+C stops, and keeps them"
                    }
                ));
            }
            Ok(ControlFlow::Continue(()))
        })?;
        if found == 0 && signals::caught().is_none() {
            warn("no position in these games has one clearly best move");
        }
        Ok(())
    }

    fn most(&self) -> usize {
        let is_worksheet = self
            .output
            .as_deref()
            .is_some_and(|path| has_extension(path, "pdf"));
        let keeps_somebody_waiting = self.solve && !self.files.is_empty();
        match self.count {
            Some(count) => count.get(),
            None if is_worksheet || keeps_somebody_waiting => ON_A_WORKSHEET,
            None => usize::MAX,
        }
    }

    fn print(&self, problem: &Problem, words: Words) -> io::Result<()> {
        let mut out = io::stdout().lock();
        if self.json {
            return writeln!(out, "{}", serde_json::to_string(&problem.to_line())?);
        }
        let position = &problem.position;
        let solution = words.answer(problem);
        writeln!(
            out,
            "{}\n    {position}\n    {solution}",
            words.problem_kind(problem)
        )
    }
}

fn content_for(output: &OutputFile, problems: &[Problem], words: Words) -> Result<Vec<u8>> {
    if output.is_pdf() {
        return worksheet(problems, words);
    }
    let records = problems
        .iter()
        .map(|problem| write_study(&words.problem_as_study(problem)));
    Ok(records.collect::<String>().into_bytes())
}
