//! What goes wrong with ports. Each message names the cure.

use std::io;
use std::io::ErrorKind::{NotFound, PermissionDenied};

use serialport::ErrorKind;

use super::ports::{list_ports, listed_port, portless_devices};
use super::system::System;
use super::usb::{Bridge, CH340, UsbId};
use crate::controls::Port;
use crate::words::Notice;

/// Windows's "A device attached to the system is not functioning".
const ERROR_GEN_FAILURE: i32 = 31;

pub(super) const CH340_DRIVER_CURE: &str = "version 3.8 of the CH340 driver fails on many clones, \
    so roll it back in Device Manager, or install version 3.5.2019.1";

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PortError {
    #[error("there is no port {0:?}: plug the box in, and run `togyz ports` to see its name")]
    Missing(Port),
    #[error(
        "the port {0:?} is busy: close the Arduino serial monitor or whatever else has it open, and try again"
    )]
    Busy(Port),
    #[error("the port {0:?} is busy: close the program {1:?}, which has it open, and try again")]
    HeldBy(Port, String),
    #[error(
        "the port {0:?} is busy, and ModemManager may be holding it: wait half a minute, \
         or cure it for good with the udev rule that `togyz ports --udev-rule` prints"
    )]
    ModemManager(Port),
    #[error(
        "no permission to use the port {0:?}: run `sudo usermod -aG {1} $USER`, then log out and in again"
    )]
    Forbidden(Port, &'static str),
    #[error("the port {0:?} does not open (error 31): {CH340_DRIVER_CURE}")]
    FaultyDriver(Port),
    #[error(
        "{0:?} cannot be used as a serial port ({1}): run `togyz ports` to see the ports there are"
    )]
    Unusable(Port, String),
    #[error(
        "the port {0:?} sends only garbage, so its speed is probably wrong: try --baud 9600, or the number in the sketch's Serial.begin"
    )]
    Garbage(Port),
    #[error("no box answers on {0:?}: if it is one, put the firmware on it with `togyz flash`")]
    NoAnswer(Port),
    #[error(
        "a CH340 board is plugged in, but brltty has taken it: unless you use a braille display, run `sudo apt remove brltty` and plug it in again"
    )]
    Brltty,
    #[error(
        "a board with a {name} is plugged in, but has no serial port: install that chip's driver from {site}, and plug it in again",
        name = .0.name,
        site = .0.driver_site
    )]
    NoDriver(Bridge),
    #[error(
        "a board with a {name} is plugged in, but has no serial port: restart the computer if its kernel was just updated, or else see what `sudo dmesg` says of it",
        name = .0.name
    )]
    NoKernelModule(Bridge),
    #[error(
        "a board ({0}) is waiting in its bootloader, where it has no serial port: put the firmware on it with `togyz flash`"
    )]
    InBootloader(UsbId),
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
            ErrorKind::Io(PermissionDenied) if cfg!(unix) => {
                Self::Forbidden(port, system.serial_group())
            }
            // Windows says the same of a port that is busy and one that is not there.
            ErrorKind::NoDevice if cfg!(windows) && listed_port(&port).is_none() => {
                Self::Missing(port)
            }
            ErrorKind::NoDevice | ErrorKind::Io(PermissionDenied) => Self::busy(port, system),
            _ if cfg!(windows) && is_ch340_failure(&port, error) => Self::FaultyDriver(port),
            _ => Self::Unusable(port, error.to_string()),
        }
    }

    fn busy(port: Port, system: &System) -> Self {
        match system.holder_of(&port) {
            Some(program) => Self::HeldBy(port, program),
            // It runs as root, so its files cannot be seen.
            None if system.is_running("ModemManager") => Self::ModemManager(port),
            None => Self::Busy(port),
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
        let system = System::real();
        if let Some(error) = Self::hidden_board(&system) {
            return error;
        }
        let portless = portless_devices(&system, &list_ports());
        let reason = portless.into_iter().find_map(Self::for_portless);
        reason.unwrap_or(Self::NoBoard)
    }

    fn for_portless(id: UsbId) -> Option<Self> {
        match id.bridge() {
            // Linux has all their drivers.
            Some(bridge) if cfg!(target_os = "linux") => Some(Self::NoKernelModule(bridge)),
            Some(bridge) => Some(Self::NoDriver(bridge)),
            None if id.is_portless_bootloader() => Some(Self::InBootloader(id)),
            None => None,
        }
    }

    /// The short form for the window.
    pub fn notice(&self) -> Notice {
        let notice = |id, detail: &str| Notice {
            id,
            detail: detail.to_owned(),
        };
        match self {
            Self::Busy(port) | Self::HeldBy(port, _) | Self::ModemManager(port) => {
                notice("notice-port-busy", port)
            }
            Self::Forbidden(port, _) => notice("notice-port-forbidden", port),
            Self::FaultyDriver(port) => notice("notice-port-driver", port),
            Self::Missing(port) | Self::Unusable(port, _) => notice("notice-port-unusable", port),
            Self::Garbage(port) => notice("notice-garbage", port),
            Self::NoAnswer(port) => notice("notice-no-answer", port),
            Self::Brltty => notice("notice-brltty", ""),
            Self::NoDriver(_) | Self::NoKernelModule(_) | Self::InBootloader(_) | Self::NoBoard => {
                notice("notice-no-board", "")
            }
        }
    }
}

/// The serialport crate keeps only Windows's words for an error, which are in the user's language.
fn is_ch340_failure(port: &str, error: &serialport::Error) -> bool {
    let words = io::Error::from_raw_os_error(ERROR_GEN_FAILURE).to_string();
    words.starts_with(&error.description)
        && listed_port(port).is_some_and(|info| info.usb_id() == Some(CH340))
}
