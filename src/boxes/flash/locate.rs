//! Where avrdude and arduino-cli may be installed.

use std::env::{self, consts::EXE_SUFFIX};
use std::fs;
use std::path::{Path, PathBuf};

use tracing::info;

use crate::boxes::system::{System, entries};

/// Where version 2 of the Arduino IDE keeps its tools, under the home folder.
const IDE_2_DATA_FOLDERS: [&str; 5] = [
    ".arduino15",
    "snap/arduino/current/.arduino15",
    "snap/arduino-cli/current/.arduino15",
    "Library/Arduino15",
    "AppData/Local/Arduino15",
];

/// Where programs are put, under the home folder or the root.
const APPLICATION_FOLDERS: [&str; 7] = [
    "",
    "Applications",
    "AppData/Local/Programs",
    "Program Files",
    "Program Files (x86)",
    "opt",
    ".local/share",
];

/// avrdude's place inside version 1 of the IDE.
const IN_IDE_1: [&str; 2] = [
    "hardware/tools/avr/bin",
    "Contents/Java/hardware/tools/avr/bin",
];

/// arduino-cli's place inside version 2 of the IDE.
const IN_IDE_2: [&str; 2] = [
    "resources/app/lib/backend/resources",
    "Contents/Resources/app/lib/backend/resources",
];

/// Installers add these to the path only for terminals that are opened later, if at all.
const PROGRAM_FOLDERS: [&str; 5] = [
    "bin",
    ".local/bin",
    "AppData/Local/Microsoft/WinGet/Links",
    "Program Files/Arduino CLI",
    "opt/homebrew/bin",
];

#[derive(Debug)]
pub struct Installation {
    pub program: PathBuf,
    /// The file of settings, where the program would not find that by itself.
    pub config: Option<PathBuf>,
}

pub fn avrdude() -> Option<Installation> {
    let mut folders = program_folders();
    folders.extend(ide_2_avrdude_folders());
    folders.extend(inside_ides(&IN_IDE_1));
    let program = find_program("avrdude", &folders)?;
    let config = avrdude_config(&program);
    info!(?program, ?config, "found avrdude");
    Some(Installation { program, config })
}

pub fn arduino_cli() -> Option<Installation> {
    let own = find_program("arduino-cli", &program_folders());
    let installation = match own {
        Some(program) => Installation {
            program,
            config: None,
        },
        None => Installation {
            program: find_program("arduino-cli", &inside_ides(&IN_IDE_2))?,
            config: existing_file(home().join(".arduinoIDE/arduino-cli.yaml")),
        },
    };
    info!(?installation, "found arduino-cli");
    Some(installation)
}

/// avrdude looks in the same two places, but not through the link by which winget installs it.
fn avrdude_config(program: &Path) -> Option<PathBuf> {
    let program = fs::canonicalize(program).ok()?;
    let folder = program.parent()?;
    let beside = existing_file(folder.join("avrdude.conf"));
    beside.or_else(|| existing_file(folder.parent()?.join("etc").join("avrdude.conf")))
}

fn program_folders() -> Vec<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    let mut folders: Vec<_> = env::split_paths(&path).collect();
    folders.extend(under_home_and_root(&PROGRAM_FOLDERS));
    folders
}

/// The newest first.
fn ide_2_avrdude_folders() -> Vec<PathBuf> {
    let mut folders = Vec::new();
    for data in IDE_2_DATA_FOLDERS {
        let versions = home().join(data).join("packages/arduino/tools/avrdude");
        folders.extend(entries(&versions).map(|version| version.join("bin")));
    }
    folders.sort();
    folders.reverse();
    folders
}

/// An IDE's folder is `Arduino IDE.app`, `arduino-ide_2.3.6_Linux_64bit` or the like.
fn inside_ides(places: &[&str]) -> Vec<PathBuf> {
    let is_ide = |folder: &PathBuf| {
        let name = folder.file_name().unwrap_or_default().to_string_lossy();
        name.to_lowercase().starts_with("arduino")
    };
    let mut folders = Vec::new();
    for applications in under_home_and_root(&APPLICATION_FOLDERS) {
        for ide in entries(&applications).filter(is_ide) {
            folders.extend(places.iter().map(|place| ide.join(place)));
        }
    }
    folders
}

fn under_home_and_root(names: &[&str]) -> Vec<PathBuf> {
    let mut folders = Vec::new();
    for base in [home(), root()] {
        folders.extend(names.iter().map(|name| base.join(name)));
    }
    folders
}

pub fn home() -> PathBuf {
    env::home_dir().unwrap_or_else(root)
}

fn root() -> PathBuf {
    match env::var("SystemDrive") {
        Ok(drive) if cfg!(windows) => PathBuf::from(drive + "\\"),
        Ok(_) | Err(_) => System::real().root,
    }
}

/// The path is absolute, as the program may be run in another folder.
fn find_program(name: &str, folders: &[PathBuf]) -> Option<PathBuf> {
    let file = format!("{name}{EXE_SUFFIX}");
    let mut folders = folders.iter();
    let program = folders.find_map(|folder| existing_file(folder.join(&file)))?;
    std::path::absolute(program).ok()
}

fn existing_file(path: PathBuf) -> Option<PathBuf> {
    if path.is_file() { Some(path) } else { None }
}
