//! Turns each flight of the plan into legs for the pebbles, and changes of the counts.

use super::trajectory::{Destination, Interval, Leg, Route};
use super::{CountChange, Flights, PebbleNumber};
use crate::animation::{Flight, Pile};
use crate::rules::Place;

// When piles shift, as shares of the time that a pebble takes to its new place.
const NEW_PILE_MAKES_ROOM: f32 = 0.4;
const OLD_PILE_HAS_SETTLED: f32 = 0.5;

impl Flights {
    pub(super) fn add(&mut self, flight: &Flight) {
        let time = Interval {
            start: flight.start,
            end: flight.end,
        };
        let taken = match flight.from {
            Pile::Hand => self.held.pop(),
            Pile::On(place) => self.take_top(place, time.start),
        };
        let Some(pebble) = taken else {
            return;
        };
        let Pile::On(to) = flight.to else {
            return self.lift(pebble, time);
        };
        if let Pile::On(from) = flight.from {
            let settling = Interval {
                end: time.at(OLD_PILE_HAS_SETTLED),
                ..time
            };
            self.resettle(from, self.piles[&from].len() + 1, settling);
        }
        self.count_changes.push(CountChange {
            second: flight.counts_at(),
            place: to,
            by: 1,
        });
        self.land(pebble, to, time);
    }

    fn lift(&mut self, pebble: PebbleNumber, time: Interval) {
        let slot = self.held.len();
        self.held.push(pebble);
        self.trajectories[pebble].legs.push(Leg {
            to: Destination::Hand { slot },
            time,
            route: Route::Straight,
        });
    }

    fn take_top(&mut self, place: Place, second: f32) -> Option<PebbleNumber> {
        let pebble = self.piles.get_mut(&place)?.pop()?;
        self.count_changes.push(CountChange {
            second,
            place,
            by: -1,
        });
        Some(pebble)
    }

    fn land(&mut self, pebble: PebbleNumber, place: Place, time: Interval) {
        let pile = self.piles.entry(place).or_default();
        let old_count = pile.len();
        pile.push(pebble);
        let settling = Interval {
            start: time.at(NEW_PILE_MAKES_ROOM),
            end: time.end,
        };
        self.resettle(place, old_count, settling);
        let on_top = self.layout.heap(place, old_count + 1)[old_count];
        self.trajectories[pebble].legs.push(Leg {
            to: Destination::Rest(on_top),
            time,
            route: Route::Arc,
        });
    }

    /// A lone pebble makes room for its pair, and a full pit for more.
    fn resettle(&mut self, place: Place, old_count: usize, time: Interval) {
        let pile = &self.piles[&place];
        let [before, after] = [old_count, pile.len()].map(|count| self.layout.heap(place, count));
        for ((&pebble, old), new) in pile.iter().zip(before).zip(after) {
            if old != new {
                self.trajectories[pebble].shift_to(new, time);
            }
        }
    }
}
