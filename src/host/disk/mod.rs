//! Writes to the data folder on a thread of its own, so that a slow disk stalls nothing.
//!
//! What cannot be written is kept, and tried again until it can. Call [`Disk::finish`] at the end.

mod games;
mod receipt;
mod studies;
mod writer;

use std::future::pending;
use std::sync::Arc;
use std::sync::mpsc::{self, Sender};
use std::time::Duration;

use anyhow::{Result, ensure};
use tokio::sync::mpsc::{UnboundedReceiver, unbounded_channel};
use tokio::sync::oneshot;
use tokio::time::timeout;

pub use receipt::Receipt;
pub use studies::ChangedStudy;

use crate::app::Input;
use crate::controls::TaughtPads;
use crate::game::{Ledger, Saved, VisitNews};
use crate::process::log::warn;
use crate::process::{signals, threads};
use crate::record::write_study;
use crate::screens::{Exit, Ticket};
use crate::storage::{DataFolder, FileChange, GameFiles, SettingsFile, UnfinishedGame};
use crate::study::{SolvedProblems, Study};
use writer::Writer;

/// A disk that takes longer to say what it lacks is taken to hang.
const TIME_TO_TELL: Duration = Duration::from_secs(3);

/// What the data folder is used for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// Saves and records.
    Terminal,
    /// The same, and a list of the past games.
    Window,
    /// Only the newest records, and the book of visits.
    Kiosk,
}

pub enum Write {
    /// A finished game becomes a record. So does an unfinished one, when another number follows it.
    Game {
        number: u64,
        saved: Box<Saved>,
    },
    Settings(Box<FileChange<SettingsFile>>),
    Pads(FileChange<TaughtPads>),
    Study(ChangedStudy),
    /// The user has saved it in a file of their own, so it is not lost whatever the data folder does.
    StudyCopied(Arc<Study>),
    /// Once all before it has been tried.
    ListStudies(Ticket),
    Solved(SolvedProblems),
    Visit(VisitNews),
    /// Once all before it has been tried: the records of the games and studies that are still not written.
    TellUnsaved(oneshot::Sender<String>),
    /// The last try at all that is waiting.
    Last(Exit),
}

pub struct Folders {
    pub data: DataFolder,
    /// None where taught pads must not be written.
    pub pads: Option<DataFolder>,
}

/// A disk that hangs cannot tell what it lacks, so all of this is then taken to be unsaved.
#[derive(Clone, Copy)]
pub struct WorkInHand<'a> {
    pub game: Option<&'a Ledger>,
    pub changed_study: Option<&'a Study>,
}

impl WorkInHand<'_> {
    fn game_record(self) -> Option<String> {
        let ledger = self.game.filter(|ledger| !ledger.acts().is_empty())?;
        Some(GameFiles::for_new_game().record(ledger))
    }

    fn study_record(self) -> Option<String> {
        self.changed_study.map(write_study)
    }
}

/// The host's end of the thread.
pub struct Disk {
    folder: DataFolder,
    writes: Sender<Write>,
    receipt: Receipt,
    news: UnboundedReceiver<Input>,
}

impl Disk {
    /// The `unfinished` game has the number 0.
    pub fn start(
        folders: Folders,
        unfinished: Option<UnfinishedGame>,
        purpose: Purpose,
    ) -> Result<Self> {
        let (writes, queue) = mpsc::channel();
        let (news_sender, news) = unbounded_channel();
        let receipt = Receipt::default();
        let progress = Arc::clone(&receipt.progress);
        let folder = folders.data.clone();
        let writer = Writer::new(folders, unfinished, purpose, news_sender);
        threads::spawn("disk", move || writer.run(&queue, &progress))?;
        Ok(Self {
            folder,
            writes,
            receipt,
            news,
        })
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

    /// The records of the games and studies that the disk has not taken, if there are any.
    pub async fn unsaved_records(&mut self, in_hand: WorkInHand<'_>) -> Option<String> {
        let (answer, answered) = oneshot::channel();
        self.write(Write::TellUnsaved(answer));
        let records = match timeout(TIME_TO_TELL, answered).await {
            Ok(Ok(records)) => records,
            Ok(Err(_)) | Err(_) => {
                let records = in_hand
                    .game_record()
                    .into_iter()
                    .chain(in_hand.study_record());
                Vec::from_iter(records).join("\n")
            }
        };
        (!records.is_empty()).then_some(records)
    }

    /// Waits for the disk, which tells of all that it could not write.
    /// It fails if any game or study is not saved.
    pub fn finish(mut self, exit: Exit, in_hand: WorkInHand) -> Result<()> {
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
            if let Some(record) = in_hand.game_record() {
                games::print_unsaved(&record);
                self.receipt.progress.note_loss();
            }
            if let Some(record) = in_hand.study_record() {
                studies::print_unsaved_study(&record);
                self.receipt.progress.note_loss();
            }
        }
        // A signal has its own exit status.
        ensure!(
            !self.receipt.progress.has_lost_work() || signals::caught().is_some(),
            "not all was saved in {:?}: free some space there, or give another --data-dir",
            self.folder.path
        );
        Ok(())
    }
}
