//! Decides when the game, the study, the settings, the taught pads and the solved problems have
//! to be written.
//! The [`Disk`] does the writing.

use std::sync::Arc;

use anyhow::Result;

use super::disk::{ChangedStudy, Disk, FolderUse, Receipt, WorkInHand, Write};
use crate::app::{App, Input};
use crate::basics::settings::{FrontEndKind, Language};
use crate::controls::PagePresence;
use crate::game::{Game, Saved, VisitNews};
use crate::rules::Both;
use crate::screens::{Exit, PhaseId, Ticket};
use crate::storage::{DataFolder, SettingsFile, UnfinishedGame};
use crate::study::Study;

/// A crash gives a player back at most so many seconds.
const CLOCK_SAVED_EVERY: u64 = 5;

/// The data folder, and what was in it at the start.
pub struct Storage {
    pub data_folder: DataFolder,
    pub unfinished: Option<UnfinishedGame>,
    /// None where settings must not be written.
    pub settings_file: Option<SettingsFile>,
    /// Where taught pads are kept, which a kiosk shares. None where they must not be written.
    pub pads_folder: Option<DataFolder>,
    /// False where the solved problems must not be written.
    pub keeps_solved: bool,
}

/// The study is saved whenever this changes.
#[derive(Clone, Copy, PartialEq, Eq)]
struct StudySavePoint {
    number: u64,
    revision: u64,
}

/// The game is saved whenever this changes.
#[derive(Clone, Copy, PartialEq, Eq)]
struct SavePoint {
    phase: PhaseId,
    /// A resignation during an animation begins no phase.
    acts: usize,
    is_paused: bool,
    clock_period: Option<u64>,
    page_seats: Both<bool>,
}

/// Only a language that the players chose is remembered.
enum LanguageOrigin {
    /// This one, from the command line, the settings or the system.
    Start(Language),
    Players,
}

pub struct Autosave {
    disk: Disk,
    last_save: Option<SavePoint>,
    /// As last written.
    settings_file: Option<SettingsFile>,
    language_origin: LanguageOrigin,
    /// As last written.
    last_study: Option<StudySavePoint>,
    /// How many solved problems were last written, since that only grows. None if they are not kept.
    solved: Option<usize>,
}

impl Autosave {
    pub fn start(storage: Storage, app: &App) -> Result<Self> {
        let presentation = app.screens().presentation();
        let folder_use = match presentation.front_end {
            _ if presentation.kiosk => FolderUse::Kiosk,
            FrontEndKind::Window => FolderUse::Window,
            FrontEndKind::Terminal => FolderUse::Terminal,
        };
        let mut disk = Disk::start(storage.data_folder.clone(), storage.unfinished, folder_use)?;
        if let Some(settings) = &storage.settings_file {
            disk.loaded(storage.data_folder.clone(), settings.clone());
        }
        if let Some(folder) = storage.pads_folder {
            disk.loaded(folder, app.taught_pads().clone());
        }
        if storage.keeps_solved {
            let solved = app.screens().table().desk.solved.clone();
            disk.loaded(storage.data_folder, solved);
        }
        Ok(Self {
            disk,
            last_save: None,
            settings_file: storage.settings_file,
            language_origin: LanguageOrigin::Start(app.screens().options().language()),
            last_study: None,
            solved: storage
                .keeps_solved
                .then(|| app.screens().table().desk.solved.0.len()),
        })
    }

    /// Stands for all that has been asked of the disk so far.
    pub fn receipt(&self) -> Receipt {
        self.disk.receipt()
    }

    /// The list of past games or of the best ones, or a notice of trouble.
    pub async fn news(&mut self) -> Input {
        self.disk.news().await
    }

    pub fn follow(&mut self, app: &App) {
        let point = save_point(app);
        if point != self.last_save {
            self.last_save = point;
            self.save_game(app);
        }
        self.follow_settings(app);
        self.disk.keep(app.taught_pads().clone());
        self.follow_study(app);
        self.follow_solved(app);
    }

    pub fn list_studies(&mut self, ticket: Ticket) {
        self.disk.write(Write::ListStudies(ticket));
    }

    pub fn note_copy(&mut self, study: &Arc<Study>) {
        self.disk.write(Write::StudyCopied(Arc::clone(study)));
    }

    pub fn note_visits(&mut self, all_news: Vec<VisitNews>) {
        for news in all_news {
            self.disk.write(Write::Visit(news));
        }
    }

    /// The records of the games and studies that would be lost if the program ended now, if any would.
    pub async fn unsaved_records(&mut self, app: &App) -> Option<String> {
        self.follow(app);
        self.disk.unsaved_records(work_in_hand(app)).await
    }

    /// Saves the game with its clock as it stands, and waits for the disk. It fails if work is lost.
    pub fn finish(mut self, app: &App) -> Result<()> {
        self.save_game(app);
        self.follow_study(app);
        let exit = app.screens().exit().unwrap_or(Exit::Now);
        self.disk.finish(exit, work_in_hand(app))
    }

    fn save_game(&mut self, app: &App) {
        let table = app.screens().table();
        if let Some(game) = table.game_to_save() {
            self.disk.write(Write::Game {
                table: 1,
                number: table.game_number(),
                saved: Box::new(Saved {
                    page_seats: page_seats(game, app),
                    ..game.saved(app.now())
                }),
            });
        }
    }

    /// One that has only been looked at is not saved.
    fn follow_study(&mut self, app: &App) {
        let Some(board) = app.screens().table().study_board() else {
            return;
        };
        let document = &board.document;
        let state = Some(StudySavePoint {
            number: document.number,
            revision: document.revision,
        });
        if document.revision > 0 && state != self.last_study {
            self.last_study = state;
            self.disk.write(Write::Study(ChangedStudy {
                number: document.number,
                opened_from: document.file.clone(),
                study: Arc::clone(document.study()),
            }));
        }
    }

    fn follow_solved(&mut self, app: &App) {
        let solved = &app.screens().table().desk.solved;
        if self.solved.is_some_and(|written| written != solved.0.len()) {
            self.solved = Some(solved.0.len());
            self.disk.keep(solved.clone());
        }
    }

    fn follow_settings(&mut self, app: &App) {
        let Some(written) = &self.settings_file else {
            return;
        };
        let options = app.screens().options();
        let mut wanted = SettingsFile {
            settings: options.settings.clone(),
            setup: app
                .screens()
                .confirmed()
                .or(written.setup.as_ref())
                .cloned(),
        };
        match self.language_origin {
            LanguageOrigin::Start(language) if language == options.language() => {
                wanted.settings.language = written.settings.language;
            }
            LanguageOrigin::Start(_) | LanguageOrigin::Players => {
                self.language_origin = LanguageOrigin::Players;
            }
        }
        if wanted != *written {
            self.disk.keep(wanted.clone());
            self.settings_file = Some(wanted);
        }
    }
}

fn save_point(app: &App) -> Option<SavePoint> {
    let table = app.screens().table();
    let game = table.game_to_save()?;
    let time_left = game.time_left(app.now());
    Some(SavePoint {
        phase: table.phase_id(),
        acts: game.ledger().acts().len(),
        is_paused: game.is_paused(),
        clock_period: time_left.map(|left| left.as_secs() / CLOCK_SAVED_EVERY),
        page_seats: page_seats(game, app),
    })
}

fn page_seats(game: &Game, app: &App) -> Both<bool> {
    Both::from_fn(|seat| {
        game.ledger().setup().is_human(seat)
            && app.seats().pages.presence(seat) != PagePresence::Absent
    })
}

fn work_in_hand(app: &App) -> WorkInHand<'_> {
    let table = app.screens().table();
    let changed = table
        .study_board()
        .filter(|board| board.document.revision > 0);
    WorkInHand {
        game: table.game_to_save().map(Game::ledger),
        changed_study: changed.map(|board| &**board.document.study()),
    }
}
