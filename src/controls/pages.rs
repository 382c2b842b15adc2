//! The live page as a controller: each seat's secrets, and who has come with them.
//!
//! A page plays for its own seat only, beside whatever box that seat has.

use serde::Serialize;

use super::{SeatSecrets, Secret, SecretMaker, WebLink};
use crate::basics::time::Moment;
use crate::rules::{Both, Player};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PagePresence {
    /// No page is waited for.
    #[default]
    Absent,
    Present,
    Missing,
    /// A resumed game had one here. Its link went with the last run, so it needs a code.
    Expected,
    /// Its player gave the seat up in the middle of a game.
    Left,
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
    seats: Both<PageSeat>,
    /// The pages are in each other's first seats.
    are_swapped: bool,
    /// The last that were [taken](Self::take_new_links).
    links: Option<Links>,
    /// While the page is served. They are kept, since each has its picture.
    codes: Option<Codes>,
}

impl Pages {
    pub fn is_served(&self) -> bool {
        self.codes.is_some()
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
        match self.presence(seat) {
            PagePresence::Missing | PagePresence::Expected | PagePresence::Left => true,
            PagePresence::Absent | PagePresence::Present => false,
        }
    }

    pub fn secrets(&self, seat: Player) -> &SeatSecrets {
        &self.seats[seat].secrets
    }

    pub fn seat_opened_by(&self, secret: &Secret) -> Option<Player> {
        let is_opened = |&seat: &Player| self.secrets(seat).are_opened_by(secret);
        Player::BOTH.into_iter().find(is_opened)
    }

    /// From a page's first seat to its present one, or back.
    pub fn across_swaps(&self, seat: Player) -> Player {
        if self.are_swapped {
            seat.opponent()
        } else {
            seat
        }
    }

    pub fn note_use(&mut self, seat: Player, now: Moment) {
        self.seats[seat].last_used = Some(now);
    }

    pub fn last_used(&self, seat: Player) -> Option<Moment> {
        self.seats[seat].last_used
    }

    /// The seat's link stops working, and it gets another.
    pub fn withdraw(&mut self, seat: Player) {
        self.seats[seat] = PageSeat::default();
    }

    /// A page is waited for, unless one has been there already.
    pub fn wait_for(&mut self, seat: Player, why: PagePresence) {
        if self.presence(seat) == PagePresence::Absent {
            self.seats[seat].presence = why;
        }
    }

    /// Somebody else has taken the seat, so a page that has left it cannot come back.
    pub(super) fn dismiss_absent_holder(&mut self, seat: Player) {
        if !self.is_present(seat) {
            self.seats[seat].secrets.holder = None;
        }
    }

    /// Its link still works, so it may yet come back.
    pub fn stop_waiting_for(&mut self, seat: Player) {
        if self.is_missing(seat) {
            self.seats[seat].presence = PagePresence::Absent;
        }
    }

    /// Each link goes with its holder to the other seat.
    pub fn swap(&mut self) {
        self.seats.swap();
        self.are_swapped = !self.are_swapped;
    }

    /// Once for each change.
    pub fn take_new_links(&mut self) -> Option<Links> {
        let url = self.codes.as_ref()?.url.clone();
        let link = |seat| link_with(url.text(), self.secrets(seat).lasting.as_ref());
        let links = Some(Links {
            south: link(Player::South)?,
            north: link(Player::North)?,
            url,
        });
        if links == self.links {
            return None;
        }
        self.links.clone_from(&links);
        links
    }

    pub(super) fn stop_serving(&mut self) {
        if self.is_served() {
            *self = Self::default();
        }
    }

    /// `open` are the secrets of all open pages, the oldest first. The first to come with a code holds
    /// the seat from then on. Gives whether any has come.
    pub fn follow_presence(&mut self, open: &[Secret], now: Moment) -> bool {
        let mut has_come = false;
        for seat in &mut self.seats.0 {
            if let Some(first) = open.iter().find(|secret| seat.secrets.is_code(secret)) {
                seat.secrets.holder = Some(first.clone());
            }
            let is_there = open.iter().any(|secret| seat.secrets.are_opened_by(secret));
            let was_there = seat.presence == PagePresence::Present;
            if is_there {
                seat.presence = PagePresence::Present;
                // A page that only comes back may be in a pocket.
                seat.last_used.get_or_insert(now);
                has_come |= !was_there;
            } else if was_there {
                seat.presence = PagePresence::Missing;
            }
        }
        has_come
    }

    /// Every seat has a lasting secret. Only a free one has a code.
    pub(super) fn renew_links(&mut self, url: &str, is_free: Both<bool>, maker: &mut SecretMaker) {
        for seat in Player::BOTH {
            let secrets = &mut self.seats[seat].secrets;
            secrets.lasting.get_or_insert_with(|| maker.make());
            let code = secrets.code.take();
            secrets.code = is_free[seat].then(|| code.unwrap_or_else(|| maker.make()));
        }
        let codes = Some(Codes {
            url: WebLink::new(url),
            seats: Both::from_fn(|seat| link_with(url, self.secrets(seat).code.as_ref())),
        });
        if codes != self.codes {
            self.codes = codes;
        }
    }
}

fn link_with(url: &str, secret: Option<&Secret>) -> Option<WebLink> {
    Some(WebLink::new(&format!("{url}#{}", secret?.reveal())))
}
