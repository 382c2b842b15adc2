//! What can go wrong with the data folder. None of it stops a game.
//!
//! A [`Warning`] prints as a line for the terminal, and gives a [`Notice`] for the players' screen.

use std::io;
use std::path::PathBuf;

use super::versioned::Unreadable;
use crate::words::Notice;

#[derive(Debug, thiserror::Error)]
pub enum Warning {
    #[error(
        "{file:?} cannot be used: {cause}; it is left as it is and takes no changes, \
         so update togyz, or move the file away"
    )]
    Newer { file: PathBuf, cause: Unreadable },
    #[error(
        "{file:?} cannot be used: {cause}; it is left as it is and takes no changes, \
         so check its permissions and the disk, and start togyz again"
    )]
    OutOfReach { file: PathBuf, cause: Unreadable },
    #[error(
        "{file:?} cannot be used: {cause}; it is kept as {kept:?}, \
         and the last good state is used, or else the defaults"
    )]
    Damaged {
        file: PathBuf,
        cause: Unreadable,
        /// Where the file is now.
        kept: PathBuf,
    },
    #[error(
        "{file:?} cannot be used: {cause}; it is kept as {kept:?}, and the players are restored \
         from the records, with their games, ratings and levels"
    )]
    PlayersRestored {
        file: PathBuf,
        cause: Unreadable,
        kept: PathBuf,
    },
    /// A damaged file that is still in its place.
    #[error(
        "{file:?} cannot be used: {cause}; it cannot be set aside either ({error}), \
         so free some space or move it away, and start togyz again"
    )]
    Stuck {
        file: PathBuf,
        cause: Unreadable,
        error: io::Error,
    },
    /// The data folder, and why it cannot be written.
    #[error(
        "cannot save in {0:?} ({1}): free some space or give another --data-dir; \
         the game goes on, and togyz keeps trying"
    )]
    Disk(PathBuf, io::Error),
    /// It ends a [`Disk`](Self::Disk) warning.
    #[error("saving in {0:?} works again, and all that was waiting is written")]
    Recovered(PathBuf),
}

impl Warning {
    pub fn notice(&self) -> Notice {
        let (id, path) = match self {
            Self::Newer { file, .. } => ("notice-newer-file", file),
            Self::Damaged { file, .. } => ("notice-damaged-file", file),
            Self::PlayersRestored { file, .. } => ("notice-players-restored", file),
            Self::OutOfReach { file, .. } | Self::Stuck { file, .. } => {
                ("notice-unreadable-file", file)
            }
            Self::Disk(folder, _) => ("notice-disk", folder),
            Self::Recovered(folder) => ("notice-disk-recovered", folder),
        };
        Notice::about_file(id, path)
    }
}
