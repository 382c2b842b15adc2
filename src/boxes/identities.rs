//! Keeps two boxes from having the same identity. Each link claims its box's identity at every
//! heartbeat, and releases it when the box is lost.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::protocol::NO_IDENTITY;
use crate::basics::time::Moment;
use crate::controls::{Identity, Port};
use crate::process::threads::lock;

/// Allows for a last heartbeat that was still on its way when a box moved to another port.
const OVERLAP: Duration = Duration::from_millis(400);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IdentityClaim {
    Granted,
    /// Another port has it. That may be the same box, not yet missed there.
    Wait,
    /// The box has none, or another box has the same.
    NeedsNew,
}

struct IdentityHolder {
    port: Port,
    last_heard: Moment,
}

/// Which port has each identity. Clones share one table.
#[derive(Clone, Default)]
pub struct Identities(Arc<Mutex<HashMap<Identity, IdentityHolder>>>);

impl Identities {
    pub fn claim(
        &self,
        identity: Identity,
        port: &Port,
        first_asked: Moment,
        now: Moment,
    ) -> IdentityClaim {
        if identity == NO_IDENTITY {
            return IdentityClaim::NeedsNew;
        }
        let mut holders = lock(&self.0);
        if let Some(holder) = holders.get(&identity)
            && holder.port != *port
        {
            let both_are_alive = holder.last_heard > first_asked + OVERLAP;
            return if both_are_alive {
                IdentityClaim::NeedsNew
            } else {
                IdentityClaim::Wait
            };
        }
        let holder = IdentityHolder {
            port: port.clone(),
            last_heard: now,
        };
        holders.insert(identity, holder);
        IdentityClaim::Granted
    }

    pub fn release(&self, port: &Port) {
        lock(&self.0).retain(|_, holder| holder.port != *port);
    }
}
