//! The data folder, and the JSON files in it: the saves of unfinished games, the settings,
//! the known boxes, what pads have been taught, the solved problems, and a kiosk's visits.
//!
//! Callers go through [`DataFolder`]. Every call blocks on the disk.

mod data_folder;
mod disk;
mod game_files;
mod game_name;
mod known_ports;
mod loading;
mod pads;
mod records;
mod save;
mod settings;
mod shared_file;
mod solved;
mod stored_setup;
mod studies;
mod unfinished;
mod versioned;
mod visits;
mod warning;

pub use data_folder::{DataFolder, FileChange};
pub use game_files::GameFiles;
pub use known_ports::{Distinction, Fingerprint};
pub use settings::SettingsFile;
pub use studies::StudyFiles;
pub use unfinished::UnfinishedGame;
pub use visits::{Day, VisitBook};
pub use warning::Warning;
#[cfg(feature = "internals")]
pub use {
    save::{read_save, write_save},
    versioned::Unreadable,
};
