//! Runs arduino-cli, which builds the sketch with a board's own core and uploads it.

use std::env;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use tempfile::TempDir;
use tokio::process::Command;

use super::device::FlashTarget;
use super::esp32::{Chip, chip_in_refusal};
use super::locate::{self, Installation};
use super::recipe::{Recipe, Uploader};
use super::shell::Shell;
use super::sketch::write_sketch;
use super::tool::{self, ToolRun};
use super::tracker::Tracker;

const QUESTION_TIMEOUT: Duration = Duration::from_secs(60);
/// An ESP32's first build takes minutes on a Raspberry Pi, or under a virus scanner.
const BUILD_TIMEOUT: Duration = Duration::from_secs(20 * 60);
const UPLOAD_TIMEOUT: Duration = Duration::from_secs(3 * 60);

/// uf2conv must be given a port, and this is its core's name for a Pico that has none.
const UF2_PORT: &str = "UF2_Board";

pub struct ArduinoCli(Installation);

/// The sketch, built for one board.
pub struct Build {
    folder: TempDir,
    sketch: PathBuf,
    fqbn: String,
    recipe: Recipe,
}

pub enum Upload {
    Done,
    /// Nothing was written, since the ESP32 is of this other kind.
    OtherChip(Chip),
}

impl ArduinoCli {
    pub fn find() -> Option<Self> {
        locate::arduino_cli().map(Self)
    }

    /// Only for advice: it is where the user is told to put it.
    pub(super) fn yet_to_be_installed() -> Self {
        Self(Installation {
            program: locate::home().join(".local/bin/arduino-cli"),
            config: None,
        })
    }

    /// The first of the recipes whose core is installed.
    pub async fn first_usable(&self, recipes: &[Recipe]) -> Result<Option<Recipe>> {
        if self.has_never_run().await? {
            return Ok(None);
        }
        let run = self.ask(&["core", "list"]).await?;
        ensure!(
            run.has_succeeded(),
            "arduino-cli cannot list its cores, so install it again: it {run}"
        );
        // The table's first column is the same in every version and language, unlike the JSON.
        let table = run.output.text();
        let is_installed = |id| table.lines().any(|row| row.split(' ').next() == Some(id));
        Ok(recipes
            .iter()
            .copied()
            .find(|recipe| is_installed(recipe.core.id)))
    }

    /// Then it has no cores, and asking for them would make it download its indexes.
    async fn has_never_run(&self) -> Result<bool> {
        let question = ["config", "get", "directories.data", "--format", "json"];
        let run = self.ask(&question).await?;
        // Old versions lack this command.
        let data = serde_json::from_str::<PathBuf>(&run.output.text());
        Ok(data.is_ok_and(|data| !data.join("packages").is_dir()))
    }

    /// The command by which the user can download a recipe's core.
    pub fn install_command(&self, recipe: Recipe) -> String {
        let mut arguments = vec!["core", "install", recipe.core.id];
        if let Some(index) = recipe.core.index {
            arguments.extend(["--additional-urls", index]);
        }
        self.typed(&arguments)
    }

    /// A command as the user would type it.
    pub(super) fn typed(&self, arguments: &[&str]) -> String {
        let config = self.0.config.as_ref().map(|path| path.to_string_lossy());
        let mut arguments = arguments.to_vec();
        if let Some(config) = &config {
            arguments.extend(["--config-file", config]);
        }
        Shell::HERE.command(&self.0.program, &arguments)
    }

    pub async fn build(&self, recipe: Recipe, device: &FlashTarget) -> Result<Build> {
        let recipe = recipe.for_device(device);
        let folder = self.work_folder()?;
        let build = Build {
            sketch: write_sketch(folder.path())?,
            folder,
            fqbn: recipe.fqbn(device),
            recipe,
        };
        let mut command = self.command(&["compile", "--fqbn", &build.fqbn]);
        command.arg("--build-path").arg(build.output());
        command.arg(&build.sketch);
        let run = tool::run(command, |_| BUILD_TIMEOUT).await?;
        ensure!(
            run.has_succeeded(),
            "the sketch did not build, so install the newest core with\n    {}\nand flash again: arduino-cli {run}",
            self.install_command(recipe)
        );
        Ok(build)
    }

    pub async fn upload(&self, build: Build, tracker: &Tracker) -> Result<Upload> {
        let device = tracker.device();
        tracker.ensure_still_there()?;
        build.recipe.ensure_no_rival(device)?;

        let mut command = self.command(&["upload", "--fqbn", &build.fqbn]);
        if let Some(port) = device.port() {
            command.args(["--port", port]);
        } else if build.recipe.uploader == Uploader::Uf2conv {
            command.args(["--port", UF2_PORT]);
        }
        command.arg("--input-dir").arg(build.output());
        command.arg(&build.sketch);
        let run = tool::run(command, |_| UPLOAD_TIMEOUT).await?;
        if run.has_succeeded() {
            return Ok(Upload::Done);
        }
        let output = run.output.text();
        if let Some(chip) = chip_in_refusal(&output) {
            return Ok(Upload::OtherChip(chip));
        }
        let cure = if cfg!(target_os = "linux") && output.contains("LIBUSB_ERROR_ACCESS") {
            "install the udev rule that `togyz ports --udev-rule` prints, plug the board in again"
        } else {
            build.recipe.uploader.cure()
        };
        bail!("the board did not take the firmware, so {cure}, and try again: arduino-cli {run}")
    }

    /// A snap has a temporary folder of its own, and sees only the home folder.
    fn work_folder(&self) -> Result<TempDir> {
        match env::home_dir() {
            Some(home) if self.0.program.starts_with("/snap") => {
                TempDir::with_prefix_in("togyz-", home).context("cannot make a folder to build in")
            }
            Some(_) | None => tool::work_folder(),
        }
    }

    async fn ask(&self, arguments: &[&str]) -> Result<ToolRun> {
        tool::run(self.command(arguments), |_| QUESTION_TIMEOUT).await
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(&self.0.program);
        if let Some(config) = &self.0.config {
            command.arg("--config-file").arg(config);
        }
        command
            .args(arguments)
            .env("NO_COLOR", "1")
            // Or it would ask Arduino's server for its own latest version.
            .env("ARDUINO_UPDATER_ENABLE_NOTIFICATION", "false");
        command
    }
}

impl Build {
    fn output(&self) -> PathBuf {
        self.folder.path().join("build")
    }
}
