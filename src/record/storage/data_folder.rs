//! The data folder, and the files of which it has one: the settings, the pads, the solved
//! problems and the visits.
//!
//! Its games are in [`unfinished`](super::unfinished) and [`records`](super::records).

use std::io;
use std::path::{Path, PathBuf};

use super::disk::{self, Replacement, TEMPORARY_EXTENSION};
use super::loading;
use super::pads::{read_pads, write_pads};
use super::settings::SettingsFile;
use super::solved::{read_solved, write_solved};
use super::versioned::Unreadable;
use super::visits::VisitBook;
use super::warning::Warning;
use crate::controls::TaughtPads;
use crate::settings::Language;
use crate::study::SolvedProblems;

const SETTINGS: &str = "settings.json";
const PADS: &str = "pads.json";
const PROBLEMS: &str = "problems.json";
const VISITS: &str = "visits.json";

#[derive(Clone)]
pub struct DataFolder {
    /// It need not exist yet.
    pub path: PathBuf,
}

/// What the settings file gave.
pub struct LoadedSettings {
    /// With the defaults for whatever is absent or cannot be used.
    pub content: SettingsFile,
    /// False for a file that must be left as it is.
    pub writable: bool,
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
        self.path.join(VISITS)
    }
}

/// The settings.
impl DataFolder {
    pub fn load_settings(&self, warnings: &mut Vec<Warning>) -> LoadedSettings {
        let file = self.path.join(SETTINGS);
        let whole = self.load(&file, SettingsFile::read, warnings).if_writable();
        let known_part = || SettingsFile::known_part(&disk::read_bounded(&file).ok()?);
        LoadedSettings {
            writable: whole.is_some(),
            content: whole.or_else(known_part).unwrap_or_default(),
        }
    }

    /// For a look that must change nothing.
    pub fn read_language(&self) -> Option<Language> {
        let bytes = disk::read_bounded(&self.path.join(SETTINGS)).ok()?;
        SettingsFile::known_part(&bytes)?.settings.language
    }

    pub fn save_settings(&self, settings_file: &SettingsFile) -> io::Result<()> {
        replace_unlocked(&self.path.join(SETTINGS), &settings_file.write())
    }
}

/// What pads have been taught.
impl DataFolder {
    /// None for a file that must be left as it is.
    pub fn load_pads(&self, warnings: &mut Vec<Warning>) -> Option<TaughtPads> {
        let loaded = self.load(&self.path.join(PADS), read_pads, warnings);
        loaded.if_writable()
    }

    pub fn save_pads(&self, taught: &TaughtPads) -> io::Result<()> {
        replace_unlocked(&self.path.join(PADS), &write_pads(taught))
    }
}

/// The problems that have been solved.
impl DataFolder {
    /// None for a file that must be left as it is.
    pub fn load_solved(&self, warnings: &mut Vec<Warning>) -> Option<SolvedProblems> {
        let loaded = self.load(&self.path.join(PROBLEMS), read_solved, warnings);
        loaded.if_writable()
    }

    /// With those that another copy of the program has solved meanwhile.
    pub fn save_solved(&self, solved: &SolvedProblems) -> io::Result<()> {
        let file = self.path.join(PROBLEMS);
        let mut all = loading::read(&file, read_solved)
            .ok()
            .flatten()
            .unwrap_or_default();
        all.0.extend(solved.0.iter().cloned());
        replace_unlocked(&file, &write_solved(&all))
    }
}

/// A kiosk's visits.
impl DataFolder {
    /// None for a file that must be left as it is.
    pub fn load_visits(&self, warnings: &mut Vec<Warning>) -> Option<VisitBook> {
        let loaded = self.load(&self.visits_path(), VisitBook::read, warnings);
        loaded.if_writable()
    }

    /// For a look that must change nothing, even if the file is damaged.
    pub fn read_visits(&self) -> Result<VisitBook, Unreadable> {
        let book = loading::read(&self.visits_path(), VisitBook::read)?;
        Ok(book.unwrap_or_default())
    }

    pub fn save_visits(&self, book: &VisitBook) -> io::Result<()> {
        replace_unlocked(&self.visits_path(), &book.write())
    }
}

/// What a power cut leaves behind.
impl DataFolder {
    /// Those of saves go with their games.
    pub fn remove_temporary_files(&self) {
        for stem in disk::stems(&self.path, &[TEMPORARY_EXTENSION]).unwrap_or_default() {
            if is_our_temporary(&stem) {
                disk::remove_if_abandoned(&self.path.join(format!("{stem}.{TEMPORARY_EXTENSION}")));
            }
        }
        self.remove_temporary_records();
    }
}

/// With no lock, each copy of the program has to write under a name of its own.
fn replace_unlocked(file: &Path, text: &str) -> io::Result<()> {
    let process = std::process::id();
    let replacement = Replacement {
        file,
        temporary: &file.with_extension(format!("{process}.{TEMPORARY_EXTENSION}")),
        backup: None,
    };
    replacement.write(text)
}

/// The data folder may be one that has other people's files too.
fn is_our_temporary(stem: &str) -> bool {
    let Some((name, process)) = stem.split_once('.') else {
        return false;
    };
    let file = format!("{name}.json");
    [SETTINGS, PADS, PROBLEMS, VISITS].contains(&file.as_str()) && process.parse::<u32>().is_ok()
}
