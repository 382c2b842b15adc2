//! Writes to the data folder on a thread of its own, so that a slow disk stalls nothing.

use std::future::pending;
use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::time::Duration;

use anyhow::Result;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};

use super::visit_keeper::VisitKeeper;
use crate::app::Input;
use crate::controls::TaughtPads;
use crate::game::{Ledger, Saved, VisitNews};
use crate::log::warn;
use crate::record::{DataFolder, GameFiles, SettingsFile, UnfinishedGame, Warning};
use crate::{crash, threads};

const LISTED_GAMES: usize = 140;
const KIOSK_RECORDS: usize = 200;
/// Nothing waits longer for a disk that hangs.
const DISK_PATIENCE: Duration = Duration::from_secs(10);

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
    Settings(Box<SettingsFile>),
    Pads {
        folder: DataFolder,
        taught: TaughtPads,
    },
    Visit(VisitNews),
}

impl Write {
    fn is_outdated_by(&self, next: &Self) -> bool {
        match (self, next) {
            (Self::Game { number, .. }, Self::Game { number: next, .. }) => number == next,
            (Self::Game { .. } | Self::Settings(_) | Self::Pads { .. } | Self::Visit(_), _) => {
                false
            }
        }
    }
}

#[derive(Default)]
struct Progress {
    writes_done: Mutex<u64>,
    changed: Condvar,
}

/// Stands for the writes that were asked for before it was taken.
#[derive(Clone, Default)]
pub struct Receipt {
    writes: u64,
    progress: Arc<Progress>,
}

impl Receipt {
    /// Until those writes are done.
    pub fn wait(&self) {
        let done = self.progress.writes_done.lock();
        let done = done.unwrap_or_else(PoisonError::into_inner);
        let is_pending = |done: &mut u64| *done < self.writes;
        drop(
            self.progress
                .changed
                .wait_timeout_while(done, DISK_PATIENCE, is_pending),
        );
    }
}

/// The host's end of the thread.
pub struct Disk {
    writes: Sender<Write>,
    receipt: Receipt,
    news: UnboundedReceiver<Input>,
}

impl Disk {
    /// The `unfinished` game has the number 0.
    pub fn start(
        folder: DataFolder,
        unfinished: Option<UnfinishedGame>,
        purpose: Purpose,
    ) -> Result<Self> {
        let (writes, queue) = mpsc::channel();
        let (news_sender, news) = unbounded_channel();
        let receipt = Receipt::default();
        let progress = Arc::clone(&receipt.progress);
        let writer = Writer {
            folder,
            purpose,
            open_game: unfinished.map(|game| OpenGame {
                number: 0,
                files: game.files,
                ledger: game.saved.ledger,
            }),
            last_archived: None,
            visits: None,
            news: news_sender,
            has_warned: false,
        };
        threads::spawn("disk", move || writer.run(&queue, &progress))?;
        Ok(Self {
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
}

/// A game that has no record yet.
struct OpenGame {
    number: u64,
    files: GameFiles,
    ledger: Ledger,
}

struct Writer {
    folder: DataFolder,
    purpose: Purpose,
    open_game: Option<OpenGame>,
    /// The number of the last finished game.
    last_archived: Option<u64>,
    /// From a kiosk's first news on.
    visits: Option<VisitKeeper>,
    news: UnboundedSender<Input>,
    has_warned: bool,
}

impl Writer {
    /// It outlives a panic of its own, since the host then asks it for one last save.
    fn run(mut self, queue: &Receiver<Write>, progress: &Progress) {
        crash::contain(|| self.list_games());
        while let Ok(first) = queue.recv() {
            let mut batch = vec![first];
            batch.extend(queue.try_iter());
            for (index, write) in batch.iter().enumerate() {
                let next = batch.get(index + 1);
                if !next.is_some_and(|next| write.is_outdated_by(next)) {
                    crash::contain(|| self.write(write));
                }
            }
            let done = progress.writes_done.lock();
            *done.unwrap_or_else(PoisonError::into_inner) += batch.len() as u64;
            progress.changed.notify_all();
        }
    }

    fn write(&mut self, write: &Write) {
        match write {
            Write::Game { number, saved } => self.write_game(*number, saved),
            Write::Settings(settings) => self.warn_once(self.folder.save_settings(settings)),
            Write::Pads { folder, taught } => self.warn_once(folder.save_pads(taught)),
            Write::Visit(news) => self.write_visit(news),
        }
    }

    fn write_visit(&mut self, news: &VisitNews) {
        let visits = self
            .visits
            .get_or_insert_with(|| VisitKeeper::open(&self.folder));
        let written = visits.enter(news);
        let _ = self.news.send(Input::BestGames(visits.todays_best()));
        self.warn_once(written);
    }

    fn write_game(&mut self, number: u64, saved: &Saved) {
        if !saved.ledger.acts().is_empty() {
            crash::test_point("disk");
        }
        if self.last_archived == Some(number) {
            return;
        }
        if self
            .open_game
            .as_ref()
            .is_some_and(|open| open.number != number)
        {
            self.archive_open_game();
        }
        let files = match self.open_game.take() {
            Some(open) => open.files,
            None => GameFiles::for_new_game(),
        };
        let open = self.open_game.insert(OpenGame {
            number,
            files,
            ledger: saved.ledger.clone(),
        });
        if saved.ledger.outcome().is_some() {
            self.archive_open_game();
            self.last_archived = Some(number);
        } else if self.purpose != Purpose::Kiosk {
            let result = self.folder.save_game(&mut open.files, saved);
            self.warn_once(result);
        }
    }

    fn archive_open_game(&mut self) {
        let Some(open) = self.open_game.take() else {
            return;
        };
        self.warn_once(self.folder.archive(open.files, &open.ledger));
        if self.purpose == Purpose::Kiosk {
            self.warn_once(self.folder.keep_newest_records(KIOSK_RECORDS));
        }
        self.list_games();
    }

    fn list_games(&self) {
        if self.purpose == Purpose::Window {
            let games = self.folder.past_games(LISTED_GAMES);
            let _ = self.news.send(Input::PastGames(games));
        }
    }

    /// One warning is enough.
    fn warn_once(&mut self, result: io::Result<()>) {
        if let Err(error) = result
            && !self.has_warned
        {
            self.has_warned = true;
            let warning = Warning::Disk(self.folder.path.clone(), error);
            warn(&warning);
            let _ = self.news.send(Input::Notice(warning.notice()));
        }
    }
}
