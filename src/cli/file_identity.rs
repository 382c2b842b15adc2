//! Tells whether two names or streams are one file, whatever links or redirections lead to it.

use std::fs::{File, Metadata};
use std::io;
#[cfg(windows)]
use std::os::windows::{fs::MetadataExt, io::AsHandle as Stream};
#[cfg(unix)]
use std::os::{fd::AsFd as Stream, unix::fs::MetadataExt};
use std::path::Path;

/// Only an ordinary file has one: writing to a pipe or a device replaces nothing.
#[derive(PartialEq, Eq)]
pub struct FileIdentity(FileNumbers);

/// The device, and the file's number on it.
#[cfg(unix)]
type FileNumbers = (u64, u64);

/// The standard library tells no file's number on Windows. Its size and times stand in for that.
#[cfg(windows)]
type FileNumbers = (u64, u64, u64);

impl FileIdentity {
    pub fn of_path(path: &Path) -> Option<Self> {
        Self::of(&path.metadata().ok()?)
    }

    /// `-` is standard input.
    pub fn of_input(name: &Path) -> Option<Self> {
        if name == Path::new("-") {
            Self::of_stream(io::stdin())
        } else {
            Self::of_path(name)
        }
    }

    pub fn of_stream(stream: impl Stream) -> Option<Self> {
        #[cfg(unix)]
        let borrowed = stream.as_fd();
        #[cfg(windows)]
        let borrowed = stream.as_handle();
        let file = File::from(borrowed.try_clone_to_owned().ok()?);
        Self::of(&file.metadata().ok()?)
    }

    #[cfg(unix)]
    fn of(file: &Metadata) -> Option<Self> {
        file.is_file().then_some(Self((file.dev(), file.ino())))
    }

    #[cfg(windows)]
    fn of(file: &Metadata) -> Option<Self> {
        // A pipe passes for a file there, but has no times.
        let is_file = file.is_file() && file.last_write_time() != 0;
        let marks = (file.len(), file.creation_time(), file.last_write_time());
        is_file.then_some(Self(marks))
    }
}
