//! Writes to the data folder on a thread of its own, so that a slow disk stalls nothing.
//!
//! What cannot be written is kept, and tried again until it can. Call [`Disk::finish`] at the end.

mod games;
mod players;
mod receipt;
mod stored_files;
mod studies;
mod visits;
mod writer;

use std::any::{Any, TypeId};
use std::collections::HashMap;
use std::future::pending;
use std::sync::Arc;
use std::sync::mpsc::{self, Sender};
use std::time::Duration;

use anyhow::{Result, ensure};
use tokio::sync::mpsc::{UnboundedReceiver, unbounded_channel};
use tokio::sync::oneshot;
use tokio::time::timeout;

pub use receipt::Receipt;

use crate::app::{ChangedGame, Input, WorkInHand};
use crate::game::VisitNews;
use crate::players::PlayerChange;
use crate::process::log::warn;
use crate::process::{signals, threads};
use crate::record::write_study;
use crate::storage::{DataFolder, FileChange, GameFiles, StoredFile, UnfinishedGame};
use crate::study::{ChangedStudy, Study};
use crate::viewer::{Exit, Ticket};
use receipt::UnsavedRecord;
use stored_files::{OpenFile, StoredFiles};
use writer::Writer;

/// A disk that takes longer to say what it lacks is taken to hang.
const TIME_TO_TELL: Duration = Duration::from_secs(3);

/// What the data folder is used for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FolderUse {
    /// Saves and records.
    Terminal,
    /// The same, a list of the past games, and the players.
    Window,
    /// Only the newest records, and the book of visits.
    Kiosk,
}

pub enum Write {
    /// A finished game becomes a record. So does an unfinished one, when another number follows it
    /// at its table.
    Game(Box<ChangedGame>),
    /// A change to a file of any type, from [`Disk::keep`].
    StoredFile(Box<dyn FnOnce(&mut StoredFiles) + Send>),
    Study(ChangedStudy),
    /// The user has saved it in a file of their own, so it is not lost whatever the data folder does.
    StudyCopied(Arc<Study>),
    /// Once all before it has been tried.
    ListStudies(Ticket),
    Visit(VisitNews),
    Player(PlayerChange),
    /// The past games and the players, with what other copies of the program have done to them.
    ReadHistory,
    /// By its name, for a replay.
    ReadRecord(Ticket, String),
    /// Once all before it has been tried: the records of the games and studies that are still not written.
    TellUnsaved(oneshot::Sender<String>),
    /// The last try at all that is waiting.
    Last(Exit),
}

fn records_of(in_hand: &WorkInHand) -> impl Iterator<Item = UnsavedRecord> {
    let begun = in_hand
        .games
        .iter()
        .filter(|ledger| !ledger.acts().is_empty());
    let games = begun.map(|ledger| UnsavedRecord::Game(GameFiles::for_new_game().record(ledger)));
    games.chain(
        in_hand
            .changed_study
            .as_deref()
            .map(write_study)
            .map(UnsavedRecord::Study),
    )
}

/// A [`StoredFile`] that may be written.
struct KeptFile<T> {
    folder: DataFolder,
    /// As it was loaded, or last given to [`Disk::keep`].
    value: T,
}

/// The host's end of the thread.
pub struct Disk {
    folder: DataFolder,
    writes: Sender<Write>,
    receipt: Receipt,
    news: UnboundedReceiver<Input>,
    /// A [`KeptFile`] for each type that was [`loaded`](Self::loaded).
    kept_files: HashMap<TypeId, Box<dyn Any + Send>>,
}

impl Disk {
    /// The `unfinished` game is at table 1, and has the number 0.
    pub fn start(
        folder: DataFolder,
        unfinished: Option<UnfinishedGame>,
        folder_use: FolderUse,
    ) -> Result<Self> {
        let (writes, queue) = mpsc::channel();
        let (news_sender, news) = unbounded_channel();
        let receipt = Receipt::default();
        let status = Arc::clone(&receipt.status);
        let writer = Writer::new(folder.clone(), unfinished, folder_use, news_sender, status);
        threads::spawn("disk", move || writer.run(&queue))?;
        Ok(Self {
            folder,
            writes,
            receipt,
            news,
            kept_files: HashMap::new(),
        })
    }

    /// Tells what a file in `folder` held at the start, and so allows [`keep`](Self::keep) to write it.
    pub fn loaded<T: StoredFile>(&mut self, folder: DataFolder, value: T) {
        let kept = KeptFile { folder, value };
        self.kept_files.insert(TypeId::of::<T>(), Box::new(kept));
    }

    /// Has the difference from the last value merged into the file. It does nothing if there is no
    /// difference, or if no file of this type was [`loaded`](Self::loaded).
    pub fn keep<T: StoredFile<Change = FileChange<T>>>(&mut self, new_value: T) {
        let kept = self.kept_files.get_mut(&TypeId::of::<T>());
        if let Some(kept) = kept.and_then(|kept| kept.downcast_mut::<KeptFile<T>>())
            && kept.value != new_value
        {
            let folder = kept.folder.clone();
            let from = std::mem::replace(&mut kept.value, new_value.clone());
            self.write(Write::StoredFile(Box::new(move |files| {
                let file = files.get_or_open(|| OpenFile::new(Some(folder), from.clone()));
                file.change(FileChange {
                    from,
                    to: new_value,
                });
            })));
        }
    }

    pub fn write(&mut self, write: Write) {
        if self.writes.send(write).is_ok() {
            self.receipt.writes += 1;
        }
    }

    pub fn receipt(&self) -> Receipt {
        self.receipt.clone()
    }

    pub async fn news(&mut self) -> Input {
        match self.news.recv().await {
            Some(news) => news,
            None => pending().await,
        }
    }

    /// All the news up to and with the players, unless those take long.
    pub async fn news_until_players(&mut self) -> Vec<Input> {
        self.write(Write::ReadHistory);
        let mut news = Vec::new();
        let gather = async {
            while !matches!(news.last(), Some(Input::People { .. })) {
                news.push(self.news().await);
            }
        };
        let _ = timeout(TIME_TO_TELL, gather).await;
        news
    }

    /// The records of the games and studies that the disk has not taken, if there are any.
    pub async fn unsaved_records(&mut self, in_hand: &WorkInHand) -> Option<String> {
        let (answer, answered) = oneshot::channel();
        self.write(Write::TellUnsaved(answer));
        let records = match timeout(TIME_TO_TELL, answered).await {
            Ok(Ok(records)) => records,
            Ok(Err(_)) | Err(_) => {
                Vec::from_iter(records_of(in_hand).map(UnsavedRecord::into_text)).join("\n")
            }
        };
        (!records.is_empty()).then_some(records)
    }

    /// Waits for the disk, which tells of all that it could not write.
    /// It fails if any game or study is not saved.
    pub fn finish(mut self, exit: Exit, in_hand: &WorkInHand) -> Result<()> {
        self.write(Write::Last(exit));
        match signals::caught() {
            // The game must still be printed before the signal's time is up.
            Some(_) => self.receipt.wait_at_most(signals::TIME_TO_END / 2),
            None => self.receipt.wait(),
        }
        if self.receipt.is_pending() && exit != Exit::Rescued {
            warn(format_args!(
                "the disk of {:?} does not answer, so the last changes may be lost: check the disk",
                self.folder.path
            ));
            for record in records_of(in_hand) {
                self.receipt.status.give_up(&record);
            }
        }
        // A signal has its own exit status.
        ensure!(
            !self.receipt.status.has_lost_work() || signals::caught().is_some(),
            "not all was saved in {:?}: free some space there, or give another --data-dir",
            self.folder.path
        );
        Ok(())
    }
}
