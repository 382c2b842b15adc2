//! All that never moves: the felt, and the carved board.
//!
//! The painter keeps an image of the [`backdrop`].

use std::f32::consts::{PI, TAU};

use ggez::glam::{Affine2, Vec2, vec2};
use ggez::graphics::{Color, Rect};

use super::figures;
use crate::rules::{Hole, Player};
use crate::viewer::BoardStyle;
use crate::window::geometry::grown;
use crate::window::layout::{Layout, Stage};
use crate::window::picture::{Finish, Gradient, Picture, Shape, Text};
use crate::window::theme::{self, with_alpha};

/// How much of the board's front side shows below its top.
const THICKNESS: f32 = 7.0;
pub const PIT_NUMBER_SIZE: f32 = 19.0;

pub fn backdrop(layout: Layout) -> Picture {
    let mut picture = Picture::default();
    lamplight(&mut picture, layout.stage);
    picture.placed(layout.placement(), |picture| board(picture, layout));
    picture
}

/// The felt is brightest in the middle, and darkens towards the window's edges.
fn lamplight(picture: &mut Picture, stage: Stage) {
    const REACH: f32 = 1100.0;

    let brightest = grown(stage.rect(), -180.0);
    let radius = brightest.h.min(brightest.w) / 2.0;
    picture.glow(brightest, radius, REACH, theme::FELT);
    // A little larger, so that no seam shows.
    picture.fill(grown(brightest, 1.0), radius + 1.0, theme::FELT);
}

fn board(picture: &mut Picture, layout: Layout) {
    plank(picture, layout);
    for hole in layout.holes() {
        hollow(picture, layout.hole(hole));
        pit_number(picture, layout, hole);
    }
    for player in Player::BOTH {
        hollow(picture, layout.store(player));
        inlay(picture, layout.store(player), theme::player_color(player));
    }
    for Carving { offset, size } in near_carvings(layout) {
        for side in [1.0, -1.0] {
            let at = layout.middle() + side * offset;
            carve(picture, |picture, color| {
                ornament(picture, layout.style, at, side * size, color)
            });
        }
    }
}

/// The bare wood with its rounded edge. A board has a groove along that, and a trough slopes in from it.
fn plank(picture: &mut Picture, layout: Layout) {
    let (top, corner) = (layout.board_rect(), layout.board_corner());
    let side = Rect {
        y: top.y + THICKNESS,
        ..top
    };
    picture.shadow(side, corner, 26.0);
    picture.fill(side, corner, theme::WOOD_EDGE);
    match layout.style {
        BoardStyle::Kazakh | BoardStyle::Cups => {
            wood(picture, top, corner);
            carve(picture, |picture, color| {
                picture.outline(grown(top, -10.0), corner - 10.0, 1.5, color);
            });
        }
        BoardStyle::Trough => trough(picture, top, corner),
    }
    picture.glow(top, corner, -38.0, with_alpha(theme::WOOD_EDGE, 0.5));
    picture.add(Shape::Outline {
        rect: grown(top, -1.0),
        radius: corner,
        width: 2.0,
        gradient: Gradient {
            top: with_alpha(theme::WOOD_SHINE, 0.8),
            bottom: with_alpha(theme::WOOD_SHINE, 0.15),
        },
    });
}

fn trough(picture: &mut Picture, top: Rect, corner: f32) {
    const LIP: f32 = 16.0;

    let (floor, radius) = (grown(top, -LIP), corner - LIP);
    let lip = Gradient {
        top: theme::WOOD_DARK,
        bottom: theme::TROUGH_LIGHT,
    };
    grained(picture, top, corner, lip);
    let hollowed = Gradient {
        top: theme::TROUGH_DARK,
        bottom: theme::TROUGH_LIGHT,
    };
    grained(picture, floor, radius, hollowed);
    picture.add(Shape::Glow {
        rect: floor,
        radius,
        reach: -34.0,
        gradient: Gradient {
            top: with_alpha(Color::BLACK, 0.8),
            bottom: with_alpha(Color::BLACK, 0.3),
        },
    });
    picture.outline(floor, radius, 1.5, with_alpha(theme::WOOD_SHINE, 0.35));
}

pub fn wood(picture: &mut Picture, rect: Rect, radius: f32) {
    let gradient = Gradient {
        top: theme::WOOD_LIGHT,
        bottom: theme::WOOD_DARK,
    };
    grained(picture, rect, radius, gradient);
}

fn grained(picture: &mut Picture, rect: Rect, radius: f32, gradient: Gradient) {
    picture.add(Shape::RoundedRect {
        rect,
        radius,
        gradient,
        finish: Finish::Wood,
    });
}

fn pit_number(picture: &mut Picture, layout: Layout, hole: Hole) {
    let at = layout.pit_label_at(hole);
    let color = with_alpha(theme::CREAM, 0.85);
    let number = Text::new(hole.pit.to_string(), at, PIT_NUMBER_SIZE, color);
    picture.transformed(layout.rotation_for(hole.row, at), |picture| {
        figures::draw(picture, layout, number)
    });
}

/// Draws lines as grooves, which catch the light on their lower side.
fn carve(picture: &mut Picture, draw: impl Fn(&mut Picture, Color)) {
    let lower_side = Affine2::from_translation(vec2(0.0, 1.3));
    picture.transformed(lower_side, |picture| {
        draw(picture, with_alpha(theme::WOOD_SHINE, 0.35));
    });
    draw(picture, with_alpha(theme::WOOD_EDGE, 0.85));
}

/// A pit or a store, lit from above.
fn hollow(picture: &mut Picture, rect: Rect) {
    let radius = rect.w.min(rect.h) / 2.0;
    let worn_lip = Shape::Glow {
        rect,
        radius,
        reach: 7.0,
        gradient: Gradient {
            top: with_alpha(theme::WOOD_EDGE, 0.7),
            bottom: with_alpha(theme::WOOD_SHINE, 0.45),
        },
    };
    let floor = Shape::RoundedRect {
        rect,
        radius,
        gradient: Gradient {
            top: theme::HOLLOW_TOP,
            bottom: theme::HOLLOW_BOTTOM,
        },
        finish: Finish::Wood,
    };
    let shaded_wall = Shape::Glow {
        rect,
        radius,
        reach: -0.9 * radius,
        gradient: Gradient {
            top: with_alpha(Color::BLACK, 0.95),
            bottom: with_alpha(Color::BLACK, 0.45),
        },
    };
    let rim = Shape::Outline {
        rect,
        radius,
        width: 2.0,
        gradient: Gradient {
            top: theme::WOOD_EDGE,
            bottom: with_alpha(theme::WOOD_SHINE, 0.9),
        },
    };
    for shape in [worn_lip, floor, shaded_wall, rim] {
        picture.add(shape);
    }
}

/// A store bears its owner's colour.
fn inlay(picture: &mut Picture, store: Rect, color: Color) {
    let radius = store.w.min(store.h) / 2.0;
    picture.glow(store, radius, -0.8 * radius, with_alpha(color, 0.16));
    picture.outline(store, radius, 3.5, color);
}

struct Carving {
    /// From the board's centre.
    offset: Vec2,
    size: f32,
}

/// Where the near half has room for an [`ornament`]. The far half's are the same, turned round.
fn near_carvings(layout: Layout) -> Vec<Carving> {
    match layout.style {
        BoardStyle::Kazakh => {
            let between_pits = |gap: u8| Carving {
                offset: vec2(layout.along_row(gap.into()), 82.0),
                size: if layout.is_crowded() { 11.0 } else { 15.0 },
            };
            (1..layout.pits).map(between_pits).collect()
        }
        BoardStyle::Cups => {
            let below_the_left_home = Carving {
                offset: vec2(-414.0, layout.store(Player::South).h / 2.0 + 36.0),
                size: 20.0,
            };
            vec![below_the_left_home]
        }
        BoardStyle::Trough => Vec::new(),
    }
}

/// Horns for the Kazakh games, and a rosette for the others.
pub fn ornament(picture: &mut Picture, style: BoardStyle, at: Vec2, size: f32, color: Color) {
    match style {
        BoardStyle::Kazakh => horns(picture, at, size, color),
        BoardStyle::Cups | BoardStyle::Trough => rosette(picture, at, size.abs(), color),
    }
}

fn rosette(picture: &mut Picture, at: Vec2, size: f32, color: Color) {
    const PETALS: u8 = 6;

    picture.disc(at, 0.2 * size, color);
    for petal in 0..PETALS {
        let outward = Vec2::from_angle(TAU * f32::from(petal) / f32::from(PETALS));
        picture.circle(
            at + 0.68 * size * outward,
            0.27 * size,
            0.6 + 0.06 * size,
            color,
        );
    }
}

/// The ram's horns of Kazakh ornament: two spirals that part from one stem.
/// With a negative size they stand on their head.
pub fn horns(picture: &mut Picture, at: Vec2, size: f32, color: Color) {
    let width = 0.6 + size.abs() * 0.08;
    let left = vec2(-1.0, 1.0);
    let right = Vec2::ONE;
    for mirror in [left, right] {
        let points = right_horn().map(|point| at + size * point * mirror);
        picture.line(points, width, color);
    }
}

/// At size 1, from the foot of the stem to the spiral's eye.
fn right_horn() -> impl Iterator<Item = Vec2> {
    const FOOT: Vec2 = vec2(0.0, 0.9);
    const EYE: Vec2 = vec2(0.62, -0.1);
    const TURNS: f32 = 1.3;
    const SEGMENTS: u8 = 48;

    let spiral = (0..=SEGMENTS).map(|step| {
        let share = f32::from(step) / f32::from(SEGMENTS);
        let radius = 0.6 * (1.0 - 0.82 * share);
        EYE + radius * Vec2::from_angle(PI + TURNS * TAU * share)
    });
    std::iter::once(FOOT).chain(spiral)
}
