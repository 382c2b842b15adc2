//! A [`Drawing`] in a picture.

use ggez::glam::Vec2;
use ggez::graphics::Rect;

use super::backdrop;
use crate::art::{Drawing, Paint, Piece};
use crate::window::geometry::{around, centre};
use crate::window::picture::{Picture, Shape, Text};
use crate::window::theme;

/// As large as it fits in the middle of `room`.
pub fn draw(picture: &mut Picture, drawing: &Drawing, room: Rect) {
    let scale = (Vec2::from(room.size()) / Vec2::from(drawing.size)).min_element();
    let mut fitted = Drawing::new(room.size().into());
    fitted.add(drawing.clone(), centre(room), scale);
    for piece in fitted.pieces {
        draw_piece(picture, piece);
    }
}

fn draw_piece(picture: &mut Picture, piece: Piece) {
    let color = |paint: Paint| theme::rgb(paint.0);
    let rect = |at: [f32; 2], [width, height]: [f32; 2]| around(at.into(), width, height);
    match piece {
        Piece::Patch {
            at,
            size,
            corner,
            paint,
        } => picture.fill(rect(at, size), corner, color(paint)),
        Piece::Wood { at, size, corner } => backdrop::wood(picture, rect(at, size), corner),
        Piece::Line {
            points,
            width,
            paint,
        } => picture.line(points.into_iter().map(Vec2::from), width, color(paint)),
        Piece::Polygon { points, paint } => picture.add(Shape::Polygon {
            points: points.into_iter().map(Vec2::from).collect(),
            color: color(paint),
        }),
        Piece::Pebble { at, radius, paint } => picture.add(Shape::Ball {
            centre: at.into(),
            radius,
            height: 0.0,
            color: color(paint),
        }),
        Piece::Label {
            at,
            text,
            height,
            paint,
        } => picture.text(Text::new(text, at.into(), height, color(paint)).bold()),
    }
}
