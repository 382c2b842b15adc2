//! All that never moves: the felt, and the carved board.
//!
//! The painter keeps an image of the [`backdrop`]. The new-game dialog draws a small [`board`].

use std::f32::consts::{PI, TAU};

use ggez::glam::{Affine2, Vec2, vec2};
use ggez::graphics::{Color, Rect};

use super::figures;
use crate::rules::{BoardKind, Hole, Player};
use crate::window::geometry::grown;
use crate::window::layout::{Layout, Stage};
use crate::window::picture::{Finish, Gradient, Picture, Shape, Text};
use crate::window::theme::{self, with_alpha};

const CORNER: f32 = 38.0;
/// How much of the board's front side shows below its top.
const THICKNESS: f32 = 7.0;
pub const PIT_NUMBER_SIZE: f32 = 19.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PitNumbers {
    Shown,
    Hidden,
}

pub fn backdrop(layout: Layout) -> Picture {
    let mut picture = Picture::default();
    lamplight(&mut picture, layout.stage);
    picture.placed(layout.placement(), |picture| {
        board(picture, layout, PitNumbers::Shown)
    });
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

pub fn board(picture: &mut Picture, layout: Layout, numbers: PitNumbers) {
    plank(picture, layout.board_rect());
    for hole in layout.holes() {
        hollow(picture, layout.hole(hole));
        if numbers == PitNumbers::Shown {
            pit_number(picture, layout, hole);
        }
    }
    for player in Player::BOTH {
        hollow(picture, layout.store(player));
        inlay(picture, layout.store(player), theme::player_color(player));
    }
    for Ornament { offset, size } in near_ornaments(layout) {
        let near = layout.middle() + offset;
        let far = layout.middle() - offset;
        carve(picture, |picture, color| horns(picture, near, size, color));
        carve(picture, |picture, color| horns(picture, far, -size, color));
    }
}

/// The bare wood, with a rounded edge and a groove along it.
fn plank(picture: &mut Picture, top: Rect) {
    let side = Rect {
        y: top.y + THICKNESS,
        ..top
    };
    picture.shadow(side, CORNER, 26.0);
    picture.fill(side, CORNER, theme::WOOD_EDGE);
    wood(picture, top, CORNER);
    picture.glow(top, CORNER, -CORNER, with_alpha(theme::WOOD_EDGE, 0.5));
    picture.add(Shape::Outline {
        rect: grown(top, -1.0),
        radius: CORNER,
        width: 2.0,
        gradient: Gradient {
            top: with_alpha(theme::WOOD_SHINE, 0.8),
            bottom: with_alpha(theme::WOOD_SHINE, 0.15),
        },
    });
    carve(picture, |picture, color| {
        picture.outline(grown(top, -11.0), CORNER - 10.0, 1.5, color);
    });
}

pub fn wood(picture: &mut Picture, rect: Rect, radius: f32) {
    picture.add(Shape::RoundedRect {
        rect,
        radius,
        gradient: Gradient {
            top: theme::WOOD_LIGHT,
            bottom: theme::WOOD_DARK,
        },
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

/// A carving of [`horns`].
struct Ornament {
    /// From the board's centre.
    offset: Vec2,
    size: f32,
}

/// Where the near half has room for carvings. The far half's are the same, turned round.
fn near_ornaments(layout: Layout) -> Vec<Ornament> {
    let below_the_left_home = Ornament {
        offset: vec2(-414.0, layout.store(Player::South).h / 2.0 + 40.0),
        size: -26.0,
    };
    let between_pits = |y: f32, size: f32| {
        (1..layout.pits).map(move |gap| Ornament {
            offset: vec2(layout.along_row(gap.into()), y),
            size,
        })
    };
    match layout.board {
        BoardKind::Kazakh => {
            let size = if layout.is_crowded() { 11.0 } else { 15.0 };
            between_pits(80.0, size).collect()
        }
        BoardKind::Cups => between_pits(17.0, -17.0)
            .chain([below_the_left_home])
            .collect(),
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
