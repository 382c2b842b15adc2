//! Which files are one game's, and the lock on them.
//!
//! Make a [`GameFiles`] for each new game, and hand it to the data folder with every write.

use std::fs::{File, TryLockError};
use std::path::Path;

use super::disk;
use super::game_name::{GameId, GameName};
use crate::game::Ledger;
use crate::record::write_record;

/// The files of one game. While it is being played, no other copy of the program touches them.
pub struct GameFiles {
    pub(super) id: GameId,
    /// From the first try to save it.
    pub(super) save_name: Option<GameName>,
    lock_file: Option<File>,
}

/// Who has a game's files.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum LockOwner {
    ThisCopy,
    AnotherCopy,
}

impl GameFiles {
    pub fn for_new_game() -> Self {
        Self {
            id: GameId::unique(),
            save_name: None,
            lock_file: None,
        }
    }

    pub(super) fn of_save(name: &GameName) -> Self {
        Self {
            id: name.id.clone(),
            save_name: Some(name.clone()),
            lock_file: None,
        }
    }

    /// The text of the game's record.
    pub fn record(&self, ledger: &Ledger) -> String {
        write_record(ledger, self.id.began().unwrap_or_default())
    }

    /// Takes the lock unless another copy has it. Where no lock can be made, nobody can write
    /// either, and the files count as ours.
    pub(super) fn lock(&mut self, path: &Path) -> LockOwner {
        if self.lock_file.is_none() {
            self.lock_file = disk::open_to_lock(path).ok();
        }
        let Some(lock_file) = &self.lock_file else {
            return LockOwner::ThisCopy;
        };
        match lock_file.try_lock() {
            Err(TryLockError::WouldBlock) => LockOwner::AnotherCopy,
            Ok(()) | Err(TryLockError::Error(_)) => LockOwner::ThisCopy,
        }
    }

    pub(super) fn unlock(&mut self) {
        self.lock_file = None;
    }
}
