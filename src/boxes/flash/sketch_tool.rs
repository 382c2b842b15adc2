//! The program with which the user can upload the sketch by hand, and the advice that depends on it.

use std::path::Path;
use std::{env, fs};

use super::arduino_cli::ArduinoCli;
use super::device::FlashTarget;
use super::recipe::{Recipe, ide_steps};
use crate::boxes::system::System;

const GET_CLI: &str =
    "Download arduino-cli from arduino.github.io/arduino-cli, and unpack it into ~/.local/bin.";

#[derive(Clone, Copy, PartialEq, Eq, strum::Display)]
pub enum SketchTool {
    #[strum(to_string = "the Arduino IDE")]
    Ide,
    #[strum(to_string = "arduino-cli")]
    Cli,
}

impl SketchTool {
    /// On Linux the Arduino IDE 2 is made only for PCs, and so not for a Raspberry Pi.
    pub fn here() -> Self {
        if cfg!(target_os = "linux") && architecture() != "x86_64" {
            Self::Cli
        } else {
            Self::Ide
        }
    }

    /// A line for each. A board with no recipe gets them in general words.
    pub fn steps(self, recipe: Option<Recipe>, device: &FlashTarget, sketch: &Path) -> String {
        match self {
            Self::Ide => ide_steps(recipe, device, sketch),
            Self::Cli => cli_steps(recipe, device, sketch),
        }
    }

    /// What to do when a board needs arduino-cli, and none was found. The steps follow it.
    pub fn cure_for_missing_cli(self) -> &'static str {
        match self {
            Self::Ide => {
                "The Arduino IDE 2 (arduino.cc/en/software) has it: install that, \
                 and take all of these steps, or only the first and flash again"
            }
            Self::Cli => "Take these steps",
        }
    }
}

/// The kernel's own word for it, where it has one.
fn architecture() -> String {
    match fs::read_to_string(System::real().root.join("proc/sys/kernel/arch")) {
        Ok(line) => line.trim().into(),
        Err(_) => env::consts::ARCH.into(),
    }
}

fn cli_steps(recipe: Option<Recipe>, device: &FlashTarget, sketch: &Path) -> String {
    let mut steps = Vec::new();
    let cli = ArduinoCli::find().unwrap_or_else(|| {
        steps.push(GET_CLI.to_owned());
        ArduinoCli::yet_to_be_installed()
    });
    if let Some(recipe) = recipe {
        steps.push(format!(
            "Install the board's core: {}",
            cli.install_command(recipe)
        ));
        steps.push("Flash again.".into());
    } else {
        let sketch = sketch.to_string_lossy();
        let mut upload = vec!["compile", "--upload", "--fqbn", "FQBN"];
        if let Some(port) = device.port() {
            upload.extend(["--port", port]);
        }
        upload.push(&sketch);
        let list = cli.typed(&["board", "list"]);
        let install = cli.typed(&["core", "install", "CORE"]);
        steps.extend([
            format!("Find the board's CORE and FQBN in its maker's guide, or with: {list}"),
            format!("Install its core: {install}"),
            format!("Upload the sketch: {}", cli.typed(&upload)),
        ]);
    }
    let numbered = (1..)
        .zip(steps)
        .map(|(number, step)| format!("  {number}. {step}"));
    numbered.collect::<Vec<_>>().join("\n")
}
