//! One pebble's way through an animation: a chain of eased legs, each starting from wherever the earlier
//! ones have led, so that the pebble cannot jump. `planning` adds the legs.

use std::f32::consts::PI;

use ggez::glam::{FloatExt, Vec2};
use simple_easing::{bounce_out, sine_in_out};

use crate::window::layout::Pose;
use crate::window::motion::{MotionStyle, progress};

/// With reduced motion, a pebble still slides if it has less than this far to go.
const LONGEST_REDUCED_SLIDE: f32 = 20.0;

#[derive(Clone, Copy)]
pub struct Interval {
    pub start: f32,
    pub end: f32,
}

impl Interval {
    /// The second at which this share of it has passed.
    pub fn at(self, share: f32) -> f32 {
        self.start.lerp(self.end, share)
    }
}

#[derive(Clone, Copy)]
pub enum Destination {
    Rest(Pose),
    Hand { slot: usize },
}

#[derive(Clone, Copy)]
pub enum Route {
    Straight,
    /// Up through the air and down again.
    Arc,
}

pub struct Leg {
    pub to: Destination,
    pub time: Interval,
    pub route: Route,
}

pub struct Trajectory {
    pub first: Pose,
    pub legs: Vec<Leg>,
}

impl Trajectory {
    /// `pose_in_hand` tells where each slot of the hand is at that second.
    pub fn pose_at(
        &self,
        second: f32,
        style: MotionStyle,
        pose_in_hand: impl Fn(usize) -> Pose,
    ) -> Pose {
        let mut pose = self.first;
        for leg in self.legs.iter().filter(|leg| leg.time.start < second) {
            let done = progress(second, leg.time.start, leg.time.end);
            pose = match style {
                MotionStyle::Full => leg.follow(pose, done, &pose_in_hand),
                MotionStyle::Reduced => leg.follow_with_reduced_motion(pose, done),
            };
        }
        pose
    }

    pub fn shift_to(&mut self, pose: Pose, time: Interval) {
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
    fn follow(&self, from: Pose, done: f32, pose_in_hand: impl Fn(usize) -> Pose) -> Pose {
        let to = match self.to {
            Destination::Rest(pose) => pose,
            Destination::Hand { slot } => pose_in_hand(slot),
        };
        between(from, to, done, self.route)
    }

    /// The pebble shrinks away and grows where it lands, with no hand between.
    fn follow_with_reduced_motion(&self, from: Pose, done: f32) -> Pose {
        let to = match self.to {
            Destination::Rest(pose) => pose,
            Destination::Hand { .. } => scaled(from, 0.0),
        };
        if from.at.distance(to.at) < LONGEST_REDUCED_SLIDE {
            between(from, to, done, self.route)
        } else if done < 0.5 {
            scaled(from, 1.0 - 2.0 * done)
        } else {
            scaled(to, 2.0 * done - 1.0)
        }
    }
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
    const LIFT: f32 = 24.0;
    const SWELL: f32 = 2.5;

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
        height: from.height.lerp(to.height, vertically) + rise,
    }
}
