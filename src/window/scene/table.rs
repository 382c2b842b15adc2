//! All that never moves: the felt, and the carved board.

use std::f32::consts::{PI, TAU};

use ggez::glam::{Affine2, Vec2, vec2};
use ggez::graphics::{Color, Rect};

use crate::rules::{BoardKind, Player};
use crate::window::layout::{BOARD, Layout, STAGE};
use crate::window::picture::{Picture, Shape, Text, around, centre, grown};
use crate::window::theme::{self, alpha};

const CORNER: f32 = 38.0;

pub fn backdrop(layout: Layout) -> Picture {
    let mut picture = Picture::default();
    let lamp = around(centre(STAGE), 900.0, 380.0);
    picture.glow(lamp, 190.0, 1100.0, theme::FELT);
    picture.fill(grown(lamp, 1.0), 191.0, theme::FELT);
    board(&mut picture, layout, true);
    picture
}

pub fn board(picture: &mut Picture, layout: Layout, numbered: bool) {
    let wood = layout.wood();
    let side = Rect {
        y: wood.y + 7.0,
        ..wood
    };
    picture.shadow(side, CORNER, 26.0);
    picture.fill(side, CORNER, theme::WOOD_EDGE);
    picture.add(Shape::Slab {
        rect: wood,
        radius: CORNER,
        colors: [theme::WOOD_LIGHT, theme::WOOD_DARK],
        wooden: true,
    });
    picture.glow(wood, CORNER, -CORNER, alpha(theme::WOOD_EDGE, 0.5));
    picture.add(Shape::Outline {
        rect: grown(wood, -1.0),
        radius: CORNER,
        width: 2.0,
        colors: [0.8, 0.15].map(|strength| alpha(theme::WOOD_SHINE, strength)),
    });
    carve(picture, |picture, color| {
        picture.outline(grown(wood, -11.0), CORNER - 10.0, 1.5, color)
    });
    for hole in layout.holes() {
        hollow(picture, layout.hole(hole));
        let number = Text::new(
            hole.pit.to_string(),
            layout.number(hole),
            19.0,
            alpha(theme::CREAM, 0.85),
        );
        picture.group(
            layout.towards(hole.row, number.at),
            numbered.into(),
            |picture| picture.text(number),
        );
    }
    for player in Player::BOTH {
        hollow(picture, layout.store(player));
    }
    for (at, size) in ornaments(layout) {
        carve(picture, |picture, color| horns(picture, at, size, color));
    }
}

/// A groove catches the light on its lower side.
fn carve(picture: &mut Picture, draw: impl Fn(&mut Picture, Color)) {
    picture.group(Affine2::from_translation(vec2(0.0, 1.3)), 1.0, |picture| {
        draw(picture, alpha(theme::WOOD_SHINE, 0.35))
    });
    draw(picture, alpha(theme::WOOD_EDGE, 0.85));
}

fn hollow(picture: &mut Picture, rect: Rect) {
    let radius = rect.w.min(rect.h) / 2.0;
    picture.add(Shape::Glow {
        rect,
        radius,
        reach: 7.0,
        colors: [alpha(theme::WOOD_EDGE, 0.7), alpha(theme::WOOD_SHINE, 0.45)],
    });
    picture.add(Shape::Slab {
        rect,
        radius,
        colors: [theme::HOLLOW_TOP, theme::HOLLOW_BOTTOM],
        wooden: true,
    });
    picture.add(Shape::Glow {
        rect,
        radius,
        reach: -0.9 * radius,
        colors: [0.95, 0.45].map(|strength| alpha(Color::BLACK, strength)),
    });
    picture.add(Shape::Outline {
        rect,
        radius,
        width: 2.0,
        colors: [theme::WOOD_EDGE, alpha(theme::WOOD_SHINE, 0.9)],
    });
}

/// Where the board has room for a carving, and how large; a negative size stands on its head.
fn ornaments(layout: Layout) -> Vec<(Vec2, f32)> {
    let pits = f32::from(layout.pits);
    let between =
        |span: f32| (1..layout.pits).map(move |gap| (f32::from(gap) - pits / 2.0) * span / pits);
    let south: Vec<_> = match layout.board {
        BoardKind::Kazakh => between(918.0)
            .map(|x| (vec2(x, 80.0), if layout.pits > 7 { 11.0 } else { 15.0 }))
            .collect(),
        BoardKind::Cups => between(708.0)
            .map(|x| (vec2(x, 17.0), -17.0))
            .chain([(vec2(-414.0, 232.0), -26.0)])
            .collect(),
    };
    south
        .into_iter()
        .flat_map(|(at, size)| [(centre(BOARD) + at, size), (centre(BOARD) - at, -size)])
        .collect()
}

/// The ram's horns of Kazakh ornament: two spirals that part from one stem.
pub fn horns(picture: &mut Picture, at: Vec2, size: f32, color: Color) {
    for side in [-1.0, 1.0] {
        let spiral = (0..=48).map(|step| step as f32 / 48.0).map(|share| {
            vec2(0.62, -0.1) + 0.6 * (1.0 - 0.82 * share) * Vec2::from_angle(PI + 1.3 * TAU * share)
        });
        let points = [vec2(0.0, 0.9)]
            .into_iter()
            .chain(spiral)
            .map(|point| at + size * point * vec2(side, 1.0));
        picture.line(points, 0.6 + size.abs() * 0.08, color);
    }
}
