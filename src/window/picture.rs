//! A list of things to draw and of places to click, with no graphics library behind it.
//!
//! The scene fills a [`Picture`] from back to front, in stage units. `paint` puts it on screen,
//! and tests read it with no screen.

use std::f32::consts::{FRAC_PI_2, TAU};

use ggez::glam::{Affine2, Vec2, vec2};
use ggez::graphics::{Color, Rect};

use super::font::{self, FontWeight};
use super::theme;
use crate::screens::Target;

/// A corner radius that makes the ends of any pit fully round.
pub const ROUND: f32 = 100.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    Plain,
    /// With a grain.
    Wood,
}

/// Where a shape has two `colors`, it is shaded from the first at its top to the second at its bottom.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// A filled, rounded rectangle.
    Slab {
        rect: Rect,
        radius: f32,
        colors: [Color; 2],
        finish: Finish,
    },
    Outline {
        rect: Rect,
        radius: f32,
        width: f32,
        colors: [Color; 2],
    },
    /// Fades away from the edge: outwards, or inwards if the reach is negative.
    Glow {
        rect: Rect,
        radius: f32,
        reach: f32,
        colors: [Color; 2],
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

/// One line of text.
#[derive(Clone, Debug, PartialEq)]
pub struct Text {
    pub text: String,
    /// The middle of a capital letter's height, at the side that `align` names.
    pub at: Vec2,
    /// Of an em.
    pub size: f32,
    pub weight: FontWeight,
    pub color: Color,
    /// The share of its width that lies to the left of `at`.
    pub align: f32,
    /// What the text had to shrink by to fit its place.
    pub squeeze: f32,
}

impl Text {
    const ALIGN_LEFT: f32 = 0.0;
    const ALIGN_CENTRE: f32 = 0.5;
    const ALIGN_RIGHT: f32 = 1.0;

    /// Centred, and of regular weight.
    pub fn new(text: impl Into<String>, at: Vec2, size: f32, color: Color) -> Self {
        Self {
            text: text.into(),
            at,
            size,
            weight: FontWeight::Regular,
            color,
            align: Self::ALIGN_CENTRE,
            squeeze: 1.0,
        }
    }

    pub fn bold(self) -> Self {
        Self {
            weight: FontWeight::Bold,
            ..self
        }
    }

    pub fn left(self) -> Self {
        Self {
            align: Self::ALIGN_LEFT,
            ..self
        }
    }

    pub fn right(self) -> Self {
        Self {
            align: Self::ALIGN_RIGHT,
            ..self
        }
    }

    /// Made smaller if it is wider than `room`.
    pub fn within(self, room: f32) -> Self {
        let squeeze = (room / self.width()).min(1.0);
        Self {
            size: self.size * squeeze,
            squeeze,
            ..self
        }
    }

    pub fn width(&self) -> f32 {
        font::width(&self.text, self.size, self.weight)
    }

    /// The left end of its baseline.
    pub fn origin(&self) -> Vec2 {
        self.at
            + vec2(
                -self.align * self.width(),
                font::CAP_HEIGHT / 2.0 * self.size,
            )
    }
}

/// A shape as the groups around it have moved and faded it.
#[derive(Clone, Debug, PartialEq)]
pub struct Mark {
    pub shape: Shape,
    pub transform: Affine2,
    pub alpha: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    /// From back to front.
    pub marks: Vec<Mark>,
    /// What a click on each area means, also from back to front.
    pub targets: Vec<(Rect, Target)>,
    // Of the group that is being drawn.
    transform: Affine2,
    alpha: f32,
}

impl Default for Picture {
    fn default() -> Self {
        Self {
            marks: Vec::new(),
            targets: Vec::new(),
            transform: Affine2::IDENTITY,
            alpha: 1.0,
        }
    }
}

impl Picture {
    /// The foremost target under a point.
    pub fn target_at(&self, point: Vec2) -> Target {
        match self.targets.iter().rfind(|(area, _)| area.contains(point)) {
            Some(&(_, target)) => target,
            None => Target::Nothing,
        }
    }

    /// Makes an area clickable. It moves with its group, but keeps its size.
    pub fn target(&mut self, rect: Rect, target: Target) {
        let middle = self.transform.transform_point2(centre(rect));
        self.targets.push((around(middle, rect.w, rect.h), target));
    }

    pub fn add(&mut self, shape: Shape) {
        self.marks.push(Mark {
            shape,
            transform: self.transform,
            alpha: self.alpha,
        });
    }

    /// Draws moved, turned or faded. What has faded away is not drawn at all.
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

    pub fn faded(&mut self, alpha: f32, draw: impl FnOnce(&mut Self)) {
        self.group(Affine2::IDENTITY, alpha, draw);
    }

    pub fn fill(&mut self, rect: Rect, radius: f32, color: Color) {
        self.gradient(rect, radius, color, color);
    }

    pub fn gradient(&mut self, rect: Rect, radius: f32, top: Color, bottom: Color) {
        self.add(Shape::Slab {
            rect,
            radius,
            colors: [top, bottom],
            finish: Finish::Plain,
        });
    }

    pub fn outline(&mut self, rect: Rect, radius: f32, width: f32, color: Color) {
        self.add(Shape::Outline {
            rect,
            radius,
            width,
            colors: [color; 2],
        });
    }

    pub fn glow(&mut self, rect: Rect, radius: f32, reach: f32, color: Color) {
        self.add(Shape::Glow {
            rect,
            radius,
            reach,
            colors: [color; 2],
        });
    }

    /// A dark glow that is stronger below, as the light comes from above.
    pub fn shadow(&mut self, rect: Rect, radius: f32, reach: f32) {
        let top = theme::alpha(Color::BLACK, 0.35);
        let bottom = theme::alpha(Color::BLACK, 0.9);
        self.add(Shape::Glow {
            rect,
            radius,
            reach,
            colors: [top, bottom],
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

    /// Points right for a positive size and left for a negative one.
    pub fn arrow(&mut self, centre: Vec2, size: f32, color: Color) {
        const CORNERS: [Vec2; 3] = [vec2(1.0, 0.0), vec2(-0.7, 0.95), vec2(-0.7, -0.95)];

        let points = CORNERS.map(|corner| centre + size * corner).into();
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

/// Points along the edge of a rounded rectangle, clockwise, each with its outward direction.
/// Each corner is cut into `steps` straight pieces.
pub fn contour(rect: Rect, radius: f32, steps: usize) -> Vec<(Vec2, Vec2)> {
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
            points.push((corner_centre + radius * outward, outward));
        }
    }
    points
}
