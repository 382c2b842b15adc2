//! Puts the embedded firmware on a board, through avrdude.

mod avrdude;
mod board;

use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};

pub use avrdude::Avrdude;
pub use board::Board;

use super::system::System;
use super::{BAUD, Boxes, PortConfig, PortError, PortLister, Report};
use crate::controls::Port;

const BOOTLOADER_WAIT: Duration = Duration::from_secs(6);
const ANSWER_WAIT: Duration = Duration::from_secs(15);
const LOOK_AGAIN: Duration = Duration::from_millis(200);

/// Opens and closes a port, which names a busy or forbidden one better than avrdude does.
fn touch(port: &Port, baud: u32) -> Result<(), PortError> {
    let builder = serialport::new(&**port, baud);
    let mut open = builder
        .open()
        .map_err(|error| PortError::of_opening(port, &error, &System::real()))?;
    let _ = open.write_data_terminal_ready(false);
    Ok(())
}

/// The port on which a board's bootloader listens. A Leonardo or Micro starts its own
/// when touched at 1200 baud, and comes back as another device, often under another name.
pub fn reach_bootloader(port: &Port, board: Board, lister: &PortLister) -> Result<Port> {
    let before = lister();
    let in_bootloader = before
        .iter()
        .any(|info| *info.path == **port && Board::is_bootloader(info));
    if !board.has_own_usb() || in_bootloader {
        touch(port, BAUD)?;
        return Ok(port.clone());
    }
    touch(port, 1200)?;
    let give_up = Instant::now() + BOOTLOADER_WAIT;
    while Instant::now() < give_up {
        std::thread::sleep(LOOK_AGAIN);
        let fresh = lister()
            .into_iter()
            .find(|info| info.is_likely_box() && !before.contains(info));
        // The system may need a moment more to let this user in.
        if let Some(port) = fresh
            .map(|info| Port::from(info.path))
            .filter(|port| touch(port, BAUD).is_ok())
        {
            return Ok(port);
        }
    }
    Ok(port.clone())
}

/// Waits for the new firmware to speak on one of the ports, and gives its version.
pub async fn await_answer(ports: &[Port]) -> Result<u32> {
    let listen = async {
        for port in ports.iter().cycle() {
            if let Ok(mut boxes) = Boxes::start(
                PortConfig {
                    named: vec![port.clone()],
                    ..PortConfig::default()
                },
                Instant::now(),
            )
            .await
            {
                while let Some((_, report)) = boxes.reports.recv().await {
                    if let Report::Health(super::Health {
                        firmware: Some(version),
                        ..
                    }) = report
                    {
                        return Ok(version);
                    }
                }
            }
            tokio::time::sleep(LOOK_AGAIN).await;
        }
        bail!("there is no port to listen on")
    };
    let advice = "the firmware was written, but the box does not answer: plug it in again and run `togyz monitor`";
    tokio::time::timeout(ANSWER_WAIT, listen)
        .await
        .ok()
        .context(advice)?
}
