//! Replacing a file in one step, so that neither a failure nor a power cut leaves half of it.

use std::fs::{self, File, Permissions};
use std::io::{self, Write};
use std::path::Path;

use tempfile::{Builder, TempPath};

/// New content that is on the disk under a temporary name, until it is put in its place by
/// [`replace`](Self::replace). Dropping it removes it.
pub struct StagedFile(TempPath);

impl StagedFile {
    /// Under a hidden, random name in the folder of `file`.
    pub fn beside(
        file: &Path,
        content: &[u8],
        permissions: Option<Permissions>,
    ) -> io::Result<Self> {
        Self::write(&Builder::new(), folder_of(file), content, permissions)
    }

    /// Under a name that a later run can know again, if a power cut leaves it behind.
    pub fn at(temporary: &Path, content: &[u8]) -> io::Result<Self> {
        let name = temporary.file_name().unwrap_or_default();
        Self::write(
            Builder::new().prefix(name).rand_bytes(0),
            folder_of(temporary),
            content,
            None,
        )
    }

    fn write(
        name: &Builder,
        folder: &Path,
        content: &[u8],
        permissions: Option<Permissions>,
    ) -> io::Result<Self> {
        // tempfile's own way would hide the file from other users, and name it in every error.
        let (mut file, path) = name
            .make_in(folder, |path| File::create_new(path))?
            .into_parts();
        // The lock tells other copies of the program that the file is not abandoned.
        let _ = file.try_lock();
        if let Some(permissions) = permissions {
            file.set_permissions(permissions)?;
        }
        file.write_all(content)?;
        file.sync_all()?;
        Ok(Self(path))
    }

    pub fn replace(mut self, file: &Path) -> io::Result<()> {
        // `persist` bypasses the C library, where the tests make a disk fail.
        fs::rename(&self.0, file)?;
        self.0.disable_cleanup(true);
        Ok(())
    }
}

/// For a bare name it is `.`, since the empty path cannot be opened.
pub fn folder_of(file: &Path) -> &Path {
    let parent = file.parent();
    let named = parent.filter(|folder| !folder.as_os_str().is_empty());
    named.unwrap_or(Path::new("."))
}
