//! `togyz export`: writes games again as clean records, or as sheets to print.

use std::io::{self, BufWriter, Write};
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::UsageError;
use super::file_identity::FileIdentity;
use super::games::for_each_game;
use super::language::LanguageOption;
use super::output_file::OutputFile;
use crate::print::{MOST_GAMES_TO_PRINT, game_sheets};
use crate::record::write_study;
use crate::storage::DataFolder;

#[derive(clap::Args)]
pub struct Args {
    /// Records to read; - is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Only this game of each file, from 1
    #[arg(long, value_name = "N")]
    game: Option<NonZeroUsize>,
    /// Write to this file instead of standard output; one that ends in .pdf is a sheet to print. A file that it replaces is kept as PATH.bak
    #[arg(long, value_name = "PATH")]
    output: Option<PathBuf>,
    #[command(flatten)]
    language: LanguageOption,
}

impl Args {
    pub fn run(self, data_folder: &DataFolder) -> Result<()> {
        let output = match self.output.as_deref() {
            Some(path) if path != Path::new("-") => OutputFile::check(path, &self.files)?,
            Some(_) | None => return self.print_records(),
        };
        let content = if output.is_pdf() {
            self.sheets(data_folder)
        } else {
            let mut records = Vec::new();
            self.write_records(&mut records).map(|()| records)
        };
        // A file that lacked a wrong game could be taken for a whole copy.
        let content = content.with_context(|| format!("{} is not written", output.name()))?;
        output.write(&content)
    }

    fn print_records(&self) -> Result<()> {
        // It would read what it has written, until the disk was full.
        if let Some(output) = FileIdentity::of_stream(io::stdout()) {
            let mut inputs = self
                .files
                .iter()
                .flat_map(|file| FileIdentity::of_input(file));
            ensure!(
                !inputs.any(|input| input == output),
                UsageError(
                    "standard output goes to a file that is also read from: send it to another"
                        .into()
                )
            );
        }
        let mut out = BufWriter::new(io::stdout().lock());
        let written = self.write_records(&mut out);
        out.flush()?;
        written
    }

    fn write_records(&self, out: &mut impl Write) -> Result<()> {
        for_each_game(&self.files, self.game, |_, study| {
            out.write_all(write_study(&study).as_bytes())?;
            Ok(ControlFlow::Continue(()))
        })
    }

    fn sheets(&self, data_folder: &DataFolder) -> Result<Vec<u8>> {
        let mut studies = Vec::new();
        for_each_game(&self.files, self.game, |_, study| {
            ensure!(
                studies.len() < MOST_GAMES_TO_PRINT,
                "at most {MOST_GAMES_TO_PRINT} games can be printed at once: choose one with --game"
            );
            studies.push(study);
            Ok(ControlFlow::Continue(()))
        })?;
        game_sheets(&studies, self.language.words(data_folder))
    }
}
