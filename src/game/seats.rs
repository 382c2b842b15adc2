//! Which box belongs to which player.

use super::{Identity, Port, Source};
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

/// A seat remembers its box while that is away.
#[derive(Clone, Debug, Default)]
struct Seat {
    presence: Presence,
    port: Option<Port>,
    identity: Option<Identity>,
}

#[derive(Clone, Debug, Default)]
pub struct Seats {
    seats: Both<Seat>,
    /// Boxes that have answered and have no seat.
    standing: Vec<(Port, Option<Identity>)>,
}

impl Seats {
    pub fn presence(&self, player: Player) -> Presence {
        self.seats[player].presence
    }

    fn find(&self, test: impl Fn(&Seat) -> bool) -> Option<Player> {
        Player::BOTH
            .into_iter()
            .find(|&player| test(&self.seats[player]))
    }

    fn find_free(&self, test: impl Fn(&Seat) -> bool) -> Option<Player> {
        self.find(|seat| seat.presence != Presence::Present && test(seat))
    }

    pub fn seat_of(&self, port: &Port) -> Option<Player> {
        self.find(|seat| seat.presence == Presence::Present && seat.port.as_ref() == Some(port))
    }

    pub fn port_of(&self, player: Player) -> Option<&Port> {
        self.seats[player]
            .port
            .as_ref()
            .filter(|_| self.presence(player) == Presence::Present)
    }

    /// The seat that the next box to press Enter would take.
    pub fn next_free(&self) -> Option<Player> {
        self.find_free(|seat| seat.presence == Presence::Missing)
            .or_else(|| self.find_free(|_| true))
    }

    /// The seat that a box without one is invited to take.
    pub fn invitation(&self) -> Option<Player> {
        self.next_free().filter(|_| !self.standing.is_empty())
    }

    /// Whether any box is there, or is waited for.
    pub fn has_boxes(&self) -> bool {
        !self.standing.is_empty()
            || self
                .find(|seat| matches!(seat.presence, Presence::Present | Presence::Missing))
                .is_some()
    }

    /// Whether the box of `seat` plays for `player`. One that is seated alone plays for both.
    pub fn covers(&self, seat: Player, player: Player) -> bool {
        seat == player || matches!(self.presence(player), Presence::Empty | Presence::Sharing)
    }

    pub fn serves(&self, source: &Source, player: Player) -> bool {
        match source {
            Source::Box(port) => self
                .seat_of(port)
                .is_some_and(|seat| self.covers(seat, player)),
            Source::Keys(own) => *own == player,
            Source::Shared | Source::Script => true,
        }
    }

    /// A box that had a seat gets it back on any port, and one on a named port is seated at once.
    pub(super) fn connect(
        &mut self,
        port: &Port,
        identity: Option<Identity>,
        named: bool,
    ) -> Option<Player> {
        self.standing.push((port.clone(), identity));
        let own = self.find_free(|seat| identity.is_some() && seat.identity == identity);
        let by_port = || {
            self.find_free(|seat| seat.port.as_ref() == Some(port))
                .or_else(|| self.find_free(|_| true))
        };
        self.sit(port, own.or_else(|| named.then(by_port).flatten())?)
    }

    pub(super) fn identify(&mut self, port: &Port, identity: Identity) {
        if let Some(player) = self.seat_of(port) {
            self.seats[player].identity = Some(identity);
        }
    }

    pub(super) fn sit(&mut self, port: &Port, player: Player) -> Option<Player> {
        let (port, identity) = self
            .standing
            .swap_remove(self.standing.iter().position(|(other, _)| other == port)?);
        self.seats[player] = Seat {
            presence: Presence::Present,
            port: Some(port),
            identity,
        };
        Some(player)
    }

    pub(super) fn lose(&mut self, port: &Port) {
        self.standing.retain(|(other, _)| other != port);
        if let Some(player) = self.seat_of(port) {
            self.seats[player].presence = Presence::Missing;
        }
    }

    pub(super) fn go_on_without(&mut self, player: Player, presence: Presence) {
        self.seats[player].presence = presence;
    }

    /// New visitors are not asked about a box that went before they came.
    pub(super) fn forget_absent(&mut self) {
        for seat in self
            .seats
            .0
            .iter_mut()
            .filter(|seat| matches!(seat.presence, Presence::Missing | Presence::OnKeyboard))
        {
            seat.presence = Presence::Sharing;
        }
    }

    pub(super) fn swap(&mut self) {
        self.seats.swap();
    }
}
