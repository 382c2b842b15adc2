//! The shapes that a picture is made of. `paint` turns each into triangles.

use ggez::glam::Vec2;
use ggez::graphics::{Color, Rect};

use super::Text;
use crate::window::theme;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    Plain,
    /// With a grain.
    Wood,
}

/// A shape is shaded from one colour at its top to another at its bottom.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gradient {
    pub top: Color,
    pub bottom: Color,
}

impl Gradient {
    pub fn solid(color: Color) -> Self {
        Self {
            top: color,
            bottom: color,
        }
    }

    /// The colour at a point of a rectangle that it shades.
    pub fn color_at(self, rect: Rect, point: Vec2) -> Color {
        let share = (point.y - rect.y) / rect.h;
        theme::blend(self.top, self.bottom, share.clamp(0.0, 1.0))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// Filled.
    RoundedRect {
        rect: Rect,
        radius: f32,
        gradient: Gradient,
        finish: Finish,
    },
    Outline {
        rect: Rect,
        radius: f32,
        width: f32,
        gradient: Gradient,
    },
    /// Fades away from the edge: outwards, or inwards if the reach is negative.
    Glow {
        rect: Rect,
        radius: f32,
        reach: f32,
        gradient: Gradient,
    },
    Line {
        points: Vec<Vec2>,
        width: f32,
        color: Color,
    },
    /// Convex, with its corners clockwise.
    Polygon {
        points: Vec<Vec2>,
        color: Color,
    },
    /// A lit sphere with its shadow, `height` above what it shades.
    Ball {
        centre: Vec2,
        radius: f32,
        height: f32,
        color: Color,
    },
    Text(Text),
}
