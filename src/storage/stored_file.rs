//! The JSON files of which a data folder has one each, such as the settings.
//!
//! A new one is a type that implements [`StoredFile`]. Several copies of the program may change
//! the same file, so each merges its own changes into what the disk has at that moment.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::PathBuf;
use std::thread::sleep;
use std::time::{Duration, Instant};

use serde::Serialize;
use serde_json::Value;

use super::data_folder::DataFolder;
use super::disk::{self, TEMPORARY_EXTENSION};
use super::loading;
use super::versioned::{self, Unreadable};
use super::warning::Warning;
use crate::process::log::warn;

const LOCK: &str = "shared.lock";
/// A copy that is suspended with the lock must not hold up this one's games.
pub const PATIENCE: Duration = Duration::from_secs(2);
const BETWEEN_TRIES: Duration = Duration::from_millis(5);

/// The content of one file. The default stands for a file that does not exist yet.
pub trait StoredFile: Clone + Default + PartialEq + Send + 'static {
    /// Without `.json`.
    const NAME: &str;
    /// The one that is written. Earlier ones are read too.
    const VERSION: u64;
    /// What the file holds, for the warning that it could not be saved.
    const DESCRIPTION: &str;
    /// The next step, for the same warning.
    const ADVICE: &str;

    /// What one copy of the program does to the file. For most it is a [`FileChange`].
    type Change: Send;

    /// From the file's object, less its `version`.
    fn decode(fields: Value) -> Result<Self, Unreadable>;

    /// The file's object, less its `version`.
    fn encode(&self) -> impl Serialize;

    /// Makes this copy's change, and keeps those that other copies have made.
    fn merge(&mut self, change: &Self::Change);

    fn read(bytes: &[u8]) -> Result<Self, Unreadable> {
        Self::decode(versioned::parse(bytes, Self::VERSION)?)
    }

    fn write(&self) -> String {
        versioned::write(Self::VERSION, self.encode())
    }
}

/// A file's content as one copy of the program had it, and as it has it now.
pub struct FileChange<T> {
    pub from: T,
    pub to: T,
}

impl DataFolder {
    pub fn path_of<T: StoredFile>(&self) -> PathBuf {
        self.path.join(format!("{}.json", T::NAME))
    }

    /// For the start of a run: it clears up after a power cut, and sets a damaged file aside.
    /// None for a file that must be left as it is.
    pub fn load<T: StoredFile>(&self, warnings: &mut Vec<Warning>) -> Option<T> {
        self.remove_temporary_files(T::NAME);
        let loaded = self.load_file(&self.path_of::<T>(), T::read, warnings);
        loaded.if_writable()
    }

    /// For a look that must change nothing, even if the file is damaged.
    pub fn peek<T: StoredFile>(&self) -> Result<T, Unreadable> {
        let stored = loading::read(&self.path_of::<T>(), T::read)?;
        Ok(stored.unwrap_or_default())
    }

    /// Reads the file as it is now, changes that and writes it back, while no other copy can.
    pub fn change<T: StoredFile>(&self, change: impl FnOnce(&mut T)) -> io::Result<()> {
        let _lock = self.lock_stored_files()?;
        let file = self.path_of::<T>();
        let mut warnings = Vec::new();
        let Some(mut content) = self.load_file(&file, T::read, &mut warnings).if_writable() else {
            let cause = warnings.pop().map(io::Error::other);
            return Err(cause.unwrap_or(io::ErrorKind::Other.into()));
        };
        warnings.into_iter().for_each(warn);
        change(&mut content);
        // Not every drive has locks, so each copy writes under a name of its own.
        let process = std::process::id();
        let temporary = file.with_extension(format!("{process}.{TEMPORARY_EXTENSION}"));
        disk::replace(&file, &temporary, &content.write())
    }

    pub(super) fn lock_stored_files(&self) -> io::Result<File> {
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

    /// Only `NAME.PROCESS.tmp`, since the folder may have other people's files too.
    fn remove_temporary_files(&self, name: &str) {
        for stem in disk::stems(&self.path, &[TEMPORARY_EXTENSION]).unwrap_or_default() {
            if let Some((owner, process)) = stem.split_once('.')
                && owner == name
                && process.parse::<u32>().is_ok()
            {
                disk::remove_if_abandoned(&self.path.join(format!("{stem}.{TEMPORARY_EXTENSION}")));
            }
        }
    }
}
