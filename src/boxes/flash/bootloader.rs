//! The step before avrdude: [`reach_bootloader`] finds the port on which to talk to a board's bootloader.

use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use tracing::info;

use super::device::{FlashTarget, open};
use super::identify::{board_of, is_avr_bootloader, refuse_8_mhz};
use super::image::Image;
use super::tracker::Tracker;
use crate::boxes::ports::PortInfo;
use crate::boxes::protocol::BAUD;
use crate::boxes::usb::UsbId;

/// A board with its own USB starts its bootloader when its port is opened and closed at this speed.
const RESET_BAUD: u32 = 1200;
const BOOTLOADER_TIMEOUT: Duration = Duration::from_secs(6);
const POLL_INTERVAL: Duration = Duration::from_millis(200);

/// The port on which a board's bootloader listens. That of a Leonardo or Micro has to be started,
/// and comes up as another device, often under another name.
pub fn reach_bootloader(tracker: &Tracker, image: Image) -> Result<String> {
    let device = tracker.device();
    let FlashTarget::OnPort(port) = device else {
        bail!("{device} has no serial port for avrdude: leave out --board");
    };
    tracker.ensure_still_there()?;
    if !image.has_own_usb() || port.usb_id().is_some_and(is_avr_bootloader) {
        device.check_access()?;
        return Ok(port.path.clone());
    }
    info!(port = ?port.path, baud = RESET_BAUD, "starting the bootloader");
    // It is the fall of DTR that resets a board. A pseudo-terminal has none.
    let _ = open(&port.path, RESET_BAUD)?.write_data_terminal_ready(false);
    await_bootloader(tracker, port)
}

fn await_bootloader(tracker: &Tracker, sketch_port: &PortInfo) -> Result<String> {
    let deadline = Instant::now() + BOOTLOADER_TIMEOUT;
    let mut last_error = None;
    while Instant::now() < deadline {
        sleep(POLL_INTERVAL);
        let mut ports = tracker.ports();
        ports.retain(|port| port != sketch_port && port.usb_id().is_some_and(may_be_bootloader));
        let port = match &ports[..] {
            [] => continue,
            [only] => only,
            _ => bail!(
                "several bootloaders appeared, so nothing was written: unplug the other boards, and try again"
            ),
        };
        // A wrong sketch may have hidden what the board is.
        if let Some(id) = port.usb_id() {
            refuse_8_mhz(id)?;
        }
        // The system may need a moment more to let this user in.
        match open(&port.path, BAUD) {
            Ok(_) => {
                info!(port = ?port.path, usb = ?port.describe(), "bootloader appeared");
                return Ok(port.path.clone());
            }
            Err(error) => last_error = Some(error),
        }
    }
    if let Some(error) = last_error {
        bail!(error);
    }
    if !tracker.ports().contains(sketch_port) {
        bail!("the board's bootloader did not appear: press reset twice, and flash at once");
    }
    info!(port = ?sketch_port.path, "no bootloader appeared; trying the same port");
    Ok(sketch_port.path.clone())
}

/// Its vendor need not be the sketch's: a Pro Micro with a Leonardo's firmware is Arduino's until it restarts.
fn may_be_bootloader(id: UsbId) -> bool {
    let is_unknown = board_of(id).is_none() && !id.is_from_bridge_vendor();
    is_avr_bootloader(id) || is_unknown
}
