//! Boxes as the engine sees them: their coming and going, and their lights.

use super::Engine;
use crate::game::{BoxNews, Contact, Event, LAST_SECONDS, Light, Port, Presence, Source};
use crate::rules::Player;

impl Engine {
    pub fn light(&self, port: &Port) -> Light {
        let source = Source::Box(port.clone());
        match self.game.human_choice() {
            Some(choice) if !self.game.is_paused() && self.seats.serves(&source, choice.player) => {
                let hurry = self
                    .game
                    .time_left(self.now)
                    .is_some_and(|left| left <= LAST_SECONDS);
                if hurry { Light::Hurry } else { Light::Turn }
            }
            _ => Light::Off,
        }
    }

    pub(super) fn box_news(&mut self, port: Port, news: BoxNews) {
        match news {
            BoxNews::Connected { identity, named } => {
                self.events.push(Event::Box {
                    port: port.to_string(),
                    state: Contact::Connected,
                });
                let seat = self.seats.connect(&port, identity, named);
                self.announce_seats(seat);
            }
            BoxNews::Identified(identity) => self.seats.identify(&port, identity),
            BoxNews::Lost => {
                self.events.push(Event::Box {
                    port: port.to_string(),
                    state: Contact::Lost,
                });
                self.seats.lose(&port);
                self.pads
                    .forget(|source| matches!(source, Source::Box(other) if *other == port));
            }
            BoxNews::Button {
                button,
                stroke,
                age,
            } => self.button(&Source::Box(port), button, stroke, age),
        }
    }

    pub(super) fn announce_seats(&mut self, players: impl IntoIterator<Item = Player>) {
        let seated = |player| {
            Some(Event::Seat {
                port: self.seats.port_of(player)?.to_string(),
                player,
            })
        };
        self.events.extend(players.into_iter().filter_map(seated));
    }

    /// A seat whose box is missing and would have played for a person.
    pub(super) fn missed_seat(&self) -> Option<Player> {
        let needed = |seat| {
            Player::BOTH
                .into_iter()
                .any(|player| self.game.is_human(player) && self.seats.covers(seat, player))
        };
        let mut missing = Player::BOTH
            .into_iter()
            .filter(|&seat| self.seats.presence(seat) == Presence::Missing);
        missing.find(|&seat| needed(seat)).filter(|_| {
            self.own_game()
                .is_some_and(|game| game.ledger().outcome().is_none())
        })
    }
}
