//! The machine's serial ports, as [`list_ports`] finds them. Nothing here opens one.

use serialport::{SerialPortInfo, SerialPortType};

use super::port_name::{is_same_port, preferred_name};
use super::system::System;
use super::usb::{Usb, UsbId};
use crate::storage::{Distinction, Fingerprint};

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "internals", derive(serde::Deserialize))]
pub struct PortInfo {
    pub path: String,
    pub usb: Option<Usb>,
    /// What else macOS lists it as.
    #[cfg_attr(feature = "internals", serde(default))]
    pub second_names: Vec<String>,
}

impl PortInfo {
    pub fn new(path: String, usb: Option<Usb>) -> Self {
        Self {
            path,
            usb,
            second_names: Vec::new(),
        }
    }

    pub fn is_called(&self, name: &str) -> bool {
        let mut names = self.second_names.iter().chain([&self.path]);
        names.any(|own| is_same_port(own, name))
    }

    pub fn usb_id(&self) -> Option<UsbId> {
        self.usb.as_ref().map(Usb::id)
    }

    pub fn is_likely_box(&self) -> bool {
        self.usb_id().is_some_and(UsbId::is_likely_box)
    }

    /// Only Linux tells a port's socket. macOS and Windows name the port after it, if the device has no serial number.
    pub fn fingerprint(&self) -> Option<Fingerprint> {
        let usb = self.usb.as_ref()?;
        let socket = || System::real().socket_of(&self.path);
        Some(Fingerprint {
            vendor_id: usb.vendor_id,
            product_id: usb.product_id,
            told_apart_by: match usb.own_serial_number() {
                Some(number) => Distinction::SerialNumber(number.into()),
                None => Distinction::Socket(socket().unwrap_or_else(|| self.path.clone())),
            },
        })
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
        Self::new(info.port_name, usb)
    }
}

/// Likely boxes first. This can block for seconds.
pub fn list_ports() -> Vec<PortInfo> {
    try_to_list_ports().unwrap_or_default()
}

pub fn try_to_list_ports() -> Option<Vec<PortInfo>> {
    #[cfg(feature = "internals")]
    if let Some(root) = super::system::test_root() {
        let json = std::fs::read(root.join("ports.json")).unwrap_or(b"[]".into());
        return serde_json::from_slice(&json).ok().map(dedup_and_sort);
    }
    if !System::real().can_list_ports() {
        return None;
    }
    let ports = serialport::available_ports().ok()?;
    Some(dedup_and_sort(
        ports.into_iter().map(PortInfo::from).collect(),
    ))
}

/// There is none if the name could mean several.
pub fn listed_port(name: &str) -> Option<PortInfo> {
    let mut ports = list_ports();
    ports.retain(|port| port.is_called(name));
    let [only] = ports.try_into().ok()?;
    Some(only)
}

/// The USB devices that have none of these ports: those with no driver, or in a bootloader.
pub fn portless_devices(system: &System, ports: &[PortInfo]) -> Vec<UsbId> {
    let mut devices = system.usb_devices();
    for id in ports.iter().filter_map(PortInfo::usb_id) {
        if let Some(index) = devices.iter().position(|&device| device == id) {
            devices.remove(index);
        }
    }
    devices
}

/// Lists once each port that macOS has several names for, and puts likely boxes first.
pub fn dedup_and_sort(mut ports: Vec<PortInfo>) -> Vec<PortInfo> {
    let all = ports.clone();
    ports.retain(|port| !all.iter().any(|other| is_second_name(port, other)));
    for port in &mut ports {
        let seconds = all.iter().filter(|other| is_second_name(other, port));
        port.second_names = seconds.map(|other| other.path.clone()).collect();
    }
    // Shorter names first, so that COM9 comes before COM10.
    ports.sort_by_key(|port| (!port.is_likely_box(), port.path.len(), port.path.clone()));
    ports
}

fn is_second_name(port: &PortInfo, other: &PortInfo) -> bool {
    // The driver from the CP210x's maker numbers its ports in its own way.
    if port.path.starts_with("/dev/cu.SLAB_USBtoUART") {
        return other.path.starts_with("/dev/cu.usbserial-") && other.usb == port.usb;
    }
    preferred_name(&port.path).as_ref() == Some(&other.path)
}
