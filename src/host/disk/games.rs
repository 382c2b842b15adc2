//! The players' games on their way to the disk: the one in play at each table, and those that wait for records.

use std::collections::{BTreeMap, VecDeque};
use std::io;

use super::FolderUse;
use super::receipt::{DiskStatus, UnsavedRecord};
use crate::game::Saved;
use crate::process::log::warn;
use crate::storage::{DataFolder, GameFiles, UnfinishedGame};

/// As many as a kiosk keeps, so that a disk that stays full does not fill the memory too.
const MOST_WAITING: usize = 200;
/// Where the game that was unfinished at the start goes on.
const FIRST_TABLE: u32 = 1;

/// A game that may still go on.
struct OpenGame {
    number: u64,
    files: GameFiles,
    saved: Saved,
    is_on_disk: bool,
}

/// A game that is over or given up, until it has a record and no save.
struct ClosedGame {
    files: GameFiles,
    saved: Saved,
    stage: FilingStage,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum FilingStage {
    /// Nothing has been tried yet.
    New,
    /// The disk took neither its record nor its save.
    OnlyInMemory,
    /// A later start would make a record of its save.
    Saved,
    /// Its record is written, or it needs none.
    Recorded,
}

/// Tell it of each change by [`update`](Self::update). It touches the disk only when asked to.
pub struct PendingGames {
    folder: DataFolder,
    folder_use: FolderUse,
    /// By their tables.
    open: BTreeMap<u32, OpenGame>,
    /// For each table, the number of the last game that was closed there.
    last_closed: BTreeMap<u32, u64>,
    /// The oldest first.
    closed: VecDeque<ClosedGame>,
    has_new_records: bool,
}

impl PendingGames {
    pub fn new(
        folder: DataFolder,
        unfinished: Option<UnfinishedGame>,
        folder_use: FolderUse,
    ) -> Self {
        let open = unfinished.map(|game| OpenGame {
            number: 0,
            files: game.files,
            saved: game.saved,
            is_on_disk: true,
        });
        Self {
            folder,
            folder_use,
            open: open.map(|game| (FIRST_TABLE, game)).into_iter().collect(),
            last_closed: BTreeMap::new(),
            closed: VecDeque::new(),
            has_new_records: false,
        }
    }

    /// Takes on the games whose records an earlier run could not write.
    pub fn adopt_closed(&mut self) {
        // Files that cannot be used were told of at the start.
        for game in self.folder.load_closed(&mut Vec::new()) {
            self.add_closed(game.files, game.saved, FilingStage::Saved);
        }
    }

    pub fn update(&mut self, table: u32, number: u64, saved: Saved) {
        if self.last_closed.get(&table) == Some(&number) {
            return;
        }
        if self
            .open
            .get(&table)
            .is_some_and(|open| open.number != number)
        {
            self.close_open_game(table);
        }
        let is_over = saved.ledger.outcome().is_some();
        let files = match self.open.remove(&table) {
            Some(open) => open.files,
            None => GameFiles::for_new_game(),
        };
        let game = OpenGame {
            number,
            files,
            saved,
            is_on_disk: false,
        };
        self.open.insert(table, game);
        if is_over {
            self.close_open_game(table);
        }
    }

    /// A kiosk resumes no game, so those that are in play when it ends become records.
    pub fn prepare_for_exit(&mut self) {
        if self.folder_use == FolderUse::Kiosk {
            while let Some(&table) = self.open.keys().next() {
                self.close_open_game(table);
            }
        }
    }

    /// Whether a record has been written since the last call.
    pub fn take_has_new_records(&mut self) -> bool {
        std::mem::take(&mut self.has_new_records)
    }

    fn close_open_game(&mut self, table: u32) {
        let Some(open) = self.open.remove(&table) else {
            return;
        };
        self.last_closed.insert(table, open.number);
        let stage = if open.saved.ledger.acts().is_empty() {
            FilingStage::Recorded
        } else {
            FilingStage::New
        };
        self.add_closed(open.files, open.saved, stage);
    }

    fn add_closed(&mut self, files: GameFiles, saved: Saved, stage: FilingStage) {
        self.closed.push_back(ClosedGame {
            files,
            saved,
            stage,
        });
    }
}

/// Writing. After a failure, call each again.
impl PendingGames {
    /// Each is tried, since one may fail where the others would not.
    pub fn save_open_games(&mut self) -> io::Result<()> {
        let mut result = Ok(());
        for open in self.open.values_mut() {
            if !open.is_on_disk && self.folder_use != FolderUse::Kiosk {
                let written = self.folder.save_game(&mut open.files, &open.saved);
                open.is_on_disk = written.is_ok();
                result = result.and(written);
            }
        }
        result
    }

    pub fn file_closed_games(&mut self, status: &DiskStatus) -> io::Result<()> {
        let recorded = self.write_records();
        for game in &mut self.closed {
            if game.stage == FilingStage::New {
                game.keep_in_save(&self.folder);
            }
        }
        let removed = self.remove_needless_saves();
        self.let_go_of_all_but(MOST_WAITING, status);
        recorded.and(removed)
    }

    /// It stops at a failure, so that the records are numbered in the order of their games.
    fn write_records(&mut self) -> io::Result<()> {
        for game in &mut self.closed {
            if game.stage != FilingStage::Recorded {
                self.folder.save_record(&game.files, &game.saved.ledger)?;
                game.stage = FilingStage::Recorded;
                self.has_new_records = true;
            }
        }
        Ok(())
    }

    fn remove_needless_saves(&mut self) -> io::Result<()> {
        let mut result = Ok(());
        self.closed.retain(|game| {
            if game.stage != FilingStage::Recorded {
                return true;
            }
            let Err(error) = self.folder.remove_save(&game.files) else {
                return false;
            };
            result = Err(error);
            true
        });
        result
    }

    /// Of those that the disk does not have.
    pub fn unsaved_records(&self) -> impl Iterator<Item = UnsavedRecord> {
        let closed = self
            .closed
            .iter()
            .filter(|game| matches!(game.stage, FilingStage::New | FilingStage::OnlyInMemory));
        let open = self
            .open
            .values()
            .filter(|game| !game.is_on_disk && !game.saved.ledger.acts().is_empty());
        closed
            .map(|game| unsaved_record(&game.files, &game.saved))
            .chain(open.map(|game| unsaved_record(&game.files, &game.saved)))
    }

    /// The last try, before the exit.
    pub fn keep_all_in_saves(&mut self) {
        self.keep_oldest_in_saves(self.closed.len());
    }

    fn let_go_of_all_but(&mut self, newest: usize, status: &DiskStatus) {
        let surplus = self.closed.len().saturating_sub(newest);
        self.keep_oldest_in_saves(surplus);
        for game in self.closed.drain(..surplus) {
            if game.stage == FilingStage::OnlyInMemory {
                status.give_up(&unsaved_record(&game.files, &game.saved));
            }
        }
    }

    fn keep_oldest_in_saves(&mut self, count: usize) {
        let mut left_in_saves = 0;
        for game in self.closed.iter_mut().take(count) {
            if matches!(game.stage, FilingStage::New | FilingStage::OnlyInMemory) {
                game.keep_in_save(&self.folder);
            }
            left_in_saves += usize::from(game.stage == FilingStage::Saved);
        }
        if left_in_saves > 0 {
            warn(format_args!(
                "games that are saved but have no record yet: {left_in_saves}; \
                 free some space, and the next start will write their records"
            ));
        }
    }
}

impl ClosedGame {
    fn keep_in_save(&mut self, folder: &DataFolder) {
        self.stage = match folder.close_save(&mut self.files, &self.saved) {
            Ok(()) => FilingStage::Saved,
            Err(_) => FilingStage::OnlyInMemory,
        };
    }
}

fn unsaved_record(files: &GameFiles, saved: &Saved) -> UnsavedRecord {
    UnsavedRecord::Game(files.record(&saved.ledger))
}
