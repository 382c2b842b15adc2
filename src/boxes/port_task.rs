//! The task that looks after one port: it opens the port, serves it, and tries again.
//! The hub spawns [`run_named`], and discovery spawns [`run_discovered`].

use std::time::{Duration, Instant};

use tokio::time::sleep;

use super::channels::PortChannels;
use super::error::PortError;
use super::identities::Identities;
use super::link::{Link, PortOrigin};
use super::port_log::PortLog;
use super::protocol::BAUD;
use super::report::Report;
use super::serial::{CloseReason, SerialConnection};
use crate::controls::Port;
use crate::process::log::warn;

/// A new port is often busy or forbidden for a moment, while the system sets it up.
/// So the user hears of the second failure to open it, and of no other.
const REPORTED_FAILURE: u32 = 2;

/// What all the tasks share. Each has a clone.
#[derive(Clone)]
pub struct TaskContext {
    pub epoch: Instant,
    pub poll_interval: Duration,
    pub channels: PortChannels,
    pub identities: Identities,
    pub log: PortLog,
}

impl TaskContext {
    pub async fn open(&self, port: &Port, baud: u32) -> Result<SerialConnection, PortError> {
        let result = SerialConnection::open(port, baud).await;
        match &result {
            Ok(_) => self.log.opened(port, baud),
            Err(error) => self.log.did_not_open(port, error),
        }
        result
    }

    async fn serve(&mut self, connection: SerialConnection, link: &mut Link) -> CloseReason {
        let port = connection.port().clone();
        let reason = connection.serve(link, &mut self.channels, self.epoch).await;
        self.log.closed(&port, &reason, link.traffic());
        reason
    }
}

/// Why the task of a discovered port ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TaskEnd {
    NotABox,
    Unplugged,
    NoLongerWanted,
}

/// Serves a named port, and opens it again whenever it is closed. It never ends.
pub async fn run_named(
    port: Port,
    first_try: Result<SerialConnection, PortError>,
    baud: u32,
    mut context: TaskContext,
) {
    let mut link = Link::new(port.clone(), PortOrigin::Named, context.identities.clone());
    match first_try {
        Ok(connection) => {
            context.serve(connection, &mut link).await;
        }
        Err(error) => {
            warn(format_args!("waiting for the port {port:?}"));
            context.channels.report(&port, Report::Error(error)).await;
        }
    }
    loop {
        sleep(context.poll_interval).await;
        if let Ok(connection) = context.open(&port, baud).await {
            context.serve(connection, &mut link).await;
        }
    }
}

/// Serves a port that discovery found. A box that hangs is reopened, which restarts many boards.
pub async fn run_discovered(port: Port, mut context: TaskContext) -> TaskEnd {
    let identities = context.identities.clone();
    let mut link = Link::new(port.clone(), PortOrigin::Discovered, identities);
    let mut failures = 0_u32;
    loop {
        match context.open(&port, BAUD).await {
            Ok(connection) => match context.serve(connection, &mut link).await {
                CloseReason::Disconnected(_) => return TaskEnd::Unplugged,
                CloseReason::Silent if !link.speaks_protocol() => return TaskEnd::NotABox,
                CloseReason::Silent => {}
            },
            Err(PortError::Missing(_)) => return TaskEnd::Unplugged,
            Err(error) => {
                failures = failures.saturating_add(1);
                if failures == REPORTED_FAILURE {
                    context.channels.report(&port, Report::Error(error)).await;
                }
            }
        }
        sleep(context.poll_interval).await;
        if !context.channels.wants_more_boxes() {
            return TaskEnd::NoLongerWanted;
        }
    }
}
