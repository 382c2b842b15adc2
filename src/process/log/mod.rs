//! Messages for whoever started the program, and the log that they can send in.
//!
//! Write to the log with `tracing`: `info` for what a bug report needs, and `debug` for what only
//! `--verbose` wants. [`warn`] is for what the user has to read.

mod file;

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

use tracing::level_filters::LevelFilter;
use tracing_appender::non_blocking::{NonBlockingBuilder, WorkerGuard};
use tracing_subscriber::filter::Targets;
use tracing_subscriber::layer::SubscriberExt;
use tracing_subscriber::util::SubscriberInitExt;
use tracing_subscriber::{Layer, fmt};

pub use file::LOG_FILE;
use file::LogFile;

/// Of lines that have been on standard error already.
const WARNINGS: &str = "togyz::user";
/// If the disk is so slow that more lines are waiting, they are dropped.
const MOST_WAITING_LINES: usize = 1024;

/// Keep it until the program ends. Dropping it writes the last lines.
pub struct Log {
    _writer_thread: Option<WorkerGuard>,
}

impl Log {
    /// Writes to a file in `folder`, if one is given; and to standard error if `verbose`.
    pub fn start(folder: Option<&Path>, verbose: bool) -> Self {
        let level = if verbose {
            LevelFilter::DEBUG
        } else {
            LevelFilter::INFO
        };
        let wanted = Targets::new()
            .with_target("togyz", level)
            // They tell why a graphics driver was passed over, which ggez does not.
            .with_target("wgpu_core::instance", level)
            .with_target("wgpu_hal", LevelFilter::WARN);

        let mut to_file = None;
        let mut writer_thread = None;
        if let Some(folder) = folder {
            let (writer, guard) = NonBlockingBuilder::default()
                .buffered_lines_limit(MOST_WAITING_LINES)
                .thread_name("log")
                .finish(LogFile::in_folder(folder));
            let layer = fmt::layer().log_internal_errors(false).with_writer(writer);
            to_file = Some(layer.with_filter(wanted.clone()));
            writer_thread = Some(guard);
        }

        let mut to_stderr = None;
        if verbose {
            let layer = fmt::layer()
                .log_internal_errors(false)
                .with_writer(io::stderr);
            to_stderr = Some(layer.with_filter(wanted.with_target(WARNINGS, LevelFilter::OFF)));
        }

        if to_file.is_some() || to_stderr.is_some() {
            let subscriber = tracing_subscriber::registry().with(to_file).with(to_stderr);
            let _ = subscriber.try_init();
        }
        Self {
            _writer_thread: writer_thread,
        }
    }
}

/// A message on standard error. Unlike `eprintln!`, it does not panic when that is closed.
pub fn warn(message: impl Display) {
    tracing::warn!(target: WARNINGS, "{message}");
    let _ = writeln!(io::stderr(), "togyz: {message}");
}
