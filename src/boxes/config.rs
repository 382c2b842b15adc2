//! Which ports to use. The command line fills this in, and [`Boxes::start`](super::Boxes::start) takes it.

use std::sync::Arc;
use std::time::Duration;

use super::known_ports::KnownPorts;
use super::ports::{PortInfo, try_to_list_ports};
use super::protocol::BAUD;
use crate::controls::Port;

/// Lists the ports that are plugged in now, unless that fails. Tests put in their own.
pub type PortLister = Arc<dyn Fn() -> Option<Vec<PortInfo>> + Send + Sync>;

#[derive(Clone)]
pub struct PortConfig {
    /// South's, then North's.
    pub named: Vec<Port>,
    /// A named port that cannot be opened at the start is then no error.
    pub waits_for_named: bool,
    /// The speed of the named ports.
    pub baud: u32,
    /// Used when no port is named. With none, no other port is touched.
    pub lister: Option<PortLister>,
    /// Ports that discovery must never open.
    pub ignored: Vec<String>,
    pub known: KnownPorts,
    /// Between looks for a new port, and between tries of a lost one.
    pub poll_interval: Duration,
}

impl Default for PortConfig {
    fn default() -> Self {
        Self {
            named: Vec::new(),
            waits_for_named: false,
            baud: BAUD,
            lister: Some(Arc::new(try_to_list_ports)),
            known: KnownPorts::default(),
            ignored: Vec::new(),
            poll_interval: Duration::from_secs(1),
        }
    }
}

impl PortConfig {
    pub fn uses_ports(&self) -> bool {
        !self.named.is_empty() || self.lister.is_some()
    }

    pub(super) fn ignores(&self, port: &PortInfo) -> bool {
        let mut ignored = self.ignored.iter();
        ignored.any(|name| port.is_called(name))
    }
}
