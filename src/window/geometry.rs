//! Helpers for rectangles and transforms, shared by the layout, the scene and the painter.

use std::f32::consts::FRAC_PI_2;

use ggez::glam::{Affine2, Vec2, vec2};
use ggez::graphics::Rect;

use crate::basics::area::Area;

/// The rectangle of this size with this centre.
pub fn around(centre: Vec2, width: f32, height: f32) -> Rect {
    Rect::new(
        centre.x - width / 2.0,
        centre.y - height / 2.0,
        width,
        height,
    )
}

/// Larger by a margin on every side, or smaller if that is negative.
pub fn grown(rect: Rect, margin: f32) -> Rect {
    around(centre(rect), rect.w + 2.0 * margin, rect.h + 2.0 * margin)
}

pub fn centre(rect: Rect) -> Vec2 {
    rect.center().into()
}

/// Scaling about a point.
pub fn zoom(centre: Vec2, scale: f32) -> Affine2 {
    Affine2::from_scale_angle_translation(Vec2::splat(scale), 0.0, centre * (1.0 - scale))
}

/// Scales about the origin, and then moves that to a point.
pub fn scaled_at(at: Vec2, scale: f32) -> Affine2 {
    Affine2::from_scale_angle_translation(Vec2::splat(scale), 0.0, at)
}

/// The smallest upright rectangle round a transformed one.
pub fn bounds(rect: Rect, transform: Affine2) -> Rect {
    let size = transform.matrix2.abs() * vec2(rect.w, rect.h);
    around(transform.transform_point2(centre(rect)), size.x, size.y)
}

/// 0 for a point inside.
pub fn distance(rect: Rect, point: Vec2) -> f32 {
    let outside = (point - centre(rect)).abs() - vec2(rect.w, rect.h) / 2.0;
    outside.max(Vec2::ZERO).length()
}

/// A point on the edge of a shape.
pub struct EdgePoint {
    pub at: Vec2,
    /// Where an offset of 1 from the edge moves it.
    pub outward: Vec2,
}

/// Points along the edge of a rounded rectangle, clockwise.
/// Each corner is cut into `steps` straight pieces.
pub fn contour(rect: Rect, radius: f32, steps: usize) -> Vec<EdgePoint> {
    let largest_radius = rect.w.min(rect.h).max(0.0) / 2.0;
    let radius = radius.clamp(0.0, largest_radius);
    let inner = grown(rect, -radius);
    let corner_centres = [
        vec2(inner.right(), inner.bottom()),
        vec2(inner.left(), inner.bottom()),
        vec2(inner.left(), inner.top()),
        vec2(inner.right(), inner.top()),
    ];
    let mut points = Vec::with_capacity(corner_centres.len() * (steps + 1));
    for (corner, corner_centre) in corner_centres.into_iter().enumerate() {
        for step in 0..=steps {
            let quarter_turns = corner as f32 + step as f32 / steps as f32;
            let outward = Vec2::from_angle(FRAC_PI_2 * quarter_turns);
            let at = corner_centre + radius * outward;
            points.push(EdgePoint { at, outward });
        }
    }
    points
}

impl From<Area> for Rect {
    fn from(area: Area) -> Self {
        let corner = area.top_left.as_vec2();
        let size = area.size().as_vec2();
        Self::new(corner.x, corner.y, size.x, size.y)
    }
}
