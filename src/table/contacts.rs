//! When each seated box and page was last heard. One that falls silent is found out only later, and
//! its player must not pay for that time.

use std::time::Duration;

use crate::basics::time::Moment;
use crate::controls::{Heartbeat, Seats, Source};
use crate::game::{Choice, Game};
use crate::rules::Both;

#[derive(Clone, Debug)]
struct Contact {
    source: Source,
    serves: Both<bool>,
    /// A reading of the game's stopwatch.
    heard: Duration,
}

#[derive(Clone, Debug, Default)]
pub struct Contacts(Vec<Contact>);

impl Contacts {
    /// One that has gone gives back the time since it was heard.
    pub fn follow(&mut self, seats: &Seats, game: &mut Game, now: Moment) {
        let is_gone = |old: &mut Contact| !seats.with_heartbeat().any(|it| it == old.source);
        for gone in self.0.extract_if(.., is_gone) {
            gone.give_time_back(game, now);
        }
        for source in seats.with_heartbeat() {
            let serves = Both::from_fn(|player| seats.serves(&source, player));
            match self.find(&source) {
                Some(known) => known.serves = serves,
                None => self.0.push(Contact {
                    source,
                    serves,
                    heard: game.stopwatch().read(now),
                }),
            }
        }
    }

    pub fn hear(&mut self, source: &Source, heartbeat: Heartbeat, game: &mut Game, now: Moment) {
        if let Some(contact) = self.find(source) {
            if heartbeat == Heartbeat::AfterSilence {
                contact.give_time_back(game, now);
            }
            contact.heard = game.stopwatch().read(now);
        }
    }

    /// Whether the chooser may have been cut off before their time ran out.
    pub fn leave_doubt_about(&self, choice: &Choice) -> bool {
        let is_unheard =
            |contact: &Contact| choice.expires().is_some_and(|end| contact.heard < end);
        let mut own = self.0.iter().filter(|it| it.serves[choice.player]);
        own.any(is_unheard)
    }

    fn find(&mut self, source: &Source) -> Option<&mut Contact> {
        self.0.iter_mut().find(|known| known.source == *source)
    }
}

impl Contact {
    fn give_time_back(&self, game: &mut Game, now: Moment) {
        let chooser = game.choice().map(|choice| choice.player);
        if chooser.is_some_and(|it| self.serves[it] && game.ledger().setup().is_human(it)) {
            game.give_back_time_since(self.heard, now);
        }
    }
}
