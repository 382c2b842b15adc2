//! Keeps two boxes from having the same identity.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use crate::controls::{Identity, Port};
use crate::time::Moment;

/// Allows for a last heartbeat that was still on its way when a box moved to another port.
const OVERLAP: Duration = Duration::from_millis(400);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    Granted,
    /// Another port has it. That may be the same box, not yet missed there.
    Wait,
    /// The box has none, or another box has the same.
    NeedsNew,
}

/// Who has each identity, and when they were last heard. Clones share one table.
#[derive(Clone, Default)]
pub struct Identities(Arc<Mutex<HashMap<Identity, (Port, Moment)>>>);

impl Identities {
    /// `since` is when this port first asked.
    pub fn claim(&self, identity: Identity, port: &Port, since: Moment, now: Moment) -> Claim {
        let mut holders = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        match holders.get(&identity).filter(|(holder, _)| holder != port) {
            _ if identity == 0 => Claim::NeedsNew,
            Some(&(_, heard)) if heard > since + OVERLAP => Claim::NeedsNew,
            Some(_) => Claim::Wait,
            None => {
                holders.insert(identity, (port.clone(), now));
                Claim::Granted
            }
        }
    }

    pub fn release(&self, port: &Port) {
        self.0
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .retain(|_, (holder, _)| holder != port);
    }
}
