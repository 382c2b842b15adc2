//! Which box belongs to which player. A pad is seated like a box, and counts as one here.

use serde::Serialize;

use super::usage::{LastUsed, Usage};
use super::{
    Controller, Edge, Identity, PadModel, PagePresence, Pages, Port, SecretMaker, Site, Source,
    UntriedPort, UntriedPorts,
};
use crate::rules::{Both, Player};

/// The state of a seat's box.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Presence {
    /// The seat never had one.
    #[default]
    Empty,
    Present,
    Missing,
    /// Missing, and the player goes on from the keyboard.
    OnKeyboard,
    /// Missing, and the players share the other box.
    Sharing,
}

/// These names and fields are part of the `--events` format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
pub enum BoxEvent {
    Box { port: String, state: Plugging },
    Pad { port: String, state: Plugging },
    Seat { port: String, player: Player },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Plugging {
    Connected,
    Lost,
}

#[derive(Clone, Debug)]
struct KnownBox {
    port: Port,
    identity: Option<Identity>,
    /// All that a pad has in place of an identity.
    model: Option<PadModel>,
    controller: Controller,
}

#[derive(Clone, Debug, Default)]
struct Seat {
    presence: Presence,
    /// It is remembered while it is away.
    last_box: Option<KnownBox>,
    /// When its box went, nothing else had been pressed since that box.
    was_lost_in_use: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Seats {
    seats: Both<Seat>,
    /// Boxes that have answered and have no seat.
    unseated: Vec<KnownBox>,
    /// The ports that the command line named for them.
    reserved: Both<Option<Port>>,
    /// Every box plays for this player, since the other needs none.
    only_human: Option<Player>,
    /// The boxes are in each other's first seats.
    are_swapped: bool,
    /// Whose box stands at the near edge. A rematch moves nobody from their chair.
    near: Player,
    pub pages: Pages,
    pub untried: UntriedPorts,
    pub(super) usage: Usage,
    events: Vec<BoxEvent>,
}

impl Seats {
    pub fn presence(&self, seat: Player) -> Presence {
        self.seats[seat].presence
    }

    /// Whether the seat's box is there now.
    pub fn has_box(&self, seat: Player) -> bool {
        self.presence(seat) == Presence::Present
    }

    pub fn was_lost_in_use(&self, seat: Player) -> bool {
        self.seats[seat].was_lost_in_use
    }

    /// The port of the box that is there now.
    pub fn port_of(&self, seat: Player) -> Option<&Port> {
        if !self.has_box(seat) {
            return None;
        }
        Some(&self.seats[seat].last_box.as_ref()?.port)
    }

    /// What the seat has, or had last.
    pub fn controller(&self, seat: Player) -> Controller {
        match &self.seats[seat].last_box {
            Some(known) => known.controller,
            None => Controller::default(),
        }
    }

    /// Whether a pad is in the seat now.
    pub fn has_pad(&self, seat: Player) -> bool {
        self.has_box(seat) && self.controller(seat).is_pad()
    }

    pub fn seat_of(&self, port: &Port) -> Option<Player> {
        Player::BOTH
            .into_iter()
            .find(|&seat| self.port_of(seat) == Some(port))
    }

    pub(super) fn seat_left_by(&self, port: &Port) -> Option<Player> {
        self.free_seat_left_by(|last| last.port == *port)
    }

    /// The seat that a set of buttons belongs to. The arrow keys belong to none.
    pub fn seat_at(&self, source: &Source) -> Option<Player> {
        match source {
            Source::Box(port) | Source::Pad(port) => self.seat_of(port),
            Source::Keys(owner) | Source::Page(owner) => Some(*owner),
            Source::Shared | Source::Script => None,
        }
    }

    /// Where a seat's box stands.
    pub fn edge_of(&self, seat: Player) -> Edge {
        Edge::of(seat, self.near)
    }

    pub fn only_human(&self) -> Option<Player> {
        self.only_human
    }

    pub fn set_only_human(&mut self, player: Option<Player>) {
        self.only_human = player;
    }

    /// South's, then North's. A port that opens late then still finds its seat.
    pub fn reserve(&mut self, ports: &[Port]) {
        self.reserved = Both([ports.first().cloned(), ports.get(1).cloned()]);
    }

    /// The seats whose box is in this state, South's first.
    pub fn with_presence(&self, presence: Presence) -> impl Iterator<Item = Player> {
        Player::BOTH
            .into_iter()
            .filter(move |&seat| self.presence(seat) == presence)
    }

    fn free(&self) -> impl Iterator<Item = Player> {
        Player::BOTH.into_iter().filter(|&seat| !self.has_box(seat))
    }

    pub fn is_any_taken(&self) -> bool {
        self.with_presence(Presence::Present).next().is_some()
    }

    /// Whether a box, a pad or a page is there for a player. One that is only shared does not count.
    pub fn is_seated(&self, player: Player) -> bool {
        let has_any_box = self.only_human == Some(player) && self.is_any_taken();
        self.has_box(player) || has_any_box || self.pages.is_present(player)
    }

    /// Only then has it a code, or any bystander could scan that and play along.
    pub fn is_free_for_page(&self, seat: Player) -> bool {
        let has_no_page = matches!(
            self.pages.presence(seat),
            PagePresence::Absent | PagePresence::Expected | PagePresence::Left
        );
        has_no_page && !self.has_box(seat)
    }

    /// Gives the seats the links and the codes that they should have now.
    pub fn renew_links(&mut self, site: Option<&Site>, maker: &mut SecretMaker) {
        let is_free = Both::from_fn(|seat| self.is_free_for_page(seat));
        match site {
            Some(site) => self.pages.renew_links(&site.url, is_free, maker),
            None => self.pages.stop_serving(),
        }
    }

    /// The seated boxes and pages that say all the time that they are there.
    pub fn with_heartbeat(&self) -> impl Iterator<Item = Source> {
        Player::BOTH.into_iter().flat_map(|seat| {
            let port = self
                .port_of(seat)
                .filter(|_| self.controller(seat) == Controller::Box);
            let page = self.pages.is_present(seat).then_some(Source::Page(seat));
            port.cloned().map(Source::Box).into_iter().chain(page)
        })
    }

    /// The untried ones, while the boxes that have answered are too few for the seats.
    pub fn ports_to_offer(&self) -> &[UntriedPort] {
        let waiting = self
            .unseated
            .iter()
            .filter(|known| !known.controller.is_pad());
        if waiting.count() < self.free().count() {
            self.untried.listed()
        } else {
            &[]
        }
    }

    /// The seat that the next box to press Enter would take.
    pub fn next_free(&self) -> Option<Player> {
        let waited_for = self.free().find(|&seat| self.is_stranded(seat));
        let without_page = self.free().find(|&seat| !self.pages.is_present(seat));
        waited_for.or(without_page).or(self.free().next())
    }

    /// Whether the seat has lost its box or its page, and has neither now.
    pub fn is_stranded(&self, seat: Player) -> bool {
        let has_lost_one = self.presence(seat) == Presence::Missing || self.pages.is_missing(seat);
        has_lost_one && !self.has_box(seat) && !self.pages.is_present(seat)
    }

    /// The seat that a box without one is invited to take.
    pub fn invitation(&self) -> Option<Player> {
        if !self.has_unseated_box() {
            return None;
        }
        self.next_free()
    }

    /// A pad does not count: it may be plugged in for some other use.
    fn has_unseated_box(&self) -> bool {
        self.unseated.iter().any(|known| !known.controller.is_pad())
    }

    /// Whether any box is there, or is waited for.
    pub fn has_boxes(&self) -> bool {
        let is_waiting = self.with_presence(Presence::Missing).next().is_some();
        self.is_any_taken() || is_waiting || self.has_unseated_box()
    }

    /// Whether the box of `seat` plays for `player`. One that is seated alone plays for both,
    /// unless the other has a page.
    pub fn covers(&self, seat: Player, player: Player) -> bool {
        let has_no_box = matches!(self.presence(player), Presence::Empty | Presence::Sharing);
        seat == player || (has_no_box && !self.pages.is_present(player))
    }

    /// Whether a set of buttons plays for a player.
    pub fn serves(&self, source: &Source, player: Player) -> bool {
        let seat = self.seat_at(source);
        match (source, self.only_human) {
            (Source::Shared | Source::Script, _) => true,
            (Source::Page(owner), _) => *owner == player,
            (_, Some(human)) => seat.is_some() && player == human,
            (Source::Keys(owner), None) => *owner == player,
            (Source::Box(_) | Source::Pad(_), None) => {
                seat.is_some_and(|seat| self.covers(seat, player))
            }
        }
    }

    pub fn take_events(&mut self) -> Vec<BoxEvent> {
        std::mem::take(&mut self.events)
    }

    /// A box that had a seat gets it back on any port, and one on a named port is seated at once.
    pub fn connect(&mut self, port: &Port, identity: Option<Identity>, named: bool) {
        self.announce_box(port, Plugging::Connected);
        self.unseated.push(KnownBox {
            port: port.clone(),
            identity,
            model: None,
            controller: match identity {
                Some(_) => Controller::Box,
                None => Controller::PlainBox,
            },
        });
        let mut seat = None;
        if identity.is_some() {
            seat = self.free_seat_left_by(|last| last.identity == identity);
        }
        if seat.is_none() && named {
            let reserved = self
                .free()
                .find(|&seat| self.reserved[seat].as_ref() == Some(port));
            seat = self.seat_left_by(port).or(reserved).or(self.free().next());
        }
        if let Some(seat) = seat {
            self.sit(port, seat);
        }
    }

    /// A pad gets back the seat that one of its model left. If two did, nothing tells whose it is,
    /// so it is seated by its Enter.
    pub(super) fn connect_pad(&mut self, port: &Port, model: &PadModel, controller: Controller) {
        self.announce_pad(port, Plugging::Connected);
        self.unseated.push(KnownBox {
            port: port.clone(),
            identity: None,
            model: Some(model.clone()),
            controller,
        });
        let is_alike = |last: &KnownBox| last.model.as_ref() == Some(model);
        let left_seats: Vec<Player> = self
            .free()
            .filter(|&seat| self.had(seat, is_alike))
            .collect();
        if let [seat] = left_seats[..] {
            self.sit(port, seat);
        }
    }

    /// A pad has been taught, or has forgotten.
    pub(super) fn set_controller(&mut self, port: &Port, controller: Controller) {
        let known = match self.seat_of(port) {
            Some(seat) => self.seats[seat].last_box.as_mut(),
            None => self.unseated.iter_mut().find(|known| known.port == *port),
        };
        if let Some(known) = known {
            known.controller = controller;
        }
    }

    fn free_seat_left_by(&self, is_it: impl Fn(&KnownBox) -> bool) -> Option<Player> {
        self.free().find(|&seat| self.had(seat, &is_it))
    }

    fn had(&self, seat: Player, is_it: impl Fn(&KnownBox) -> bool) -> bool {
        self.seats[seat].last_box.as_ref().is_some_and(is_it)
    }

    /// A box on a named port was seated before it said who it is.
    pub fn identify(&mut self, port: &Port, identity: Identity) {
        if let Some(seat) = self.seat_of(port)
            && let Some(seated) = &mut self.seats[seat].last_box
        {
            seated.identity = Some(identity);
            seated.controller = Controller::Box;
        }
    }

    pub(super) fn take_free_seat(&mut self, port: &Port) {
        if let Some(seat) = self.next_free() {
            self.sit(port, seat);
        }
    }

    fn sit(&mut self, port: &Port, seat: Player) {
        let Some(index) = self.unseated.iter().position(|known| known.port == *port) else {
            return;
        };
        self.seats[seat] = Seat {
            presence: Presence::Present,
            last_box: Some(self.unseated.swap_remove(index)),
            was_lost_in_use: false,
        };
        self.pages.dismiss_absent_holder(seat);
        self.pages.stop_waiting_for(seat);
        self.usage.last = LastUsed::Port(port.clone());
        self.announce_seat(seat);
    }

    pub fn lose(&mut self, port: &Port) {
        self.announce_box(port, Plugging::Lost);
        self.remove(port);
    }

    pub(super) fn lose_pad(&mut self, port: &Port) {
        self.announce_pad(port, Plugging::Lost);
        self.remove(port);
    }

    fn remove(&mut self, port: &Port) {
        self.unseated.retain(|known| known.port != *port);
        if let Some(seat) = self.seat_of(port) {
            self.seats[seat].was_lost_in_use = self.last_used_seat() == Some(seat);
            self.seats[seat].presence = Presence::Missing;
        }
    }

    /// Until the seat's own box or page is back.
    pub fn use_keyboard(&mut self, seat: Player) {
        self.go_on_without(seat, Presence::OnKeyboard);
    }

    /// Until the seat's own box or page is back.
    pub fn share_other_box(&mut self, seat: Player) {
        self.go_on_without(seat, Presence::Sharing);
    }

    fn go_on_without(&mut self, seat: Player, instead: Presence) {
        self.pages.stop_waiting_for(seat);
        if self.seats[seat].last_box.is_some() {
            self.seats[seat].presence = instead;
        }
    }

    pub fn swap(&mut self) {
        self.seats.swap();
        self.reserved.swap();
        self.pages.swap();
        self.are_swapped = !self.are_swapped;
        for seat in Player::BOTH {
            self.announce_seat(seat);
        }
    }

    /// The players change sides, and each keeps their box and their chair.
    pub fn change_sides(&mut self) {
        self.swap();
        self.near = self.near.opponent();
    }

    /// For new players: each box is back in its first seat, and none is waited for.
    pub fn reset(&mut self) {
        if self.are_swapped {
            self.swap();
        }
        self.near = Player::South;
        for seat in Player::BOTH {
            if matches!(
                self.presence(seat),
                Presence::Missing | Presence::OnKeyboard
            ) {
                self.share_other_box(seat);
            }
        }
    }

    fn announce_box(&mut self, port: &Port, state: Plugging) {
        let port = port.to_string();
        self.events.push(BoxEvent::Box { port, state });
    }

    fn announce_pad(&mut self, port: &Port, state: Plugging) {
        let port = port.to_string();
        self.events.push(BoxEvent::Pad { port, state });
    }

    fn announce_seat(&mut self, player: Player) {
        if let Some(port) = self.port_of(player) {
            let port = port.to_string();
            self.events.push(BoxEvent::Seat { port, player });
        }
    }
}
