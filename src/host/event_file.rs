//! Where `--events` goes. It is opened in two steps, so that a start that fails leaves it as it was.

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
    pub fn open(path: &Path, old_events: OldEvents) -> Result<Self> {
        if path == Path::new("-") {
            return Ok(Self::StandardOutput);
        }
        Self::open_path(path, old_events).with_context(|| {
            format!(
                "cannot write events to {path:?}; \
                 give --events a file in a folder that you may write to"
            )
        })
    }

    fn open_path(path: &Path, old_events: OldEvents) -> io::Result<Self> {
        #[cfg(unix)]
        if named_pipe::is_at(path) {
            return Ok(Self::NamedPipe {
                path: path.into(),
                trial: named_pipe::try_to_open(path)?,
            });
        }
        let file = File::options()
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
    pub(super) fn begin(self) -> io::Result<Box<dyn Write + Send>> {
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

    use crate::log::warn;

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
