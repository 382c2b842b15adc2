//! A list of things to draw and of places to click, with no graphics library behind it.
//!
//! The scene fills a [`Picture`] from back to front, in stage units. `paint` puts it on screen,
//! and tests read it with no screen.

mod shape;
mod text;

use std::f32::consts::TAU;

use ggez::glam::{Affine2, Vec2, vec2};
use ggez::graphics::{Color, Rect};

use super::geometry::{around, bounds};
use super::theme;
use crate::controls::Direction;
use crate::viewer::Target;
pub use shape::{Finish, Gradient, Shape};
pub use text::Text;

/// A corner radius that makes the ends of any pit fully round.
pub const FULLY_ROUND: f32 = 100.0;

/// A shape as the groups around it have moved and faded it.
#[derive(Clone, Debug, PartialEq)]
pub struct Mark {
    pub shape: Shape,
    pub transform: Affine2,
    pub alpha: f32,
    /// How much of the transform's scale is there to stay. Text is made sharp for that size.
    pub magnification: f32,
}

impl Mark {
    /// Where its text is on the stage, if it is text.
    pub fn text_bounds(&self) -> Option<Rect> {
        let Shape::Text(text) = &self.shape else {
            return None;
        };
        let top = text.at.y - text.size / 2.0;
        let rect = Rect::new(text.origin().x, top, text.width(), text.size);
        Some(bounds(rect, self.transform))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ClickArea {
    pub rect: Rect,
    /// What a click on it means.
    pub target: Target,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    /// From back to front.
    pub marks: Vec<Mark>,
    /// Also from back to front.
    pub click_areas: Vec<ClickArea>,
    // Of the group that is being drawn.
    transform: Affine2,
    alpha: f32,
    magnification: f32,
}

impl Default for Picture {
    fn default() -> Self {
        Self {
            marks: Vec::new(),
            click_areas: Vec::new(),
            transform: Affine2::IDENTITY,
            alpha: 1.0,
            magnification: 1.0,
        }
    }
}

impl Picture {
    /// The foremost target under a point.
    pub fn target_at(&self, point: Vec2) -> Target {
        self.click_areas
            .iter()
            .rfind(|area| area.rect.contains(point))
            .map_or(Target::Nothing, |area| area.target)
    }

    /// Makes an area clickable. It moves with its group.
    pub fn add_click_area(&mut self, rect: Rect, target: Target) {
        let rect = bounds(rect, self.transform);
        self.click_areas.push(ClickArea { rect, target });
    }

    pub fn add(&mut self, shape: Shape) {
        self.marks.push(Mark {
            shape,
            transform: self.transform,
            alpha: self.alpha,
            magnification: self.magnification,
        });
    }

    /// Draws both transformed and faded. If it has faded away, `draw` is not called at all.
    pub fn group(&mut self, transform: Affine2, alpha: f32, draw: impl FnOnce(&mut Self)) {
        let outer_transform = self.transform;
        let outer_alpha = self.alpha;
        self.transform = outer_transform * transform;
        self.alpha = outer_alpha * alpha.min(1.0);
        if self.alpha > 0.0 {
            draw(self);
        }
        self.transform = outer_transform;
        self.alpha = outer_alpha;
    }

    /// Draws moved, turned or scaled.
    pub fn transformed(&mut self, transform: Affine2, draw: impl FnOnce(&mut Self)) {
        self.group(transform, 1.0, draw);
    }

    /// As [`Self::transformed`], for a scale that does not change from frame to frame.
    pub fn placed(&mut self, transform: Affine2, draw: impl FnOnce(&mut Self)) {
        let outer = self.magnification;
        self.magnification *= transform.matrix2.x_axis.length();
        self.transformed(transform, draw);
        self.magnification = outer;
    }

    pub fn faded(&mut self, alpha: f32, draw: impl FnOnce(&mut Self)) {
        self.group(Affine2::IDENTITY, alpha, draw);
    }

    pub fn fill(&mut self, rect: Rect, radius: f32, color: Color) {
        self.gradient(rect, radius, color, color);
    }

    pub fn gradient(&mut self, rect: Rect, radius: f32, top: Color, bottom: Color) {
        self.add(Shape::RoundedRect {
            rect,
            radius,
            gradient: Gradient { top, bottom },
            finish: Finish::Plain,
        });
    }

    pub fn outline(&mut self, rect: Rect, radius: f32, width: f32, color: Color) {
        self.add(Shape::Outline {
            rect,
            radius,
            width,
            gradient: Gradient::solid(color),
        });
    }

    pub fn glow(&mut self, rect: Rect, radius: f32, reach: f32, color: Color) {
        self.add(Shape::Glow {
            rect,
            radius,
            reach,
            gradient: Gradient::solid(color),
        });
    }

    /// A dark glow that is stronger below, as the light comes from above.
    pub fn shadow(&mut self, rect: Rect, radius: f32, reach: f32) {
        let top = theme::with_alpha(Color::BLACK, 0.35);
        let bottom = theme::with_alpha(Color::BLACK, 0.9);
        self.add(Shape::Glow {
            rect,
            radius,
            reach,
            gradient: Gradient { top, bottom },
        });
    }

    pub fn line(&mut self, points: impl IntoIterator<Item = Vec2>, width: f32, color: Color) {
        self.add(Shape::Line {
            points: points.into_iter().collect(),
            width,
            color,
        });
    }

    /// Clockwise from the top, for a share of the full circle.
    pub fn arc(&mut self, centre: Vec2, radius: f32, share: f32, width: f32, color: Color) {
        const SEGMENTS: u8 = 96;
        /// In turns from the right, where angles begin.
        const TOP: f32 = -0.25;

        let point = |step: u8| {
            let turns = share * f32::from(step) / f32::from(SEGMENTS) + TOP;
            centre + radius * Vec2::from_angle(TAU * turns)
        };
        self.line((0..=SEGMENTS).map(point), width, color);
        for end in [point(0), point(SEGMENTS)] {
            self.disc(end, width / 2.0, color);
        }
    }

    pub fn disc(&mut self, centre: Vec2, radius: f32, color: Color) {
        self.fill(around(centre, 2.0 * radius, 2.0 * radius), radius, color);
    }

    /// The outline of a [`disc`](Self::disc).
    pub fn circle(&mut self, centre: Vec2, radius: f32, width: f32, color: Color) {
        let rect = around(centre, 2.0 * radius, 2.0 * radius);
        self.outline(rect, radius, width, color);
    }

    pub fn arrow(&mut self, centre: Vec2, direction: Direction, size: f32, color: Color) {
        /// Pointing right.
        const CORNERS: [Vec2; 3] = [vec2(1.0, 0.0), vec2(-0.7, 0.95), vec2(-0.7, -0.95)];

        let scale = match direction {
            Direction::Left => -size,
            Direction::Right => size,
        };
        let points = CORNERS.map(|corner| centre + scale * corner).into();
        self.add(Shape::Polygon { points, color });
    }

    pub fn text(&mut self, text: Text) {
        self.add(Shape::Text(text));
    }

    /// Text on a rounded label just wide enough for it.
    pub fn pill(&mut self, text: Text, color: Color) {
        const PADDING_IN_EMS: f32 = 1.3;
        const HEIGHT_IN_EMS: f32 = 1.7;

        let width = text.width() + PADDING_IN_EMS * text.size;
        let rect = around(text.at, width, HEIGHT_IN_EMS * text.size);
        self.shadow(rect, rect.h, 6.0);
        self.fill(rect, rect.h, color);
        self.text(text);
    }
}
