//! Games on disk: records that people read and type, and the saves and settings of the data folder.

mod data_folder;
mod lines;
mod reader;
mod replay;
mod save;
mod settings;
mod sheet;
mod stored;
mod tags;
mod tokens;
mod writer;

pub use data_folder::{DataFolder, GameFiles, LoadedSettings, UnfinishedGame, Warning};
pub use reader::Reader;
pub use replay::{CheckedGame, check};
pub use settings::SettingsFile;
#[cfg(feature = "internals")]
pub use {
    save::{read_save, write_save},
    stored::Unreadable,
    writer::write_record,
};

/// What is wrong with a record, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{what}")]
pub struct Fault {
    pub line: u64,
    pub what: String,
}
