//! Runs avrdude, the program that talks to an AVR board's bootloader.

use std::fs;
use std::time::Duration;

use anyhow::{Context, Result};
use tempfile::TempDir;
use tokio::process::Command;

use super::image::Image;
use super::locate::{self, Installation};
use super::sketch_tool::SketchTool;
use super::tool::{self, ToolRun};
use super::transcript::ToolTranscript;
use crate::boxes::error::CH340_DRIVER_CURE;

/// A bootloader that has not begun to take the image by then never will.
const SYNC_TIMEOUT: Duration = Duration::from_secs(12);
const WRITE_TIMEOUT: Duration = Duration::from_secs(60);

const IMAGE_FILE: &str = "box.hex";
const CONFIG_FILE: &str = "avrdude.conf";
const DISK_FULL: &str = "cannot write a temporary file, so free some disk space";

pub struct Avrdude {
    installation: Installation,
    /// avrdude runs here, and is given its files by their bare names.
    folder: TempDir,
}

pub enum WriteOutcome {
    Done,
    Failed { cause: Cause, run: ToolRun },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// Only after this is another kind of board worth a try.
    NoAnswer,
    /// With the chip's signature.
    OtherChip(u32),
    Interrupted,
    Configuration,
    Driver,
}

impl Avrdude {
    pub fn find() -> Result<Self> {
        let installation = locate::avrdude().with_context(|| {
            let cure = match SketchTool::here() {
                SketchTool::Ide => {
                    "`sudo apt install avrdude`, `brew install avrdude` or `winget install avrdude`, \
                     or install the Arduino IDE"
                }
                SketchTool::Cli => "`sudo apt install avrdude`",
            };
            format!("avrdude, the program that writes to Arduinos, was not found: install it with {cure}")
        })?;
        let folder = tool::work_folder()?;
        // Its own path may have the user's name in it too.
        if let Some(config) = &installation.config {
            let text = fs::read(config).with_context(|| format!("cannot read {config:?}"))?;
            fs::write(folder.path().join(CONFIG_FILE), text).context(DISK_FULL)?;
        }
        Ok(Self {
            installation,
            folder,
        })
    }

    /// Writes the firmware and checks it.
    /// `on_progress` is told the percent done, over both.
    pub async fn write(
        &self,
        image: Image,
        port: &str,
        on_progress: impl Fn(u64),
    ) -> Result<WriteOutcome> {
        fs::write(self.folder.path().join(IMAGE_FILE), image.hex).context(DISK_FULL)?;
        let writing = self.run(image, port, &on_progress).await?;
        if let WriteOutcome::Failed { cause, .. } = writing
            && let Cause::OtherChip(signature) = cause
            && let Some(image) = image.for_signature(signature)
        {
            return self.run(image, port, &on_progress).await;
        }
        Ok(writing)
    }

    async fn run(
        &self,
        image: Image,
        port: &str,
        on_progress: impl Fn(u64),
    ) -> Result<WriteOutcome> {
        let time_limit = |output: &ToolTranscript| match percent_done(&output.text()) {
            Some(percent) => {
                on_progress(percent);
                WRITE_TIMEOUT
            }
            None => SYNC_TIMEOUT,
        };
        let run = tool::run(self.command(image, port), time_limit).await?;
        if run.has_succeeded() {
            return Ok(WriteOutcome::Done);
        }
        let cause = Cause::in_output(&run.output.text());
        Ok(WriteOutcome::Failed { cause, run })
    }

    fn command(&self, image: Image, port: &str) -> Command {
        let mut command = Command::new(&self.installation.program);
        if self.installation.config.is_some() {
            command.args(["-C", CONFIG_FILE]);
        }
        command
            .current_dir(self.folder.path())
            .args(["-p", image.chip])
            .args(["-c", image.programmer])
            .args(["-b", &image.baud.to_string()])
            .args(["-P", port])
            // A bootloader erases each page as it writes it, and cannot erase the whole chip.
            .arg("-D")
            .args(["-U", &format!("flash:w:{IMAGE_FILE}:i")]);
        command
    }
}

impl Cause {
    fn in_output(text: &str) -> Self {
        if percent_done(text).is_some() {
            return Self::Interrupted;
        }
        let text = text.to_lowercase();
        let says = |phrases: &[&str]| phrases.iter().any(|phrase| text.contains(phrase));
        if says(&["set com-state"]) {
            Self::Driver
        } else if let Some(signature) = wrong_signature(&text) {
            Self::OtherChip(signature)
        } else if says(&[
            "config file",
            "configuration file",
            "valid parts",
            "programmer id",
        ]) {
            Self::Configuration
        } else {
            Self::NoAnswer
        }
    }

    pub fn cure(self, image: Image) -> String {
        match self {
            Self::NoAnswer if image.has_own_usb() => {
                "press reset twice and flash at once, or name another board with --board".into()
            }
            Self::NoAnswer => {
                "check the port and the cable, take any wire off D0 and D1, or try another --board \
                 (most Nano clones are nano-old, and an ESP32 is esp32)"
                    .into()
            }
            Self::OtherChip(signature) => format!(
                "its chip has the signature {signature:06X}, so name the right board with --board, \
                 or upload the sketch from `togyz flash --sketch DIR` with {}",
                SketchTool::here()
            ),
            Self::Interrupted => {
                "the writing broke off, so try again with a short cable and no hub".into()
            }
            Self::Configuration => {
                "avrdude's own avrdude.conf is missing or too old, so install avrdude again".into()
            }
            Self::Driver => format!("the port's driver refused its settings; {CH340_DRIVER_CURE}"),
        }
    }
}

/// `None` until writing begins. avrdude draws fifty marks while it writes and fifty while it checks.
fn percent_done(text: &str) -> Option<u64> {
    let (_, bars) = text.split_once("Writing |")?;
    let marks = bars.matches('#').count();
    Some(marks.min(100) as u64)
}

/// Up to version 7 it is written `0x1e9516`, and from 8 on `1E 95 16`. The text is in lower case.
fn wrong_signature(text: &str) -> Option<u32> {
    const ATMEL: u32 = 0x1e;

    if !text.contains("expected signature") {
        return None;
    }
    let (_, rest) = text.rsplit_once("device signature =")?;
    let digits = rest.replace("0x", "").replace(' ', "");
    let signature = u32::from_str_radix(digits.get(..6)?, 16).ok()?;
    // Any other first byte is noise.
    (signature >> 16 == ATMEL).then_some(signature)
}
