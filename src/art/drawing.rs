//! A picture as data.

use glam::Vec2;
use serde::Serialize;
use ts_rs::TS;

/// A colour, as `0xRRGGBB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Paint(pub u32);

/// It lies about the origin, with y downwards, and is scaled to fit wherever it is shown.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Drawing {
    pub size: [f32; 2],
    /// From back to front.
    pub pieces: Vec<Piece>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Piece {
    /// A filled rectangle with round corners.
    Patch {
        at: [f32; 2],
        size: [f32; 2],
        corner: f32,
        paint: Paint,
    },
    Wood {
        at: [f32; 2],
        size: [f32; 2],
        corner: f32,
    },
    Line {
        points: Vec<[f32; 2]>,
        width: f32,
        paint: Paint,
    },
    /// Convex, with its corners clockwise.
    Polygon { points: Vec<[f32; 2]>, paint: Paint },
    Pebble {
        at: [f32; 2],
        radius: f32,
        paint: Paint,
    },
    Label {
        at: [f32; 2],
        text: String,
        height: f32,
        paint: Paint,
    },
}

/// Every `at` is the middle of its piece.
impl Drawing {
    pub fn new(size: Vec2) -> Self {
        Self {
            size: size.into(),
            pieces: Vec::new(),
        }
    }

    pub fn patch(&mut self, at: Vec2, size: Vec2, corner: f32, paint: Paint) {
        let corner = corner.min(size.min_element() / 2.0);
        self.pieces.push(Piece::Patch {
            at: at.into(),
            size: size.into(),
            corner,
            paint,
        });
    }

    pub fn disc(&mut self, at: Vec2, radius: f32, paint: Paint) {
        self.patch(at, Vec2::splat(2.0 * radius), radius, paint);
    }

    pub fn wood(&mut self, at: Vec2, size: Vec2, corner: f32) {
        self.pieces.push(Piece::Wood {
            at: at.into(),
            size: size.into(),
            corner,
        });
    }

    pub fn line(&mut self, points: impl IntoIterator<Item = Vec2>, width: f32, paint: Paint) {
        let points = points.into_iter().map(Vec2::into).collect();
        self.pieces.push(Piece::Line {
            points,
            width,
            paint,
        });
    }

    /// It must be convex, with its corners clockwise.
    pub fn polygon(&mut self, points: impl IntoIterator<Item = Vec2>, paint: Paint) {
        let points = points.into_iter().map(Vec2::into).collect();
        self.pieces.push(Piece::Polygon { points, paint });
    }

    pub fn pebble(&mut self, at: Vec2, radius: f32, paint: Paint) {
        self.pieces.push(Piece::Pebble {
            at: at.into(),
            radius,
            paint,
        });
    }

    pub fn label(&mut self, at: Vec2, text: String, height: f32, paint: Paint) {
        self.pieces.push(Piece::Label {
            at: at.into(),
            text,
            height,
            paint,
        });
    }

    /// Puts another drawing on this one.
    pub fn add(&mut self, other: Self, middle: Vec2, scale: f32) {
        let moved = |at: [f32; 2]| middle + scale * Vec2::from(at);
        let scaled = |size: [f32; 2]| scale * Vec2::from(size);
        for piece in other.pieces {
            match piece {
                Piece::Patch {
                    at,
                    size,
                    corner,
                    paint,
                } => self.patch(moved(at), scaled(size), scale * corner, paint),
                Piece::Wood { at, size, corner } => {
                    self.wood(moved(at), scaled(size), scale * corner)
                }
                Piece::Line {
                    points,
                    width,
                    paint,
                } => self.line(points.into_iter().map(moved), scale * width, paint),
                Piece::Polygon { points, paint } => {
                    self.polygon(points.into_iter().map(moved), paint)
                }
                Piece::Pebble { at, radius, paint } => {
                    self.pebble(moved(at), scale * radius, paint)
                }
                Piece::Label {
                    at,
                    text,
                    height,
                    paint,
                } => self.label(moved(at), text, scale * height, paint),
            }
        }
    }
}
