//! The files of games that users name: opening them, and what is said when that fails.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result};

use super::limits::MAX_COLLECTION_BYTES;
use super::refusal::Unread;
use super::studies::read_collection;
use crate::basics::complaint::Complaint;
use crate::process::staged_file::StagedFile;
use crate::study::Collection;
use crate::words::printable;

/// A file that has at least one game.
pub fn open_collection(file: &Path) -> Result<Collection, Unread> {
    with_games(file, read_file(file))
}

/// It may have no game.
pub(super) fn read_file(file: &Path) -> Result<Collection, Unread> {
    let name = shown(Path::new(file.file_name().unwrap_or_default()));
    let source = open_within(file, MAX_COLLECTION_BYTES)?;
    let path = Some(std::path::absolute(file)?);
    Ok(Collection {
        path,
        ..read_collection(name, source)?
    })
}

/// A file that is too large is refused before any of it is read.
pub fn open_within(file: &Path, most_bytes: u64) -> Result<File, Unread> {
    let source = File::open(file)?;
    if source.metadata()?.len() > most_bytes {
        return Err(Unread::too_large(most_bytes));
    }
    Ok(source)
}

/// What has been read from a file, or why it is of no use.
pub fn with_games(file: &Path, read: Result<Collection, Unread>) -> Result<Collection, Unread> {
    let collection = read.map_err(|cause| unreadable(file, cause))?;
    if collection.games.is_empty() {
        return Err(no_game(file));
    }
    Ok(collection)
}

/// The file is either replaced whole or left as it was.
pub fn write_whole(file: &Path, content: &[u8]) -> Result<()> {
    let write = || -> io::Result<()> {
        // A link leads to the file that is meant, and a device cannot be replaced.
        let real = file.canonicalize().unwrap_or_else(|_| file.into());
        let old = real.metadata().ok();
        if old
            .as_ref()
            .is_some_and(|old| !old.is_file() || old.permissions().readonly())
        {
            return File::create(&real)?.write_all(content);
        }
        StagedFile::beside(&real, content, old.map(|old| old.permissions()))?.replace(&real)
    };
    write().with_context(|| {
        format!(
            "cannot write {}; choose a folder that has room and that you may write to",
            shown(file)
        )
    })
}

/// A file's name, safe to print.
pub fn shown(file: &Path) -> String {
    printable(&file.to_string_lossy())
}

/// The same with the file's name.
pub fn unreadable(file: &Path, Unread(cause): Unread) -> Unread {
    let complaint = Complaint::new("unread-file").with("file", shown(file));
    Unread(complaint.with_message("cause", cause))
}

pub fn no_game(file: &Path) -> Unread {
    Unread(Complaint::new("unread-no-game").with("file", shown(file)))
}
