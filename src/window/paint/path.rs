//! The edge of a shape as a [`Path`], and how opaque the shape is at each distance from it.
//!
//! `mesh` extrudes a profile of [`Stop`]s along a path. Each profile fades out over a `feather`
//! to either side of the true edge, so no multisampling is needed.

use ggez::glam::Vec2;
use ggez::graphics::Rect;

use crate::window::geometry::{EdgePoint, contour};

pub struct Path {
    pub points: Vec<EdgePoint>,
    ends: Ends,
}

#[derive(Clone, Copy, PartialEq)]
enum Ends {
    Open,
    Joined,
}

impl Path {
    /// `scale` is in pixels to a unit. A corner that is larger on screen gets more points.
    pub fn rounded_rect(rect: Rect, radius: f32, scale: f32) -> Self {
        const FEWEST_STEPS: usize = 3;
        const STEPS_PER_ROOT_OF_PIXELS: f32 = 1.6;

        let radius_in_pixels = scale * radius.min(rect.w / 2.0).max(0.0);
        let steps = FEWEST_STEPS + (STEPS_PER_ROOT_OF_PIXELS * radius_in_pixels.sqrt()) as usize;
        let points = contour(rect, radius, steps);
        Self {
            points,
            ends: Ends::Joined,
        }
    }

    pub fn line(points: &[Vec2]) -> Self {
        Self::mitred(points, Ends::Open)
    }

    pub fn polygon(corners: &[Vec2]) -> Self {
        Self::mitred(corners, Ends::Joined)
    }

    fn mitred(corners: &[Vec2], ends: Ends) -> Self {
        let count = corners.len();
        let normal_after = |index: usize| {
            if ends == Ends::Open && index + 1 == count {
                return None;
            }
            let along = corners[(index + 1) % count] - corners[index];
            Some(-along.normalize_or_zero().perp())
        };
        let point = |index: usize| {
            let previous = (index + count - 1) % count;
            EdgePoint {
                at: corners[index],
                outward: mitre(normal_after(previous), normal_after(index)),
            }
        };
        Self {
            points: (0..count).map(point).collect(),
            ends,
        }
    }

    /// Each runs from the point of its number to the next.
    pub fn segment_count(&self) -> usize {
        match self.ends {
            Ends::Open => self.points.len().saturating_sub(1),
            Ends::Joined => self.points.len(),
        }
    }
}

/// The direction that keeps a stroke's width round a corner, from the normals on either side of it.
fn mitre(before: Option<Vec2>, after: Option<Vec2>) -> Vec2 {
    /// Keeps a sharp corner from growing a long spike.
    const LEAST_DIVISOR: f32 = 0.2;

    let mean = match (before, after) {
        (Some(before), Some(after)) => (before + after) / 2.0,
        (Some(only), None) | (None, Some(only)) => only,
        (None, None) => Vec2::ZERO,
    };
    mean / mean.length_squared().max(LEAST_DIVISOR)
}

/// The opacity at some distance outwards from a path.
#[derive(Clone, Copy)]
pub struct Stop {
    pub offset: f32,
    pub opacity: f32,
}

const fn stop(offset: f32, opacity: f32) -> Stop {
    Stop { offset, opacity }
}

/// The soft rim of a filled shape. The first stop is the inner one.
pub fn rim(feather: f32) -> [Stop; 2] {
    [stop(-feather, 1.0), stop(feather, 0.0)]
}

/// A stroke that is thinner than its soft edges is drawn fainter instead.
pub fn stroke(width: f32, feather: f32) -> [Stop; 4] {
    let core = (width / 2.0 - feather).max(0.0);
    let opacity = (width / 2.0 / feather).min(1.0);
    [
        stop(-core - 2.0 * feather, 0.0),
        stop(-core, opacity),
        stop(core, opacity),
        stop(core + 2.0 * feather, 0.0),
    ]
}

/// Full at the path, and gone at `reach`, which is negative for a glow inwards.
pub fn glow(reach: f32, feather: f32) -> Vec<Stop> {
    const STEPS: u8 = 8;

    let mut stops = vec![stop(-feather * reach.signum(), 0.0)];
    for step in 0..=STEPS {
        let share = f32::from(step) / f32::from(STEPS);
        stops.push(stop(share * reach, (1.0 - share).powi(3)));
    }
    stops
}
