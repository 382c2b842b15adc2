//! The disk's thread: it keeps the newest state of each file, and tries until that is written.

use std::io;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::Duration;

use tokio::sync::mpsc::UnboundedSender;

use super::games::{Games, print_unsaved};
use super::receipt::Progress;
use super::studies::{Studies, print_unsaved_study};
use super::{Folders, Purpose, Write};
use crate::app::Input;
use crate::controls::TaughtPads;
use crate::game::VisitNews;
use crate::host::visit_keeper::VisitKeeper;
use crate::process::crash;
use crate::process::log::warn;
use crate::screens::{Arrival, Exit, Saving, Ticket};
use crate::storage::{FileChange, SettingsFile, UnfinishedGame, Warning};
use crate::study::SolvedProblems;

const LISTED_GAMES: usize = 140;
const LISTED_STUDIES: usize = 5_000;
const KIOSK_RECORDS: usize = 200;
/// The wait for the next try doubles, from the first of these to the second.
const SHORTEST_WAIT: Duration = Duration::from_millis(100);
const LONGEST_WAIT: Duration = Duration::from_secs(5);

#[derive(Clone, Copy)]
enum Health {
    /// Nothing is waiting, so the thread sleeps until it is asked for something.
    Good,
    Failing {
        next_try_in: Duration,
    },
}

pub struct Writer {
    folders: Folders,
    purpose: Purpose,
    games: Games,
    studies: Studies,
    unwritten_solved: Option<SolvedProblems>,
    unwritten_settings: Option<FileChange<SettingsFile>>,
    unwritten_pads: Option<FileChange<TaughtPads>>,
    /// From a kiosk's first news on.
    visits: Option<VisitKeeper>,
    may_have_surplus_records: bool,
    health: Health,
    news: UnboundedSender<Input>,
}

impl Writer {
    pub fn new(
        folders: Folders,
        unfinished: Option<UnfinishedGame>,
        purpose: Purpose,
        news: UnboundedSender<Input>,
    ) -> Self {
        Self {
            games: Games::new(folders.data.clone(), unfinished, purpose),
            folders,
            purpose,
            studies: Studies::default(),
            unwritten_solved: None,
            unwritten_settings: None,
            unwritten_pads: None,
            visits: None,
            may_have_surplus_records: false,
            health: Health::Good,
            news,
        }
    }

    /// It outlives a panic of its own, since the host then asks it for one last save.
    pub fn run(mut self, queue: &Receiver<Write>, progress: &Progress) {
        crash::contain(|| self.begin());
        while let Some(batch) = self.next_batch(queue) {
            let count = batch.len() as u64;
            let exit = match batch.last() {
                Some(&Write::Last(exit)) => Some(exit),
                _ => None,
            };
            for write in batch {
                crash::contain(|| self.accept(write));
            }
            crash::contain(|| self.write_all());
            if let Some(exit) = exit {
                crash::contain(|| self.end(exit, progress));
                return progress.add(count);
            }
            progress.add(count);
        }
    }

    /// Deals with what earlier runs left.
    fn begin(&mut self) {
        self.list_games();
        self.folders.data.remove_temporary_files();
        if self.purpose == Purpose::Kiosk
            && let Some(shared) = &self.folders.pads
        {
            shared.remove_temporary_files();
        }
        self.games.adopt_closed();
        self.write_all();
    }

    /// Empty when it is only time to try again, and None once the host is gone.
    fn next_batch(&self, queue: &Receiver<Write>) -> Option<Vec<Write>> {
        let first = match self.health {
            Health::Good => Some(queue.recv().ok()?),
            Health::Failing { next_try_in } => match queue.recv_timeout(next_try_in) {
                Ok(write) => Some(write),
                Err(RecvTimeoutError::Timeout) => None,
                Err(RecvTimeoutError::Disconnected) => return None,
            },
        };
        Some(first.into_iter().chain(queue.try_iter()).collect())
    }

    fn accept(&mut self, write: Write) {
        match write {
            Write::Game { number, saved } => {
                if !saved.ledger.acts().is_empty() {
                    crash::test_point("disk");
                }
                self.games.update(number, *saved);
            }
            Write::Settings(change) => {
                self.unwritten_settings = Some(change.after(self.unwritten_settings.take()))
            }
            Write::Pads(change) => {
                self.unwritten_pads = Some(change.after(self.unwritten_pads.take()))
            }
            Write::TellUnsaved(answer) => {
                self.write_all();
                let unsaved = self
                    .games
                    .unsaved_records()
                    .chain(self.studies.unsaved_records());
                let _ = answer.send(unsaved.collect());
            }
            Write::Study(changed) => self.studies.update(changed),
            Write::StudyCopied(study) => self.studies.note_copy(&study),
            Write::ListStudies(ticket) => self.list_studies(ticket),
            Write::Solved(solved) => self.unwritten_solved = Some(solved),
            Write::Visit(news) => self.note_visit(&news),
            Write::Last(_) => self.games.prepare_for_exit(),
        }
    }

    fn note_visit(&mut self, news: &VisitNews) {
        let visits = self
            .visits
            .get_or_insert_with(|| VisitKeeper::open(&self.folders.data));
        visits.enter(news);
        let _ = self.news.send(Input::BestGames(visits.todays_best()));
    }

    /// Each is tried, since one file may fail where the others would not.
    fn write_all(&mut self) {
        let results = [
            self.write_records(),
            self.games.save_open_game(),
            self.studies.write(&self.folders.data),
            self.write_solved(),
            self.write_settings(),
            self.write_pads(),
            self.visits.as_mut().map_or(Ok(()), VisitKeeper::write),
        ];
        self.follow_health(results.into_iter().collect());
    }

    fn write_records(&mut self) -> io::Result<()> {
        let filed = self.games.file_closed_games();
        if self.games.take_has_new_records() {
            self.may_have_surplus_records = self.purpose == Purpose::Kiosk;
            self.list_games();
        }
        if self.may_have_surplus_records {
            self.folders.data.keep_newest_records(KIOSK_RECORDS)?;
            self.may_have_surplus_records = false;
        }
        filed
    }

    fn write_settings(&mut self) -> io::Result<()> {
        if let Some(change) = &self.unwritten_settings {
            self.folders.data.change_settings(change)?;
        }
        self.unwritten_settings = None;
        Ok(())
    }

    fn write_pads(&mut self) -> io::Result<()> {
        if let Some(change) = &self.unwritten_pads
            && let Some(folder) = &self.folders.pads
        {
            folder.change_pads(change)?;
        }
        self.unwritten_pads = None;
        Ok(())
    }

    fn write_solved(&mut self) -> io::Result<()> {
        if let Some(solved) = &self.unwritten_solved {
            self.folders.data.add_solved(solved)?;
        }
        self.unwritten_solved = None;
        Ok(())
    }

    fn list_studies(&mut self, ticket: Ticket) {
        self.write_all();
        let studies = Arc::new(self.folders.data.studies(LISTED_STUDIES));
        let _ = self
            .news
            .send(Input::Arrival(ticket, Arrival::Studies(studies)));
    }

    fn list_games(&self) {
        if self.purpose == Purpose::Window {
            let games = self.folders.data.past_games(LISTED_GAMES);
            let _ = self.news.send(Input::PastGames(games));
        }
    }

    /// The players hear once when the disk begins to fail, and once when it works again.
    fn follow_health(&mut self, written: io::Result<()>) {
        let folder = self.folders.data.path.clone();
        self.health = match (self.health, written) {
            (Health::Good, Ok(())) => Health::Good,
            (Health::Good, Err(error)) => {
                self.tell(&Warning::Disk(folder, error), Saving::Fails);
                Health::Failing {
                    next_try_in: SHORTEST_WAIT,
                }
            }
            (Health::Failing { next_try_in }, Err(_)) => Health::Failing {
                next_try_in: LONGEST_WAIT.min(2 * next_try_in),
            },
            (Health::Failing { .. }, Ok(())) => {
                self.tell(&Warning::Recovered(folder), Saving::Works);
                Health::Good
            }
        };
    }

    fn tell(&self, warning: &Warning, saving: Saving) {
        warn(warning);
        let _ = self.news.send(Input::Saving(saving));
        let _ = self.news.send(Input::Notice(warning.notice()));
    }

    /// One more try, since a game may have ended only just now. Then it gives up, and says on what.
    fn end(&mut self, exit: Exit, progress: &Progress) {
        self.write_all();
        self.games.keep_all_in_saves();
        if exit != Exit::Rescued {
            for record in self.games.unsaved_records() {
                print_unsaved(&record);
                progress.note_loss();
            }
            for record in self.studies.unsaved_records() {
                print_unsaved_study(&record);
                progress.note_loss();
            }
        }
        if self.unwritten_solved.is_some() {
            warn("the solved problems could not be saved: free some space before the next start");
        }
        if self.unwritten_settings.is_some() {
            warn("the settings could not be saved: free some space, and choose them again");
        }
        if self.unwritten_pads.is_some() {
            warn("what a pad was taught could not be saved: free some space, and teach it again");
        }
        if self.visits.as_ref().is_some_and(VisitKeeper::is_unwritten) {
            warn("the latest visits could not be saved: free some space before the next start");
        }
    }
}
