//! The database's entries, and what has come of those that have been read.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use crate::game::PastGame;
use crate::players::{GameSummary, NamedGame, People, PlayerChange};
use crate::rules::Both;
use crate::storage::game_name::GameId;

const CHECKSUM: crc::Crc<u64> = crc::Crc::<u64>::new(&crc::CRC_64_XZ);

pub enum JournalEntry {
    Game(RecordedGame),
    Change(PlayerChange),
}

pub struct RecordedGame {
    pub game: NamedGame,
    /// The same for a copy of the record, even with comments added.
    pub checksum: i64,
}

impl RecordedGame {
    pub fn of(record: Arc<str>, PastGame { date, ledger }: &PastGame) -> Self {
        let setup = ledger.setup();
        let (Both([south, north]), seed) = (&setup.names, setup.seed);
        let (acts, position) = (ledger.acts().len(), ledger.position());
        let marks = format!("{date}\n{south}\n{north}\n{seed}\n{acts}\n{position}");
        Self {
            game: NamedGame {
                record,
                date: date.trim().into(),
                names: setup.names.clone(),
                summary: GameSummary::of(ledger),
            },
            checksum: CHECKSUM.checksum(marks.as_bytes()).cast_signed(),
        }
    }
}

#[derive(Clone, Default)]
pub struct Journal {
    pub people: People,
    /// Of the database that is being read, from the first entry on.
    pub database: Option<i64>,
    /// The number of the last entry that has been read.
    pub length: i64,
    records: HashSet<Arc<str>>,
    /// The first record with each checksum.
    originals: HashMap<i64, Arc<str>>,
}

impl Journal {
    pub fn has_record(&self, name: &str) -> bool {
        self.records.contains(name)
    }

    /// Two copies of the program may each have come across the same record.
    pub fn has_already(&self, entry: &JournalEntry) -> bool {
        match entry {
            JournalEntry::Game(recorded) => self.has_record(&recorded.game.record),
            JournalEntry::Change(_) => false,
        }
    }

    pub fn enter(&mut self, entry: &JournalEntry) {
        match entry {
            JournalEntry::Game(recorded) => self.enter_game(recorded),
            JournalEntry::Change(change) => self.people.change(change),
        }
    }

    fn enter_game(&mut self, RecordedGame { game, checksum }: &RecordedGame) {
        self.records.insert(Arc::clone(&game.record));
        let original = self.originals.entry(*checksum);
        let original = original.or_insert_with(|| Arc::clone(&game.record));
        if Arc::ptr_eq(original, &game.record) || are_different_games(original, &game.record) {
            self.people.enter(game);
        }
    }
}

/// Of two records that read alike. A script can play the same game twice within a second.
fn are_different_games(one: &str, other: &str) -> bool {
    match (GameId::leading(one), GameId::leading(other)) {
        (Some(one), Some(other)) => one != other,
        (None, _) | (_, None) => false,
    }
}
