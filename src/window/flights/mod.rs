//! Where every pebble is at each second of an animation.
//!
//! The scene plans an animation once with [`Flights::new`], and then asks for the [`Flights::poses`]
//! and each [`Flights::count`] in every frame. All times are in seconds since the animation began.

mod planning;
mod trajectory;

use std::collections::{BTreeMap, HashMap};

use ggez::glam::Vec2;

use super::layout::{Layout, Pose};
use super::motion::{MotionStyle, progress};
use crate::animation::{Beat, FlightPlan, Glow, HandStop};
use crate::rules::{Place, Position};
use trajectory::Trajectory;

/// A pebble keeps its number, and so its colour.
type PebbleNumber = usize;

/// Which pebbles lie in each place, from the bottom.
type Piles = HashMap<Place, Vec<PebbleNumber>>;

struct Waypoint {
    second: f32,
    at: Vec2,
}

struct CountChange {
    second: f32,
    place: Place,
    by: i32,
}

pub struct Flights {
    pub layout: Layout,
    before: Position,
    /// By the pebbles' numbers.
    trajectories: Vec<Trajectory>,
    /// The hand goes straight from each to the next.
    hand_waypoints: Vec<Waypoint>,
    count_changes: Vec<CountChange>,
    /// The hand's pebbles after the flights so far, and so in the end after the animation.
    held: Vec<PebbleNumber>,
    /// Likewise.
    piles: Piles,
    pub glows: Vec<Glow>,
}

impl Flights {
    /// Pebbles keep their places from `earlier` if that ended in this position.
    pub fn new(layout: Layout, before: &Position, beats: &[Beat], earlier: Option<&Self>) -> Self {
        let piles = match earlier {
            Some(earlier) if earlier.ends_in(layout, before) => earlier.piles.clone(),
            _ => number_pebbles(before),
        };
        let plan = FlightPlan::of(beats);
        let waypoint = |stop: &HandStop| Waypoint {
            second: stop.second,
            at: layout.hand_position_over(stop.over),
        };
        let mut flights = Self {
            layout,
            before: *before,
            trajectories: trajectories_at_rest(layout, &piles),
            hand_waypoints: plan.hand_stops.iter().map(waypoint).collect(),
            count_changes: Vec::new(),
            held: Vec::new(),
            piles,
            glows: plan.glows,
        };
        for flight in &plan.flights {
            flights.add(flight);
        }
        flights
    }

    pub fn ends_in(&self, layout: Layout, position: &Position) -> bool {
        let has_its_count = |place| self.piles[&place].len() == usize::from(position.count(place));
        self.layout == layout && position.places().all(has_its_count)
    }

    /// Every pebble's pose, by its number.
    pub fn poses(&self, second: f32, style: MotionStyle) -> Vec<Pose> {
        let hand = self.hand_at(second);
        let pose_in_hand = |slot| self.layout.in_hand(hand, slot);
        self.trajectories
            .iter()
            .map(|trajectory| trajectory.pose_at(second, style, pose_in_hand))
            .collect()
    }

    /// A count falls when its pebble leaves, and rises when one lands.
    pub fn count(&self, place: Place, second: f32) -> u8 {
        let mut count = i32::from(self.before.count(place));
        for change in &self.count_changes {
            if change.place == place && change.second < second {
                count += change.by;
            }
        }
        count.max(0) as u8
    }

    /// An average over a moment rounds the corners of the hand's way.
    fn hand_at(&self, second: f32) -> Vec2 {
        const SAMPLES_EACH_WAY: i8 = 3;
        const SECONDS_APART: f32 = 0.02;

        let samples = -SAMPLES_EACH_WAY..=SAMPLES_EACH_WAY;
        let count = samples.len() as f32;
        let sum: Vec2 = samples
            .map(|sample| self.hand_exactly_at(second + SECONDS_APART * f32::from(sample)))
            .sum();
        sum / count
    }

    fn hand_exactly_at(&self, second: f32) -> Vec2 {
        let mut stretches = self.hand_waypoints.windows(2);
        if let Some([from, to]) = stretches.rfind(|stretch| stretch[0].second < second) {
            return from
                .at
                .lerp(to.at, progress(second, from.second, to.second));
        }
        self.hand_waypoints
            .first()
            .map_or(Vec2::ZERO, |first| first.at)
    }
}

fn number_pebbles(position: &Position) -> Piles {
    let mut piles = Piles::new();
    let mut first = 0;
    for place in position.places() {
        let end = first + usize::from(position.count(place));
        piles.insert(place, (first..end).collect());
        first = end;
    }
    piles
}

/// A trajectory with no legs for each pebble, in the order of their numbers.
fn trajectories_at_rest(layout: Layout, piles: &Piles) -> Vec<Trajectory> {
    let mut trajectories = BTreeMap::new();
    for (&place, pile) in piles {
        for (&pebble, first) in pile.iter().zip(layout.heap(place, pile.len())) {
            let trajectory = Trajectory {
                first,
                legs: Vec::new(),
            };
            trajectories.insert(pebble, trajectory);
        }
    }
    trajectories.into_values().collect()
}
