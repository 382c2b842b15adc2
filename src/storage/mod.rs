//! The data folder and all that is in it: the saves of unfinished games, records, studies, the
//! players, and one file for each type that implements [`StoredFile`].
//!
//! Callers go through [`DataFolder`]. Every call blocks on the disk.

mod data_folder;
mod disk;
mod game_files;
mod game_name;
mod known_boxes;
mod loading;
mod pads;
mod players;
mod records;
mod save;
mod settings;
mod stored_file;
mod stored_setup;
mod studies;
mod unfinished;
mod versioned;
mod visits;
mod warning;

pub use data_folder::DataFolder;
pub use game_files::GameFiles;
pub use known_boxes::{Distinction, Fingerprint, KnownBoxChange, KnownBoxes};
pub use players::PlayerBook;
pub use settings::SettingsFile;
pub use stored_file::{FileChange, StoredFile};
pub use studies::StudyFiles;
pub use unfinished::UnfinishedGame;
pub use visits::{Day, VisitBook};
pub use warning::Warning;
#[cfg(feature = "internals")]
pub use {
    save::{read_save, write_save},
    versioned::Unreadable,
};
