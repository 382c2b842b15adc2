//! Reading, listing and replacing files, so that no size, no pipe and no power cut can do harm.
//!
//! Nothing here knows what the files hold.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;

/// Ten times the longest game's save.
const MAX_FILE_BYTES: u64 = 8 * 1024 * 1024;

pub const TEMPORARY_EXTENSION: &str = "tmp";

/// Whether an error says that there is no such file. Any other leaves that open.
pub fn is_absence(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

/// To open a pipe is to wait for its other end, perhaps for ever.
fn refuse_special_file(path: &Path) -> io::Result<()> {
    match fs::metadata(path) {
        Ok(found) if !found.is_file() => Err(io::Error::other("it is not an ordinary file")),
        Ok(_) | Err(_) => Ok(()),
    }
}

/// Opens a file, of which no more is read than any of ours could hold.
pub fn open_bounded(file: &Path) -> io::Result<impl Read + use<>> {
    open_within(file, MAX_FILE_BYTES)
}

pub fn open_within(file: &Path, bytes: u64) -> io::Result<impl Read + use<>> {
    refuse_special_file(file)?;
    Ok(File::open(file)?.take(bytes))
}

pub fn read_bounded(file: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    open_bounded(file)?.read_to_end(&mut bytes)?;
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
        let file = entry?.path();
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

/// The paths that it takes to replace a file safely. All are in one folder.
pub struct Replacement<'a> {
    pub file: &'a Path,
    /// Where the new text is written first.
    pub temporary: &'a Path,
    /// Where the old text is kept, if it is.
    pub backup: Option<&'a Path>,
}

impl Replacement<'_> {
    /// At every instant, and after a power cut, the file or its backup holds a whole text.
    /// After a failure at any step, it can be called again.
    pub fn write(&self, text: &str) -> io::Result<()> {
        let folder = self.file.parent().unwrap_or(Path::new("."));
        fs::create_dir_all(folder)?;
        let replaced = write_through(self.temporary, text).and_then(|()| self.put_in_place());
        if replaced.is_err() {
            let _ = remove(self.temporary);
        }
        replaced?;
        flush_folder(folder)
    }

    fn put_in_place(&self) -> io::Result<()> {
        if let Some(backup) = self.backup
            && self.file.exists()
        {
            fs::rename(self.file, backup)?;
        }
        fs::rename(self.temporary, self.file)
    }
}

/// Returns only when the text is on the disk itself.
fn write_through(path: &Path, text: &str) -> io::Result<()> {
    remove(path)?;
    let mut file = File::create_new(path)?;
    // The lock tells other copies that the file is not abandoned.
    let _ = file.try_lock();
    file.write_all(text.as_bytes())?;
    file.sync_all()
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
