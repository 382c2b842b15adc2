//! Follows a board through its restarts, in which its port goes and comes back under any name.

use anyhow::{Result, ensure};

use super::device::FlashTarget;
use crate::boxes::ports::{PortInfo, list_ports};
use crate::boxes::system::System;

pub struct Tracker {
    device: FlashTarget,
    /// The ports that belonged to other devices at the start.
    others: Vec<PortInfo>,
    /// Only Linux tells it.
    socket: Option<String>,
}

impl Tracker {
    pub fn new(device: FlashTarget) -> Self {
        let mut others = list_ports();
        others.retain(|port| Some(port.path.as_str()) != device.port());
        let socket = device.port().and_then(socket_of);
        Self {
            device,
            others,
            socket,
        }
    }

    pub fn device(&self) -> &FlashTarget {
        &self.device
    }

    /// The ports that may be the board's now.
    pub(super) fn ports(&self) -> Vec<PortInfo> {
        if let FlashTarget::OnPort(port) = &self.device
            && port.usb.is_none()
        {
            // Nothing could show that another port is the same device.
            return vec![port.clone()];
        }
        let mut ports = list_ports();
        if let FlashTarget::OnPort(port) = &self.device
            && ports.contains(port)
            && self.is_in_same_socket(port)
        {
            return vec![port.clone()];
        }
        ports.retain(|port| {
            port.is_likely_box() && !self.others.contains(port) && self.is_in_same_socket(port)
        });
        ports
    }

    /// A question or a build may take long enough for another device to get the port's name.
    pub fn ensure_still_there(&self) -> Result<()> {
        let is_there = match &self.device {
            FlashTarget::OnPort(port) => self.ports().contains(port),
            FlashTarget::InBootloader(_) => FlashTarget::likely_boards().contains(&self.device),
        };
        ensure!(
            is_there,
            "{} has gone, so nothing was written: plug it in, and try again",
            self.device
        );
        Ok(())
    }

    fn is_in_same_socket(&self, port: &PortInfo) -> bool {
        self.socket.is_none() || socket_of(&port.path) == self.socket
    }
}

fn socket_of(port: &str) -> Option<String> {
    System::real().socket_of(port)
}
