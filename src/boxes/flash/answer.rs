//! The last step of flashing: [`await_answer`] listens for the new firmware.

use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use tokio::time::{sleep, timeout};
use tracing::info;

use crate::boxes::config::PortConfig;
use crate::boxes::hub::Boxes;
use crate::boxes::port_log::PortLog;
use crate::boxes::report::Report;
use crate::controls::Port;

const ANSWER_TIMEOUT: Duration = Duration::from_secs(15);
const POLL_INTERVAL: Duration = Duration::from_millis(200);

/// Waits for the new firmware to speak on the first of these ports to open, and gives its version.
pub async fn await_answer(ports: &[Port]) -> Result<u32> {
    info!(?ports, "waiting for the new firmware to answer");
    match timeout(ANSWER_TIMEOUT, listen_in_turn(ports)).await {
        Ok(version) => version,
        Err(_elapsed) => bail!(
            "the firmware was written, but the box does not answer: plug it in again and run `togyz monitor`"
        ),
    }
}

/// A board with its own USB has no port at all while it restarts.
async fn listen_in_turn(ports: &[Port]) -> Result<u32> {
    let log = PortLog::default();
    for port in ports.iter().cycle() {
        if let Some(version) = listen(port, log.clone()).await {
            return Ok(version);
        }
        sleep(POLL_INTERVAL).await;
    }
    bail!("there is no port to listen on")
}

/// Gives `None` if the port does not open.
async fn listen(port: &Port, log: PortLog) -> Option<u32> {
    let config = PortConfig {
        named: vec![port.clone()],
        ..PortConfig::default()
    };
    let started = Boxes::start_with_log(config, Instant::now(), log).await;
    let mut boxes = started.ok()?;
    while let Some((_, report)) = boxes.reports.recv().await {
        if let Report::Health(health) = report
            && let Some(version) = health.firmware
        {
            return Some(version);
        }
    }
    None
}
