//! [`Boxes`], the program's handle on all the ports. It starts a task for each named port,
//! or else discovery.

use std::time::Instant;

use tokio::sync::{mpsc, watch};

use super::channels::{DesiredState, PortChannels};
use super::config::PortConfig;
use super::discovery::PortDiscovery;
use super::error::PortError;
use super::identities::Identities;
use super::port_log::PortLog;
use super::port_task::{TaskContext, run_named};
use super::report::Report;
use crate::controls::Port;

/// With so many reports unread, the tasks wait.
const MAX_UNREAD_REPORTS: usize = 64;

pub struct Boxes {
    pub reports: mpsc::Receiver<(Port, Report)>,
    desired: watch::Sender<DesiredState>,
}

impl Boxes {
    /// Opens the named ports, or begins to look for boxes. The tasks live as long as the runtime.
    pub async fn start(config: PortConfig, epoch: Instant) -> Result<Self, PortError> {
        let (report_sender, reports) = mpsc::channel(MAX_UNREAD_REPORTS);
        let desired = watch::Sender::new(DesiredState {
            wants_more_boxes: true,
            ..DesiredState::default()
        });
        let context = TaskContext {
            epoch,
            poll_interval: config.poll_interval,
            channels: PortChannels {
                reports: report_sender,
                desired: desired.subscribe(),
                known: config.known.clone(),
            },
            identities: Identities::default(),
            log: PortLog::default(),
        };
        if !config.named.is_empty() {
            start_named_ports(&config, &context).await?;
        } else if let Some(lister) = config.lister.clone() {
            tokio::spawn(PortDiscovery::new(lister, config, context).run());
        }
        Ok(Self { reports, desired })
    }

    /// Wakes the tasks only if something has changed, so it is cheap to call often.
    pub fn set_desired(&self, desired: DesiredState) {
        if *self.desired.borrow() != desired {
            self.desired.send_replace(desired);
        }
    }
}

/// If one port does not open and is not waited for, no task is started.
async fn start_named_ports(config: &PortConfig, context: &TaskContext) -> Result<(), PortError> {
    let mut ports = Vec::new();
    for port in &config.named {
        match context.open(port, config.baud).await {
            Err(error) if !config.waits_for_named => return Err(error),
            first_try => ports.push((port.clone(), first_try)),
        }
    }
    for (port, first_try) in ports {
        tokio::spawn(run_named(port, first_try, config.baud, context.clone()));
    }
    Ok(())
}
