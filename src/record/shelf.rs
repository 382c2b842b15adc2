//! The data folder. Every game has files of its own and a lock, so two copies of the program never meet.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use jiff::civil::DateTime;

use super::save::{read_save, write_save};
use super::stored::{Unreadable, damaged};
use super::writer::write_record;
use super::{Reader, Remembered, check};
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

/// One game's name on the shelf. No other copy of the program touches the game while this lives.
pub struct Slot {
    name: String,
    lock: Option<File>,
}

impl Slot {
    pub fn fresh() -> Self {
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
pub struct Shelf {
    pub folder: PathBuf,
}

impl Shelf {
    pub fn usual() -> Self {
        let folders = directories::ProjectDirs::from("", "", "togyz");
        Self {
            folder: folders.map_or("togyz-data".into(), |folders| {
                folders.data_local_dir().into()
            }),
        }
    }

    fn save_file(&self, slot: &Slot, extension: &str) -> PathBuf {
        self.folder
            .join("unfinished")
            .join(format!("{}.{extension}", slot.name))
    }

    fn record_file(&self, slot: &Slot) -> PathBuf {
        self.folder
            .join("records")
            .join(format!("{}.pgn", slot.name))
    }

    fn settings_file(&self) -> PathBuf {
        self.folder.join("settings.json")
    }

    /// Tells whether the slot is ours. Where no lock can be made, nobody can write either.
    fn lock(&self, slot: &mut Slot) -> bool {
        if slot.lock.is_none() {
            slot.lock = File::options()
                .create(true)
                .truncate(false)
                .write(true)
                .open(self.save_file(slot, "lock"))
                .ok();
        }
        !slot
            .lock
            .as_ref()
            .is_some_and(|lock| matches!(lock.try_lock(), Err(TryLockError::WouldBlock)))
    }

    /// The newest unfinished game that no other copy is playing.
    pub fn unfinished(&self, warnings: &mut Vec<Warning>) -> Option<(Slot, Saved)> {
        let mut names = names_in(&self.folder.join("unfinished"), &["json", "bak"]);
        names.dedup();
        names.into_iter().find_map(|name| {
            let mut slot = Slot { name, lock: None };
            if !self.lock(&mut slot) {
                return None;
            }
            // The program stopped between filing the game and removing its save.
            if self.record_file(&slot).exists() {
                self.discard(slot);
                return None;
            }
            let read = |extension, warnings: &mut _| {
                self.read(&self.save_file(&slot, extension), read_save, warnings)
            };
            let saved = read("json", warnings)
                .ok()?
                .or_else(|| read("bak", warnings).ok()?)?;
            Some((slot, saved))
        })
    }

    /// The stored settings, and whether their file may be replaced.
    pub fn settings(&self, warnings: &mut Vec<Warning>) -> (Remembered, bool) {
        let read = self.read(&self.settings_file(), Remembered::read, warnings);
        (
            read.clone().ok().flatten().unwrap_or_default(),
            read.is_ok(),
        )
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
                let aside = self.folder.join("damaged");
                let kept = aside.join(format!(
                    "{}_{}",
                    Slot::fresh().name,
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

    pub fn save_settings(&self, remembered: &Remembered) -> io::Result<()> {
        let partial = self
            .folder
            .join(format!("settings.{}.tmp", std::process::id()));
        replace(&self.settings_file(), &partial, None, &remembered.write())
    }

    pub fn save(&self, slot: &mut Slot, saved: &Saved) -> io::Result<()> {
        fs::create_dir_all(self.folder.join("unfinished"))?;
        self.lock(slot);
        let [file, partial, backup] =
            ["json", "tmp", "bak"].map(|extension| self.save_file(slot, extension));
        replace(&file, &partial, Some(&backup), &write_save(saved))
    }

    /// Turns a game into a record. Its save goes only once the record is safe.
    pub fn file(&self, slot: Slot, ledger: &Ledger) -> io::Result<()> {
        if !ledger.acts().is_empty() {
            let file = self.record_file(&slot);
            replace(
                &file,
                &file.with_extension("tmp"),
                None,
                &write_record(ledger, slot.began()),
            )?;
        }
        self.discard(slot);
        Ok(())
    }

    fn discard(&self, slot: Slot) {
        for extension in ["bak", "json", "tmp", "lock"] {
            let _ = fs::remove_file(self.save_file(&slot, extension));
        }
    }

    fn record_files(&self) -> impl Iterator<Item = PathBuf> {
        names_in(&self.folder.join("records"), &["pgn"])
            .into_iter()
            .map(|name| self.record_file(&Slot { name, lock: None }))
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
