//! Takes games with their notes from the files that a command names.
//!
//! [`for_each_game`] reads them as it goes. Long work begins with [`CheckedGames::read`] instead,
//! so that whatever is wrong is told at once.

use std::borrow::Cow;
use std::io;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};

use crate::process::log::warn;
use crate::record::files::{no_game, open_within, shown, unreadable};
use crate::record::{MAX_FILE_BYTES, Unread, games_in, in_english, read_study, read_text};
use crate::study::{ListedGame, Mistake, Study};

/// The text of a file that was named on the command line, where `-` is standard input.
pub fn text_of(file: &Path) -> Result<String, Unread> {
    let text = if file.as_os_str() == "-" {
        read_text(io::stdin().lock(), MAX_FILE_BYTES)
    } else {
        open_within(file, MAX_FILE_BYTES).and_then(|source| read_text(source, MAX_FILE_BYTES))
    };
    text.map_err(|cause| unreadable(file, cause))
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
    let sources: Vec<_> = files.iter().map(|file| GameSource::unread(file)).collect();
    let mut wrong = 0;
    read_games(&sources, only, |file, number, game| match game.mistake {
        Some(mistake) => {
            tell_mistake(file, number, &mistake);
            wrong += 1;
            Ok(ControlFlow::Continue(()))
        }
        None => take(number, game.study),
    })?;
    ensure_none_wrong(wrong)
}

/// The games of some files that have been read through once.
pub struct CheckedGames<'a> {
    sources: Vec<GameSource<'a>>,
    only: Option<NonZeroUsize>,
    wrong: usize,
}

impl<'a> CheckedGames<'a> {
    /// Tells of each wrong game. A file that gives no games is an error.
    pub fn read(files: &'a [PathBuf], only: Option<NonZeroUsize>) -> Result<Self> {
        let sources = files.iter().map(|file| GameSource::to_read_twice(file));
        let sources = sources.collect::<Result<Vec<_>>>()?;
        let mut wrong = 0;
        read_games(&sources, only, |file, number, game| {
            if let Some(mistake) = game.mistake {
                tell_mistake(file, number, &mistake);
                wrong += 1;
            }
            Ok(ControlFlow::Continue(()))
        })?;
        Ok(Self {
            sources,
            only,
            wrong,
        })
    }

    /// Hands each game that is right to `take`, with its number in its file, until that has had enough.
    pub fn for_each(
        &self,
        mut take: impl FnMut(usize, Study) -> Result<ControlFlow<()>>,
    ) -> Result<()> {
        read_games(&self.sources, self.only, |_, number, game| {
            match game.mistake {
                Some(_) => Ok(ControlFlow::Continue(())),
                None => take(number, game.study),
            }
        })
    }

    /// The command's result, once the work on the other games has been kept.
    pub fn ensure_none_wrong(&self) -> Result<()> {
        ensure_none_wrong(self.wrong)
    }
}

struct GameSource<'a> {
    file: &'a Path,
    /// What a pipe has given, since it gives that only once.
    piped: Option<String>,
}

impl<'a> GameSource<'a> {
    fn unread(file: &'a Path) -> Self {
        Self { file, piped: None }
    }

    fn to_read_twice(file: &'a Path) -> Result<Self> {
        // On macOS, /dev/stdin goes on from where it was left, even if it is a file.
        if file.as_os_str() != "-" && file.is_file() && !file.starts_with("/dev") {
            return Ok(Self::unread(file));
        }
        let piped = Some(text_of(file)?);
        Ok(Self { file, piped })
    }

    fn text(&self) -> Result<Cow<'_, str>> {
        Ok(match &self.piped {
            Some(piped) => piped.into(),
            None => text_of(self.file)?.into(),
        })
    }
}

/// Hands `take` each game, right or wrong, with its file and its number there.
fn read_games(
    sources: &[GameSource],
    only: Option<NonZeroUsize>,
    mut take: impl FnMut(&Path, usize, ListedGame) -> Result<ControlFlow<()>>,
) -> Result<()> {
    'files: for source in sources {
        let file = source.file;
        let mut number = 0;
        let text = source.text()?;
        for written in games_in(&text) {
            number += 1;
            if only.is_some_and(|only| number < only.get()) {
                continue;
            }
            if take(file, number, read_study(&written))?.is_break() {
                return Ok(());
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
    Ok(())
}

fn tell_mistake(file: &Path, number: usize, mistake: &Mistake) {
    warn(mistake_text(file, number, mistake));
}

/// Games are numbered from 1.
pub fn mistake_text(file: &Path, number: usize, Mistake { line, complaint }: &Mistake) -> String {
    format!(
        "{}:{line}: game {number}, {}",
        shown(file),
        in_english(complaint)
    )
}

fn ensure_none_wrong(wrong: usize) -> Result<()> {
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
