//! The step before writing: [`reach_bootloader`] finds the port on which to talk to a board's bootloader.

use std::thread::sleep;
use std::time::{Duration, Instant};

use tracing::info;

use super::board::{Board, is_bootloader};
use crate::boxes::config::PortLister;
use crate::boxes::error::PortError;
use crate::boxes::ports::PortInfo;
use crate::boxes::protocol::BAUD;
use crate::boxes::system::System;
use crate::controls::Port;

/// A board with its own USB starts its bootloader when its port is opened and closed at this speed.
const RESET_BAUD: u32 = 1200;
const BOOTLOADER_TIMEOUT: Duration = Duration::from_secs(6);
const POLL_INTERVAL: Duration = Duration::from_millis(200);

/// The port on which a board's bootloader listens. That of a Leonardo or Micro has to be started,
/// and comes up as another device, often under another name.
pub fn reach_bootloader(port: &Port, board: Board, lister: &PortLister) -> Result<Port, PortError> {
    let ports_before = lister();
    let is_in_bootloader = ports_before
        .iter()
        .any(|info| *info.path == **port && is_bootloader(info));
    if !board.has_own_usb() || is_in_bootloader {
        // This names a busy or forbidden port better than avrdude does.
        open_and_close(port, BAUD)?;
        return Ok(port.clone());
    }
    info!(?port, baud = RESET_BAUD, "starting the bootloader");
    open_and_close(port, RESET_BAUD)?;
    match await_new_port(&ports_before, lister) {
        Some(new_port) => Ok(new_port),
        None => {
            info!(?port, "no bootloader appeared; trying the same port");
            Ok(port.clone())
        }
    }
}

fn await_new_port(ports_before: &[PortInfo], lister: &PortLister) -> Option<Port> {
    let deadline = Instant::now() + BOOTLOADER_TIMEOUT;
    while Instant::now() < deadline {
        sleep(POLL_INTERVAL);
        let is_new = |info: &PortInfo| info.is_likely_box() && !ports_before.contains(info);
        let Some(new) = lister().into_iter().find(is_new) else {
            continue;
        };
        let port = Port::from(new.path.as_str());
        // The system may need a moment more to let this user in.
        if open_and_close(&port, BAUD).is_ok() {
            info!(?port, usb = ?new.describe(), "bootloader appeared");
            return Some(port);
        }
    }
    None
}

fn open_and_close(port: &Port, baud: u32) -> Result<(), PortError> {
    let mut opened = serialport::new(&**port, baud)
        .open()
        .map_err(|error| PortError::from_open_error(port, &error, &System::real()))?;
    // It is the fall of DTR that resets a board. A pseudo-terminal has none.
    let _ = opened.write_data_terminal_ready(false);
    Ok(())
}
