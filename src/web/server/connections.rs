//! Who is connected, and as what. It keeps room for the seats.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use tokio_util::sync::CancellationToken;

use super::Refused;
use crate::controls::Secret;
use crate::web::limits::{
    MOST_CONNECTIONS, MOST_PAGES_IN_A_SEAT, MOST_WATCHERS, MOST_WATCHERS_ON_A_DEVICE,
};

/// The other end of one connection.
#[derive(Clone)]
pub struct Peer {
    number: u64,
    pub device: IpAddr,
    /// The address of this machine that it came to.
    pub came_to: IpAddr,
    /// Cancelling it closes the connection.
    pub dismissal: CancellationToken,
}

impl Peer {
    pub fn is_this_machine(&self) -> bool {
        self.device == self.came_to
    }
}

enum Role {
    /// Short requests, or nothing yet.
    Passing,
    Watcher,
    Seat(Secret),
}

struct Connection {
    peer: Peer,
    role: Role,
}

impl Connection {
    fn secret(&self) -> Option<&Secret> {
        match &self.role {
            Role::Seat(secret) => Some(secret),
            Role::Passing | Role::Watcher => None,
        }
    }
}

#[derive(Default)]
pub struct Connections {
    /// The oldest first.
    all: Mutex<Vec<Connection>>,
    next_number: AtomicU64,
}

impl Connections {
    /// None is refused, since it may be a seat's. Another makes room for it.
    pub fn add(&self, device: IpAddr, came_to: IpAddr) -> Peer {
        let mut all = self.all();
        if all.len() >= MOST_CONNECTIONS
            && let Some(index) = first_to_go(&all)
        {
            all.remove(index).peer.dismissal.cancel();
        }
        let peer = Peer {
            number: self.next_number.fetch_add(1, Ordering::Relaxed),
            device: device.to_canonical(),
            came_to: came_to.to_canonical(),
            dismissal: CancellationToken::new(),
        };
        all.push(Connection {
            peer: peer.clone(),
            role: Role::Passing,
        });
        peer
    }

    pub fn remove(&self, peer: &Peer) {
        self.all().retain(|one| one.peer.number != peer.number);
    }

    pub fn admit_watcher(&self, peer: &Peer) -> Result<(), Refused> {
        let mut all = self.all();
        let is_watcher = |one: &&Connection| matches!(one.role, Role::Watcher);
        let watchers = all.iter().filter(is_watcher);
        if watchers.clone().count() >= MOST_WATCHERS {
            return Err(Refused::TooManyWatchers);
        }
        let on_its_device = watchers.filter(|one| one.peer.device == peer.device);
        if on_its_device.count() >= MOST_WATCHERS_ON_A_DEVICE && !peer.is_this_machine() {
            return Err(Refused::TooManyWatchers);
        }
        set_role(&mut all, peer, Role::Watcher);
        Ok(())
    }

    /// The seat's oldest page makes room, as that is the likeliest to be dead.
    pub fn admit_seat(&self, peer: &Peer, secret: Secret) {
        let mut all = self.all();
        let link = secret.of_link();
        let has_same_link =
            |one: &Connection| one.secret().is_some_and(|own| own.of_link() == link);
        if all.iter().filter(|one| has_same_link(one)).count() >= MOST_PAGES_IN_A_SEAT
            && let Some(oldest) = all.iter().position(has_same_link)
        {
            all.remove(oldest).peer.dismissal.cancel();
        }
        set_role(&mut all, peer, Role::Seat(secret));
    }

    /// Its stream or its socket has ended.
    pub fn release(&self, peer: &Peer) {
        set_role(&mut self.all(), peer, Role::Passing);
    }

    /// The secret of the oldest page for which this holds.
    pub fn page_with(&self, is_wanted: impl Fn(&Secret) -> bool) -> Option<Secret> {
        let all = self.all();
        let mut secrets = all.iter().filter_map(Connection::secret);
        secrets.find(|secret| is_wanted(secret)).cloned()
    }

    fn all(&self) -> MutexGuard<'_, Vec<Connection>> {
        self.all.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn set_role(all: &mut [Connection], peer: &Peer, role: Role) {
    if let Some(own) = all.iter_mut().find(|one| one.peer.number == peer.number) {
        own.role = role;
    }
}

/// The oldest passing connection of the device that has the most of them.
fn first_to_go(all: &[Connection]) -> Option<usize> {
    let is_passing = |one: &Connection| matches!(one.role, Role::Passing);
    let mut counts: HashMap<IpAddr, usize> = HashMap::new();
    for passing in all.iter().filter(|one| is_passing(one)) {
        *counts.entry(passing.peer.device).or_default() += 1;
    }
    let (busiest, _) = counts.into_iter().max_by_key(|&(_, count)| count)?;
    all.iter()
        .position(|one| is_passing(one) && one.peer.device == busiest)
}
