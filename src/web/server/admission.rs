//! A connection's place as a watcher or in a seat, for as long as its stream or socket lasts.

use std::sync::Arc;

use super::Refused;
use super::connections::Peer;
use crate::app::OpenPage;
use crate::web::hub::Hub;

pub struct Admission {
    pub hub: Arc<Hub>,
    peer: Peer,
}

impl Admission {
    /// A reader of `/events` has no page.
    pub fn ask(hub: Arc<Hub>, peer: Peer, page: Option<OpenPage>) -> Result<Self, Refused> {
        hub.connections.admit(&peer, page)?;
        hub.tell_of_open_pages();
        Ok(Self { hub, peer })
    }
}

impl Drop for Admission {
    fn drop(&mut self) {
        self.hub.connections.release(&self.peer);
        self.hub.tell_of_open_pages();
    }
}
