//! Reading one of the JSON files, and what becomes of one that cannot be used.
//!
//! Only a file that is known to be damaged is moved. Any other may be sound, and stays as it is.

use std::path::{Path, PathBuf};
use std::{fs, io};

use tracing::info;

use super::data_folder::DataFolder;
use super::disk;
use super::game_name::GameId;
use super::versioned::Unreadable;
use super::warning::Warning;

/// What came of reading a file.
pub enum FileReading<T> {
    Content(T),
    /// There is no such file, or it was damaged and has been set aside.
    Absent,
    /// It cannot be used, and must not be written over.
    LeftAlone,
}

impl<T: Default> FileReading<T> {
    /// What to go on from, if the file may be written.
    pub fn if_writable(self) -> Option<T> {
        match self {
            Self::Content(content) => Some(content),
            Self::Absent => Some(T::default()),
            Self::LeftAlone => None,
        }
    }
}

type Parse<T> = fn(&[u8]) -> Result<T, Unreadable>;

/// None if there is no such file. This changes nothing on the disk.
pub fn read<T>(file: &Path, parse: Parse<T>) -> Result<Option<T>, Unreadable> {
    match disk::read_bounded(file, disk::MAX_FILE_BYTES) {
        Ok(bytes) => parse(&bytes).map(Some),
        Err(error) if disk::is_absence(&error) => Ok(None),
        Err(error) => Err(error.into()),
    }
}

impl DataFolder {
    /// With a warning for a file that is there and cannot be used.
    pub(super) fn load_file<T>(
        &self,
        file: &Path,
        parse: Parse<T>,
        warnings: &mut Vec<Warning>,
    ) -> FileReading<T> {
        let cause = match read(file, parse) {
            Ok(Some(content)) => return FileReading::Content(content),
            Ok(None) => return FileReading::Absent,
            Err(cause) => cause,
        };
        let file = file.to_owned();
        let (warning, loaded) = match cause {
            Unreadable::Newer(_) => (Warning::Newer { file, cause }, FileReading::LeftAlone),
            Unreadable::OutOfReach(_) => {
                (Warning::OutOfReach { file, cause }, FileReading::LeftAlone)
            }
            Unreadable::Damaged(_) => match self.set_aside(&file) {
                Ok(kept) => (Warning::Damaged { file, cause, kept }, FileReading::Absent),
                Err(error) => (
                    Warning::Stuck { file, cause, error },
                    FileReading::LeftAlone,
                ),
            },
        };
        warnings.push(warning);
        loaded
    }

    /// Moves a damaged file out of the way, and tells where it is afterwards.
    pub(super) fn set_aside(&self, file: &Path) -> io::Result<PathBuf> {
        let folder = self.path.join("damaged");
        let name = file.file_name().unwrap_or_default();
        let kept = folder.join(format!("{}_{}", GameId::unique(), name.display()));
        fs::create_dir_all(folder)?;
        fs::rename(file, &kept)?;
        info!(?file, ?kept, "set a damaged file aside");
        Ok(kept)
    }
}
