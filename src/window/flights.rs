//! Gives every pebble its path through a show. A path is a chain of eased legs,
//! each starting from wherever the earlier ones have led, so no pebble can jump.

use std::collections::HashMap;

use ggez::glam::{FloatExt, Vec2};
use simple_easing::{bounce_out, sine_in_out};

use super::layout::{Layout, Pose};
use super::motion::progress;
use crate::game::Beat;
use crate::rules::{Place, Position, Step};

/// Which pebbles lie in each place, from the bottom. A pebble keeps its number, and so its colour.
pub type Piles = HashMap<Place, Vec<usize>>;

#[derive(Clone, Copy)]
enum Spot {
    Rest(Pose),
    Hand(usize),
}

struct Leg {
    to: Spot,
    start: f32,
    end: f32,
    /// How high it rises on the way.
    arc: f32,
}

pub struct Flights {
    layout: Layout,
    before: Position,
    /// Where each pebble begins, and its legs.
    paths: Vec<(Pose, Vec<Leg>)>,
    /// Where the hand is at some seconds; between them it goes straight.
    hand: Vec<(f32, Vec2)>,
    held: Vec<usize>,
    /// When a place's count rises or falls by one.
    changes: Vec<(f32, Place, i32)>,
    /// As they are at the end.
    piles: Piles,
}

impl Flights {
    /// Pebbles keep their places from `earlier` if that ended in this position.
    pub fn new(layout: Layout, before: &Position, beats: &[Beat], earlier: Option<&Self>) -> Self {
        let mut numbers = 0..;
        let fresh = || {
            before
                .places()
                .map(|place| {
                    (
                        place,
                        numbers.by_ref().take(before.count(place).into()).collect(),
                    )
                })
                .collect()
        };
        let piles: Piles = earlier
            .filter(|earlier| earlier.ends_in(layout, before))
            .map_or_else(fresh, |earlier| earlier.piles.clone());
        let poses = piles.iter().flat_map(|(&place, pile)| {
            pile.iter()
                .enumerate()
                .map(move |(index, &pebble)| (pebble, layout.pose(place, index, pile.len())))
        });
        let mut poses: Vec<_> = poses.collect();
        poses.sort_by_key(|&(pebble, _)| pebble);
        let paths = poses
            .into_iter()
            .map(|(_, pose)| (pose, Vec::new()))
            .collect();
        let mut flights = Self {
            layout,
            before: *before,
            paths,
            hand: Vec::new(),
            held: Vec::new(),
            changes: Vec::new(),
            piles,
        };
        beats.iter().for_each(|beat| flights.plan(beat));
        flights
    }

    pub fn ends_in(&self, layout: Layout, position: &Position) -> bool {
        self.layout == layout
            && position
                .places()
                .all(|place| self.piles[&place].len() == usize::from(position.count(place)))
    }

    fn plan(&mut self, &Beat { step, start, end }: &Beat) {
        match step {
            Step::Lift { from, count } => {
                let from = Place::Hole(from);
                self.hand
                    .extend([start, end].map(|second| (second, self.layout.hover(from))));
                for _ in 0..count {
                    let Some(pebble) = self.piles.get_mut(&from).and_then(Vec::pop) else {
                        return;
                    };
                    self.changes.push((start, from, -1));
                    self.paths[pebble].1.push(Leg {
                        to: Spot::Hand(self.held.len()),
                        start,
                        end,
                        arc: 0.0,
                    });
                    self.held.push(pebble);
                }
            }
            Step::Drop { to } => {
                self.hand
                    .push((start.lerp(end, 0.3), self.layout.hover(to)));
                if let Some(pebble) = self.held.pop() {
                    self.land(pebble, to, start, end, 0.0);
                }
            }
            Step::Hop { from, to } => self.fly(Place::Hole(from), to, start, end),
            Step::Carry { from, to, count } => {
                // They leave one after another, in a stream.
                let flight = (end - start) * if count > 1 { 0.6 } else { 1.0 };
                for index in 0..count {
                    let start =
                        start.lerp(end - flight, f32::from(index) / f32::from(count.max(2) - 1));
                    self.fly(from, to, start, start + flight);
                }
            }
            Step::Claim(_) | Step::Remark(_) => {}
        }
    }

    fn fly(&mut self, from: Place, to: Place, start: f32, end: f32) {
        let Some(pebble) = self.piles.get_mut(&from).and_then(Vec::pop) else {
            return;
        };
        self.changes.push((start, from, -1));
        self.resettle(
            from,
            self.piles[&from].len() + 1,
            start,
            start.lerp(end, 0.5),
        );
        self.land(pebble, to, start, end, 1.0);
    }

    fn land(&mut self, pebble: usize, to: Place, start: f32, end: f32, arc: f32) {
        let pile = self.piles.entry(to).or_default();
        let index = pile.len();
        pile.push(pebble);
        self.changes.push((start.lerp(end, 0.8), to, 1));
        self.resettle(to, index, start.lerp(end, 0.4), end);
        self.paths[pebble].1.push(Leg {
            to: Spot::Rest(self.layout.pose(to, index, index + 1)),
            start,
            end,
            arc,
        });
    }

    /// A lone pebble makes room for its pair, and a layer darkens under the next.
    fn resettle(&mut self, place: Place, old_count: usize, start: f32, end: f32) {
        let pile = &self.piles[&place];
        for (index, &pebble) in pile.iter().enumerate().take(old_count) {
            let (old, new) = (
                self.layout.pose(place, index, old_count),
                self.layout.pose(place, index, pile.len()),
            );
            if old != new {
                let legs = &mut self.paths[pebble].1;
                match legs.last_mut() {
                    // Still in the air, it simply comes down on the new spot.
                    Some(leg) if leg.end > start => leg.to = Spot::Rest(new),
                    _ => legs.push(Leg {
                        to: Spot::Rest(new),
                        start,
                        end,
                        arc: 0.0,
                    }),
                }
            }
        }
    }

    fn hand_at(&self, second: f32) -> Vec2 {
        let exactly = |second: f32| {
            let first = self.hand.first().map_or(Vec2::ZERO, |&(_, at)| at);
            let stretch = self.hand.windows(2).rfind(|pair| pair[0].0 < second);
            stretch.map_or(first, |pair| {
                pair[0]
                    .1
                    .lerp(pair[1].1, progress(second, pair[0].0, pair[1].0))
            })
        };
        // An average over a moment rounds the corners of the path.
        (-3..=3)
            .map(|step| exactly(second + 0.02 * step as f32))
            .sum::<Vec2>()
            / 7.0
    }

    /// Every pebble's pose, by its number. Calm ones shrink away and grow where they land, with no hand between.
    pub fn poses(&self, second: f32, calm: bool) -> Vec<Pose> {
        let hand = self.hand_at(second);
        let follow = |from: Pose, leg: &Leg| {
            let to = match leg.to {
                Spot::Rest(pose) => pose,
                Spot::Hand(_) if calm => Pose {
                    radius: 0.0,
                    ..from
                },
                Spot::Hand(slot) => self.layout.in_hand(hand, slot),
            };
            match progress(second, leg.start, leg.end) {
                done if !calm || from.at.distance(to.at) < 20.0 => between(from, to, done, leg.arc),
                done if done < 0.5 => Pose {
                    radius: from.radius * (1.0 - 2.0 * done),
                    ..from
                },
                done => Pose {
                    radius: to.radius * (2.0 * done - 1.0),
                    ..to
                },
            }
        };
        self.paths
            .iter()
            .map(|(first, legs)| {
                legs.iter()
                    .filter(|leg| leg.start < second)
                    .fold(*first, follow)
            })
            .collect()
    }

    /// A count changes when its pebble lands.
    pub fn count(&self, place: Place, second: f32) -> u8 {
        let changes = self
            .changes
            .iter()
            .filter(|&&(when, other, _)| other == place && when < second);
        (i32::from(self.before.count(place)) + changes.map(|&(_, _, change)| change).sum::<i32>())
            .max(0) as u8
    }
}

fn between(from: Pose, to: Pose, progress: f32, arc: f32) -> Pose {
    if progress >= 1.0 {
        return to;
    }
    let (share, rise) = (
        sine_in_out(progress),
        arc * (std::f32::consts::PI * progress).sin(),
    );
    // A falling pebble bounces as it settles.
    let fall = if to.height < from.height {
        bounce_out(progress)
    } else {
        share
    };
    Pose {
        at: from.at.lerp(to.at, share) - Vec2::Y * 34.0 * rise,
        radius: from.radius.lerp(to.radius, fall) + 2.5 * rise,
        light: from.light.lerp(to.light, share).lerp(1.0, rise),
        layer: from.layer.lerp(to.layer, share) + 100.0 * rise,
        height: from.height.lerp(to.height, fall) + rise,
    }
}
