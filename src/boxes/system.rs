//! What the system tells beside its list of ports: the USB devices, and the programs that take ports.
//! Most of it comes from Linux's own files. On other systems those are absent, and nothing is found.

use std::fs;
use std::path::{Path, PathBuf};

use super::usb::{CH340, UsbId};

pub struct System {
    /// The folder that holds `proc` and `sys`. Tests make one of their own.
    pub root: PathBuf,
}

impl System {
    pub fn real() -> Self {
        #[cfg(feature = "internals")]
        if let Some(root) = test_root() {
            return Self { root };
        }
        Self { root: "/".into() }
    }

    /// The serialport crate panics on Linux where this folder is missing.
    pub(super) fn can_list_ports(&self) -> bool {
        !cfg!(target_os = "linux") || self.root.join("sys/class/tty").is_dir()
    }

    pub(super) fn is_running(&self, program: &str) -> bool {
        let mut processes = entries(&self.root.join("proc"));
        processes.any(|process| read_line(&process.join("comm")).as_deref() == Some(program))
    }

    /// The name of a program that has the port open. Those of other users cannot be seen.
    pub(super) fn holder_of(&self, port: &str) -> Option<String> {
        // Windows would open the port to resolve its name.
        if cfg!(windows) {
            return None;
        }
        let device = fs::canonicalize(port).ok()?;
        let is_device = |file: PathBuf| fs::read_link(file).is_ok_and(|target| target == device);
        let mut processes = entries(&self.root.join("proc"));
        let holder = processes.find(|process| entries(&process.join("fd")).any(is_device))?;
        read_line(&holder.join("comm"))
    }

    /// The group whose members may use serial ports. Arch Linux and its kin have no `dialout`.
    pub(super) fn serial_group(&self) -> &'static str {
        let groups = fs::read_to_string(self.root.join("etc/group")).unwrap_or_default();
        let exists = |name| groups.lines().any(|line| line.starts_with(name));
        if exists("uucp:") && !exists("dialout:") {
            "uucp"
        } else {
            "dialout"
        }
    }

    /// Where a USB device is plugged in. It stays the same when a board restarts as another device.
    pub(super) fn socket_of(&self, port: &str) -> Option<String> {
        let name = Path::new(port).file_name()?;
        let link = self.root.join("sys/class/tty").join(name).join("device");
        let interface = fs::canonicalize(link).ok()?;
        interface.ancestors().find_map(|device| {
            let bus = bus_of(device)?;
            let path = read_line(&device.join("devpath"))?;
            Some(format!("{bus}-{path}"))
        })
    }

    /// Whether a CH340 is plugged in and has no serial port.
    pub(super) fn has_portless_ch340(&self) -> bool {
        let mut devices = self.usb_folders();
        devices.any(|device| read_id(&device) == Some(CH340) && !has_serial_port(&device))
    }

    /// Every USB device, with a serial port or without.
    #[cfg(not(any(windows, target_os = "macos")))]
    pub(super) fn usb_devices(&self) -> Vec<UsbId> {
        let devices = self.usb_folders();
        devices.filter_map(|device| read_id(&device)).collect()
    }

    /// Every USB device, with a serial port or without.
    #[cfg(any(windows, target_os = "macos"))]
    pub(super) fn usb_devices(&self) -> Vec<UsbId> {
        use nusb::MaybeFuture;

        let devices = nusb::list_devices().wait().into_iter().flatten();
        devices
            .map(|device| UsbId::new(device.vendor_id(), device.product_id()))
            .collect()
    }

    fn usb_folders(&self) -> impl Iterator<Item = PathBuf> {
        entries(&self.root.join("sys/bus/usb/devices"))
    }
}

/// A folder that stands in for the machine, so that a test can plug boards into the real program.
#[cfg(feature = "internals")]
pub(super) fn test_root() -> Option<PathBuf> {
    std::env::var_os("TOGYZ_TEST_SYSTEM").map(PathBuf::from)
}

/// A reboot may number the buses anew. A root hub's serial number is its controller's address, which stays.
fn bus_of(device: &Path) -> Option<String> {
    let number = read_line(&device.join("busnum"))?;
    let root_hub = device
        .ancestors()
        .find(|hub| hub.ends_with(format!("usb{number}")));
    Some(
        root_hub
            .and_then(|hub| read_line(&hub.join("serial")))
            .unwrap_or(number),
    )
}

fn read_id(device: &Path) -> Option<UsbId> {
    let number = |file| u16::from_str_radix(&read_line(&device.join(file))?, 16).ok();
    Some(UsbId::new(number("idVendor")?, number("idProduct")?))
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

fn read_line(file: &Path) -> Option<String> {
    let content = fs::read_to_string(file).ok()?;
    Some(content.trim().to_owned())
}
