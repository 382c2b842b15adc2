//! The live page as a controller: whether it is served, each seat's secret, and who has come with it.
//!
//! A page plays for its own seat only, beside whatever box that seat has.

use serde::Serialize;

use super::{SeatSecrets, Secret};
use crate::basics::time::Moment;
use crate::controls::WebLink;
use crate::rules::{Both, Player};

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
    /// A resumed game had one here. Its link went with the last run, so it needs a code.
    Expected,
}

/// What the host tells of the page.
#[derive(Clone, Debug, PartialEq)]
pub enum PageNews {
    Served(Site),
    Failed(String),
    /// For a seat that has none. Only the host can ask the system for random numbers.
    Secret(Player, Secret),
    /// Likewise, for a free seat.
    Code(Player, Secret),
    /// A page has come with the seat's code, and holds it by this secret from now on.
    CodeUsed(Player, Secret),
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

/// The links that a screen may show.
#[derive(Clone, Debug, PartialEq)]
pub struct Codes {
    pub url: WebLink,
    /// For those that are free.
    pub seats: Both<Option<WebLink>>,
}

#[derive(Clone, Debug, Default)]
struct PageSeat {
    secrets: SeatSecrets,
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
    /// Kept, since each has its picture.
    codes: Option<Codes>,
}

impl Pages {
    pub fn service(&self) -> &Service {
        &self.service
    }

    pub fn is_served(&self) -> bool {
        matches!(self.service, Service::On(_))
    }

    pub fn codes(&self) -> Option<&Codes> {
        self.codes.as_ref()
    }

    pub fn presence(&self, seat: Player) -> PagePresence {
        self.seats[seat].presence
    }

    pub fn is_present(&self, seat: Player) -> bool {
        self.presence(seat) == PagePresence::Present
    }

    pub fn is_missing(&self, seat: Player) -> bool {
        matches!(
            self.presence(seat),
            PagePresence::Missing | PagePresence::Expected
        )
    }

    /// The lasting one.
    pub fn secret(&self, seat: Player) -> Option<&Secret> {
        self.secrets(seat).lasting.as_ref()
    }

    pub fn secrets(&self, seat: Player) -> &SeatSecrets {
        &self.seats[seat].secrets
    }

    pub fn hear(&mut self, news: PageNews, now: Moment) {
        match news {
            PageNews::Served(site) => self.service = Service::On(site),
            PageNews::Failed(cause) => self.stop(Service::Failed(cause)),
            PageNews::Secret(seat, secret) => self.seats[seat].secrets.lasting = Some(secret),
            PageNews::Code(seat, code) => self.seats[seat].secrets.code = Some(code),
            PageNews::CodeUsed(seat, holder) => {
                self.seats[seat].secrets.holder = Some(holder);
                self.hear(PageNews::Arrived(seat), now);
            }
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

    pub fn expect(&mut self, seat: Player) {
        if self.presence(seat) == PagePresence::Absent {
            self.seats[seat].presence = PagePresence::Expected;
        }
    }

    /// Somebody else has taken the seat, so a page that has left it cannot come back.
    pub(super) fn dismiss_absent_holder(&mut self, seat: Player) {
        if !self.is_present(seat) {
            self.seats[seat].secrets.holder = None;
        }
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

    /// The code of a seat that is taken stops working.
    pub(super) fn keep_codes_of(&mut self, is_free: Both<bool>) {
        for seat in Player::BOTH {
            self.seats[seat].secrets.code.take_if(|_| !is_free[seat]);
        }
        let codes = self.url().map(|url| Codes {
            url: WebLink::new(url),
            seats: Both::from_fn(|seat| self.link_with(self.secrets(seat).code.as_ref())),
        });
        if codes != self.codes {
            self.codes = codes;
        }
    }

    fn present_links(&self) -> Option<Links> {
        Some(Links {
            url: WebLink::new(self.url()?),
            south: self.link_with(self.secret(Player::South))?,
            north: self.link_with(self.secret(Player::North))?,
        })
    }

    fn url(&self) -> Option<&str> {
        match &self.service {
            Service::On(site) => Some(&site.url),
            Service::Off | Service::Wanted | Service::Failed(_) => None,
        }
    }

    fn link_with(&self, secret: Option<&Secret>) -> Option<WebLink> {
        Some(WebLink::new(&format!(
            "{}#{}",
            self.url()?,
            secret?.reveal()
        )))
    }
}
