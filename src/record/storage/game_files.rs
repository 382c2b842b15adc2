//! The name that one game's files share, and the lock on them.
//!
//! Make a [`GameFiles`] for each new game, and hand it to the data folder with every save.

use std::fs::{File, TryLockError};
use std::path::Path;

use jiff::civil::DateTime;

/// Names begin so, and therefore sort by age.
const TIME_FORMAT: &str = "%Y-%m-%d_%H-%M-%S";

/// The files of one game. From its first save until this is dropped, no other copy of the program
/// touches them.
pub struct GameFiles {
    name: String,
    lock_file: Option<File>,
}

/// Who has a game's files.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Owner {
    ThisCopy,
    AnotherCopy,
}

impl GameFiles {
    pub fn for_new_game() -> Self {
        Self::named(unique_name())
    }

    pub(super) fn named(name: String) -> Self {
        Self {
            name,
            lock_file: None,
        }
    }

    pub(super) fn name(&self) -> &str {
        &self.name
    }

    /// When the game began, if its name still tells that.
    pub(super) fn began(&self) -> Option<DateTime> {
        let (time, _suffix) = self.name.rsplit_once('_')?;
        DateTime::strptime(TIME_FORMAT, time).ok()
    }

    /// Takes the lock unless another copy has it. Where no lock can be made, nobody can write
    /// either, and the files count as ours.
    pub(super) fn lock(&mut self, path: &Path) -> Owner {
        if self.lock_file.is_none() {
            let opened = File::options()
                .create(true)
                .truncate(false)
                .write(true)
                .open(path);
            self.lock_file = opened.ok();
        }
        let Some(lock_file) = &self.lock_file else {
            return Owner::ThisCopy;
        };
        match lock_file.try_lock() {
            Err(TryLockError::WouldBlock) => Owner::AnotherCopy,
            Ok(()) | Err(TryLockError::Error(_)) => Owner::ThisCopy,
        }
    }
}

/// The local time, and a random part for two copies that start in the same millisecond.
pub(super) fn unique_name() -> String {
    let now = jiff::ZonedDateTime::now();
    let time = now.strftime(TIME_FORMAT);
    let millisecond = now.millisecond();
    let random: u16 = rand::random();
    format!("{time}_{millisecond:03}{random:04x}")
}
