//! Reading, listing and replacing files, so that no size, no pipe and no power cut can do harm.
//!
//! Nothing here knows what the files hold.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use crate::process::staged_file::{StagedFile, folder_of};

/// Ten times the longest game's save.
pub const MAX_FILE_BYTES: u64 = 8 * 1024 * 1024;

pub const TEMPORARY_EXTENSION: &str = "tmp";

/// Whether an error says that there is no such file. Any other leaves that open.
pub fn is_absence(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

/// To open a pipe is to wait for its other end, perhaps for ever.
pub fn refuse_special_file(path: &Path) -> io::Result<()> {
    match fs::metadata(path) {
        Ok(found) if !found.is_file() => Err(io::Error::other("it is not an ordinary file")),
        Ok(_) | Err(_) => Ok(()),
    }
}

/// Opens a file, of which no more than `most_bytes` are read.
pub fn open_bounded(file: &Path, most_bytes: u64) -> io::Result<impl Read + use<>> {
    refuse_special_file(file)?;
    Ok(File::open(file)?.take(most_bytes))
}

pub fn read_bounded(file: &Path, most_bytes: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    open_bounded(file, most_bytes)?.read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The file is made if need be.
pub fn open_to_lock(file: &Path) -> io::Result<File> {
    refuse_special_file(file)?;
    File::options()
        .create(true)
        .truncate(false)
        .write(true)
        .open(file)
}

/// The names of a folder's files that have one of these extensions, without it.
/// A folder that does not exist has none.
pub fn stems(folder: &Path, extensions: &[&str]) -> io::Result<Vec<String>> {
    let entries = match fs::read_dir(folder) {
        Ok(entries) => entries,
        Err(error) if is_absence(&error) => return Ok(Vec::new()),
        Err(error) => return Err(error),
    };
    let mut stems = Vec::new();
    for entry in entries {
        let name = entry?.file_name();
        let file = Path::new(&name);
        if let Some(extension) = file.extension()
            && extensions.iter().any(|wanted| extension == *wanted)
            && let Some(stem) = file.file_stem().and_then(|stem| stem.to_str())
        {
            stems.push(stem.to_owned());
        }
    }
    Ok(stems)
}

/// Removes a file, if there is one. A folder of that name is somebody else's, and stays.
pub fn remove(file: &Path) -> io::Result<()> {
    let removed = match fs::symlink_metadata(file) {
        Ok(found) if found.is_dir() => Ok(()),
        Ok(_) => fs::remove_file(file),
        Err(error) => Err(error),
    };
    match removed {
        Err(error) if is_absence(&error) => Ok(()),
        other => other,
    }
}

/// Removes a temporary file, unless another copy of the program is writing it now.
pub fn remove_if_abandoned(temporary: &Path) {
    let is_abandoned = open_to_lock(temporary).is_ok_and(|file| file.try_lock().is_ok());
    if is_abandoned {
        let _ = remove(temporary);
    }
}

/// The text is written to `temporary` first, which is in the same folder. After a failure at any
/// step, it can be called again.
pub fn replace(file: &Path, temporary: &Path, text: &str) -> io::Result<()> {
    stage(temporary, text)?.replace(file)?;
    flush_folder(folder_of(file))
}

/// The same, and the old text is kept. At every instant the file or its backup holds a whole text.
pub fn replace_with_backup(
    file: &Path,
    temporary: &Path,
    backup: &Path,
    text: &str,
) -> io::Result<()> {
    let staged = stage(temporary, text)?;
    if file.exists() {
        fs::rename(file, backup)?;
    }
    staged.replace(file)?;
    flush_folder(folder_of(file))
}

fn stage(temporary: &Path, text: &str) -> io::Result<StagedFile> {
    fs::create_dir_all(folder_of(temporary))?;
    remove(temporary)?;
    StagedFile::at(temporary, text.as_bytes())
}

/// A renaming lasts once its folder is flushed.
fn flush_folder(path: &Path) -> io::Result<()> {
    // Windows cannot open a folder, and need not.
    let Ok(folder) = File::open(path) else {
        return Ok(());
    };
    match folder.sync_all() {
        Err(error) if is_lack_of_support(&error) => Ok(()),
        other => other,
    }
}

/// Some network drives cannot flush a folder, and each has its own way to say so.
fn is_lack_of_support(error: &io::Error) -> bool {
    matches!(
        error.kind(),
        ErrorKind::Unsupported | ErrorKind::InvalidInput | ErrorKind::PermissionDenied
    )
}
