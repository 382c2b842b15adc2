//! Gives every pebble its path through a show. A path is a chain of eased legs,
//! each starting from wherever the earlier ones have led, so no pebble can jump.
//!
//! The scene plans a show once with [`Flights::new`], and then asks for the [`Flights::poses`]
//! and each [`Flights::count`] in every frame. All times are in seconds since the show began.

use std::collections::{BTreeMap, HashMap};
use std::f32::consts::PI;

use ggez::glam::{FloatExt, Vec2};
use simple_easing::{bounce_out, sine_in_out};

use super::layout::{Layout, Pose};
use super::motion::progress;
use crate::rules::{Place, Position, Step};
use crate::screens::Beat;

// When things happen, as shares of the time that a pebble takes to its new place.
const HAND_ARRIVES: f32 = 0.3;
const NEW_PILE_MAKES_ROOM: f32 = 0.4;
const OLD_PILE_HAS_SETTLED: f32 = 0.5;
const COUNT_RISES: f32 = 0.8;

/// The share of their beat for which each of several carried pebbles is in the air.
const FLIGHT_IN_A_STREAM: f32 = 0.6;
/// With reduced motion, a pebble still slides if it has less than this far to go.
const LONGEST_CALM_SLIDE: f32 = 20.0;

/// A pebble keeps its number, and so its colour.
type PebbleNumber = usize;

/// Which pebbles lie in each place, from the bottom.
type Piles = HashMap<Place, Vec<PebbleNumber>>;

#[derive(Clone, Copy)]
struct Interval {
    start: f32,
    end: f32,
}

impl Interval {
    /// The second at which this share of it has passed.
    fn at(self, share: f32) -> f32 {
        self.start.lerp(self.end, share)
    }
}

#[derive(Clone, Copy)]
enum Destination {
    Rest(Pose),
    Hand { slot: usize },
}

#[derive(Clone, Copy)]
enum Route {
    Straight,
    /// Up through the air and down again.
    Arc,
}

struct Leg {
    to: Destination,
    time: Interval,
    route: Route,
}

struct Path {
    first: Pose,
    legs: Vec<Leg>,
}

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
    layout: Layout,
    before: Position,
    /// By the pebbles' numbers.
    paths: Vec<Path>,
    /// The hand goes straight from each to the next.
    hand_waypoints: Vec<Waypoint>,
    count_changes: Vec<CountChange>,
    /// The hand's pebbles after the beats planned so far, and so in the end after the show.
    held: Vec<PebbleNumber>,
    /// Likewise.
    piles: Piles,
}

impl Flights {
    /// Pebbles keep their places from `earlier` if that ended in this position.
    pub fn new(layout: Layout, before: &Position, beats: &[Beat], earlier: Option<&Self>) -> Self {
        let piles = match earlier {
            Some(earlier) if earlier.ends_in(layout, before) => earlier.piles.clone(),
            _ => number_pebbles(before),
        };
        let mut flights = Self {
            layout,
            before: *before,
            paths: paths_at_rest(layout, &piles),
            hand_waypoints: Vec::new(),
            count_changes: Vec::new(),
            held: Vec::new(),
            piles,
        };
        for beat in beats {
            flights.plan(beat);
        }
        flights
    }

    pub fn ends_in(&self, layout: Layout, position: &Position) -> bool {
        let has_its_count = |place| self.piles[&place].len() == usize::from(position.count(place));
        self.layout == layout && position.places().all(has_its_count)
    }

    /// Every pebble's pose, by its number.
    /// Calm ones shrink away and grow where they land, with no hand between.
    pub fn poses(&self, second: f32, calm: bool) -> Vec<Pose> {
        let hand = self.hand_at(second);
        let pose_on = |path: &Path| {
            let mut pose = path.first;
            for leg in path.legs.iter().filter(|leg| leg.time.start < second) {
                let done = progress(second, leg.time.start, leg.time.end);
                pose = if calm {
                    leg.follow_calmly(pose, done)
                } else {
                    between(pose, self.pose_at(leg.to, hand), done, leg.route)
                };
            }
            pose
        };
        self.paths.iter().map(pose_on).collect()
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

    fn pose_at(&self, destination: Destination, hand: Vec2) -> Pose {
        match destination {
            Destination::Rest(pose) => pose,
            Destination::Hand { slot } => self.layout.in_hand(hand, slot),
        }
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

/// Planning.
impl Flights {
    fn plan(&mut self, beat: &Beat) {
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
        for _ in 0..count {
            let Some(pebble) = self.take_top(from, time.start) else {
                return;
            };
            let slot = self.held.len();
            self.held.push(pebble);
            self.paths[pebble].legs.push(Leg {
                to: Destination::Hand { slot },
                time,
                route: Route::Straight,
            });
        }
    }

    fn drop_into(&mut self, to: Place, time: Interval) {
        self.hover_over(to, time.at(HAND_ARRIVES));
        if let Some(pebble) = self.held.pop() {
            self.land(pebble, to, time, Route::Straight);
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
        self.land(pebble, to, time, Route::Arc);
    }

    fn hover_over(&mut self, place: Place, second: f32) {
        let at = self.layout.hover(place);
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

    fn land(&mut self, pebble: PebbleNumber, place: Place, time: Interval, route: Route) {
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
        self.paths[pebble].legs.push(Leg {
            to: Destination::Rest(on_top),
            time,
            route,
        });
    }

    /// A lone pebble makes room for its pair, and a layer darkens under the next.
    fn resettle(&mut self, place: Place, old_count: usize, time: Interval) {
        let pile = &self.piles[&place];
        for (index, &pebble) in pile.iter().enumerate().take(old_count) {
            let old = self.layout.pose(place, index, old_count);
            let new = self.layout.pose(place, index, pile.len());
            if old != new {
                self.paths[pebble].shift_to(new, time);
            }
        }
    }
}

impl Path {
    fn shift_to(&mut self, pose: Pose, time: Interval) {
        let to = Destination::Rest(pose);
        match self.legs.last_mut() {
            // Still in the air, it simply comes down on the new spot.
            Some(leg) if leg.time.end > time.start => leg.to = to,
            _ => self.legs.push(Leg {
                to,
                time,
                route: Route::Straight,
            }),
        }
    }
}

impl Leg {
    fn follow_calmly(&self, from: Pose, done: f32) -> Pose {
        let to = match self.to {
            Destination::Rest(pose) => pose,
            Destination::Hand { .. } => scaled(from, 0.0),
        };
        if from.at.distance(to.at) < LONGEST_CALM_SLIDE {
            between(from, to, done, self.route)
        } else if done < 0.5 {
            scaled(from, 1.0 - 2.0 * done)
        } else {
            scaled(to, 2.0 * done - 1.0)
        }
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

/// A path with no legs for each pebble, in the order of their numbers.
fn paths_at_rest(layout: Layout, piles: &Piles) -> Vec<Path> {
    let mut paths = BTreeMap::new();
    for (&place, pile) in piles {
        for (index, &pebble) in pile.iter().enumerate() {
            let path = Path {
                first: layout.pose(place, index, pile.len()),
                legs: Vec::new(),
            };
            paths.insert(pebble, path);
        }
    }
    paths.into_values().collect()
}

fn scaled(pose: Pose, scale: f32) -> Pose {
    Pose {
        radius: pose.radius * scale,
        ..pose
    }
}

/// `done` runs from 0 to 1.
fn between(from: Pose, to: Pose, done: f32, route: Route) -> Pose {
    // What a pebble gains at the top of an arc.
    const LIFT: f32 = 34.0;
    const SWELL: f32 = 2.5;
    const LAYERS: f32 = 100.0;

    if done >= 1.0 {
        return to;
    }
    let along = sine_in_out(done);
    let rise = match route {
        Route::Straight => 0.0,
        Route::Arc => (PI * done).sin(),
    };
    // A falling pebble bounces as it settles.
    let vertically = if to.height < from.height {
        bounce_out(done)
    } else {
        along
    };
    Pose {
        at: from.at.lerp(to.at, along) - Vec2::Y * LIFT * rise,
        radius: from.radius.lerp(to.radius, vertically) + SWELL * rise,
        light: from.light.lerp(to.light, along).lerp(1.0, rise),
        layer: from.layer.lerp(to.layer, along) + LAYERS * rise,
        height: from.height.lerp(to.height, vertically) + rise,
    }
}
