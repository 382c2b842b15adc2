//! The data folder, and the files of which it has one: the settings, the known boxes, the pads, the
//! solved problems and the visits. Several copies of the program may change these, so each writes only its own changes.
//!
//! Its games are in [`unfinished`](super::unfinished) and [`records`](super::records).

use std::collections::BTreeSet;
use std::io;
use std::path::PathBuf;

use super::disk::{self, TEMPORARY_EXTENSION};
use super::known_ports::{Fingerprint, read_known_ports, write_known_ports};
use super::loading;
use super::pads::{read_pads, write_pads};
use super::settings::SettingsFile;
use super::solved::{read_solved, write_solved};
use super::versioned::Unreadable;
use super::visits::VisitBook;
use super::warning::Warning;
use crate::basics::settings::Language;
use crate::controls::TaughtPads;
use crate::study::SolvedProblems;

const SETTINGS: &str = "settings.json";
const BOXES: &str = "boxes.json";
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

/// What one copy of the program has changed.
#[derive(Clone)]
pub struct FileChange<T> {
    pub from: T,
    pub to: T,
}

impl<T> FileChange<T> {
    /// With an earlier change that has not been written yet.
    pub fn after(self, unwritten: Option<Self>) -> Self {
        let from = unwritten.map_or(self.from, |earlier| earlier.from);
        Self { from, to: self.to }
    }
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
        LoadedSettings {
            writable: whole.is_some(),
            content: whole.unwrap_or_default(),
        }
    }

    /// For a look that must change nothing.
    pub fn read_language(&self) -> Option<Language> {
        let bytes = disk::read_bounded(&self.path.join(SETTINGS)).ok()?;
        SettingsFile::read(&bytes).ok()?.settings.language
    }

    pub fn change_settings(&self, change: &FileChange<SettingsFile>) -> io::Result<()> {
        self.change(
            SETTINGS,
            SettingsFile::read,
            SettingsFile::write,
            |stored| stored.adopt(&change.from, &change.to),
        )
    }
}

/// The devices that have proved to be boxes.
impl DataFolder {
    /// None for a file that must be left as it is.
    pub fn load_known_ports(&self, warnings: &mut Vec<Warning>) -> Option<BTreeSet<Fingerprint>> {
        let loaded = self.load(&self.path.join(BOXES), read_known_ports, warnings);
        loaded.if_writable()
    }

    /// For a look that must change nothing.
    pub fn peek_at_known_ports(&self) -> Result<BTreeSet<Fingerprint>, Unreadable> {
        let stored = loading::read(&self.path.join(BOXES), read_known_ports)?;
        Ok(stored.unwrap_or_default())
    }

    pub fn change_known_ports(
        &self,
        change: impl FnOnce(&mut BTreeSet<Fingerprint>),
    ) -> io::Result<()> {
        self.change(BOXES, read_known_ports, write_known_ports, change)
    }
}

/// What pads have been taught.
impl DataFolder {
    /// None for a file that must be left as it is.
    pub fn load_pads(&self, warnings: &mut Vec<Warning>) -> Option<TaughtPads> {
        let loaded = self.load(&self.path.join(PADS), read_pads, warnings);
        loaded.if_writable()
    }

    pub fn change_pads(&self, change: &FileChange<TaughtPads>) -> io::Result<()> {
        self.change(PADS, read_pads, write_pads, |stored| {
            stored.adopt(&change.from, &change.to)
        })
    }
}

/// The problems that have been solved.
impl DataFolder {
    /// None for a file that must be left as it is.
    pub fn load_solved(&self, warnings: &mut Vec<Warning>) -> Option<SolvedProblems> {
        let loaded = self.load(&self.path.join(PROBLEMS), read_solved, warnings);
        loaded.if_writable()
    }

    pub fn add_solved(&self, solved: &SolvedProblems) -> io::Result<()> {
        self.change(PROBLEMS, read_solved, write_solved, |stored| {
            stored.0.extend(solved.0.iter().cloned())
        })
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

    pub fn change_visits(&self, change: impl FnOnce(&mut VisitBook)) -> io::Result<()> {
        self.change(VISITS, VisitBook::read, VisitBook::write, change)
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

/// The data folder may be one that has other people's files too.
fn is_our_temporary(stem: &str) -> bool {
    let Some((name, process)) = stem.split_once('.') else {
        return false;
    };
    let file = format!("{name}.json");
    [SETTINGS, BOXES, PADS, PROBLEMS, VISITS].contains(&file.as_str())
        && process.parse::<u32>().is_ok()
}
