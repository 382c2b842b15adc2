//! What Linux's own files tell about other programs that take serial ports.
//! On other systems those files are absent, and nothing is found.

use std::fs;
use std::path::{Path, PathBuf};

use super::usb::{CH340, UsbId};

pub struct System {
    /// The folder that holds `proc` and `sys`. Tests make one of their own.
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
        let mut processes = entries(&self.root.join("proc"));
        processes.any(|process| file_says(&process.join("comm"), program))
    }

    /// Whether a CH340 is plugged in and has no serial port.
    pub(super) fn has_portless_ch340(&self) -> bool {
        let mut devices = entries(&self.root.join("sys/bus/usb/devices"));
        devices.any(|device| has_id(&device, CH340) && !has_serial_port(&device))
    }
}

fn has_id(device: &Path, id: UsbId) -> bool {
    file_says(&device.join("idVendor"), &format!("{:04x}", id.vendor))
        && file_says(&device.join("idProduct"), &format!("{:04x}", id.product))
}

/// A port shows as a folder such as `ttyUSB0` in one of the device's interfaces.
fn has_serial_port(device: &Path) -> bool {
    let mut contents = entries(device).flat_map(|interface| entries(&interface));
    contents.any(|path| {
        let name = path.file_name().unwrap_or_default();
        name.to_string_lossy().starts_with("ttyUSB")
    })
}

/// The paths in a folder, less whatever cannot be read.
pub(super) fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let listing = fs::read_dir(folder).into_iter().flatten();
    listing.filter_map(Result::ok).map(|entry| entry.path())
}

fn file_says(file: &Path, text: &str) -> bool {
    fs::read_to_string(file).is_ok_and(|content| content.trim() == text)
}
