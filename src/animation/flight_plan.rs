//! When each pebble leaves and lands, where the hand stops, and which pits light up.
//!
//! The plan has no geometry. A front end keeps a pile for each [`Pile`], and for each flight in turn
//! moves the top pebble of one pile to another.

use super::{Beat, REMARK_SECONDS};
use crate::rules::{Place, Step};

// When things happen, as shares of the time that a pebble takes to its new place.
const HAND_ARRIVES: f32 = 0.3;
const COUNT_RISES: f32 = 0.8;
/// The share of their beat for which each of several carried pebbles is in the air.
const FLIGHT_IN_A_STREAM: f32 = 0.6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pile {
    Hand,
    On(Place),
}

/// Of one pebble.
#[derive(Clone, Copy, Debug)]
pub struct Flight {
    pub from: Pile,
    pub to: Pile,
    pub start: f32,
    pub end: f32,
}

impl Flight {
    /// When the count of its new place rises.
    pub fn counts_at(&self) -> f32 {
        self.start + COUNT_RISES * (self.end - self.start)
    }
}

/// The hand goes straight from each to the next.
#[derive(Clone, Copy, Debug)]
pub struct HandStop {
    pub over: Place,
    pub second: f32,
}

/// A pit lights up with the remark before its pebbles leave, and goes out as the last ones land.
#[derive(Clone, Copy, Debug)]
pub struct Glow {
    pub place: Place,
    pub start: f32,
    pub end: f32,
}

#[derive(Clone, Debug, Default)]
pub struct FlightPlan {
    pub flights: Vec<Flight>,
    pub hand_stops: Vec<HandStop>,
    pub glows: Vec<Glow>,
}

impl FlightPlan {
    pub fn of(beats: &[Beat]) -> Self {
        let mut plan = Self::default();
        for &beat in beats {
            plan.add(beat);
        }
        plan
    }

    fn add(&mut self, Beat { step, start, end }: Beat) {
        match step {
            Step::Lift { from, count } => {
                let over = Place::Hole(from);
                self.hand_stops
                    .extend([start, end].map(|second| HandStop { over, second }));
                for _ in 0..count {
                    self.fly(Pile::On(over), Pile::Hand, start, end);
                }
            }
            Step::Drop { to } => {
                let second = start + HAND_ARRIVES * (end - start);
                self.hand_stops.push(HandStop { over: to, second });
                self.fly(Pile::Hand, Pile::On(to), start, end);
            }
            Step::Hop { from, to } => {
                self.fly(Pile::On(Place::Hole(from)), Pile::On(to), start, end)
            }
            Step::Carry { from, to, count } => self.stream(from, to, count, start, end),
            Step::MakeTuzdyk(_) | Step::Remark(_) => {}
        }
    }

    /// The pebbles leave one after another.
    fn stream(&mut self, from: Place, to: Place, count: u8, start: f32, end: f32) {
        self.glows.push(Glow {
            place: from,
            start: start - REMARK_SECONDS,
            end,
        });
        let share_in_air = if count > 1 { FLIGHT_IN_A_STREAM } else { 1.0 };
        let in_air = (end - start) * share_in_air;
        let gap = (end - start - in_air) / f32::from(count.saturating_sub(1).max(1));
        for index in 0..count {
            let leaves = start + gap * f32::from(index);
            self.fly(Pile::On(from), Pile::On(to), leaves, leaves + in_air);
        }
    }

    fn fly(&mut self, from: Pile, to: Pile, start: f32, end: f32) {
        self.flights.push(Flight {
            from,
            to,
            start,
            end,
        });
    }
}
