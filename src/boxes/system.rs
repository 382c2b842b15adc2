//! What Linux's own files tell about other programs that take serial ports.
//! On other systems those files are absent, and nothing is found.

use std::fs;
use std::path::{Path, PathBuf};

use super::ports::CH340;

pub struct System {
    pub root: PathBuf,
}

impl System {
    pub fn real() -> Self {
        Self { root: "/".into() }
    }

    /// The serialport crate panics on Linux where this folder is missing.
    pub(super) fn can_list_ports(&self) -> bool {
        !cfg!(target_os = "linux") || self.root.join("sys/class/tty").is_dir()
    }

    pub(super) fn is_running(&self, program: &str) -> bool {
        entries(&self.root.join("proc")).any(|process| holds(&process.join("comm"), program))
    }

    /// Whether a CH340 is plugged in and has no serial port.
    pub(super) fn has_portless_ch340(&self) -> bool {
        let is_ch340 = |device: &PathBuf| {
            holds(&device.join("idVendor"), &format!("{:04x}", CH340.0))
                && holds(&device.join("idProduct"), &format!("{:04x}", CH340.1))
        };
        let is_port = |path: PathBuf| {
            path.file_name()
                .is_some_and(|name| name.to_string_lossy().starts_with("ttyUSB"))
        };
        let mut devices = entries(&self.root.join("sys/bus/usb/devices")).filter(is_ch340);
        devices.any(|device| {
            !entries(&device)
                .flat_map(|interface| entries(&interface))
                .any(is_port)
        })
    }
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path())
}

fn holds(file: &Path, text: &str) -> bool {
    fs::read_to_string(file).is_ok_and(|found| found.trim() == text)
}
