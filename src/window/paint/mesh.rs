//! Turns a picture into triangles. Each edge fades out over one pixel, so no multisampling is needed.

use ggez::glam::{Affine2, Vec2, vec2};
use ggez::graphics::{Color, LinearColor, Rect, Vertex};

use super::atlas::Atlas;
use crate::window::font::GlyphKey;
use crate::window::layout::Stage;
use crate::window::picture::{Mark, Picture, Shape, Text, around, contour};
use crate::window::{font, theme};

#[derive(Clone, Copy, PartialEq)]
pub enum Material {
    Plain,
    Ball,
    Wood,
}

pub struct Batch {
    pub material: Material,
    pub vertices: Vec<Vertex>,
    pub indices: Vec<u32>,
}

/// Points with the direction in which an offset moves them.
type Path = Vec<(Vec2, Vec2)>;

pub struct Mesher<'a> {
    stage: Stage,
    /// The screen takes colours in linear light.
    linear: bool,
    atlas: &'a mut Atlas,
    done: Vec<Batch>,
    batch: Batch,
    /// Of the mark in hand.
    transform: Affine2,
    alpha: f32,
}

impl<'a> Mesher<'a> {
    pub fn new(stage: Stage, linear: bool, atlas: &'a mut Atlas) -> Self {
        let batch = Batch {
            material: Material::Plain,
            vertices: Vec::new(),
            indices: Vec::new(),
        };
        Self {
            stage,
            linear,
            atlas,
            done: Vec::new(),
            batch,
            transform: Affine2::IDENTITY,
            alpha: 1.0,
        }
    }

    pub fn run(mut self, picture: &Picture) -> Vec<Batch> {
        picture.marks.iter().for_each(|mark| self.mark(mark));
        self.done.push(self.batch);
        self.done
    }

    fn mark(&mut self, mark: &Mark) {
        (self.transform, self.alpha) = (self.stage.to_pixels * mark.transform, mark.alpha);
        let material = match mark.shape {
            Shape::Slab { wooden: true, .. } => Material::Wood,
            Shape::Ball { .. } => Material::Ball,
            _ => Material::Plain,
        };
        if material != self.batch.material {
            self.done.push(std::mem::replace(
                &mut self.batch,
                Batch {
                    material,
                    vertices: Vec::new(),
                    indices: Vec::new(),
                },
            ));
        }
        let scale = self
            .transform
            .matrix2
            .x_axis
            .length()
            .max(self.transform.matrix2.y_axis.length())
            .max(0.01);
        let feather = 0.6 / scale;
        let edge = |rect: Rect, radius: f32| {
            contour(
                rect,
                radius,
                3 + (1.6 * (scale * radius.min(rect.w / 2.0).max(0.0)).sqrt()) as usize,
            )
        };
        let shade = |rect: Rect, [top, bottom]: [Color; 2]| {
            move |at: Vec2| theme::blend(top, bottom, ((at.y - rect.y) / rect.h).clamp(0.0, 1.0))
        };
        let stroke = |width: f32| {
            let (core, strength) = (
                (width / 2.0 - feather).max(0.0),
                (width / 2.0 / feather).min(1.0),
            );
            [
                (-core - 2.0 * feather, 0.0),
                (-core, strength),
                (core, strength),
                (core + 2.0 * feather, 0.0),
            ]
        };
        match mark.shape {
            Shape::Slab {
                rect,
                radius,
                colors,
                ..
            } => self.solid(&edge(rect, radius), feather, shade(rect, colors)),
            Shape::Outline {
                rect,
                radius,
                width,
                colors,
            } => self.bands(
                &edge(rect, radius),
                true,
                &stroke(width),
                shade(rect, colors),
            ),
            Shape::Glow {
                rect,
                radius,
                reach,
                colors,
            } => {
                let fading = (0..=8)
                    .map(|step| step as f32 / 8.0)
                    .map(|share| (share * reach, (1.0 - share).powi(3)));
                let stops: Vec<_> = std::iter::once((-feather * reach.signum(), 0.0))
                    .chain(fading)
                    .collect();
                self.bands(&edge(rect, radius), true, &stops, shade(rect, colors));
            }
            Shape::Line {
                ref points,
                width,
                color,
            } => self.bands(&mitred(points, false), false, &stroke(width), |_| color),
            Shape::Polygon { ref points, color } => {
                self.solid(&mitred(points, true), feather, |_| color)
            }
            Shape::Ball {
                centre,
                radius,
                height,
                color,
            } => {
                let shadow = centre + vec2(0.12, 0.24) * radius + vec2(7.0, 16.0) * height;
                self.ball(
                    shadow,
                    radius * 1.25,
                    theme::alpha(Color::BLACK, color.a * (0.85 - 0.3 * height.min(1.0))),
                );
                self.ball(centre, radius, color);
            }
            Shape::Text(ref text) => self.text(text, mark.transform.matrix2 == Default::default()),
        }
    }

    fn vertex(&mut self, pixel: Vec2, uv: Vec2, color: Color) -> u32 {
        let color = theme::alpha(color, self.alpha);
        let color = if self.linear {
            LinearColor::from(color).into()
        } else {
            color.into()
        };
        self.batch.vertices.push(Vertex {
            position: pixel.into(),
            uv: uv.into(),
            color,
        });
        self.batch.vertices.len() as u32 - 1
    }

    /// Strips along a path, between stops of an offset and a strength.
    fn bands(
        &mut self,
        path: &Path,
        closed: bool,
        stops: &[(f32, f32)],
        color: impl Fn(Vec2) -> Color,
    ) {
        let first = self.batch.vertices.len() as u32;
        for &(point, outward) in path {
            for &(offset, strength) in stops {
                let at = point + offset * outward;
                let uv = if self.batch.material == Material::Wood {
                    at
                } else {
                    Vec2::NEG_ONE
                };
                self.vertex(
                    self.transform.transform_point2(at),
                    uv,
                    theme::alpha(color(point), strength),
                );
            }
        }
        let (length, across) = (path.len() as u32, stops.len() as u32);
        for along in 0..length.saturating_sub((!closed).into()) {
            let (here, next) = (
                first + along * across,
                first + (along + 1) % length * across,
            );
            self.batch.indices.extend((1..across).flat_map(|stop| {
                [
                    here + stop - 1,
                    here + stop,
                    next + stop,
                    here + stop - 1,
                    next + stop,
                    next + stop - 1,
                ]
            }));
        }
    }

    fn solid(&mut self, path: &Path, feather: f32, color: impl Fn(Vec2) -> Color) {
        let first = self.batch.vertices.len() as u32;
        self.bands(path, true, &[(-feather, 1.0), (feather, 0.0)], color);
        // Zigzagging between the two sides gives fewer slivers than a fan.
        let (mut low, mut high) = (0, path.len().saturating_sub(1) as u32);
        while low + 1 < high {
            let middle = if (low + high) % 2 == 1 {
                low + 1
            } else {
                high - 1
            };
            self.batch
                .indices
                .extend([low, middle, high].map(|corner| first + 2 * corner));
            (low, high) = if (low + high) % 2 == 1 {
                (middle, high)
            } else {
                (low, middle)
            };
        }
    }

    fn quad(&mut self, transform: Affine2, rect: Rect, uv: Rect, color: Color) {
        let corner =
            |rect: Rect, share: Vec2| vec2(rect.x + share.x * rect.w, rect.y + share.y * rect.h);
        let [a, b, c, d] = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(|share| {
            self.vertex(
                transform.transform_point2(corner(rect, share)),
                corner(uv, share),
                color,
            )
        });
        self.batch.indices.extend([a, b, c, a, c, d]);
    }

    fn ball(&mut self, centre: Vec2, radius: f32, color: Color) {
        self.quad(
            self.transform,
            around(centre, 2.3 * radius, 2.3 * radius),
            around(Vec2::ZERO, 2.3, 2.3),
            color,
        );
    }

    /// Upright text sits on whole pixels, which keeps it sharp.
    fn text(&mut self, text: &Text, upright: bool) {
        let scale = self.stage.scale;
        let size = text.size * scale;
        let start = text.at
            + vec2(
                -text.align * text.width(),
                font::CAP_HEIGHT / 2.0 * text.size,
            );
        let mut transform = self.transform
            * Affine2::from_scale_angle_translation(Vec2::splat(1.0 / scale), 0.0, start);
        let mut pen = 0.0;
        if upright {
            let exact = transform.translation;
            (transform, pen) = (
                Affine2::from_translation(vec2(exact.x.floor(), exact.y.round())),
                exact.x - exact.x.floor(),
            );
        }
        for glyph in &font::shape(&text.text, text.weight).glyphs {
            let origin = vec2(pen, 0.0) + size * glyph.offset;
            if let Some(sprite) = self.atlas.sprite(GlyphKey::new(glyph.id, size, origin.x)) {
                let mut pixels = sprite.pixels;
                pixels.translate(vec2(origin.x.floor(), origin.y.round()));
                self.quad(transform, pixels, sprite.texels, text.color);
            }
        }
    }
}

/// A line's points, with the directions that keep a stroke's width round its corners.
fn mitred(points: &[Vec2], closed: bool) -> Path {
    let count = points.len();
    let normal = |from: usize| {
        (closed || from + 1 < count).then(|| {
            -(points[(from + 1) % count] - points[from])
                .normalize_or_zero()
                .perp()
        })
    };
    let mitre = |index: usize| {
        let (before, after) = (normal((index + count - 1) % count), normal(index));
        let mean =
            (before.or(after).unwrap_or_default() + after.or(before).unwrap_or_default()) / 2.0;
        (points[index], mean / mean.length_squared().max(0.2))
    };
    (0..count).map(mitre).collect()
}
