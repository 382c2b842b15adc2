//! Turns the beats of an animation into legs for the pebbles, waypoints for the hand and changes of the
//! counts. [`Flights::new`] calls [`Flights::plan`] for each beat in turn.

use super::trajectory::{Destination, Interval, Leg, Route};
use super::{CountChange, Flights, HandChange, PebbleNumber, Waypoint};
use crate::rules::{Place, Step};
use crate::screens::Beat;

// When things happen, as shares of the time that a pebble takes to its new place.
const HAND_ARRIVES: f32 = 0.3;
const NEW_PILE_MAKES_ROOM: f32 = 0.4;
const OLD_PILE_HAS_SETTLED: f32 = 0.5;
const COUNT_RISES: f32 = 0.8;

/// The share of their beat for which each of several carried pebbles is in the air.
const FLIGHT_IN_A_STREAM: f32 = 0.6;

impl Flights {
    pub(super) fn plan(&mut self, beat: &Beat) {
        let time = Interval {
            start: beat.start,
            end: beat.end,
        };
        match beat.step {
            Step::Lift { from, count } => self.lift(Place::Hole(from), count, time),
            Step::Drop { to } => self.drop_into(to, time),
            Step::Hop { from, to } => self.fly(Place::Hole(from), to, time),
            Step::Carry { from, to, count } => self.carry(from, to, count, time),
            Step::Claim(_) | Step::Remark(_) => {}
        }
    }

    fn lift(&mut self, from: Place, count: u8, time: Interval) {
        self.hover_over(from, time.start);
        self.hover_over(from, time.end);
        self.hand_changes.push(HandChange {
            time,
            by: count.into(),
        });
        for _ in 0..count {
            let Some(pebble) = self.take_top(from, time.start) else {
                return;
            };
            let slot = self.held.len();
            self.held.push(pebble);
            self.trajectories[pebble].legs.push(Leg {
                to: Destination::Hand { slot },
                time,
                route: Route::Straight,
            });
        }
    }

    fn drop_into(&mut self, to: Place, time: Interval) {
        self.hover_over(to, time.at(HAND_ARRIVES));
        if let Some(pebble) = self.held.pop() {
            self.hand_changes.push(HandChange { time, by: -1.0 });
            self.land(pebble, to, time);
        }
    }

    /// The pebbles leave one after another, in a stream.
    fn carry(&mut self, from: Place, to: Place, count: u8, time: Interval) {
        let share_in_air = if count > 1 { FLIGHT_IN_A_STREAM } else { 1.0 };
        let flight = (time.end - time.start) * share_in_air;
        let departures = Interval {
            start: time.start,
            end: time.end - flight,
        };
        let gaps = count.saturating_sub(1).max(1);
        for index in 0..count {
            let start = departures.at(f32::from(index) / f32::from(gaps));
            let end = start + flight;
            self.fly(from, to, Interval { start, end });
        }
    }

    fn fly(&mut self, from: Place, to: Place, time: Interval) {
        let Some(pebble) = self.take_top(from, time.start) else {
            return;
        };
        let old_count = self.piles[&from].len() + 1;
        let settling = Interval {
            start: time.start,
            end: time.at(OLD_PILE_HAS_SETTLED),
        };
        self.resettle(from, old_count, settling);
        self.land(pebble, to, time);
    }

    fn hover_over(&mut self, place: Place, second: f32) {
        let at = self.layout.hand_position_over(place);
        self.hand_waypoints.push(Waypoint { second, at });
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
        self.count_changes.push(CountChange {
            second: time.at(COUNT_RISES),
            place,
            by: 1,
        });
        let settling = Interval {
            start: time.at(NEW_PILE_MAKES_ROOM),
            end: time.end,
        };
        self.resettle(place, old_count, settling);
        let on_top = self.layout.pose(place, old_count, old_count + 1);
        self.trajectories[pebble].legs.push(Leg {
            to: Destination::Rest(on_top),
            time,
            route: Route::Arc,
        });
    }

    /// A lone pebble makes room for its pair, and a layer spreads under the next.
    fn resettle(&mut self, place: Place, old_count: usize, time: Interval) {
        let pile = &self.piles[&place];
        for (index, &pebble) in pile.iter().enumerate().take(old_count) {
            let old = self.layout.pose(place, index, old_count);
            let new = self.layout.pose(place, index, pile.len());
            if old != new {
                self.trajectories[pebble].shift_to(new, time);
            }
        }
    }
}
