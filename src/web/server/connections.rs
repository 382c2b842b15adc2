//! Who is connected, and as what. It keeps room for the seats.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};

use tokio_util::sync::CancellationToken;

use super::Refused;
use crate::app::OpenPage;
use crate::controls::Secret;
use crate::process::threads::lock;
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

enum ConnectionUse {
    /// Short requests, or nothing yet.
    Passing,
    EventReader,
    Page(OpenPage),
}

struct Connection {
    peer: Peer,
    role: ConnectionUse,
}

impl Connection {
    fn page(&self) -> Option<&OpenPage> {
        match &self.role {
            ConnectionUse::Page(page) => Some(page),
            ConnectionUse::Passing | ConnectionUse::EventReader => None,
        }
    }

    fn secret(&self) -> Option<&Secret> {
        self.page()?.secret.as_ref()
    }

    fn is_watcher(&self) -> bool {
        !matches!(self.role, ConnectionUse::Passing) && self.secret().is_none()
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
        let mut all = lock(&self.all);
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
            role: ConnectionUse::Passing,
        });
        peer
    }

    pub fn remove(&self, peer: &Peer) {
        lock(&self.all).retain(|one| one.peer.number != peer.number);
    }

    /// With no page, it reads `/events`.
    pub fn admit(&self, peer: &Peer, page: Option<OpenPage>) -> Result<(), Refused> {
        let mut all = lock(&self.all);
        match page.as_ref().and_then(|page| page.secret.as_ref()) {
            Some(secret) => make_room_in_seat(&mut all, secret),
            None => require_room_for_watcher(&all, peer)?,
        }
        set_role(
            &mut all,
            peer,
            page.map_or(ConnectionUse::EventReader, ConnectionUse::Page),
        );
        Ok(())
    }

    /// Its stream or its socket has ended.
    pub fn release(&self, peer: &Peer) {
        set_role(&mut lock(&self.all), peer, ConnectionUse::Passing);
    }

    /// The oldest first, and those that are alike only once.
    pub fn open_pages(&self) -> Vec<OpenPage> {
        let mut pages = Vec::new();
        for page in lock(&self.all).iter().filter_map(Connection::page) {
            if !pages.contains(page) {
                pages.push(page.clone());
            }
        }
        pages
    }
}

fn require_room_for_watcher(all: &[Connection], peer: &Peer) -> Result<(), Refused> {
    let watchers = all.iter().filter(|one| one.is_watcher());
    let on_its_device = watchers
        .clone()
        .filter(|one| one.peer.device == peer.device);
    let is_device_full =
        on_its_device.count() >= MOST_WATCHERS_ON_A_DEVICE && !peer.is_this_machine();
    if watchers.count() >= MOST_WATCHERS || is_device_full {
        return Err(Refused::TooManyWatchers);
    }
    Ok(())
}

/// The seat's oldest page makes room, as that is the likeliest to be dead.
fn make_room_in_seat(all: &mut Vec<Connection>, secret: &Secret) {
    let link = secret.of_link();
    let has_same_link = |one: &Connection| one.secret().is_some_and(|own| own.of_link() == link);
    if all.iter().filter(|one| has_same_link(one)).count() >= MOST_PAGES_IN_A_SEAT
        && let Some(oldest) = all.iter().position(has_same_link)
    {
        all.remove(oldest).peer.dismissal.cancel();
    }
}

fn set_role(all: &mut [Connection], peer: &Peer, role: ConnectionUse) {
    if let Some(own) = all.iter_mut().find(|one| one.peer.number == peer.number) {
        own.role = role;
    }
}

/// The oldest passing connection of the device that has the most of them.
fn first_to_go(all: &[Connection]) -> Option<usize> {
    let is_passing = |one: &Connection| matches!(one.role, ConnectionUse::Passing);
    let mut counts: HashMap<IpAddr, usize> = HashMap::new();
    for passing in all.iter().filter(|one| is_passing(one)) {
        *counts.entry(passing.peer.device).or_default() += 1;
    }
    let (busiest, _) = counts.into_iter().max_by_key(|&(_, count)| count)?;
    all.iter()
        .position(|one| is_passing(one) && one.peer.device == busiest)
}
