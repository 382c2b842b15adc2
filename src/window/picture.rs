//! A list of things to draw and of places to click, with no graphics library behind it.

use ggez::glam::{Affine2, Vec2};
use ggez::graphics::{Color, Rect};

use super::font::{self, FontWeight};
use super::theme;
use crate::game::Target;

/// A corner radius that makes the ends of any pit fully round.
pub const ROUND: f32 = 100.0;

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// A rounded rectangle, shaded from its top to its bottom.
    Slab {
        rect: Rect,
        radius: f32,
        colors: [Color; 2],
        wooden: bool,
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

#[derive(Clone, Debug, PartialEq)]
pub struct Text {
    pub text: String,
    /// The middle of a capital letter's height, at the side that `align` names.
    pub at: Vec2,
    pub size: f32,
    pub weight: FontWeight,
    pub color: Color,
    /// 0 is the left, 1 the right.
    pub align: f32,
    /// What the text had to shrink by to fit its place.
    pub squeeze: f32,
}

impl Text {
    pub fn new(text: impl Into<String>, at: Vec2, size: f32, color: Color) -> Self {
        Self {
            text: text.into(),
            at,
            size,
            weight: FontWeight::Regular,
            color,
            align: 0.5,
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
        Self { align: 0.0, ..self }
    }

    pub fn right(self) -> Self {
        Self { align: 1.0, ..self }
    }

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
}

#[derive(Clone, Debug, PartialEq)]
pub struct Mark {
    pub shape: Shape,
    pub transform: Affine2,
    pub alpha: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    pub marks: Vec<Mark>,
    pub targets: Vec<(Rect, Target)>,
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
    pub fn target_at(&self, point: Vec2) -> Target {
        self.targets
            .iter()
            .rfind(|(rect, _)| rect.contains(point))
            .map_or(Target::Nothing, |&(_, target)| target)
    }

    pub fn target(&mut self, rect: Rect, target: Target) {
        self.targets.push((
            around(
                self.transform.transform_point2(centre(rect)),
                rect.w,
                rect.h,
            ),
            target,
        ));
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
        let outer = (self.transform, self.alpha);
        (self.transform, self.alpha) = (outer.0 * transform, outer.1 * alpha.min(1.0));
        if self.alpha > 0.0 {
            draw(self);
        }
        (self.transform, self.alpha) = outer;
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
            wooden: false,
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

    pub fn shadow(&mut self, rect: Rect, radius: f32, reach: f32) {
        self.add(Shape::Glow {
            rect,
            radius,
            reach,
            colors: [0.35, 0.9].map(|alpha| theme::alpha(Color::BLACK, alpha)),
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
        let point = |step: u8| {
            centre
                + radius
                    * Vec2::from_angle(
                        std::f32::consts::TAU * (share * f32::from(step) / 96.0 - 0.25),
                    )
        };
        self.line((0..=96).map(point), width, color);
        for end in [0, 96] {
            self.disc(point(end), width / 2.0, color);
        }
    }

    pub fn disc(&mut self, centre: Vec2, radius: f32, color: Color) {
        self.fill(around(centre, 2.0 * radius, 2.0 * radius), radius, color);
    }

    /// Points right for a positive size and left for a negative one.
    pub fn arrow(&mut self, centre: Vec2, size: f32, color: Color) {
        let points = [
            Vec2::new(1.0, 0.0),
            Vec2::new(-0.7, 0.95),
            Vec2::new(-0.7, -0.95),
        ]
        .map(|corner| centre + size * corner);
        self.add(Shape::Polygon {
            points: points.into(),
            color,
        });
    }

    pub fn text(&mut self, text: Text) {
        self.add(Shape::Text(text));
    }

    /// Text on a rounded label just wide enough for it.
    pub fn pill(&mut self, text: Text, color: Color) {
        let rect = around(text.at, text.width() + 1.3 * text.size, 1.7 * text.size);
        self.shadow(rect, rect.h, 6.0);
        self.fill(rect, rect.h, color);
        self.text(text);
    }
}

pub fn around(centre: Vec2, width: f32, height: f32) -> Rect {
    Rect::new(
        centre.x - width / 2.0,
        centre.y - height / 2.0,
        width,
        height,
    )
}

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
pub fn contour(rect: Rect, radius: f32, steps: usize) -> Vec<(Vec2, Vec2)> {
    let radius = radius.clamp(0.0, rect.w.min(rect.h).max(0.0) / 2.0);
    let inner = grown(rect, -radius);
    let corners = [
        (inner.right(), inner.bottom()),
        (inner.x, inner.bottom()),
        (inner.x, inner.y),
        (inner.right(), inner.y),
    ];
    let corner = |(quarter, pivot): (usize, (f32, f32))| {
        (0..=steps).map(move |step| {
            let outward = Vec2::from_angle(
                std::f32::consts::FRAC_PI_2 * (quarter as f32 + step as f32 / steps as f32),
            );
            (Vec2::from(pivot) + radius * outward, outward)
        })
    };
    corners.into_iter().enumerate().flat_map(corner).collect()
}
