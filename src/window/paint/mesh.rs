//! Turns marks into triangles, in pixels. The painter calls [`measure`] and [`triangulate`].

use ggez::glam::{Affine2, Mat2, Vec2, vec2};
use ggez::graphics::{Color, ImageFormat, LinearColor, Rect, Vertex};

use super::atlas::Atlas;
use super::material::Material;
use super::path::{self, Path, Stop};
use crate::basics::area::Area;
use crate::font::{self, GlyphKey};
use crate::window::geometry::{around, scaled_at};
use crate::window::layout::Viewport;
use crate::window::picture::{Mark, Shape, Text};
use crate::window::theme;

/// An edge fades out over this many pixels to either side.
const FEATHER_IN_PIXELS: f32 = 0.6;
/// Tells the plain material that there is no glyph to look up.
const NO_GLYPH: Vec2 = Vec2::NEG_ONE;

/// How an image takes its colours.
#[derive(Clone, Copy)]
enum ColorSpace {
    Linear,
    Srgb,
}

/// What the triangles will be drawn on.
#[derive(Clone, Copy)]
pub struct Surface {
    pub whole: Area,
    viewport: Viewport,
    color_space: ColorSpace,
}

impl Surface {
    pub fn new(whole: Area, format: ImageFormat) -> Self {
        Self {
            whole,
            viewport: Viewport::new(whole.size().as_vec2().into()),
            // An sRGB image does the encoding itself.
            color_space: if format.is_srgb() {
                ColorSpace::Linear
            } else {
                ColorSpace::Srgb
            },
        }
    }
}

/// Triangles that are drawn in one call.
pub struct Batch {
    pub material: Material,
    pub vertices: Vec<Vertex>,
    pub indices: Vec<u32>,
}

/// Gives one batch for each run of marks of the same material, from back to front.
pub fn triangulate(marks: &[&Mark], surface: Surface, atlas: &mut Atlas) -> Vec<Batch> {
    let material_of = |mark: &Mark| Material::of(&mark.shape);
    let runs = marks.chunk_by(|one, next| material_of(one) == material_of(next));
    let mut batches = Vec::new();
    for marks in runs {
        let mut batch = Batch {
            material: material_of(marks[0]),
            vertices: Vec::new(),
            indices: Vec::new(),
        };
        for mark in marks {
            let mut mesher = Mesher {
                mark,
                to_pixels: surface.viewport.to_pixels * mark.transform,
                surface: &surface,
                atlas,
                batch: &mut batch,
            };
            mesher.add_shape();
        }
        if !batch.indices.is_empty() {
            batches.push(batch);
        }
    }
    batches
}

/// The pixels that a mark may colour, if there are any.
pub fn measure(mark: &Mark, surface: Surface, atlas: &mut Atlas) -> Option<Area> {
    let batch = triangulate(&[mark], surface, atlas).pop()?;
    let points = batch.vertices.iter().map(|vertex| vertex.position.into());
    let top_left = points.clone().reduce(Vec2::min)?;
    let bottom_right = points.reduce(Vec2::max)?;
    let area = Area {
        top_left: top_left.floor().as_ivec2(),
        bottom_right: bottom_right.ceil().as_ivec2(),
    };
    area.intersection(surface.whole)
}

/// Adds one mark to a batch.
struct Mesher<'a> {
    mark: &'a Mark,
    /// From the units of the mark's shape.
    to_pixels: Affine2,
    surface: &'a Surface,
    atlas: &'a mut Atlas,
    batch: &'a mut Batch,
}

impl Mesher<'_> {
    fn add_shape(&mut self) {
        let scale = self.pixels_to_a_unit();
        let feather = FEATHER_IN_PIXELS / scale;
        match self.mark.shape {
            Shape::RoundedRect {
                rect,
                radius,
                gradient,
                ..
            } => {
                let edge = Path::rounded_rect(rect, radius, scale);
                self.fill(&edge, feather, |at| gradient.color_at(rect, at));
            }
            Shape::Outline {
                rect,
                radius,
                width,
                gradient,
            } => {
                let edge = Path::rounded_rect(rect, radius, scale);
                self.extrude(&edge, &path::stroke(width, feather), |at| {
                    gradient.color_at(rect, at)
                });
            }
            Shape::Glow {
                rect,
                radius,
                reach,
                gradient,
            } => {
                let edge = Path::rounded_rect(rect, radius, scale);
                self.extrude(&edge, &path::glow(reach, feather), |at| {
                    gradient.color_at(rect, at)
                });
            }
            Shape::Line {
                ref points,
                width,
                color,
            } => {
                self.extrude(&Path::line(points), &path::stroke(width, feather), |_| {
                    color
                });
            }
            Shape::Polygon { ref points, color } => {
                self.fill(&Path::polygon(points), feather, |_| color);
            }
            Shape::Ball {
                centre,
                radius,
                height,
                color,
            } => {
                self.ball_shadow(centre, radius, height, color.a);
                self.ball(centre, radius, color);
            }
            Shape::Text(ref text) => self.text(text),
        }
    }

    /// Along the axis that is stretched most. It is never 0, for it is divided by.
    fn pixels_to_a_unit(&self) -> f32 {
        let axes = self.to_pixels.matrix2;
        axes.x_axis.length().max(axes.y_axis.length()).max(0.01)
    }

    fn next_vertex(&self) -> u32 {
        self.batch.vertices.len() as u32
    }

    fn add_vertex(&mut self, pixel: Vec2, uv: Vec2, color: Color) {
        let color = theme::with_alpha(color, self.mark.alpha);
        let color = match self.surface.color_space {
            ColorSpace::Linear => LinearColor::from(color).into(),
            ColorSpace::Srgb => color.into(),
        };
        self.batch.vertices.push(Vertex {
            position: pixel.into(),
            uv: uv.into(),
            color,
        });
    }

    /// Joins four vertices, given in order round the edge, with two triangles.
    fn join(&mut self, [a, b, c, d]: [u32; 4]) {
        self.batch.indices.extend([a, b, c, a, c, d]);
    }

    /// Lays a strip along the path between each stop and the next.
    /// It adds one vertex for each stop of each point, in that order.
    fn extrude(&mut self, path: &Path, stops: &[Stop], color_at: impl Fn(Vec2) -> Color) {
        let first = self.next_vertex();
        for point in &path.points {
            let color = color_at(point.at);
            for stop in stops {
                let at = point.at + stop.offset * point.outward;
                let uv = match self.batch.material {
                    Material::Wood => at,
                    Material::Flat | Material::Plain | Material::Ball => NO_GLYPH,
                };
                let pixel = self.to_pixels.transform_point2(at);
                self.add_vertex(pixel, uv, theme::with_alpha(color, stop.opacity));
            }
        }

        let vertex = |point: usize, stop: usize| first + (point * stops.len() + stop) as u32;
        for here in 0..path.segment_count() {
            let next = (here + 1) % path.points.len();
            for stop in 1..stops.len() {
                self.join([
                    vertex(here, stop - 1),
                    vertex(here, stop),
                    vertex(next, stop),
                    vertex(next, stop - 1),
                ]);
            }
        }
    }

    /// Fills a convex path.
    fn fill(&mut self, path: &Path, feather: f32, color_at: impl Fn(Vec2) -> Color) {
        let first = self.next_vertex();
        let rim = path::rim(feather);
        self.extrude(path, &rim, color_at);

        // Zigzagging between the two sides gives fewer slivers than a fan.
        let inner_vertex = |point: usize| first + (point * rim.len()) as u32;
        let mut low = 0;
        let mut high = path.points.len().saturating_sub(1);
        while low + 1 < high {
            let triangle;
            if (high - low).is_multiple_of(2) {
                triangle = [low, high - 1, high];
                high -= 1;
            } else {
                triangle = [low, low + 1, high];
                low += 1;
            }
            self.batch.indices.extend(triangle.map(inner_vertex));
        }
    }

    fn quad(&mut self, to_pixels: Affine2, rect: Rect, uv: Rect, color: Color) {
        let first = self.next_vertex();
        for (corner, uv) in corners(rect).into_iter().zip(corners(uv)) {
            self.add_vertex(to_pixels.transform_point2(corner), uv, color);
        }
        self.join([first, first + 1, first + 2, first + 3]);
    }

    /// The shader draws the sphere, on a square with room for its soft edge.
    fn ball(&mut self, centre: Vec2, radius: f32, color: Color) {
        const SIDE_IN_RADII: f32 = 2.2;

        let side = SIDE_IN_RADII * radius;
        let uv = around(Vec2::ZERO, SIDE_IN_RADII, SIDE_IN_RADII);
        self.quad(self.to_pixels, around(centre, side, side), uv, color);
    }

    /// The higher the ball, the further off and the fainter its shadow.
    fn ball_shadow(&mut self, centre: Vec2, radius: f32, height: f32, opacity: f32) {
        const OFFSET_IN_RADII: Vec2 = vec2(0.12, 0.24);
        const OFFSET_WHEN_LIFTED: Vec2 = vec2(7.0, 16.0);
        const SIZE_IN_RADII: f32 = 1.25;

        let at = centre + OFFSET_IN_RADII * radius + OFFSET_WHEN_LIFTED * height;
        let darkness = 0.85 - 0.3 * height.min(1.0);
        let color = theme::with_alpha(Color::BLACK, opacity * darkness);
        self.ball(at, SIZE_IN_RADII * radius, color);
    }

    /// Glyphs are drawn at their size on the stage, and then scaled or turned with the mark.
    fn text(&mut self, text: &Text) {
        let scale = self.surface.viewport.scale * self.mark.magnification;
        let size = text.size * scale;
        let mut to_pixels = self.to_pixels * scaled_at(text.origin(), 1.0 / scale);
        let mut start = Vec2::ZERO;
        // Text that is upright or upside down stays sharp if its bitmaps lie on whole pixels.
        // The fraction that is left over is drawn into the bitmaps.
        let upright = Mat2::IDENTITY * self.mark.magnification;
        if self.mark.transform.matrix2 == -upright {
            to_pixels.translation = to_pixels.translation.round();
        } else if self.mark.transform.matrix2 == upright {
            let exact = to_pixels.translation;
            let whole = vec2(exact.x.floor(), exact.y.round());
            to_pixels = Affine2::from_translation(whole);
            start.x = exact.x - whole.x;
        }
        for glyph in &font::shape(&text.text, text.weight).glyphs {
            let origin = start + size * glyph.offset;
            let Some(sprite) = self.atlas.sprite(GlyphKey::new(glyph.id, size, origin.x)) else {
                continue;
            };
            let mut pixels = sprite.pixels;
            pixels.translate(vec2(origin.x.floor(), origin.y.round()));
            self.quad(to_pixels, pixels, sprite.texels, text.color);
        }
    }
}

/// Clockwise from the top left.
fn corners(rect: Rect) -> [Vec2; 4] {
    [
        vec2(rect.left(), rect.top()),
        vec2(rect.right(), rect.top()),
        vec2(rect.right(), rect.bottom()),
        vec2(rect.left(), rect.bottom()),
    ]
}
