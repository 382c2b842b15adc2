//! Reading, listing and replacing files, so that no size and no power cut can do harm.
//!
//! Nothing here knows what the files hold.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

/// Ten times the longest game's save.
const MAX_FILE_BYTES: u64 = 8 * 1024 * 1024;

/// Opens a file, of which no more is read than any of ours could hold.
pub fn open_bounded(file: &Path) -> io::Result<impl Read + use<>> {
    Ok(File::open(file)?.take(MAX_FILE_BYTES))
}

pub fn read_bounded(file: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    open_bounded(file)?.read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The names of a folder's files that have one of these extensions, without it.
/// Each comes once, the last in order first. A folder that cannot be read has none.
pub fn stems_descending(folder: &Path, extensions: &[&str]) -> Vec<String> {
    let Ok(entries) = fs::read_dir(folder) else {
        return Vec::new();
    };
    let mut stems = Vec::new();
    for entry in entries.flatten() {
        let file = entry.path();
        if let Some(extension) = file.extension()
            && extensions.iter().any(|wanted| extension == *wanted)
            && let Some(stem) = file.file_stem().and_then(|stem| stem.to_str())
        {
            stems.push(stem.to_owned());
        }
    }
    stems.sort();
    stems.dedup();
    stems.reverse();
    stems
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
    pub fn write(&self, text: &str) -> io::Result<()> {
        let folder = self.file.parent().unwrap_or(Path::new("."));
        fs::create_dir_all(folder)?;
        if let Err(error) = write_through(self.temporary, text) {
            let _ = fs::remove_file(self.temporary);
            return Err(error);
        }
        if let Some(backup) = self.backup
            && self.file.exists()
        {
            fs::rename(self.file, backup)?;
        }
        fs::rename(self.temporary, self.file)?;
        // The renaming lasts once the folder is flushed. Windows cannot open one, and need not.
        if let Ok(folder) = File::open(folder) {
            let _ = folder.sync_all();
        }
        Ok(())
    }
}

/// Returns only when the text is on the disk itself.
fn write_through(file: &Path, text: &str) -> io::Result<()> {
    let mut file = File::create(file)?;
    file.write_all(text.as_bytes())?;
    file.sync_all()
}
