//! The machine's serial ports, and which of them may be boxes. Nothing here opens one.

use serde::Serialize;
use serialport::SerialPortType;

use super::system::System;

const ARDUINO: [u16; 2] = [0x2341, 0x2a03];
const OTHER_MAKERS: [u16; 3] = [0x1b4f, 0x239a, 0x2e8a];
pub(super) const CH340: (u16, u16) = (0x1a86, 0x7523);
const BRIDGES: [(u16, u16); 4] = [CH340, (0x1a86, 0x55d4), (0x10c4, 0xea60), (0x0403, 0x6001)];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PortInfo {
    pub path: String,
    pub usb: Option<Usb>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Usb {
    pub vendor_id: u16,
    pub product_id: u16,
    pub manufacturer: Option<String>,
    pub product: Option<String>,
    pub serial_number: Option<String>,
}

impl PortInfo {
    /// The product ID, if Arduino made the board.
    pub fn arduino_product(&self) -> Option<u16> {
        self.usb
            .as_ref()
            .filter(|usb| ARDUINO.contains(&usb.vendor_id))
            .map(|usb| usb.product_id)
    }

    pub fn is_likely_box(&self) -> bool {
        let likely = |usb: &Usb| {
            OTHER_MAKERS.contains(&usb.vendor_id)
                || BRIDGES.contains(&(usb.vendor_id, usb.product_id))
        };
        self.arduino_product().is_some() || self.usb.as_ref().is_some_and(likely)
    }

    /// The USB identity in words. What the device says of itself is escaped, so it is safe in a terminal.
    pub fn describe(&self) -> String {
        let Some(usb) = &self.usb else {
            return "not USB".into();
        };
        let words = [&usb.manufacturer, &usb.product]
            .into_iter()
            .flatten()
            .map(|word| format!(" {}", word.escape_debug()));
        format!(
            "{:04x}:{:04x}{}",
            usb.vendor_id,
            usb.product_id,
            words.collect::<String>()
        )
    }
}

/// Likely boxes first. This can block for seconds.
pub fn list_ports() -> Vec<PortInfo> {
    if !System::real().can_list_ports() {
        return Vec::new();
    }
    let ports = serialport::available_ports()
        .unwrap_or_default()
        .into_iter()
        .map(|port| {
            let usb = match port.port_type {
                SerialPortType::UsbPort(usb) => Some(Usb {
                    vendor_id: usb.vid,
                    product_id: usb.pid,
                    manufacturer: usb.manufacturer,
                    product: usb.product,
                    serial_number: usb.serial_number,
                }),
                _ => None,
            };
            PortInfo {
                path: port.port_name,
                usb,
            }
        });
    tidy(ports.collect())
}

/// Sorts the ports and drops the second names that macOS gives them.
pub fn tidy(mut ports: Vec<PortInfo>) -> Vec<PortInfo> {
    let paths: Vec<_> = ports.iter().map(|port| port.path.clone()).collect();
    let has = |prefix: &str, rest: &str| paths.contains(&format!("{prefix}{rest}"));
    ports.retain(|port| {
        let dial_in = port
            .path
            .strip_prefix("/dev/tty.")
            .is_some_and(|rest| has("/dev/cu.", rest));
        let second_driver = port
            .path
            .strip_prefix("/dev/cu.wchusbserial")
            .is_some_and(|rest| has("/dev/cu.usbserial-", rest));
        !dial_in && !second_driver
    });
    ports.sort_by_key(|port| (!port.is_likely_box(), port.path.len(), port.path.clone()));
    ports
}
