//! The device that is to be flashed: a serial port, or a board whose bootloader has none.

use std::fmt;

use serialport::SerialPort;

use crate::boxes::error::PortError;
use crate::boxes::port_name::plain_name;
use crate::boxes::ports::{PortInfo, list_ports, listed_port, portless_devices};
use crate::boxes::protocol::BAUD;
use crate::boxes::system::System;
use crate::boxes::usb::UsbId;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FlashTarget {
    OnPort(PortInfo),
    InBootloader(UsbId),
}

impl FlashTarget {
    /// All that are plugged in and may be boards.
    pub fn likely_boards() -> Vec<Self> {
        let ports = list_ports();
        let portless = portless_devices(&System::real(), &ports).into_iter();
        let waiting = portless.filter(|id| id.is_portless_bootloader());
        let likely = ports.into_iter().filter(PortInfo::is_likely_box);
        let mut devices: Vec<_> = likely.map(Self::OnPort).collect();
        devices.extend(waiting.map(Self::InBootloader));
        devices
    }

    /// The device goes by the system's own name from here on, since upload tools know no other.
    pub fn named(name: &str) -> Result<Self, PortError> {
        if let Some(listed) = listed_port(name) {
            return Ok(Self::OnPort(listed));
        }
        let name = plain_name(name);
        open(name, BAUD)?;
        Ok(Self::OnPort(PortInfo::new(as_path(name), None)))
    }

    pub fn port(&self) -> Option<&str> {
        match self {
            Self::OnPort(port) => Some(&port.path),
            Self::InBootloader(_) => None,
        }
    }

    pub(super) fn usb_id(&self) -> Option<UsbId> {
        match self {
            Self::OnPort(port) => port.usb_id(),
            Self::InBootloader(id) => Some(*id),
        }
    }

    /// This names a busy or forbidden port better than an upload tool does.
    pub fn check_access(&self) -> Result<(), PortError> {
        if let Some(port) = self.port() {
            open(port, BAUD)?;
        }
        Ok(())
    }
}

/// Safe in a terminal.
impl fmt::Display for FlashTarget {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::OnPort(port) => write!(formatter, "{:?} ({})", port.path, port.describe()),
            Self::InBootloader(id) => write!(formatter, "the board in its bootloader ({id})"),
        }
    }
}

/// avrdude would take a file called `usb` or `net:…` for something else.
fn as_path(name: &str) -> String {
    match std::path::absolute(name) {
        Ok(path) if cfg!(unix) => path.to_string_lossy().into_owned(),
        Ok(_) | Err(_) => name.into(),
    }
}

pub(super) fn open(port: &str, baud: u32) -> Result<Box<dyn SerialPort>, PortError> {
    let opened = serialport::new(port, baud).open();
    opened.map_err(|error| PortError::from_open_error(&port.into(), &error, &System::real()))
}
