//! `togyz problems`: lists, prints or sets problems, the built-in ones or those found in some games.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use clap::value_parser;

use super::Usage;
use super::games::{check_output, for_each_game, is_pdf};
use super::launch::Launch;
use crate::app::Opening;
use crate::log::warn;
use crate::print::worksheet;
use crate::record::{DataFolder, files, write_study};
use crate::study::{
    BUILT_IN_PROBLEMS, HIGHEST_LEVEL, ON_A_WORKSHEET, Problem, Selection, Sieve, Theme, spread,
};
use crate::words::Words;

const PROGRESS_EVERY: Duration = Duration::from_secs(10);

#[derive(clap::Args)]
pub struct Args {
    /// Records to find problems in; - is standard input [default: the built-in problems]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// At most so many [default: all, but 16 for a worksheet, or to solve from files]
    #[arg(long, value_name = "N")]
    count: Option<NonZeroUsize>,
    /// Only those of this theme
    #[arg(long, ignore_case = true)]
    theme: Option<Theme>,
    /// Only those of this level, 1 to 5
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=i64::from(HIGHEST_LEVEL)))]
    level: Option<u8>,
    /// Print one JSON object for each problem
    #[arg(long)]
    json: bool,
    /// Write a worksheet that ends in .pdf, or records that end in .pgn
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
            let problems = self.gather(|_| Ok(()))?;
            return self
                .launch
                .open_window(epoch, data_folder, Opening::Problems(problems.into()));
        }
        let words = self.launch.language.words(&data_folder);
        let Some(output) = &self.output else {
            return self.find(|problem| self.print(problem, words));
        };
        check_kind(output)?;
        check_output(output, &self.files)?;
        let problems = self.gather(|problem| {
            if self.json {
                self.print(problem, words)
            } else {
                Ok(())
            }
        })?;
        let content = if is_pdf(output) {
            worksheet(&problems, words)?
        } else {
            let records = problems
                .iter()
                .map(|problem| write_study(&words.problem_as_study(problem)));
            records.collect::<String>().into_bytes()
        };
        files::write_whole(output, &content)
    }

    /// In rising order, and at least one. Each is handed to `tell` as it is found.
    fn gather(&self, tell: impl Fn(&Problem) -> io::Result<()>) -> Result<Vec<Problem>> {
        let mut problems = Vec::new();
        self.find(|problem| {
            problems.push(problem.clone());
            tell(problem)
        })?;
        ensure!(
            !problems.is_empty(),
            "there is nothing to set: give more games, or another --theme or --level"
        );
        problems.sort_by_key(|problem| problem.level);
        Ok(problems)
    }

    fn find(&self, mut take: impl FnMut(&Problem) -> io::Result<()>) -> Result<()> {
        let selection = Selection {
            theme: self.theme,
            level: self.level,
        };
        if !self.files.is_empty() {
            return self.find_in_files(selection, take);
        }
        let mut problems = BUILT_IN_PROBLEMS.to_vec();
        problems.retain(|problem| selection.has(problem));
        for problem in spread(&problems, self.most()) {
            take(&problem)?;
        }
        Ok(())
    }

    fn find_in_files(
        &self,
        selection: Selection,
        mut take: impl FnMut(&Problem) -> io::Result<()>,
    ) -> Result<()> {
        let mut sieve = Sieve::default();
        let mut found = 0;
        let mut last_told = Instant::now();
        for_each_game(&self.files, None, |number, study| {
            for problem in sieve.new_problems_in(&study) {
                if selection.has(&problem) {
                    take(&problem)?;
                    found += 1;
                }
                if found == self.most() {
                    return Ok(ControlFlow::Break(()));
                }
            }
            if last_told.elapsed() > PROGRESS_EVERY {
                last_told = Instant::now();
                warn(format_args!("game {number}: {found} problems so far"));
            }
            Ok(ControlFlow::Continue(()))
        })?;
        if found == 0 {
            warn("no position in these games has one clearly best move");
        }
        Ok(())
    }

    fn most(&self) -> usize {
        let is_worksheet = self.output.as_deref().is_some_and(is_pdf);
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

fn check_kind(output: &Path) -> Result<(), Usage> {
    let is_record = output
        .extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("pgn"));
    if is_record || is_pdf(output) {
        return Ok(());
    }
    Err(Usage(
        "give --output a name that ends in .pdf or .pgn".into(),
    ))
}
