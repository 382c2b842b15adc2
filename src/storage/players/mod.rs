//! The players in the data folder: their database, and keeping it up with the records.
//!
//! Make a [`PlayerBook`], and call [`PlayerBook::work`] for as long as it [has some](PlayerBook::has_work).

mod database;
mod earlier_release;
mod journal;
mod rows;

use std::collections::HashSet;
use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use super::data_folder::DataFolder;
use super::versioned::Unreadable;
use super::warning::Warning;
use crate::players::{People, PlayerChange};
use database::Database;
use journal::{Journal, JournalEntry, RecordedGame};

const FILE: &str = "players.db";
/// So that the games in play never wait long for the disk.
const RECORDS_AT_A_TIME: usize = 500;

#[derive(Clone, Copy, PartialEq, Eq)]
enum DatabaseHealth {
    Good,
    /// It is tried again, and the user has been told.
    OutOfReach,
    /// It must not be touched, so all that happens lasts only for this run.
    LeftAlone,
}

/// Whether the data folder may hold something that has not been taken in.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum DueLook {
    None,
    Again,
    /// An earlier release's files too.
    First,
}

/// What the database does not take stays in memory, and counts all the same.
pub struct PlayerBook {
    folder: DataFolder,
    health: DatabaseHealth,
    stored: Journal,
    /// In their order.
    unstored: Vec<JournalEntry>,
    look_due: DueLook,
    /// The records that are still to be read, the oldest last.
    backlog: Vec<Arc<str>>,
    /// The records that have been read in this run, even in vain.
    tried: HashSet<Arc<str>>,
}

impl PlayerBook {
    /// It does not touch the disk yet.
    pub fn new(folder: DataFolder) -> Self {
        Self {
            folder,
            health: DatabaseHealth::Good,
            stored: Journal::default(),
            unstored: Vec::new(),
            look_due: DueLook::First,
            backlog: Vec::new(),
            tried: HashSet::new(),
        }
    }

    /// There may be new records, and other copies of the program may have changed the players.
    pub fn look_again(&mut self) {
        self.look_due = self.look_due.max(DueLook::Again);
    }

    pub fn change(&mut self, change: PlayerChange) {
        self.unstored.push(JournalEntry::Change(change));
    }

    pub fn has_work(&self) -> bool {
        self.look_due != DueLook::None || !self.backlog.is_empty()
    }

    /// Reads some of the records that the database lacks, and gives it their games.
    pub fn work(&mut self, warnings: &mut Vec<Warning>) {
        if self.look_due != DueLook::None {
            self.look(warnings);
        }
        let rest = self.backlog.len().saturating_sub(RECORDS_AT_A_TIME);
        for record in self.backlog.drain(rest..).rev() {
            let game = self.folder.past_game(&record);
            let game = game.map(|game| RecordedGame::of(Arc::clone(&record), &game));
            self.unstored.extend(game.map(JournalEntry::Game));
            self.tried.insert(record);
        }
        // Games that it does not take are still in their records, and the next change tries again.
        let _ = self.store(warnings);
    }

    /// Whether anything would be lost, were the program to end now.
    pub fn has_unsaved_changes(&self) -> bool {
        let is_change = |entry| matches!(entry, &JournalEntry::Change(_));
        self.health != DatabaseHealth::LeftAlone && self.unstored.iter().any(is_change)
    }

    /// After a failure, call it again.
    pub fn store(&mut self, warnings: &mut Vec<Warning>) -> io::Result<()> {
        if self.unstored.is_empty() || self.health == DatabaseHealth::LeftAlone {
            return Ok(());
        }
        std::fs::create_dir_all(&self.folder.path)?;
        self.use_database(warnings, |book, database| {
            database.append(&mut book.stored, &book.unstored)?;
            book.unstored.clear();
            Ok(())
        })
        .map_err(io::Error::other)
    }

    pub fn people(&self) -> People {
        if self.unstored.is_empty() {
            return self.stored.people.clone();
        }
        let mut whole = self.stored.clone();
        for entry in &self.unstored {
            if !self.stored.has_already(entry) {
                whole.enter(entry);
            }
        }
        whole.people
    }

    fn look(&mut self, warnings: &mut Vec<Warning>) {
        self.read(warnings);
        if std::mem::replace(&mut self.look_due, DueLook::None) == DueLook::First {
            let carried = earlier_release::solved_problems(&self.folder, &self.people(), warnings);
            carried.into_iter().for_each(|change| self.change(change));
        }
        let is_new = |name: &str| !self.stored.has_record(name) && !self.tried.contains(name);
        self.backlog = self.folder.records_where(is_new);
    }

    fn read(&mut self, warnings: &mut Vec<Warning>) {
        if self.health == DatabaseHealth::LeftAlone || self.file().symlink_metadata().is_err() {
            return;
        }
        let read = |book: &mut Self, database: &mut Database| database.read(&mut book.stored);
        self.health = match (self.use_database(warnings, read), self.health) {
            (_, DatabaseHealth::LeftAlone) => DatabaseHealth::LeftAlone,
            (Ok(()), _) => DatabaseHealth::Good,
            (Err(_), DatabaseHealth::OutOfReach) => DatabaseHealth::OutOfReach,
            (Err(cause), DatabaseHealth::Good) => {
                let file = self.file();
                warnings.push(Warning::OutOfReach { file, cause });
                DatabaseHealth::OutOfReach
            }
        };
    }

    pub fn file(&self) -> PathBuf {
        self.folder.path.join(FILE)
    }
}

/// A database that cannot be used.
impl PlayerBook {
    /// It is opened anew each time, since another copy may have set it aside. Only a fault that may
    /// pass is an error.
    fn use_database(
        &mut self,
        warnings: &mut Vec<Warning>,
        work: impl Fn(&mut Self, &mut Database) -> Result<(), Unreadable>,
    ) -> Result<(), Unreadable> {
        let file = self.file();
        let attempt = |book: &mut Self| {
            let mut database = Database::open(&file)?;
            if !database.continues(&book.stored)? {
                book.begin_afresh();
            }
            work(book, &mut database)
        };
        let mut result = attempt(self);
        if matches!(result, Err(Unreadable::Damaged(_))) {
            // Another copy may have put a sound one in its place meanwhile.
            let _lock = self.folder.lock_stored_files();
            result = attempt(self);
            if let Err(cause @ Unreadable::Damaged(_)) = result {
                warnings.push(self.set_aside(cause));
                if self.health == DatabaseHealth::LeftAlone {
                    return Ok(());
                }
                result = attempt(self);
            }
        }
        if let Err(cause @ Unreadable::Newer(_)) = result {
            self.health = DatabaseHealth::LeftAlone;
            warnings.push(Warning::Newer { file, cause });
            return Ok(());
        }
        result
    }

    fn set_aside(&mut self, cause: Unreadable) -> Warning {
        let file = self.file();
        match self.folder.set_aside(&file) {
            Ok(kept) => Warning::PlayersRestored { file, cause, kept },
            Err(error) => {
                self.health = DatabaseHealth::LeftAlone;
                Warning::Stuck { file, cause, error }
            }
        }
    }

    /// For a database other than the one that has been read so far.
    fn begin_afresh(&mut self) {
        self.stored = Journal::default();
        self.unstored
            .retain(|entry| matches!(entry, JournalEntry::Change(_)));
        self.backlog.clear();
        self.tried.clear();
        self.look_due = DueLook::First;
    }
}
