//! Runs another program to its end or to a time limit, and keeps what it prints.

use std::path::PathBuf;
use std::process::{ExitStatus, Stdio};
use std::time::Duration;
use std::{env, fmt};

use anyhow::{Context, Result};
use tempfile::TempDir;
use tokio::io::{AsyncRead, AsyncReadExt};
use tokio::process::Command;
use tokio::time::{Instant, sleep_until};
use tracing::info;

use super::transcript::ToolTranscript;

/// How long to read on after a program has ended. Its own children may keep its output open.
const LAST_WORDS_TIME: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ToolEnd {
    Exited(ExitStatus),
    TimedOut(Duration),
    TooMuchOutput,
}

pub struct ToolRun {
    pub end: ToolEnd,
    pub output: ToolTranscript,
}

impl ToolRun {
    pub fn has_succeeded(&self) -> bool {
        matches!(self.end, ToolEnd::Exited(status) if status.success())
    }
}

/// How it ended, and then its own reason, a line each.
impl fmt::Display for ToolRun {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.end {
            ToolEnd::Exited(status) => write!(formatter, "ended with {status}")?,
            ToolEnd::TimedOut(limit) => {
                write!(formatter, "was stopped after {} s", limit.as_secs())?
            }
            ToolEnd::TooMuchOutput => write!(formatter, "was stopped for printing without end")?,
        }
        for line in self.output.reason() {
            write!(formatter, "\n    {line}")?;
        }
        Ok(())
    }
}

/// `time_limit` sees the output whenever that grows, and gives the time allowed since the start.
pub async fn run(
    mut command: Command,
    time_limit: impl Fn(&ToolTranscript) -> Duration,
) -> Result<ToolRun> {
    info!(command = ?command.as_std(), "running");
    let program = command.as_std().get_program().to_owned();
    let mut child = command
        .stdin(Stdio::null())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .kill_on_drop(true)
        .spawn()
        .with_context(|| format!("cannot run {program:?}, so install it again"))?;
    let mut stdout = child.stdout.take();
    let mut stderr = child.stderr.take();
    let mut output = ToolTranscript::default();

    let start = Instant::now();
    let end = loop {
        if output.is_full() {
            break ToolEnd::TooMuchOutput;
        }
        let limit = time_limit(&output);
        tokio::select! {
            Some(bytes) = read(&mut stdout) => output.push(&bytes),
            Some(bytes) = read(&mut stderr) => output.push(&bytes),
            status = child.wait() => break ToolEnd::Exited(status?),
            () = sleep_until(start + limit) => break ToolEnd::TimedOut(limit),
        }
    };
    // avrdude must let go of the port before the next guess. A program that has ended is left as it is.
    let _ = child.kill().await;

    let last_words = async {
        read_rest(&mut stdout, &mut output).await;
        read_rest(&mut stderr, &mut output).await;
    };
    let _ = tokio::time::timeout(LAST_WORDS_TIME, last_words).await;
    info!(?end, output = ?output.text(), "ran");
    Ok(ToolRun { end, output })
}

/// Gives `None` once the stream has ended.
async fn read(stream: &mut Option<impl AsyncRead + Unpin>) -> Option<Vec<u8>> {
    let mut buffer = [0; 4096];
    match stream.as_mut()?.read(&mut buffer).await {
        Ok(0) | Err(_) => None,
        Ok(length) => Some(buffer[..length].to_vec()),
    }
}

async fn read_rest(stream: &mut Option<impl AsyncRead + Unpin>, output: &mut ToolTranscript) {
    while !output.is_full()
        && let Some(bytes) = read(stream).await
    {
        output.push(&bytes);
    }
}

/// A temporary folder, with a plain path if one can be had. On Windows the usual one has the user's
/// name in it, and avrdude and the compilers cannot open a path outside the ANSI code page.
pub fn work_folder() -> Result<TempDir> {
    let shared = ["ProgramData", "PUBLIC"]
        .into_iter()
        .filter_map(env::var_os);
    let mut places = vec![env::temp_dir()];
    places.extend(shared.map(PathBuf::from));
    places.retain(|place| place.as_os_str().is_ascii());
    if let Some(folder) = places.iter().find_map(|place| TempDir::new_in(place).ok()) {
        return Ok(folder);
    }
    TempDir::new().context("cannot make a temporary folder, so free some disk space")
}
