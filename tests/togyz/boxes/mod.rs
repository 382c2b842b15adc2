//! The real binary and the real discovery code on pseudo-terminals.

mod access_watcher;
mod building;
mod desk;
mod discovery;
mod firmware;
mod flashing;
pub mod permission;
mod playing;
mod protocol;
mod standstill;
mod troubleshooting;

use std::path::{Path, PathBuf};

use tempfile::TempDir;
use togyz::internals::PortInfo;

use crate::support::program::Program;
use crate::support::pty::usb_port;

/// A USB vendor and product.
#[derive(Clone, Copy)]
struct Device {
    vendor: u16,
    product: u16,
}

impl Device {
    const UNO: Self = Self::new(0x2341, 0x0043);
    const MEGA: Self = Self::new(0x2341, 0x0042);
    const LEONARDO: Self = Self::new(0x2341, 0x8036);
    const LEONARDO_BOOTLOADER: Self = Self::new(0x2341, 0x0036);
    const PRO_MICRO_BOOTLOADER: Self = Self::new(0x1b4f, 0x9205);
    const R4_MINIMA: Self = Self::new(0x2341, 0x0069);
    const R4_MINIMA_BOOTLOADER: Self = Self::new(0x2341, 0x0369);
    const PICO: Self = Self::new(0x2e8a, 0x000a);
    const PICO_BOOTLOADER: Self = Self::new(0x2e8a, 0x0003);
    /// The USB port of every newer ESP32.
    const ESP32: Self = Self::new(0x303a, 0x1001);
    const CP210X: Self = Self::new(0x10c4, 0xea60);
    /// The USB bridge of most clones, and of many 3D printers.
    const CH340: Self = Self::new(0x1a86, 0x7523);
    const MODEM: Self = Self::new(0x12d1, 0x1001);
    const APPLE: Self = Self::new(0x05ac, 0x7523);

    const fn new(vendor: u16, product: u16) -> Self {
        Self { vendor, product }
    }

    fn at(self, path: impl AsRef<Path>) -> PortInfo {
        usb_port(path.as_ref(), self.vendor, self.product)
    }
}

/// A temporary folder for a test's ports.
struct PortFolder(TempDir);

impl PortFolder {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }
}

fn text(path: &Path) -> &str {
    path.to_str().unwrap()
}

/// Starts a game in the terminal, on named ports.
fn play_on(ports: &[&Path], options: &[&str]) -> Program {
    let mut arguments = vec!["--no-window", "--events", "-"];
    arguments.extend(options);
    for port in ports {
        arguments.extend(["--port", text(port)]);
    }
    Program::start(&arguments)
}
