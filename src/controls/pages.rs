//! The live page as a controller: whether it is served, each seat's secret, and who has come with it.
//!
//! A page plays for its own seat only, beside whatever box that seat has.

use serde::Serialize;

use super::Secret;
use crate::rules::{Both, Player};
use crate::time::Moment;
use crate::web_link::WebLink;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Service {
    #[default]
    Off,
    /// Switched on, until the host tells how that went.
    Wanted,
    On(Site),
    /// With the cause.
    Failed(String),
}

/// Where the page is served.
#[derive(Clone, Debug, PartialEq)]
pub struct Site {
    pub url: String,
    pub reach: Reach,
}

/// Who can open the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    ThisMachine,
    Network,
    /// The network may, but the machine is on none.
    NoNetwork,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PagePresence {
    /// No page is waited for.
    #[default]
    Absent,
    Present,
    Missing,
}

/// What the host tells of the page.
#[derive(Clone, Debug, PartialEq)]
pub enum PageNews {
    Served(Site),
    Failed(String),
    /// For a seat that has none. Only the host can ask the system for random numbers.
    Secret(Player, Secret),
    Arrived(Player),
    Left(Player),
}

/// These names are part of the `--events` format.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "event", rename = "web")]
pub struct Links {
    pub url: WebLink,
    pub south: WebLink,
    pub north: WebLink,
}

impl Links {
    pub fn of_seat(&self, seat: Player) -> &WebLink {
        match seat {
            Player::South => &self.south,
            Player::North => &self.north,
        }
    }
}

#[derive(Clone, Debug, Default)]
struct PageSeat {
    secret: Option<Secret>,
    presence: PagePresence,
    /// When somebody last took the seat with it, or asked for anything.
    last_used: Option<Moment>,
}

#[derive(Clone, Debug, Default)]
pub struct Pages {
    service: Service,
    seats: Both<PageSeat>,
    /// The last that were [taken](Self::take_new_links).
    links: Option<Links>,
}

impl Pages {
    pub fn service(&self) -> &Service {
        &self.service
    }

    pub fn is_served(&self) -> bool {
        matches!(self.service, Service::On(_))
    }

    pub fn links(&self) -> Option<&Links> {
        self.links.as_ref()
    }

    pub fn presence(&self, seat: Player) -> PagePresence {
        self.seats[seat].presence
    }

    pub fn is_present(&self, seat: Player) -> bool {
        self.presence(seat) == PagePresence::Present
    }

    pub fn is_missing(&self, seat: Player) -> bool {
        self.presence(seat) == PagePresence::Missing
    }

    pub fn secret(&self, seat: Player) -> Option<&Secret> {
        self.seats[seat].secret.as_ref()
    }

    pub fn hear(&mut self, news: PageNews, now: Moment) {
        match news {
            PageNews::Served(site) => self.service = Service::On(site),
            PageNews::Failed(cause) => self.stop(Service::Failed(cause)),
            PageNews::Secret(seat, secret) => self.seats[seat].secret = Some(secret),
            PageNews::Arrived(seat) => {
                self.seats[seat].presence = PagePresence::Present;
                // A page that only comes back may be in a pocket.
                self.seats[seat].last_used.get_or_insert(now);
            }
            PageNews::Left(seat) => self.seats[seat].presence = PagePresence::Missing,
        }
    }

    pub fn note_use(&mut self, seat: Player, now: Moment) {
        self.seats[seat].last_used = Some(now);
    }

    pub fn last_used(&self, seat: Player) -> Option<Moment> {
        self.seats[seat].last_used
    }

    pub fn switch_on(&mut self) {
        self.service = Service::Wanted;
    }

    pub fn switch_off(&mut self) {
        self.stop(Service::Off);
    }

    fn stop(&mut self, service: Service) {
        *self = Self {
            service,
            ..Self::default()
        };
    }

    /// The seat's link stops working, and it gets another.
    pub fn withdraw(&mut self, seat: Player) {
        self.seats[seat] = PageSeat::default();
    }

    /// Its link still works, so it may yet come back.
    pub(super) fn stop_waiting_for(&mut self, seat: Player) {
        if self.is_missing(seat) {
            self.seats[seat].presence = PagePresence::Absent;
        }
    }

    /// Each link goes with its holder to the other seat.
    pub fn swap(&mut self) {
        self.seats.swap();
    }

    /// Once for each change.
    pub fn take_new_links(&mut self) -> Option<Links> {
        let links = Some(self.present_links()?);
        if links == self.links {
            return None;
        }
        self.links.clone_from(&links);
        links
    }

    fn present_links(&self) -> Option<Links> {
        let Service::On(Site { url, .. }) = &self.service else {
            return None;
        };
        let link_of = |seat| {
            Some(WebLink::new(&format!(
                "{url}#{}",
                self.secret(seat)?.reveal()
            )))
        };
        Some(Links {
            url: WebLink::new(url),
            south: link_of(Player::South)?,
            north: link_of(Player::North)?,
        })
    }
}
