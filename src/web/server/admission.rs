//! A connection's place as a watcher or in a seat, for as long as its stream or socket lasts.

use std::sync::Arc;

use super::Refused;
use super::connections::Peer;
use crate::controls::Secret;
use crate::web::hub::Hub;

pub struct Admission {
    pub hub: Arc<Hub>,
    /// None for a watcher.
    pub secret: Option<Secret>,
    peer: Peer,
}

impl Admission {
    pub fn ask(hub: Arc<Hub>, peer: Peer, secret: Option<Secret>) -> Result<Self, Refused> {
        match &secret {
            None => hub.connections.admit_watcher(&peer)?,
            Some(secret) => {
                hub.connections.admit_seat(&peer, secret.clone());
                hub.wake_host.notify_one();
            }
        }
        Ok(Self { hub, secret, peer })
    }
}

impl Drop for Admission {
    fn drop(&mut self) {
        self.hub.connections.release(&self.peer);
        if self.secret.is_some() {
            self.hub.wake_host.notify_one();
        }
    }
}
