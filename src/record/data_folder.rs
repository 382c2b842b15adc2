//! The data folder. Every game has files of its own and a lock, so two copies of the program never meet.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use jiff::civil::DateTime;

use super::save::{read_save, write_save};
use super::stored::{Unreadable, damaged};
use super::writer::write_record;
use super::{Reader, SettingsFile, check};
use crate::game::{Ledger, PastGame, Saved};
use crate::words::Notice;

/// Ten times the longest game's save.
const MAX_FILE: u64 = 8 << 20;
const STAMP: &str = "%Y-%m-%d_%H-%M-%S";

#[derive(Debug, thiserror::Error)]
pub enum Warning {
    #[error("{file:?} cannot be used: {cause}; it is left as it is, so update togyz to use it")]
    Newer { file: PathBuf, cause: Unreadable },
    #[error(
        "{file:?} cannot be used: {cause}; it is kept as {kept:?}, and the last good state is used, or else the defaults"
    )]
    Damaged {
        file: PathBuf,
        cause: Unreadable,
        kept: PathBuf,
    },
    #[error(
        "cannot save in {0:?} ({1}): free some space or give another --data-dir; the game goes on"
    )]
    Disk(PathBuf, io::Error),
}

impl Warning {
    pub fn notice(&self) -> Notice {
        let (id, file) = match self {
            Self::Newer { file, .. } => ("notice-newer-file", file),
            Self::Damaged { file, .. } => ("notice-damaged-file", file),
            Self::Disk(folder, _) => ("notice-disk", folder),
        };
        Notice {
            id,
            detail: file
                .file_name()
                .unwrap_or_default()
                .to_string_lossy()
                .into(),
        }
    }
}

/// The files of one game in the data folder. No other copy of the program touches the game while this lives.
pub struct GameFiles {
    name: String,
    lock: Option<File>,
}

impl GameFiles {
    pub fn for_new_game() -> Self {
        let now = jiff::ZonedDateTime::now();
        Self {
            name: format!(
                "{}_{:03}{:04x}",
                now.strftime(STAMP),
                now.millisecond(),
                rand::random::<u16>()
            ),
            lock: None,
        }
    }

    fn began(&self) -> DateTime {
        self.name
            .rsplit_once('_')
            .and_then(|(stamp, _)| DateTime::strptime(STAMP, stamp).ok())
            .unwrap_or_default()
    }
}

#[derive(Clone)]
pub struct DataFolder {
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

impl DataFolder {
    pub fn platform_default() -> Self {
        let folders = directories::ProjectDirs::from("", "", "togyz");
        Self {
            path: folders.map_or("togyz-data".into(), |folders| {
                folders.data_local_dir().into()
            }),
        }
    }

    fn save_file(&self, files: &GameFiles, extension: &str) -> PathBuf {
        self.path
            .join("unfinished")
            .join(format!("{}.{extension}", files.name))
    }

    fn record_file(&self, files: &GameFiles) -> PathBuf {
        self.path
            .join("records")
            .join(format!("{}.pgn", files.name))
    }

    fn settings_file(&self) -> PathBuf {
        self.path.join("settings.json")
    }

    /// Tells whether the files are ours. Where no lock can be made, nobody can write either.
    fn lock(&self, files: &mut GameFiles) -> bool {
        if files.lock.is_none() {
            files.lock = File::options()
                .create(true)
                .truncate(false)
                .write(true)
                .open(self.save_file(files, "lock"))
                .ok();
        }
        !files
            .lock
            .as_ref()
            .is_some_and(|lock| matches!(lock.try_lock(), Err(TryLockError::WouldBlock)))
    }

    /// The newest unfinished game that no other copy is playing.
    pub fn load_unfinished(&self, warnings: &mut Vec<Warning>) -> Option<UnfinishedGame> {
        let mut names = names_in(&self.path.join("unfinished"), &["json", "bak"]);
        names.dedup();
        names.into_iter().find_map(|name| {
            let mut files = GameFiles { name, lock: None };
            if !self.lock(&mut files) {
                return None;
            }
            // The program stopped between filing the game and removing its save.
            if self.record_file(&files).exists() {
                self.discard(files);
                return None;
            }
            let read = |extension, warnings: &mut _| {
                self.read(&self.save_file(&files, extension), read_save, warnings)
            };
            let saved = read("json", warnings)
                .ok()?
                .or_else(|| read("bak", warnings).ok()?)?;
            Some(UnfinishedGame { files, saved })
        })
    }

    /// The stored settings.
    pub fn load_settings(&self, warnings: &mut Vec<Warning>) -> LoadedSettings {
        let read = self.read(&self.settings_file(), SettingsFile::read, warnings);
        LoadedSettings {
            writable: read.is_ok(),
            content: read.ok().flatten().unwrap_or_default(),
        }
    }

    /// A damaged file is set aside, and then counts as absent. A newer one is an error.
    fn read<T>(
        &self,
        file: &Path,
        parse: fn(&[u8]) -> Result<T, Unreadable>,
        warnings: &mut Vec<Warning>,
    ) -> Result<Option<T>, ()> {
        if !file.is_file() {
            return Ok(None);
        }
        let mut bytes = Vec::new();
        let read = File::open(file).and_then(|open| open.take(MAX_FILE).read_to_end(&mut bytes));
        match read.map_err(damaged).and_then(|_| parse(&bytes)) {
            Ok(content) => Ok(Some(content)),
            Err(cause @ Unreadable::Newer(_)) => {
                warnings.push(Warning::Newer {
                    file: file.into(),
                    cause,
                });
                Err(())
            }
            Err(cause) => {
                let aside = self.path.join("damaged");
                let kept = aside.join(format!(
                    "{}_{}",
                    GameFiles::for_new_game().name,
                    file.file_name().unwrap_or_default().display()
                ));
                let moved = fs::create_dir_all(aside).and_then(|()| fs::rename(file, &kept));
                warnings.push(Warning::Damaged {
                    file: file.into(),
                    cause,
                    kept: if moved.is_ok() { kept } else { file.into() },
                });
                Ok(None)
            }
        }
    }

    pub fn save_settings(&self, settings_file: &SettingsFile) -> io::Result<()> {
        let partial = self
            .path
            .join(format!("settings.{}.tmp", std::process::id()));
        replace(
            &self.settings_file(),
            &partial,
            None,
            &settings_file.write(),
        )
    }

    pub fn save_game(&self, files: &mut GameFiles, saved: &Saved) -> io::Result<()> {
        fs::create_dir_all(self.path.join("unfinished"))?;
        self.lock(files);
        let [file, partial, backup] =
            ["json", "tmp", "bak"].map(|extension| self.save_file(files, extension));
        replace(&file, &partial, Some(&backup), &write_save(saved))
    }

    /// Turns a game into a record. Its save goes only once the record is safe.
    pub fn archive(&self, files: GameFiles, ledger: &Ledger) -> io::Result<()> {
        if !ledger.acts().is_empty() {
            let file = self.record_file(&files);
            replace(
                &file,
                &file.with_extension("tmp"),
                None,
                &write_record(ledger, files.began()),
            )?;
        }
        self.discard(files);
        Ok(())
    }

    fn discard(&self, files: GameFiles) {
        for extension in ["bak", "json", "tmp", "lock"] {
            let _ = fs::remove_file(self.save_file(&files, extension));
        }
    }

    fn record_files(&self) -> impl Iterator<Item = PathBuf> {
        names_in(&self.path.join("records"), &["pgn"])
            .into_iter()
            .map(|name| self.record_file(&GameFiles { name, lock: None }))
    }

    /// The newest records, each by its first game.
    pub fn past_games(&self, count: usize) -> Vec<PastGame> {
        let read = |file| {
            Some(check(
                &Reader::new(File::open(file).ok()?.take(MAX_FILE))
                    .ok()?
                    .next()?
                    .ok()?,
            ))
        };
        let sound = self
            .record_files()
            .filter(|file| file.is_file())
            .take(count)
            .filter_map(read)
            .filter(|game| game.fault.is_none());
        sound
            .map(|game| PastGame {
                date: game.date,
                ledger: game.ledger,
            })
            .collect()
    }

    pub fn keep_newest_records(&self, count: usize) -> io::Result<()> {
        self.record_files()
            .skip(count)
            .try_for_each(fs::remove_file)
    }
}

/// The names of a folder's files without their extensions, the last in order first.
fn names_in(folder: &Path, extensions: &[&str]) -> Vec<String> {
    let files = fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path());
    let wanted = files.filter(|file| {
        extensions
            .iter()
            .any(|extension| file.extension().is_some_and(|own| own == *extension))
    });
    let mut names: Vec<String> = wanted
        .filter_map(|file| Some(file.file_stem()?.to_str()?.into()))
        .collect();
    names.sort_by(|a, b| b.cmp(a));
    names
}

/// At every instant, and after a power cut, `file` or `backup` holds a whole text.
fn replace(file: &Path, partial: &Path, backup: Option<&Path>, text: &str) -> io::Result<()> {
    let folder = file.parent().unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    let written = File::create(partial)
        .and_then(|mut out| out.write_all(text.as_bytes()).and_then(|()| out.sync_all()));
    written.inspect_err(|_| drop(fs::remove_file(partial)))?;
    if let Some(backup) = backup.filter(|_| file.exists()) {
        fs::rename(file, backup)?;
    }
    fs::rename(partial, file)?;
    // Windows cannot open a folder, and does not need to.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}
