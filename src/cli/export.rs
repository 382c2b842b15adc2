//! `togyz export`: writes games again as clean records, or as sheets to print.

use std::io::{self, BufWriter, Write};
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::games::{check_output, for_each_game, is_pdf};
use super::language::LanguageOption;
use crate::print::{MOST_GAMES_TO_PRINT, game_sheets};
use crate::record::{DataFolder, files, write_study};

#[derive(clap::Args)]
pub struct Args {
    /// Records to read; - is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Only this game of each file, from 1
    #[arg(long, value_name = "N")]
    game: Option<NonZeroUsize>,
    /// Write to this file instead of standard output; one that ends in .pdf is a sheet to print
    #[arg(long, value_name = "PATH")]
    output: Option<PathBuf>,
    #[command(flatten)]
    language: LanguageOption,
}

impl Args {
    pub fn run(self, data_folder: &DataFolder) -> Result<()> {
        let Some(output) = self
            .output
            .as_deref()
            .filter(|&path| path != Path::new("-"))
        else {
            let mut out = BufWriter::new(io::stdout().lock());
            let written = self.write_records(&mut out);
            out.flush()?;
            return written;
        };
        check_output(output, &self.files)?;
        let content = if is_pdf(output) {
            self.sheets(data_folder)
        } else {
            let mut records = Vec::new();
            self.write_records(&mut records).map(|()| records)
        };
        let content =
            content.with_context(|| format!("{} is not written", files::shown(output)))?;
        files::write_whole(output, &content)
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
