//! Where avrdude may be installed. [`Avrdude::find`](super::Avrdude::find) looks there.

use std::env::{self, consts::EXE_SUFFIX};
use std::path::{Path, PathBuf};

use crate::boxes::system::entries;

/// Where version 2 of the Arduino IDE keeps its tools, under the home folder.
const IDE_2_DATA_FOLDERS: [&str; 4] = [
    ".arduino15",
    "snap/arduino/current/.arduino15",
    "Library/Arduino15",
    "AppData/Local/Arduino15",
];

const IDE_1_FOLDERS: [&str; 4] = [
    "/Applications/Arduino.app/Contents/Java",
    "C:/Program Files (x86)/Arduino",
    "C:/Program Files/Arduino",
    "/opt/arduino",
];

#[derive(Debug)]
pub struct Installation {
    pub program: PathBuf,
    /// An Arduino IDE's copy has to be told where its configuration is.
    pub config: Option<PathBuf>,
}

pub fn on_path() -> Option<Installation> {
    let path = env::var_os("PATH").unwrap_or_default();
    let program = env::split_paths(&path).find_map(|folder| program_in(&folder))?;
    Some(Installation {
        program,
        config: None,
    })
}

pub fn in_arduino_ide() -> Option<Installation> {
    for folder in ide_tool_folders() {
        if let Some(program) = program_in(&folder.join("bin")) {
            let config = existing_file(folder.join("etc/avrdude.conf"));
            return Some(Installation { program, config });
        }
    }
    None
}

/// Version 2's, the newest first, and then version 1's.
fn ide_tool_folders() -> Vec<PathBuf> {
    let home = env::home_dir().unwrap_or_default();
    let mut folders = Vec::new();
    for data in IDE_2_DATA_FOLDERS {
        let versions = home.join(data).join("packages/arduino/tools/avrdude");
        folders.extend(entries(&versions));
    }
    folders.sort();
    folders.reverse();
    for ide in IDE_1_FOLDERS {
        folders.push(Path::new(ide).join("hardware/tools/avr"));
    }
    folders
}

fn program_in(folder: &Path) -> Option<PathBuf> {
    existing_file(folder.join(format!("avrdude{EXE_SUFFIX}")))
}

fn existing_file(path: PathBuf) -> Option<PathBuf> {
    if path.is_file() { Some(path) } else { None }
}
