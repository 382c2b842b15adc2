//! The files of games that users name: opening them, and what is said when that fails.

use std::fs::File;
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};

use super::studies::{MAX_COLLECTION_BYTES, read_collection, too_large};
use crate::process::staged_file::StagedFile;
use crate::study::Collection;
use crate::words::printable;

/// A file that has at least one game.
pub fn open_collection(file: &Path) -> Result<Collection> {
    with_games(file, read_file(file))
}

/// It may have no game.
pub(super) fn read_file(file: &Path) -> io::Result<Collection> {
    let name = shown(Path::new(file.file_name().unwrap_or_default()));
    let source = File::open(file)?;
    if source.metadata()?.len() > MAX_COLLECTION_BYTES {
        return Err(too_large());
    }
    let path = Some(std::path::absolute(file)?);
    Ok(Collection {
        path,
        ..read_collection(name, source)?
    })
}

/// What has been read from a file, or why it is of no use.
pub fn with_games(file: &Path, read: io::Result<Collection>) -> Result<Collection> {
    let collection = read.map_err(|error| anyhow!(unreadable(file, &error)))?;
    ensure!(!collection.games.is_empty(), no_game(file));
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

/// The message for a file that cannot be read.
pub fn unreadable(file: &Path, error: &io::Error) -> String {
    if error.kind() == ErrorKind::InvalidData {
        return format!("{}, {error}", shown(file));
    }
    format!(
        "cannot read {} ({error}): give a text file with game records",
        shown(file)
    )
}

/// The message for a file in which no game was found.
pub fn no_game(file: &Path) -> String {
    format!(
        "{} holds no game: give a text file with moves such as 1. 76(10) 98",
        shown(file)
    )
}
