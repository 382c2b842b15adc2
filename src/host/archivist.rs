//! Keeps the data folder in step with the engine, on a thread of its own so that the disk stalls nothing.

use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::time::Duration;

use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};

use crate::game::{Engine, Input, Saved};
use crate::log::warn;
use crate::record::{DataFolder, GameFiles, SettingsFile, UnfinishedGame, Warning};
use crate::settings::Language;
use crate::time::Moment;

const LISTED_GAMES: usize = 140;
const KIOSK_RECORDS: usize = 200;
/// A crash gives a player back at most so many seconds.
const CLOCK_SAVED_EVERY: u64 = 5;
/// Nothing waits longer for a disk that hangs.
const DISK_PATIENCE: Duration = Duration::from_secs(10);

/// What was in the data folder at the start.
pub struct Keeping {
    pub data_folder: DataFolder,
    pub unfinished: Option<UnfinishedGame>,
    /// None where settings must not be written.
    pub settings_file: Option<SettingsFile>,
    pub lists_games: bool,
}

enum Chore {
    Game(u64, Box<Saved>),
    Settings(Box<SettingsFile>),
}

/// Stands for the chores given so far.
#[derive(Clone)]
pub struct Receipt {
    chores: u64,
    done: Arc<(Mutex<u64>, Condvar)>,
}

impl Receipt {
    pub fn wait(&self) {
        let (done, changed) = &*self.done;
        let done = done.lock().unwrap_or_else(PoisonError::into_inner);
        drop(changed.wait_timeout_while(done, DISK_PATIENCE, |done| *done < self.chores));
    }
}

pub struct Archivist {
    chores: Sender<Chore>,
    receipt: Receipt,
    pub news: UnboundedReceiver<Input>,
    /// What the last save was made for.
    saved_at: Option<(u64, usize, bool, Option<u64>, bool)>,
    settings_file: Option<SettingsFile>,
    /// The language of the command line or the system, which is not the players' choice.
    first_language: Option<Option<Language>>,
}

impl Archivist {
    pub fn start(keeping: Keeping, engine: &Engine) -> Self {
        let ((chores, queue), (teller, news)) = (mpsc::channel(), unbounded_channel());
        let receipt = Receipt {
            chores: 0,
            done: Arc::default(),
        };
        let Keeping {
            data_folder,
            unfinished,
            settings_file,
            lists_games,
        } = keeping;
        let open = unfinished.map(|game| (0, game.files, game.saved));
        let clerk = Clerk {
            data_folder,
            open,
            filed: None,
            kiosk: engine.venue().kiosk,
            lists_games,
            teller,
            warned: false,
        };
        let done = receipt.done.clone();
        std::thread::spawn(move || clerk.work(&queue, &done));
        Self {
            chores,
            receipt,
            news,
            saved_at: None,
            settings_file,
            first_language: Some(engine.options().settings.language),
        }
    }

    pub fn receipt(&self) -> Receipt {
        self.receipt.clone()
    }

    pub fn follow(&mut self, engine: &Engine, now: Moment) {
        if let Some(game) = engine.own_game() {
            let clock = game
                .time_left(now)
                .map(|left| left.as_secs() / CLOCK_SAVED_EVERY);
            let state = Some((
                engine.phase_id(),
                game.ledger().acts().len(),
                game.is_paused(),
                clock,
                engine.is_finished(),
            ));
            if std::mem::replace(&mut self.saved_at, state) != state {
                self.give(Chore::Game(engine.game_number(), Box::new(game.saved())));
            }
        }
        let Some(old) = &self.settings_file else {
            return;
        };
        let mut settings = engine.options().settings.clone();
        self.first_language
            .take_if(|first| *first != settings.language);
        if self.first_language.is_some() {
            settings.language = old.settings.language;
        }
        let new = SettingsFile {
            settings,
            setup: engine.confirmed().or(old.setup.as_ref()).cloned(),
        };
        if new != *old {
            self.settings_file = Some(new.clone());
            self.give(Chore::Settings(Box::new(new)));
        }
    }

    fn give(&mut self, chore: Chore) {
        self.receipt.chores += u64::from(self.chores.send(chore).is_ok());
    }
}

struct Clerk {
    data_folder: DataFolder,
    /// The game that has a save, with its number.
    open: Option<(u64, GameFiles, Saved)>,
    filed: Option<u64>,
    /// A kiosk keeps only its newest records.
    kiosk: bool,
    lists_games: bool,
    teller: UnboundedSender<Input>,
    warned: bool,
}

impl Clerk {
    fn work(mut self, queue: &Receiver<Chore>, (done, changed): &(Mutex<u64>, Condvar)) {
        self.list_games();
        while let Ok(first) = queue.recv() {
            let batch: Vec<_> = std::iter::once(first).chain(queue.try_iter()).collect();
            for (index, chore) in batch.iter().enumerate() {
                match (chore, batch.get(index + 1)) {
                    (Chore::Game(number, _), Some(Chore::Game(next, _))) if number == next => {}
                    (Chore::Game(number, saved), _) => self.keep(*number, saved),
                    (Chore::Settings(settings_file), _) => {
                        self.check(self.data_folder.save_settings(settings_file))
                    }
                }
            }
            *done.lock().unwrap_or_else(PoisonError::into_inner) += batch.len() as u64;
            changed.notify_all();
        }
    }

    fn keep(&mut self, number: u64, saved: &Saved) {
        if self.filed == Some(number) {
            return;
        }
        if let Some((_, files, unfinished)) = self.open.take_if(|(other, ..)| *other != number) {
            self.file(files, &unfinished);
        }
        let mut files = self
            .open
            .take()
            .map_or_else(GameFiles::for_new_game, |(_, files, _)| files);
        if saved.ledger.outcome().is_some() {
            self.filed = Some(number);
            return self.file(files, saved);
        }
        if !self.kiosk {
            self.check(self.data_folder.save_game(&mut files, saved));
        }
        self.open = Some((number, files, saved.clone()));
    }

    fn file(&mut self, files: GameFiles, saved: &Saved) {
        self.check(self.data_folder.archive(files, &saved.ledger));
        if self.kiosk {
            self.check(self.data_folder.keep_newest_records(KIOSK_RECORDS));
        }
        self.list_games();
    }

    fn list_games(&self) {
        if self.lists_games {
            let _ = self.teller.send(Input::PastGames(
                self.data_folder.past_games(LISTED_GAMES).into(),
            ));
        }
    }

    /// One warning is enough. Every later save is still tried.
    fn check(&mut self, outcome: std::io::Result<()>) {
        if let Some(error) = outcome
            .err()
            .filter(|_| !std::mem::replace(&mut self.warned, true))
        {
            let warning = Warning::Disk(self.data_folder.path.clone(), error);
            warn(&warning);
            let _ = self.teller.send(Input::Notice(warning.notice()));
        }
    }
}
