//! The machine's serial ports, as [`list_ports`] finds them. Nothing here opens one.

use serialport::{SerialPortInfo, SerialPortType};

use super::system::System;
use super::usb::Usb;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PortInfo {
    pub path: String,
    pub usb: Option<Usb>,
}

impl PortInfo {
    /// The product ID, if Arduino made the board.
    pub fn arduino_product(&self) -> Option<u16> {
        match &self.usb {
            Some(usb) if usb.is_arduino() => Some(usb.product_id),
            Some(_) | None => None,
        }
    }

    pub fn is_likely_box(&self) -> bool {
        self.usb.as_ref().is_some_and(Usb::is_likely_box)
    }

    /// The USB identity in words that are safe in a terminal.
    pub fn describe(&self) -> String {
        match &self.usb {
            Some(usb) => usb.describe(),
            None => "not USB".into(),
        }
    }
}

impl From<SerialPortInfo> for PortInfo {
    fn from(info: SerialPortInfo) -> Self {
        let usb = match info.port_type {
            SerialPortType::UsbPort(usb) => Some(usb.into()),
            _ => None,
        };
        Self {
            path: info.port_name,
            usb,
        }
    }
}

/// Likely boxes first. This can block for seconds.
pub fn list_ports() -> Vec<PortInfo> {
    if !System::real().can_list_ports() {
        return Vec::new();
    }
    let ports = serialport::available_ports().unwrap_or_default();
    dedup_and_sort(ports.into_iter().map(PortInfo::from).collect())
}

/// Drops the second names that macOS gives to ports, and puts likely boxes first.
pub fn dedup_and_sort(mut ports: Vec<PortInfo>) -> Vec<PortInfo> {
    let paths: Vec<String> = ports.iter().map(|port| port.path.clone()).collect();
    ports.retain(|port| match preferred_name(&port.path) {
        Some(preferred) => !paths.contains(&preferred),
        None => true,
    });
    // Shorter names first, so that COM9 comes before COM10.
    ports.sort_by_key(|port| (!port.is_likely_box(), port.path.len(), port.path.clone()));
    ports
}

/// The better name that macOS may have for the same device.
fn preferred_name(path: &str) -> Option<String> {
    // Every port has a dial-in name beside its call-out name.
    if let Some(device) = path.strip_prefix("/dev/tty.") {
        return Some(format!("/dev/cu.{device}"));
    }
    // A CH340 shows twice if its maker's driver is installed beside Apple's.
    if let Some(number) = path.strip_prefix("/dev/cu.wchusbserial") {
        return Some(format!("/dev/cu.usbserial-{number}"));
    }
    None
}
