//! The file that `--output` names. [`OutputFile::check`] it before any long work, and
//! [`write`](OutputFile::write) it after. No input is replaced, and what is replaced is kept.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf, is_separator};

use anyhow::{Context, Result, bail, ensure};
use tempfile::NamedTempFile;

use super::UsageError;
use super::file_identity::FileIdentity;
use crate::process::log::warn;
use crate::process::staged_file::{StagedFile, folder_of};
use crate::record::files::{self, shown};

pub struct OutputFile {
    /// Where a link was named, the file that it leads to.
    path: PathBuf,
    is_pdf: bool,
    inputs: Vec<FileIdentity>,
}

impl OutputFile {
    /// It changes no file. Among the inputs, `-` is standard input.
    pub fn check(path: &Path, inputs: &[PathBuf]) -> Result<Self> {
        let inputs = inputs.iter().map(|input| FileIdentity::of_input(input));
        let output = Self {
            path: follow_link(path)?,
            is_pdf: has_extension(path, "pdf"),
            inputs: inputs.flatten().collect(),
        };
        ensure!(
            !output.is_input(path),
            UsageError(format!(
                "{} is also read from, and would be lost: give --output another name",
                shown(path)
            ))
        );
        ensure!(
            !names_folder(path),
            "{} is a folder: give --output the name of a file",
            shown(path)
        );
        ensure!(
            folder_of(&output.path).is_dir(),
            "there is no folder {}: make it, or give --output another path",
            shown(folder_of(&output.path))
        );
        output.try_writing().with_context(|| {
            format!(
                "cannot write {}; give --output a file that you may change, in a folder that has room",
                shown(path)
            )
        })?;
        Ok(output)
    }

    pub fn is_pdf(&self) -> bool {
        self.is_pdf
    }

    /// Safe to print.
    pub fn name(&self) -> String {
        shown(&self.path)
    }

    /// After an error, the file is as it was.
    pub fn write(&self, content: &[u8]) -> Result<()> {
        let name = self.name();
        let backup = self.back_up().with_context(|| {
            format!("cannot keep a copy of {name}, so it is not replaced; make room, or give --output another path")
        })?;
        files::write_whole(&self.path, content)?;
        if let Some(backup) = backup {
            warn(format_args!("the old {name} is kept as {}", shown(&backup)));
        }
        Ok(())
    }

    /// For what took long to make, if [`write`](Self::write) has failed. Gives the new file's path.
    pub fn write_in_temporary_folder(&self, content: &[u8]) -> io::Result<PathBuf> {
        let mut file = tempfile::Builder::new()
            .prefix("togyz-")
            .suffix(if self.is_pdf { ".pdf" } else { ".pgn" })
            .tempfile()?;
        file.write_all(content)?;
        file.as_file().sync_all()?;
        Ok(file.keep()?.1)
    }

    fn try_writing(&self) -> io::Result<()> {
        match self.path.metadata() {
            // Opening a pipe would wait for its reader, and closing it would send that away.
            Ok(found) if !found.is_file() => return Ok(()),
            Ok(found) if found.permissions().readonly() => {
                return Err(io::Error::other("it is read-only"));
            }
            Ok(_) => drop(File::options().read(true).write(true).open(&self.path)?),
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            Err(error) => return Err(error),
        }
        // tempfile's errors name its own file, which means nothing to the user.
        let trial = NamedTempFile::new_in(folder_of(&self.path)).map_err(|error| error.kind())?;
        // A full disk still has room for an empty file.
        trial.as_file().write_all(b"trial")?;
        trial.as_file().sync_all()
    }

    /// Gives the copy's path, or None if there is nothing to lose.
    fn back_up(&self) -> io::Result<Option<PathBuf>> {
        let found = self.path.metadata().ok();
        let Some(found) = found.filter(|found| found.is_file() && found.len() > 0) else {
            return Ok(None);
        };
        let old = fs::read(&self.path)?;
        let copy = StagedFile::beside(&self.path, &old, Some(found.permissions()))?;
        let backup = self.make_way_for_backup(&old)?;
        copy.replace(&backup)?;
        Ok(Some(backup))
    }

    /// Gives `PATH.bak`, unless what has that name must stay there.
    fn make_way_for_backup(&self, old: &[u8]) -> io::Result<PathBuf> {
        let backup = with_suffix(&self.path, ".bak");
        let Ok(earlier) = backup.symlink_metadata() else {
            return Ok(backup);
        };
        if !earlier.is_file() || self.is_input(&backup) {
            return Ok(with_free_number(&backup));
        }
        let holds_nothing_more = fs::read(&backup).is_ok_and(|earlier| old.starts_with(&earlier));
        if !holds_nothing_more {
            let numbered = with_free_number(&backup);
            fs::rename(&backup, &numbered)?;
            warn(format_args!(
                "the earlier {} is now {}",
                shown(&backup),
                shown(&numbered)
            ));
        }
        Ok(backup)
    }

    fn is_input(&self, path: &Path) -> bool {
        FileIdentity::of_path(path).is_some_and(|file| self.inputs.contains(&file))
    }
}

pub fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}

fn follow_link(path: &Path) -> Result<PathBuf> {
    if !path.is_symlink() {
        return Ok(path.into());
    }
    match path.metadata() {
        Ok(target) if target.is_file() => Ok(path.canonicalize()?),
        // Such as /dev/stdout, whose pipe has no path.
        Ok(_) => Ok(path.into()),
        Err(_) => bail!(
            "{} is a link that leads to no file: give --output another name",
            shown(path)
        ),
    }
}

fn names_folder(path: &Path) -> bool {
    path.is_dir() || path.to_string_lossy().ends_with(is_separator)
}

fn with_suffix(path: &Path, suffix: impl AsRef<OsStr>) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// The first of `PATH.1`, `PATH.2` and so on that names nothing yet.
fn with_free_number(path: &Path) -> PathBuf {
    (1_u64..)
        .map(|number| with_suffix(path, format!(".{number}")))
        .find(|numbered| numbered.symlink_metadata().is_err())
        .expect("a folder has fewer files than there are numbers")
}
