//! The disk's thread: it keeps the newest state of each file, and tries until that is written.

use std::io;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::Duration;

use tokio::sync::mpsc::UnboundedSender;

use super::games::PendingGames;
use super::players::KeptPlayers;
use super::receipt::{DiskStatus, UnsavedRecord};
use super::stored_files::StoredFiles;
use super::studies::Studies;
use super::{FolderUse, Write, visits};
use crate::app::Input;
use crate::basics::complaint::Complaint;
use crate::process::crash;
use crate::process::log::warn;
use crate::storage::{DataFolder, UnfinishedGame, Warning};
use crate::viewer::{Arrival, Exit, Saving, Ticket};

const LISTED_GAMES: usize = 140;
const LISTED_STUDIES: usize = 5_000;
const KIOSK_RECORDS: usize = 200;
/// The wait for the next try doubles, from the first of these to the second.
const SHORTEST_WAIT: Duration = Duration::from_millis(100);
const LONGEST_WAIT: Duration = Duration::from_secs(5);

#[derive(Clone, Copy)]
enum DiskHealth {
    /// Nothing is waiting, so the thread sleeps until it is asked for something.
    Good,
    Failing {
        next_try_in: Duration,
    },
}

pub struct Writer {
    folder: DataFolder,
    folder_use: FolderUse,
    games: PendingGames,
    studies: Studies,
    /// Only a window has them. It finds the games of a terminal by their records.
    players: Option<KeptPlayers>,
    stored_files: StoredFiles,
    may_have_surplus_records: bool,
    health: DiskHealth,
    news: UnboundedSender<Input>,
    status: Arc<DiskStatus>,
}

impl Writer {
    pub fn new(
        folder: DataFolder,
        unfinished: Option<UnfinishedGame>,
        folder_use: FolderUse,
        news: UnboundedSender<Input>,
        status: Arc<DiskStatus>,
    ) -> Self {
        let has_players = folder_use == FolderUse::Window;
        Self {
            players: has_players.then(|| KeptPlayers::new(folder.clone(), news.clone())),
            games: PendingGames::new(folder.clone(), unfinished, folder_use),
            folder,
            folder_use,
            studies: Studies::default(),
            stored_files: StoredFiles::default(),
            may_have_surplus_records: false,
            health: DiskHealth::Good,
            news,
            status,
        }
    }

    /// It outlives a panic of its own, since the host then asks it for one last save.
    pub fn run(mut self, queue: &Receiver<Write>) {
        crash::contain(|| self.begin());
        while let Some(batch) = self.next_batch(queue) {
            let count = batch.len() as u64;
            let exit = match batch.last() {
                Some(&Write::Last(exit)) => Some(exit),
                _ => None,
            };
            if batch.is_empty() {
                self.work_on_players();
            }
            for write in batch {
                crash::contain(|| self.accept(write));
            }
            crash::contain(|| self.write_all());
            if let Some(exit) = exit {
                crash::contain(|| self.end(exit));
                return self.status.add(count);
            }
            self.status.add(count);
        }
    }

    /// Deals with what earlier runs left.
    fn begin(&mut self) {
        self.folder.remove_temporary_records();
        self.games.adopt_closed();
        self.write_all();
    }

    /// Empty when it is only time to try again or to go on with the players, and None once the host is gone.
    fn next_batch(&self, queue: &Receiver<Write>) -> Option<Vec<Write>> {
        let patience = match self.health {
            _ if self.players.as_ref().is_some_and(KeptPlayers::has_work) => Some(Duration::ZERO),
            DiskHealth::Good => None,
            DiskHealth::Failing { next_try_in } => Some(next_try_in),
        };
        let first = match patience {
            None => Some(queue.recv().ok()?),
            Some(patience) => match queue.recv_timeout(patience) {
                Ok(write) => Some(write),
                Err(RecvTimeoutError::Timeout) => None,
                Err(RecvTimeoutError::Disconnected) => return None,
            },
        };
        Some(first.into_iter().chain(queue.try_iter()).collect())
    }

    fn accept(&mut self, write: Write) {
        match write {
            Write::Game(game) => {
                if !game.saved.ledger.acts().is_empty() {
                    crash::test_point("disk");
                }
                self.games.update(game.table.0, game.number, game.saved);
            }
            Write::StoredFile(change) => change(&mut self.stored_files),
            Write::TellUnsaved(answer) => {
                self.write_all();
                let _ = answer.send(
                    self.unsaved_records()
                        .map(UnsavedRecord::into_text)
                        .collect(),
                );
            }
            Write::Study(changed) => self.studies.update(changed),
            Write::StudyCopied(study) => self.studies.note_copy(&study),
            Write::ListStudies(ticket) => self.list_studies(ticket),
            Write::Visit(news) => {
                let best = visits::enter(news, &mut self.stored_files, &self.folder);
                let _ = self.news.send(Input::BestGames(best));
            }
            Write::Player(change) => {
                if let Some(players) = &mut self.players {
                    players.change(change);
                }
            }
            Write::ReadHistory => self.read_history(),
            Write::ReadRecord(ticket, name) => self.read_record(ticket, &name),
            Write::Last(_) => self.games.prepare_for_exit(),
        }
    }

    fn unsaved_records(&self) -> impl Iterator<Item = UnsavedRecord> {
        self.games
            .unsaved_records()
            .chain(self.studies.unsaved_records())
    }

    /// Each is tried, since one file may fail where the others would not.
    fn write_all(&mut self) {
        let results = [
            self.write_records(),
            self.games.save_open_games(),
            self.studies.write(&self.folder),
            self.stored_files.write(),
            self.players.as_mut().map_or(Ok(()), KeptPlayers::write),
        ];
        self.follow_health(results.into_iter().collect());
    }

    fn write_records(&mut self) -> io::Result<()> {
        let filed = self.games.file_closed_games(&self.status);
        if self.games.take_has_new_records() {
            self.may_have_surplus_records = self.folder_use == FolderUse::Kiosk;
            self.read_history();
        }
        if self.may_have_surplus_records {
            self.folder.keep_newest_records(KIOSK_RECORDS)?;
            self.may_have_surplus_records = false;
        }
        filed
    }

    fn list_studies(&mut self, ticket: Ticket) {
        self.write_all();
        let studies = Arc::new(self.folder.studies(LISTED_STUDIES));
        let _ = self
            .news
            .send(Input::Arrival(ticket, Arrival::Studies(studies)));
    }

    /// After a panic they are given up, or the same work would come round for ever.
    fn work_on_players(&mut self) {
        if let Some(players) = self.players.as_mut().filter(|players| players.has_work())
            && crash::contain(|| players.work()).is_none()
        {
            self.players = None;
        }
    }

    fn read_history(&mut self) {
        if self.folder_use == FolderUse::Window {
            let games = self.folder.past_games(LISTED_GAMES);
            let _ = self.news.send(Input::PastGames(games));
        }
        if let Some(players) = &mut self.players {
            players.look_again();
        }
    }

    fn read_record(&self, ticket: Ticket, name: &str) {
        let arrival = match self.folder.past_game(name) {
            Some(game) => Arrival::PastGame(Box::new(game)),
            None => Arrival::Failed {
                title: "failed-open",
                cause: Complaint::new("record-gone").with("name", format!("{name}.pgn")),
            },
        };
        let _ = self.news.send(Input::Arrival(ticket, arrival));
    }

    /// The players hear once when the disk begins to fail, and once when it works again.
    fn follow_health(&mut self, written: io::Result<()>) {
        let folder = self.folder.path.clone();
        self.health = match (self.health, written) {
            (DiskHealth::Good, Ok(())) => DiskHealth::Good,
            (DiskHealth::Good, Err(error)) => {
                self.tell(&Warning::Disk(folder, error), Saving::Fails);
                DiskHealth::Failing {
                    next_try_in: SHORTEST_WAIT,
                }
            }
            (DiskHealth::Failing { next_try_in }, Err(_)) => DiskHealth::Failing {
                next_try_in: LONGEST_WAIT.min(2 * next_try_in),
            },
            (DiskHealth::Failing { .. }, Ok(())) => {
                self.tell(&Warning::Recovered(folder), Saving::Works);
                DiskHealth::Good
            }
        };
    }

    fn tell(&self, warning: &Warning, saving: Saving) {
        warn(warning);
        let _ = self.news.send(Input::Saving(saving));
        let _ = self.news.send(Input::Notice(warning.notice()));
    }

    /// One more try, since a game may have ended only just now. Then it gives up, and says on what.
    fn end(&mut self, exit: Exit) {
        self.write_all();
        self.games.keep_all_in_saves();
        if exit != Exit::Rescued {
            for record in self.unsaved_records() {
                self.status.give_up(&record);
            }
        }
        self.stored_files.warn_of_unwritten();
        if let Some(players) = &self.players {
            players.warn_if_unwritten();
        }
    }
}
