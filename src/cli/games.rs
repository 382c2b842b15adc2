//! Takes games with their notes from the files that a command names, and writes its `--output`.

use std::fs::File;
use std::io::{self, Read};
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail, ensure};

use super::Usage;
use crate::log::warn;
use crate::record::files::{no_game, shown, unreadable};
use crate::record::{Reader, read_study};
use crate::study::{Mistake, Study};

/// Opens a file that was named on the command line, where `-` is standard input.
pub fn open(file: &Path) -> io::Result<Box<dyn Read>> {
    if file.as_os_str() == "-" {
        Ok(Box::new(io::stdin()))
    } else {
        Ok(Box::new(File::open(file)?))
    }
}

/// Hands each game that is right to `take`, with its number in its file, until that has had enough.
/// `only` is the number of the one game to take from each file.
///
/// A wrong game is told of and passed over, and makes the whole an error at the end.
pub fn for_each_game(
    files: &[PathBuf],
    only: Option<NonZeroUsize>,
    mut take: impl FnMut(usize, Study) -> Result<ControlFlow<()>>,
) -> Result<()> {
    let mut wrong = 0;
    'files: for file in files {
        let cannot_read = |error| anyhow!(unreadable(file, &error));
        let reader = open(file).and_then(Reader::keeping_remarks);
        let mut number = 0;
        for written in reader.map_err(cannot_read)? {
            let written = written.map_err(cannot_read)?;
            number += 1;
            if only.is_some_and(|only| number < only.get()) {
                continue;
            }
            let game = read_study(&written);
            if let Some(mistake) = game.mistake {
                let Mistake { line, what } = *mistake;
                warn(format_args!(
                    "{}:{line}: game {number}, {what}",
                    shown(file)
                ));
                wrong += 1;
            } else if take(number, game.study)?.is_break() {
                break 'files;
            }
            if only.is_some() {
                continue 'files;
            }
        }
        ensure!(number > 0, no_game(file));
        if let Some(only) = only {
            bail!(no_such_game(file, only, number));
        }
    }
    ensure!(
        wrong == 0,
        "{wrong} wrong: mend the record, or see it as far as its mistake with togyz study"
    );
    Ok(())
}

pub fn no_such_game(file: &Path, wanted: NonZeroUsize, games: usize) -> String {
    format!(
        "{} has no game {wanted}: give --game a number up to {games}",
        shown(file)
    )
}

pub fn is_pdf(path: &Path) -> bool {
    path.extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("pdf"))
}

/// What is read must not be written over.
pub fn check_output(output: &Path, inputs: &[PathBuf]) -> Result<(), Usage> {
    let Ok(real_output) = output.canonicalize() else {
        return Ok(());
    };
    let is_output = |input: &PathBuf| input.canonicalize().is_ok_and(|real| real == real_output);
    if inputs.iter().any(is_output) {
        return Err(Usage(format!(
            "{} is also read from, and would be lost: give --output another name",
            shown(output)
        )));
    }
    Ok(())
}
