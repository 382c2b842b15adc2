//! Changing a file that other copies of the program change too.

use std::fs::{self, File, TryLockError};
use std::io;
use std::thread::sleep;
use std::time::{Duration, Instant};

use super::data_folder::DataFolder;
use super::disk::{self, Replacement, TEMPORARY_EXTENSION};
use super::loading::Parser;
use crate::process::log::warn;

const LOCK: &str = "shared.lock";
/// A copy that is suspended with the lock must not hold up this one's games.
const PATIENCE: Duration = Duration::from_secs(2);
const BETWEEN_TRIES: Duration = Duration::from_millis(5);

impl DataFolder {
    /// Reads the file as it is now, changes that and writes it back, while no other copy can.
    pub(super) fn change<T: Default>(
        &self,
        name: &str,
        parse: Parser<T>,
        write: fn(&T) -> String,
        change: impl FnOnce(&mut T),
    ) -> io::Result<()> {
        let _lock = self.lock_shared_files()?;
        let file = &self.path.join(name);
        let mut warnings = Vec::new();
        let Some(mut content) = self.load(file, parse, &mut warnings).if_writable() else {
            let cause = warnings.pop().map(io::Error::other);
            return Err(cause.unwrap_or(io::ErrorKind::Other.into()));
        };
        warnings.into_iter().for_each(warn);
        change(&mut content);
        // Not every drive has locks, so each copy writes under a name of its own.
        let process = std::process::id();
        let replacement = Replacement {
            file,
            temporary: &file.with_extension(format!("{process}.{TEMPORARY_EXTENSION}")),
            backup: None,
        };
        replacement.write(&write(&content))
    }

    fn lock_shared_files(&self) -> io::Result<File> {
        fs::create_dir_all(&self.path)?;
        let lock = disk::open_to_lock(&self.path.join(LOCK))?;
        let began = Instant::now();
        while let Err(TryLockError::WouldBlock) = lock.try_lock() {
            if began.elapsed() > PATIENCE {
                return Err(io::Error::other("another togyz does not let go of it"));
            }
            sleep(BETWEEN_TRIES);
        }
        Ok(lock)
    }
}
