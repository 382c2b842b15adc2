//! Where `--events` goes. It is opened in two steps, so that a start that fails leaves it as it was.
//!
//! It can be kept from the machine's other users, for when it has the seats' secrets.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

/// What becomes of the lines that the file has already.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OldEvents {
    Dropped,
    Kept,
}

/// Who may read a file that is made.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Readers {
    Usual,
    Owner,
}

/// Where the lines go.
pub(super) trait Sink: Write + Send {
    /// Takes away the other users' right to read it. Tells whether they have none now.
    fn make_private(&self) -> bool;
}

#[cfg(unix)]
impl<T: Write + Send + std::os::fd::AsFd> Sink for T {
    fn make_private(&self) -> bool {
        use std::os::unix::fs::{FileTypeExt, PermissionsExt};

        const OF_OTHERS: u32 = 0o077;
        let try_it = || -> io::Result<bool> {
            let file = File::from(self.as_fd().try_clone_to_owned()?);
            let found = file.metadata()?;
            let mode = found.permissions().mode();
            // A terminal or a socket keeps nothing for others to read.
            let keeps_lines = found.is_file() || found.file_type().is_fifo();
            if !keeps_lines || mode & OF_OTHERS == 0 {
                return Ok(true);
            }
            match file.set_permissions(PermissionsExt::from_mode(mode & !OF_OTHERS)) {
                // On macOS a pipe with no name has rights that mean nothing, and cannot be changed.
                Err(error) if error.kind() == io::ErrorKind::InvalidInput => {
                    return Ok(found.file_type().is_fifo());
                }
                changed => changed?,
            }
            // A memory stick's file system may say Yes and do nothing.
            Ok(file.metadata()?.permissions().mode() & OF_OTHERS == 0)
        };
        try_it().unwrap_or(false)
    }
}

/// On Windows a file has the rights of its folder, and a user's own folders are private.
#[cfg(not(unix))]
impl<T: Write + Send> Sink for T {
    fn make_private(&self) -> bool {
        true
    }
}

/// It can be written to, and nothing in it has been changed yet.
pub enum EventFile {
    StandardOutput,
    Open {
        file: File,
        path: PathBuf,
        old_events: OldEvents,
    },
    /// Opening it for good waits for a reader.
    #[cfg(unix)]
    NamedPipe {
        path: PathBuf,
        /// Held meanwhile, lest a reader who is there already take its closing for the end.
        trial: Option<File>,
    },
}

impl EventFile {
    /// `-` is standard output.
    pub fn open(path: &Path, old_events: OldEvents, readers: Readers) -> Result<Self> {
        if path == Path::new("-") {
            return Ok(Self::StandardOutput);
        }
        Self::open_path(path, old_events, readers).with_context(|| {
            format!(
                "cannot write events to {path:?}; \
                 give --events a file in a folder that you may write to"
            )
        })
    }

    fn open_path(path: &Path, old_events: OldEvents, readers: Readers) -> io::Result<Self> {
        #[cfg(unix)]
        if named_pipe::is_at(path) {
            return Ok(Self::NamedPipe {
                path: path.into(),
                trial: named_pipe::try_to_open(path)?,
            });
        }
        let mut options = File::options();
        // Whoever opened it before it became private could go on reading.
        #[cfg(unix)]
        if readers == Readers::Owner {
            std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        }
        #[cfg(not(unix))]
        let _ = readers;
        let file = options
            .write(true)
            .append(old_events == OldEvents::Kept)
            .create(true)
            .truncate(false)
            .open(path)?;
        Ok(Self::Open {
            file,
            path: path.into(),
            old_events,
        })
    }

    /// Makes it ready for the first line. That may take any time.
    pub(super) fn begin(self) -> io::Result<Box<dyn Sink>> {
        match self {
            Self::StandardOutput => Ok(Box::new(io::stdout())),
            Self::Open {
                mut file,
                path,
                old_events,
            } => {
                // A device has no old lines.
                if file.metadata()?.is_file() {
                    match old_events {
                        OldEvents::Dropped => file.set_len(0)?,
                        OldEvents::Kept => end_last_line(&mut file, &path)?,
                    }
                }
                Ok(Box::new(file))
            }
            #[cfg(unix)]
            Self::NamedPipe { path, trial } => {
                let pipe = File::options().write(true).open(path)?;
                drop(trial);
                Ok(Box::new(pipe))
            }
        }
    }
}

/// A power cut may have left half a line, which must not spoil the next.
fn end_last_line(file: &mut File, path: &Path) -> io::Result<()> {
    if last_byte(path).is_ok_and(|byte| byte != b'\n') {
        file.write_all(b"\n")?;
    }
    Ok(())
}

fn last_byte(path: &Path) -> io::Result<u8> {
    let mut file = File::open(path)?;
    let mut byte = [0];
    file.seek(SeekFrom::End(-1))?;
    file.read_exact(&mut byte)?;
    Ok(byte[0])
}

#[cfg(unix)]
mod named_pipe {
    use std::fs::File;
    use std::io;
    use std::os::unix::fs::{FileTypeExt, OpenOptionsExt};
    use std::path::Path;

    use crate::process::log::warn;

    pub fn is_at(path: &Path) -> bool {
        path.metadata().is_ok_and(|file| file.file_type().is_fifo())
    }

    /// Gives nothing if there is no reader yet, and says so.
    pub fn try_to_open(path: &Path) -> io::Result<Option<File>> {
        let mut options = File::options();
        options.write(true).custom_flags(libc::O_NONBLOCK);
        match options.open(path) {
            Err(error) if error.raw_os_error() == Some(libc::ENXIO) => {
                warn(format_args!(
                    "the pipe {path:?} has no reader yet: the game goes on, \
                     and its events are kept until a program reads them"
                ));
                Ok(None)
            }
            opened => opened.map(Some),
        }
    }
}
