//! The data folder: where each file lies, and a game's way from a save to a record.
//!
//! At the start, call [`DataFolder::load_settings`] and [`DataFolder::load_unfinished`]. Then call
//! [`DataFolder::save_game`] as a game goes on, and [`DataFolder::archive`] when it is over or given
//! up. Every game has files of its own and a lock, so two copies of the program never meet.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};
use tracing::info;

use super::disk::{self, Replacement};
use super::game_files::{GameFiles, Owner, unique_name};
use super::pads::{read_pads, write_pads};
use super::save::{read_save, write_save};
use super::settings::SettingsFile;
use super::versioned::Unreadable;
use super::visits::VisitBook;
use super::warning::Warning;
use crate::controls::TaughtPads;
use crate::game::{Ledger, PastGame, Saved};
use crate::record::check::check;
use crate::record::reader::Reader;
use crate::record::writer::write_record;

const RECORD_EXTENSION: &str = "pgn";

/// The files of an unfinished game by their extensions, in the order in which they are removed.
#[derive(Clone, Copy, EnumIter, IntoStaticStr)]
enum SaveFile {
    /// The save before the latest.
    #[strum(serialize = "bak")]
    Backup,
    #[strum(serialize = "json")]
    Latest,
    #[strum(serialize = "tmp")]
    Temporary,
    #[strum(serialize = "lock")]
    Lock,
}

impl SaveFile {
    fn extension(self) -> &'static str {
        self.into()
    }
}

#[derive(Clone)]
pub struct DataFolder {
    /// It need not exist yet.
    pub path: PathBuf,
}

/// A game that can be resumed.
pub struct UnfinishedGame {
    pub files: GameFiles,
    pub saved: Saved,
}

/// What the settings file gave.
pub struct LoadedSettings {
    /// The defaults, if the file is absent or cannot be used.
    pub content: SettingsFile,
    /// False for a file from a newer version, which must be left as it is.
    pub writable: bool,
}

/// What came of reading one of the JSON files.
enum Loaded<T> {
    Content(T),
    /// There is no such file, or it was damaged and has been set aside.
    Absent,
    FromNewerVersion,
}

/// Where things lie.
impl DataFolder {
    /// Where this operating system keeps a program's data.
    pub fn platform_default() -> Self {
        let path = match directories::ProjectDirs::from("", "", "togyz") {
            Some(folders) => folders.data_local_dir().into(),
            None => "togyz-data".into(),
        };
        Self { path }
    }

    /// A kiosk keeps its visitors' games apart.
    pub fn of_kiosk(&self) -> Self {
        let path = self.path.join("kiosk");
        Self { path }
    }

    pub fn visits_path(&self) -> PathBuf {
        self.path.join("visits.json")
    }

    fn settings_path(&self) -> PathBuf {
        self.path.join("settings.json")
    }

    fn pads_path(&self) -> PathBuf {
        self.path.join("pads.json")
    }

    fn saves_folder(&self) -> PathBuf {
        self.path.join("unfinished")
    }

    fn save_path(&self, files: &GameFiles, file: SaveFile) -> PathBuf {
        let name = format!("{}.{}", files.name(), file.extension());
        self.saves_folder().join(name)
    }

    fn records_folder(&self) -> PathBuf {
        self.path.join("records")
    }

    fn record_path(&self, game_name: &str) -> PathBuf {
        let name = format!("{game_name}.{RECORD_EXTENSION}");
        self.records_folder().join(name)
    }
}

/// The settings.
impl DataFolder {
    pub fn load_settings(&self, warnings: &mut Vec<Warning>) -> LoadedSettings {
        match self.load(&self.settings_path(), SettingsFile::read, warnings) {
            Loaded::Content(content) => LoadedSettings {
                content,
                writable: true,
            },
            Loaded::Absent => LoadedSettings {
                content: SettingsFile::default(),
                writable: true,
            },
            Loaded::FromNewerVersion => LoadedSettings {
                content: SettingsFile::default(),
                writable: false,
            },
        }
    }

    pub fn save_settings(&self, settings_file: &SettingsFile) -> io::Result<()> {
        replace_unlocked(&self.settings_path(), &settings_file.write())
    }
}

/// What pads have been taught.
impl DataFolder {
    /// None for a file from a newer version, which must be left as it is.
    pub fn load_pads(&self, warnings: &mut Vec<Warning>) -> Option<TaughtPads> {
        match self.load(&self.pads_path(), read_pads, warnings) {
            Loaded::Content(taught) => Some(taught),
            Loaded::Absent => Some(TaughtPads::default()),
            Loaded::FromNewerVersion => None,
        }
    }

    pub fn save_pads(&self, taught: &TaughtPads) -> io::Result<()> {
        replace_unlocked(&self.pads_path(), &write_pads(taught))
    }
}

/// A kiosk's visits.
impl DataFolder {
    /// None for a file from a newer version, which must be left as it is.
    pub fn load_visits(&self, warnings: &mut Vec<Warning>) -> Option<VisitBook> {
        match self.load(&self.visits_path(), VisitBook::read, warnings) {
            Loaded::Content(book) => Some(book),
            Loaded::Absent => Some(VisitBook::default()),
            Loaded::FromNewerVersion => None,
        }
    }

    /// For a look that must change nothing, even if the file is damaged.
    pub fn read_visits(&self) -> Result<VisitBook, Unreadable> {
        match disk::read_bounded(&self.visits_path()) {
            Ok(bytes) => VisitBook::read(&bytes),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(VisitBook::default()),
            Err(error) => Err(Unreadable::damaged(error)),
        }
    }

    pub fn save_visits(&self, book: &VisitBook) -> io::Result<()> {
        replace_unlocked(&self.visits_path(), &book.write())
    }
}

/// With no lock, each copy of the program has to write under a name of its own.
fn replace_unlocked(file: &Path, text: &str) -> io::Result<()> {
    let replacement = Replacement {
        file,
        temporary: &file.with_extension(format!("{}.tmp", std::process::id())),
        backup: None,
    };
    replacement.write(text)
}

/// Unfinished games.
impl DataFolder {
    /// The newest unfinished game that no other copy is playing. It comes locked.
    pub fn load_unfinished(&self, warnings: &mut Vec<Warning>) -> Option<UnfinishedGame> {
        let extensions = [SaveFile::Latest, SaveFile::Backup].map(SaveFile::extension);
        for name in disk::stems_descending(&self.saves_folder(), &extensions) {
            let mut files = GameFiles::named(name);
            if self.lock(&mut files) == Owner::AnotherCopy {
                info!(game = files.name(), "another copy has this game open");
            } else if self.record_path(files.name()).exists() {
                // The program stopped between writing the record and removing the save.
                info!(game = files.name(), "removing the save of a recorded game");
                self.remove_save(files);
            } else if let Some(saved) = self.load_save(&files, warnings) {
                return Some(UnfinishedGame { files, saved });
            }
        }
        None
    }

    pub fn save_game(&self, files: &mut GameFiles, saved: &Saved) -> io::Result<()> {
        fs::create_dir_all(self.saves_folder())?;
        // No other copy can have it: the game is new, or came locked.
        self.lock(files);
        let replacement = Replacement {
            file: &self.save_path(files, SaveFile::Latest),
            temporary: &self.save_path(files, SaveFile::Temporary),
            backup: Some(&self.save_path(files, SaveFile::Backup)),
        };
        replacement.write(&write_save(saved))
    }

    fn lock(&self, files: &mut GameFiles) -> Owner {
        let path = self.save_path(files, SaveFile::Lock);
        files.lock(&path)
    }

    /// The latest save, or else the one before it.
    fn load_save(&self, files: &GameFiles, warnings: &mut Vec<Warning>) -> Option<Saved> {
        for file in [SaveFile::Latest, SaveFile::Backup] {
            let path = self.save_path(files, file);
            match self.load(&path, read_save, warnings) {
                Loaded::Content(saved) => {
                    let acts = saved.ledger.acts().len();
                    info!(file = ?path, acts, "loaded a game to resume");
                    return Some(saved);
                }
                Loaded::Absent => {}
                // To go on from its backup would replace it.
                Loaded::FromNewerVersion => return None,
            }
        }
        None
    }

    /// The lock is held until all is gone.
    fn remove_save(&self, files: GameFiles) {
        for file in SaveFile::iter() {
            let _ = fs::remove_file(self.save_path(&files, file));
        }
    }
}

/// Records.
impl DataFolder {
    /// Turns a game into a record, if anything was played. Its save goes only once that is safe.
    pub fn archive(&self, files: GameFiles, ledger: &Ledger) -> io::Result<()> {
        if !ledger.acts().is_empty() {
            let path = self.record_path(files.name());
            let replacement = Replacement {
                file: &path,
                temporary: &path.with_extension("tmp"),
                backup: None,
            };
            let began = files.began().unwrap_or_default();
            replacement.write(&write_record(ledger, began))?;
            info!(file = ?path, acts = ledger.acts().len(), "wrote a record");
        }
        self.remove_save(files);
        Ok(())
    }

    /// The games of the newest `count` records, without those that cannot be read or are wrong.
    pub fn past_games(&self, count: usize) -> Vec<PastGame> {
        self.records_newest_first()
            .filter(|record| record.is_file())
            .take(count)
            .filter_map(|record| first_game(&record))
            .collect()
    }

    pub fn keep_newest_records(&self, count: usize) -> io::Result<()> {
        for record in self.records_newest_first().skip(count) {
            fs::remove_file(&record)?;
            info!(file = ?record, "removed an old record");
        }
        Ok(())
    }

    fn records_newest_first(&self) -> impl Iterator<Item = PathBuf> {
        let names = disk::stems_descending(&self.records_folder(), &[RECORD_EXTENSION]);
        names.into_iter().map(|name| self.record_path(&name))
    }
}

/// Files that cannot be used.
impl DataFolder {
    /// Reads one of the JSON files, with a warning for a file that is there and cannot be used.
    fn load<T>(
        &self,
        file: &Path,
        parse: fn(&[u8]) -> Result<T, Unreadable>,
        warnings: &mut Vec<Warning>,
    ) -> Loaded<T> {
        if !file.is_file() {
            return Loaded::Absent;
        }
        let parsed = match disk::read_bounded(file) {
            Ok(bytes) => parse(&bytes),
            Err(error) => Err(Unreadable::damaged(error)),
        };
        match parsed {
            Ok(content) => Loaded::Content(content),
            Err(cause @ Unreadable::Newer(_)) => {
                let file = file.into();
                warnings.push(Warning::Newer { file, cause });
                Loaded::FromNewerVersion
            }
            Err(cause @ Unreadable::Damaged(_)) => {
                let kept = self.set_aside(file);
                let file = file.into();
                warnings.push(Warning::Damaged { file, cause, kept });
                Loaded::Absent
            }
        }
    }

    /// Moves a damaged file out of the way, and tells where it is afterwards.
    fn set_aside(&self, file: &Path) -> PathBuf {
        let folder = self.path.join("damaged");
        let name = file.file_name().unwrap_or_default();
        let kept = folder.join(format!("{}_{}", unique_name(), name.display()));
        match fs::create_dir_all(folder).and_then(|()| fs::rename(file, &kept)) {
            Ok(()) => {
                info!(?file, ?kept, "set a damaged file aside");
                kept
            }
            Err(error) => {
                info!(?file, %error, "cannot set a damaged file aside");
                file.into()
            }
        }
    }
}

/// A record's first game, if it can be read and is right.
fn first_game(record: &Path) -> Option<PastGame> {
    let source = disk::open_bounded(record).ok()?;
    let mut games = Reader::new(source).ok()?;
    let game = check(&games.next()?.ok()?);
    if game.fault.is_some() {
        return None;
    }
    Some(PastGame {
        date: game.date,
        ledger: game.ledger,
    })
}
