//! The last step of flashing: [`await_answer`] listens for the new firmware.

use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use tokio::sync::{mpsc, watch};
use tokio::time::{sleep, timeout};
use tracing::info;

use super::identify::is_avr_bootloader;
use super::tracker::Tracker;
use crate::boxes::channels::{DesiredState, PortChannels};
use crate::boxes::identities::Identities;
use crate::boxes::known_ports::KnownPorts;
use crate::boxes::link::{Link, PortOrigin};
use crate::boxes::port_log::PortLog;
use crate::boxes::protocol::BAUD;
use crate::boxes::report::Report;
use crate::boxes::serial::SerialConnection;
use crate::controls::Port;

const ANSWER_TIMEOUT: Duration = Duration::from_secs(15);
const POLL_INTERVAL: Duration = Duration::from_millis(200);

pub struct FirmwareAnswer {
    pub port: Port,
    pub firmware: u32,
}

/// The box is `known` from then on.
pub async fn await_answer(tracker: &Tracker, known: &KnownPorts) -> Result<FirmwareAnswer> {
    info!("waiting for the new firmware to answer");
    match timeout(ANSWER_TIMEOUT, listen_in_turn(tracker, known)).await {
        Ok(answer) => Ok(answer),
        Err(_elapsed) => bail!(
            "the firmware was written, but the box does not answer: plug it in again and run `togyz monitor`"
        ),
    }
}

/// A board with its own USB keeps its bootloader's port for a moment, and then has none while it restarts.
async fn listen_in_turn(tracker: &Tracker, known: &KnownPorts) -> FirmwareAnswer {
    let log = PortLog::default();
    loop {
        for info in tracker.ports() {
            if info.usb_id().is_some_and(is_avr_bootloader) {
                continue;
            }
            let port = Port::from(info.path);
            match SerialConnection::open(&port, BAUD).await {
                Ok(connection) => {
                    if let Some(firmware) = listen(connection, known).await {
                        return FirmwareAnswer { port, firmware };
                    }
                }
                Err(error) => log.did_not_open(&port, &error),
            }
        }
        sleep(POLL_INTERVAL).await;
    }
}

/// Gives the firmware's version, or `None` if the device goes or stays silent.
async fn listen(connection: SerialConnection, known: &KnownPorts) -> Option<u32> {
    let (sender, mut reports) = mpsc::channel(1);
    let desired = watch::Sender::new(DesiredState::default());
    let mut channels = PortChannels {
        reports: sender,
        desired: desired.subscribe(),
        known: known.clone(),
    };
    let port = connection.port().clone();
    let mut link = Link::new(port.clone(), PortOrigin::Discovered, Identities::default());
    tokio::select! {
        version = first_version(&mut reports) => version,
        reason = connection.serve(&mut link, &mut channels, Instant::now()) => {
            info!(?port, ?reason, "no answer yet");
            None
        }
    }
}

async fn first_version(reports: &mut mpsc::Receiver<(Port, Report)>) -> Option<u32> {
    while let Some((_, report)) = reports.recv().await {
        if let Report::Health(health) = report
            && let Some(version) = health.firmware
        {
            return Some(version);
        }
    }
    None
}
