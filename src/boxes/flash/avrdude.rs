//! Finding avrdude and running it.

use std::env::{self, consts::EXE_SUFFIX};
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use tokio::io::AsyncReadExt;
use tokio::process::Command;

use super::Board;

/// A bootloader that has not begun to take the image by then never will.
const SYNC_WAIT: Duration = Duration::from_secs(12);
const WRITE_WAIT: Duration = Duration::from_secs(60);
const MAX_LOG: usize = 64 << 10;

/// Percent done, over writing and checking.
pub type Progress<'a> = &'a mut dyn FnMut(u64);

#[derive(Debug, PartialEq, Eq)]
pub struct Avrdude {
    pub program: PathBuf,
    /// An Arduino IDE's copy has to be told where its configuration is.
    pub config: Option<PathBuf>,
}

impl Avrdude {
    pub fn find() -> Result<Self> {
        let folders = env::var_os("PATH").unwrap_or_default();
        let on_path = env::split_paths(&folders)
            .map(|folder| executable(&folder))
            .find(|program| program.is_file());
        let found = on_path.map(|program| Self {
            program,
            config: None,
        });
        found.or_else(|| ide_folders().iter().find_map(|folder| Self::in_ide(folder))).context(
            "avrdude, the program that writes to Arduinos, was not found: install it with `sudo apt install avrdude`, \
             `brew install avrdude` or `winget install avrdude`, or install the Arduino IDE",
        )
    }

    fn in_ide(folder: &Path) -> Option<Self> {
        let program = executable(&folder.join("bin"));
        program.is_file().then(|| Self {
            program,
            config: Some(folder.join("etc/avrdude.conf")).filter(|file| file.is_file()),
        })
    }

    pub async fn write(&self, board: Board, port: &str, progress: Progress<'_>) -> Result<()> {
        let recipe = board.recipe();
        let folder =
            tempfile::tempdir().context("cannot make a temporary folder: free some disk space")?;
        let image = folder.path().join("box.hex");
        std::fs::write(&image, recipe.image)
            .context("cannot write a temporary file: free some disk space")?;
        let mut command = Command::new(&self.program);
        if let Some(config) = &self.config {
            command.arg("-C").arg(config);
        }
        command.args([
            "-p",
            recipe.chip,
            "-c",
            recipe.programmer,
            "-b",
            recipe.baud,
            "-P",
            port,
            "-D",
            "-U",
        ]);
        command.arg(format!("flash:w:{}:i", image.display()));
        command
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(Stdio::piped())
            .kill_on_drop(true);
        let mut child = command
            .spawn()
            .with_context(|| format!("cannot run {:?}: install avrdude again", self.program))?;
        let mut output = child.stderr.take().context("avrdude's output is closed")?;
        let (mut log, mut chunk, start) = (String::new(), [0; 256], tokio::time::Instant::now());
        while log.len() < MAX_LOG {
            let wait = if percent(&log).is_some() {
                WRITE_WAIT
            } else {
                SYNC_WAIT
            };
            match tokio::time::timeout_at(start + wait, output.read(&mut chunk)).await {
                Ok(Ok(length @ 1..)) => log.push_str(&String::from_utf8_lossy(&chunk[..length])),
                Ok(_) if child.wait().await?.success() => return Ok(()),
                _ => break,
            }
            percent(&log).into_iter().for_each(&mut *progress);
        }
        // The port must be free before the next board is tried.
        let _ = child.kill().await;
        let complaint = log.lines().rfind(|line| {
            [
                "error",
                "not in sync",
                "not responding",
                "expected signature",
            ]
            .iter()
            .any(|word| line.to_lowercase().contains(word))
        });
        bail!(
            "{}",
            complaint.map_or("no answer".into(), |line| line
                .trim()
                .escape_debug()
                .to_string())
        )
    }
}

/// avrdude draws fifty marks while it writes and fifty while it checks.
fn percent(log: &str) -> Option<u64> {
    Some(log.split_once("Writing |")?.1.matches('#').count().min(100) as u64)
}

fn executable(folder: &Path) -> PathBuf {
    folder.join(format!("avrdude{EXE_SUFFIX}"))
}

/// Where the Arduino IDEs keep their copy: version 2's newest first, then version 1's.
fn ide_folders() -> Vec<PathBuf> {
    let home = env::home_dir().unwrap_or_default();
    let data = [
        ".arduino15",
        "snap/arduino/current/.arduino15",
        "Library/Arduino15",
        "AppData/Local/Arduino15",
    ];
    let versions = data.iter().flat_map(|data| {
        home.join(data)
            .join("packages/arduino/tools/avrdude")
            .read_dir()
    });
    let mut folders: Vec<_> = versions
        .flatten()
        .flatten()
        .map(|entry| entry.path())
        .collect();
    folders.sort_by(|a, b| b.cmp(a));
    let programs = [
        "/Applications/Arduino.app/Contents/Java",
        "C:/Program Files (x86)/Arduino",
        "C:/Program Files/Arduino",
        "/opt/arduino",
    ];
    folders.extend(programs.map(|program| Path::new(program).join("hardware/tools/avr")));
    folders
}
