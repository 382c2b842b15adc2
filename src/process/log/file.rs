//! The log's two files, which together never take more than a megabyte.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

pub const LOG_FILE: &str = "togyz.log";
const OLDER_FILE: &str = "togyz.old.log";
const MOST_BYTES_A_FILE: u64 = 500_000;
/// Enough for a backtrace.
const MOST_BYTES_AN_ENTRY: usize = 20_000;

/// The file is opened for each entry, so that several copies of the program can share it.
pub struct LogFile {
    folder: PathBuf,
}

impl LogFile {
    pub fn in_folder(folder: &Path) -> Self {
        Self {
            folder: folder.into(),
        }
    }

    fn append(&self, entry: &[u8]) -> io::Result<()> {
        let path = self.folder.join(LOG_FILE);
        match fs::metadata(&path) {
            Ok(file) if file.len() + entry.len() as u64 > MOST_BYTES_A_FILE => {
                fs::rename(&path, self.folder.join(OLDER_FILE))?;
            }
            Ok(_) => {}
            Err(_) => fs::create_dir_all(&self.folder)?,
        }
        let mut file = File::options().append(true).create(true).open(path)?;
        file.write_all(entry)
    }
}

impl Write for LogFile {
    /// A log that cannot be written is no reason to trouble the players.
    fn write(&mut self, entry: &[u8]) -> io::Result<usize> {
        let _ = if entry.len() <= MOST_BYTES_AN_ENTRY {
            self.append(entry)
        } else {
            let start = String::from_utf8_lossy(&entry[..MOST_BYTES_AN_ENTRY]);
            self.append(format!("{start}…\n").as_bytes())
        };
        Ok(entry.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
