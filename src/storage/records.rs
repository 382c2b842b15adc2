//! The folder of records: adding one, listing the newest, and removing a kiosk's oldest.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use tracing::info;

use super::data_folder::DataFolder;
use super::disk::{self, TEMPORARY_EXTENSION};
use super::game_files::GameFiles;
use super::game_name::{GameId, GameName};
use crate::game::{Ledger, PastGame};
use crate::record::{check, games_in, read_text};

const EXTENSION: &str = "pgn";

impl DataFolder {
    /// Writes a game's record, if anything was played. A second call replaces it.
    pub fn save_record(&self, files: &GameFiles, ledger: &Ledger) -> io::Result<()> {
        if ledger.acts().is_empty() {
            return Ok(());
        }
        let others = self.record_names()?;
        let name = match self.find_record(&others, &files.id) {
            Some(name) => name.clone(),
            None => GameName::after(&others, &files.id),
        };
        let path = self.record_path(&name);
        let temporary = self.temporary_record_path(&files.id);
        disk::replace(&path, &temporary, &files.record(ledger))?;
        info!(file = ?path, acts = ledger.acts().len(), "wrote a record");
        Ok(())
    }

    /// The games of the newest `count` records, without those that cannot be read or are wrong.
    pub fn past_games(&self, count: usize) -> Vec<PastGame> {
        let names = self.record_names().unwrap_or_default();
        let records = names.iter().map(|name| self.record_path(name));
        records
            .filter(|record| record.is_file())
            .take(count)
            .filter_map(|record| first_game(&record))
            .collect()
    }

    /// By the name of its record, without the extension.
    pub fn past_game(&self, name: &str) -> Option<PastGame> {
        let is_in_folder = !name.contains(std::path::is_separator);
        is_in_folder.then(|| first_game(&self.record_path(&GameName::of(name))))?
    }

    /// Their names, the newest first.
    pub(super) fn records_where(&self, is_wanted: impl Fn(&str) -> bool) -> Vec<Arc<str>> {
        let stems = disk::stems(&self.records_folder(), &[EXTENSION]).unwrap_or_default();
        let wanted = stems.iter().filter(|stem| is_wanted(stem));
        let mut names = Vec::from_iter(wanted.map(|stem| GameName::of(stem)));
        names.sort();
        let newest_first = names.iter().rev();
        newest_first.map(|name| name.to_string().into()).collect()
    }

    /// Files that this program did not name are neither counted nor removed.
    pub fn keep_newest_records(&self, count: usize) -> io::Result<()> {
        let mut names = self.record_names()?;
        names.retain(|name| name.id.is_ours());
        let records = names.iter().map(|name| self.record_path(name));
        let own_records = records.filter(|record| record.is_file() && !record.is_symlink());

        // One that will not go must not keep the others.
        let mut result = Ok(());
        for record in own_records.skip(count) {
            match disk::remove(&record) {
                Ok(()) => info!(file = ?record, "removed an old record"),
                Err(error) => result = Err(error),
            }
        }
        result
    }

    pub(super) fn has_record(&self, id: &GameId) -> bool {
        // The window's start waits for this, so the others are not put in order.
        let id_text = id.to_string();
        let similar = self.records_where(|name| name.starts_with(&id_text));
        let names = Vec::from_iter(similar.iter().map(|name| GameName::of(name)));
        self.find_record(&names, id).is_some()
    }

    /// Those that a power cut has left behind.
    pub fn remove_temporary_records(&self) {
        let names = GameName::all_in(&self.records_folder(), &[TEMPORARY_EXTENSION]);
        for name in names.unwrap_or_default() {
            if name.id.is_ours() {
                disk::remove_if_abandoned(&self.temporary_record_path(&name.id));
            }
        }
    }

    fn find_record<'a>(&self, names: &'a [GameName], id: &GameId) -> Option<&'a GameName> {
        let is_its_record = |name: &&GameName| name.id == *id && self.record_path(name).is_file();
        names.iter().find(is_its_record)
    }

    /// The newest first.
    fn record_names(&self) -> io::Result<Vec<GameName>> {
        GameName::all_in(&self.records_folder(), &[EXTENSION])
    }

    fn records_folder(&self) -> PathBuf {
        self.path.join("records")
    }

    fn record_path(&self, name: &GameName) -> PathBuf {
        self.records_folder().join(format!("{name}.{EXTENSION}"))
    }

    /// It has no number, so that every try uses the same.
    fn temporary_record_path(&self, id: &GameId) -> PathBuf {
        let name = format!("{id}.{TEMPORARY_EXTENSION}");
        self.records_folder().join(name)
    }
}

/// A record's first game, if it can be read and is right.
fn first_game(record: &Path) -> Option<PastGame> {
    let source = disk::open_bounded(record, disk::MAX_FILE_BYTES).ok()?;
    let text = read_text(source, disk::MAX_FILE_BYTES).ok()?;
    let game = check(&games_in(&text).next()?);
    if game.mistake.is_some() {
        return None;
    }
    Some(PastGame {
        date: game.date,
        ledger: game.ledger,
    })
}
