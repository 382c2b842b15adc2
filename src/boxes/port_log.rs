//! Logs the opening and closing of ports. A port that fails is tried again at every poll,
//! so a failure is logged only when it differs from that port's last one.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use tracing::info;

use super::error::PortError;
use super::link::Traffic;
use super::serial::CloseReason;
use crate::controls::Port;
use crate::process::threads::lock;

#[derive(Clone, PartialEq)]
enum PortFailure {
    DidNotOpen(PortError),
    NothingUnderstood(CloseReason),
}

/// How each port's last try failed, if it did. Clones share one table.
#[derive(Clone, Default)]
pub struct PortLog(Arc<Mutex<HashMap<Port, PortFailure>>>);

impl PortLog {
    pub fn opened(&self, port: &Port, baud: u32) {
        let opened_in_vain_before = matches!(
            lock(&self.0).get(port),
            Some(PortFailure::NothingUnderstood(_))
        );
        if !opened_in_vain_before {
            info!(?port, baud, "port opened");
        }
    }

    pub fn did_not_open(&self, port: &Port, error: &PortError) {
        let failure = PortFailure::DidNotOpen(error.clone());
        let previous = lock(&self.0).insert(port.clone(), failure.clone());
        if previous != Some(failure) {
            info!(?port, ?error, "port did not open");
        }
    }

    pub fn closed(&self, port: &Port, reason: &CloseReason, traffic: Traffic) {
        if traffic.understood_lines > 0 {
            self.forget(port);
        } else {
            let failure = PortFailure::NothingUnderstood(reason.clone());
            let previous = lock(&self.0).insert(port.clone(), failure.clone());
            if previous == Some(failure) {
                return;
            }
        }
        info!(?port, ?reason, ?traffic, "port closed");
    }

    /// Whatever happens on this port next is news.
    pub fn forget(&self, port: &str) {
        lock(&self.0).remove(port);
    }
}
