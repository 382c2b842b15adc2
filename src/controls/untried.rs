//! Ports that may be boxes, but are not opened until somebody agrees.

use super::Port;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UntriedPort {
    /// Differs for each time that a device is plugged in, so a Yes never passes to another.
    pub number: u64,
    pub port: Port,
    pub device_name: String,
}

impl UntriedPort {
    /// As `ttyUSB0` or `COM3`.
    pub fn short_name(&self) -> &str {
        self.port.rsplit('/').next().unwrap_or_default()
    }
}

#[derive(Clone, Debug, Default)]
pub struct UntriedPorts {
    listed: Vec<UntriedPort>,
    agreed: Vec<u64>,
}

impl UntriedPorts {
    pub fn listed(&self) -> &[UntriedPort] {
        &self.listed
    }

    /// The numbers of all that have been agreed to.
    pub fn agreed(&self) -> &[u64] {
        &self.agreed
    }

    pub fn list(&mut self, ports: Vec<UntriedPort>) {
        self.listed = ports;
    }

    pub fn agree_to(&mut self, number: u64) {
        self.listed.retain(|port| port.number != number);
        self.agreed.push(number);
    }
}
