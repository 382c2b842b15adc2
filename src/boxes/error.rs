//! What goes wrong with ports. Each message names the cure.

use std::io::ErrorKind::{NotFound, PermissionDenied};

use serialport::ErrorKind;

use super::ports::list_ports;
use super::system::System;
use crate::controls::Port;
use crate::words::Notice;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PortError {
    #[error("there is no port {0:?}: plug the box in, and run `togyz ports` to see its name")]
    Missing(Port),
    #[error(
        "the port {0:?} is busy: close the Arduino serial monitor or whatever else has it open, and try again"
    )]
    Busy(Port),
    #[error(
        "the port {0:?} is busy, and ModemManager may be holding it: wait half a minute, \
         or cure it for good with the udev rule that `togyz ports --udev-rule` prints"
    )]
    ModemManager(Port),
    #[error(
        "no permission to use the port {0:?}: run `sudo usermod -aG dialout $USER`, then log out and in again"
    )]
    Forbidden(Port),
    #[error(
        "{0:?} cannot be used as a serial port ({1}): run `togyz ports` to see the ports there are"
    )]
    Unusable(Port, String),
    #[error(
        "the port {0:?} sends only garbage, so its speed is probably wrong: try --baud 9600, or the number in the sketch's Serial.begin"
    )]
    Garbage(Port),
    #[error(
        "a CH340 board is plugged in, but brltty has taken it: unless you use a braille display, run `sudo apt remove brltty` and plug it in again"
    )]
    Brltty,
    #[error(
        "no board was found: plug one in with a cable that carries data; most clones also need the CH340 driver from wch-ic.com, and show as USB2.0-Serial in Device Manager without it"
    )]
    NoDriver,
    #[error(
        "no board was found: plug one in with a cable that carries data, not one that only charges"
    )]
    NoBoard,
}

impl PortError {
    /// Why a port did not open.
    pub fn from_open_error(port: &Port, error: &serialport::Error, system: &System) -> Self {
        let port = port.clone();
        match error.kind() {
            ErrorKind::Io(NotFound) => Self::Missing(port),
            ErrorKind::Io(PermissionDenied) if cfg!(unix) => Self::Forbidden(port),
            // Windows says the same of a port that is busy and one that is not there.
            ErrorKind::NoDevice if cfg!(windows) && !is_listed(&port) => Self::Missing(port),
            ErrorKind::NoDevice if system.is_running("ModemManager") => Self::ModemManager(port),
            ErrorKind::NoDevice | ErrorKind::Io(PermissionDenied) => Self::Busy(port),
            _ => Self::Unusable(port, error.to_string()),
        }
    }

    /// A board that is plugged in but kept from appearing.
    pub fn hidden_board(system: &System) -> Option<Self> {
        if system.has_portless_ch340() && system.is_running("brltty") {
            Some(Self::Brltty)
        } else {
            None
        }
    }

    /// The likeliest reason why no port looks like a box.
    pub fn no_board() -> Self {
        match Self::hidden_board(&System::real()) {
            Some(error) => error,
            None if cfg!(windows) => Self::NoDriver,
            None => Self::NoBoard,
        }
    }

    /// The short form for the window.
    pub fn notice(&self) -> Notice {
        let notice = |id, detail: &str| Notice {
            id,
            detail: detail.to_owned(),
        };
        match self {
            Self::Busy(port) | Self::ModemManager(port) => notice("notice-port-busy", port),
            Self::Forbidden(port) => notice("notice-port-forbidden", port),
            Self::Missing(port) | Self::Unusable(port, _) => notice("notice-port-unusable", port),
            Self::Garbage(port) => notice("notice-garbage", port),
            Self::Brltty => notice("notice-brltty", ""),
            Self::NoDriver | Self::NoBoard => notice("notice-no-board", ""),
        }
    }
}

fn is_listed(port: &str) -> bool {
    let ports = list_ports();
    ports
        .iter()
        .any(|info| info.path.eq_ignore_ascii_case(port))
}
