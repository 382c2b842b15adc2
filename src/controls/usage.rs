//! What the players have been using: which buttons last, and how often.

use super::{Controller, Port, Presence, Seats, Source};
use crate::rules::{Both, Player};

/// What hints speak of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Instrument {
    Controller(Controller),
    /// The keys that stand in for a player's box.
    Keys(Player),
    Arrows,
    /// Or a finger on the screen.
    Mouse,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) enum LastUsed {
    #[default]
    Nothing,
    Port(Port),
    Keys(Player),
    Arrows,
    Mouse,
}

/// A side of a screen that lies flat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    /// The bottom, as an upright screen has it.
    Near,
    Far,
}

impl Edge {
    /// Where `player` is, if `near` is at the near edge.
    pub fn of(player: Player, near: Player) -> Self {
        if player == near {
            Self::Near
        } else {
            Self::Far
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Usage {
    pub last: LastUsed,
    /// Of the buttons that are each player's own.
    presses: Both<u16>,
}

impl Seats {
    pub fn note_press(&mut self, source: &Source) {
        self.usage.last = match source {
            Source::Box(port) | Source::Pad(port) => LastUsed::Port(port.clone()),
            Source::Keys(player) => LastUsed::Keys(*player),
            Source::Shared | Source::Script => LastUsed::Arrows,
            // A page has hints of its own.
            Source::Page(_) => self.usage.last.clone(),
        };
        if self.seat_at(source).is_none() {
            return;
        }
        for player in Player::BOTH {
            if self.serves(source, player) {
                self.usage.presses[player] = self.usage.presses[player].wrapping_add(1);
            }
        }
    }

    pub fn note_keyboard(&mut self) {
        if !matches!(self.usage.last, LastUsed::Keys(_)) {
            self.usage.last = LastUsed::Arrows;
        }
    }

    pub fn note_mouse(&mut self) {
        self.usage.last = LastUsed::Mouse;
    }

    /// It changes at every press of a box that plays for the player.
    pub fn presses(&self, player: Player) -> u16 {
        self.usage.presses[player]
    }

    /// The seat whose box or keys were used last, even if that box has gone since.
    pub fn last_used_seat(&self) -> Option<Player> {
        match &self.usage.last {
            LastUsed::Port(port) => self.seat_of(port).or(self.seat_left_by(port)),
            LastUsed::Keys(player) => Some(*player),
            LastUsed::Nothing | LastUsed::Arrows | LastUsed::Mouse => None,
        }
    }

    /// The mouse counts as the shared keys, and so does a box that has gone.
    pub fn last_used_source(&self) -> Source {
        match &self.usage.last {
            LastUsed::Port(port) if self.seat_of(port).is_some() => Source::Box(port.clone()),
            LastUsed::Keys(player) => Source::Keys(*player),
            LastUsed::Port(_) | LastUsed::Nothing | LastUsed::Arrows | LastUsed::Mouse => {
                Source::Shared
            }
        }
    }

    /// Where whoever pressed last is, if their buttons tell.
    pub fn last_used_edge(&self) -> Option<Edge> {
        Some(self.edge_of(self.last_used_seat()?))
    }

    /// What was used last. Where two take turns at their own buttons, it is the chooser's.
    pub fn instrument(&self, chooser: Option<Player>) -> Option<Instrument> {
        let last = match &self.usage.last {
            LastUsed::Nothing => return None,
            LastUsed::Arrows => return Some(Instrument::Arrows),
            LastUsed::Mouse => return Some(Instrument::Mouse),
            LastUsed::Keys(player) => Instrument::Keys(*player),
            LastUsed::Port(_) => Instrument::Controller(self.controller(self.last_used_seat()?)),
        };
        let Some(chooser) = chooser else {
            return Some(last);
        };
        if self.only_human().is_some() || self.last_used_seat() == Some(chooser) {
            return Some(last);
        }
        Some(match (self.presence(chooser), last) {
            (Presence::Present, _) => Instrument::Controller(self.controller(chooser)),
            (Presence::OnKeyboard, _) | (_, Instrument::Keys(_)) => Instrument::Keys(chooser),
            (Presence::Empty | Presence::Missing | Presence::Sharing, _) => last,
        })
    }
}
