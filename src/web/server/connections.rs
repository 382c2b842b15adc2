//! Who is connected, and as what. It keeps room for the seats.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use tokio_util::sync::CancellationToken;

use super::Refused;
use crate::controls::Secret;
use crate::web::limits::{
    LONGEST_SILENCE, MOST_CONNECTIONS, MOST_PAGES_IN_A_SEAT, MOST_WATCHERS,
    MOST_WATCHERS_ON_A_DEVICE,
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
    Seat {
        secret: Secret,
        heard: Instant,
    },
}

struct Connection {
    peer: Peer,
    role: Role,
}

impl Connection {
    fn holds(&self, wanted: &Secret) -> bool {
        matches!(&self.role, Role::Seat { secret, .. } if secret == wanted)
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
        if all.iter().filter(|one| one.holds(&secret)).count() >= MOST_PAGES_IN_A_SEAT
            && let Some(oldest) = all.iter().position(|one| one.holds(&secret))
        {
            all.remove(oldest).peer.dismissal.cancel();
        }
        let heard = Instant::now();
        set_role(&mut all, peer, Role::Seat { secret, heard });
    }

    /// Its stream has ended.
    pub fn release(&self, peer: &Peer) {
        set_role(&mut self.all(), peer, Role::Passing);
    }

    pub fn has_page_with(&self, secret: &Secret) -> bool {
        self.all().iter().any(|one| one.holds(secret))
    }

    pub fn hear_from(&self, speaker: &Secret) {
        for one in self.all().iter_mut() {
            if let Role::Seat { secret, heard } = &mut one.role
                && secret == speaker
            {
                *heard = Instant::now();
            }
        }
    }

    /// Only a seat's page has to speak.
    pub fn has_fallen_silent(&self, peer: &Peer) -> bool {
        let all = self.all();
        let own = all.iter().find(|one| one.peer.number == peer.number);
        match own.map(|own| &own.role) {
            Some(Role::Seat { heard, .. }) => heard.elapsed() > LONGEST_SILENCE,
            Some(Role::Passing | Role::Watcher) | None => false,
        }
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
