//! Runs avrdude, the program that talks to an Arduino's bootloader.

use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use tokio::io::AsyncReadExt;
use tokio::process::{ChildStderr, Command};
use tokio::time::{Instant, timeout_at};
use tracing::info;

use super::avrdude_output::AvrdudeOutput;
use super::board::{Board, UploadSettings};
use super::locate::{self, Installation};

/// A bootloader that has not begun to take the image by then never will.
const SYNC_TIMEOUT: Duration = Duration::from_secs(12);
const WRITE_TIMEOUT: Duration = Duration::from_secs(60);

pub struct Avrdude(Installation);

/// Why avrdude's output was read no further.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum OutputEnd {
    Closed,
    TimedOut,
    TooLong,
}

impl Avrdude {
    pub fn find() -> Result<Self> {
        let installation = locate::on_path().or_else(locate::in_arduino_ide).context(
            "avrdude, the program that writes to Arduinos, was not found: install it with `sudo apt install avrdude`, \
             `brew install avrdude` or `winget install avrdude`, or install the Arduino IDE",
        )?;
        info!(?installation, "found avrdude");
        Ok(Self(installation))
    }

    /// Writes the firmware and checks it. `on_progress` is told the percent done, over both.
    pub async fn write(&self, board: Board, port: &str, on_progress: impl Fn(u64)) -> Result<()> {
        let settings = board.upload_settings();
        let folder =
            tempfile::tempdir().context("cannot make a temporary folder: free some disk space")?;
        let image = folder.path().join("box.hex");
        std::fs::write(&image, settings.image)
            .context("cannot write a temporary file: free some disk space")?;

        let mut command = self.command(&settings, port, &image);
        info!(command = ?command.as_std(), "running avrdude");
        let mut child = command
            .spawn()
            .with_context(|| format!("cannot run {:?}: install avrdude again", self.0.program))?;
        let stderr = child.stderr.as_mut();
        let stderr = stderr.context("avrdude's output is closed")?;

        let mut output = AvrdudeOutput::default();
        let end = read_output(stderr, &mut output, on_progress).await;
        let status = match end {
            OutputEnd::Closed => Some(child.wait().await?),
            OutputEnd::TimedOut | OutputEnd::TooLong => {
                // The port must be free before the next board is tried.
                let _ = child.kill().await;
                None
            }
        };
        if status.is_some_and(|status| status.success()) {
            info!("avrdude wrote and checked the firmware");
            return Ok(());
        }
        let exit_code = status.and_then(|status| status.code());
        info!(?end, exit_code, output = ?output.text(), "avrdude failed");
        bail!(output.failure_reason())
    }

    fn command(&self, settings: &UploadSettings, port: &str, image: &Path) -> Command {
        let mut command = Command::new(&self.0.program);
        if let Some(config) = &self.0.config {
            command.arg("-C").arg(config);
        }
        command
            .args(["-p", settings.chip])
            .args(["-c", settings.programmer])
            .args(["-b", &settings.baud.to_string()])
            .args(["-P", port])
            // A bootloader erases each page as it writes it, and cannot erase the whole chip.
            .arg("-D")
            .args(["-U", &format!("flash:w:{}:i", image.display())])
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(Stdio::piped())
            .kill_on_drop(true);
        command
    }
}

async fn read_output(
    stderr: &mut ChildStderr,
    output: &mut AvrdudeOutput,
    on_progress: impl Fn(u64),
) -> OutputEnd {
    let start = Instant::now();
    let mut deadline = start + SYNC_TIMEOUT;
    let mut buffer = [0; 256];
    while !output.is_full() {
        let Ok(read) = timeout_at(deadline, stderr.read(&mut buffer)).await else {
            return OutputEnd::TimedOut;
        };
        match read {
            Ok(0) | Err(_) => return OutputEnd::Closed,
            Ok(length) => output.push(&buffer[..length]),
        }
        if let Some(percent) = output.percent_done() {
            deadline = start + WRITE_TIMEOUT;
            on_progress(percent);
        }
    }
    OutputEnd::TooLong
}
