//! The large pictures of a kiosk's welcome: who sits behind a little board.
//!
//! Each is drawn about the origin, within 300 by 230. A sitter's origin is the middle of their foot.

use ggez::glam::{Affine2, Vec2, vec2};
use ggez::graphics::{Color, Rect};

use super::backdrop;
use crate::viewer::Emblem;
use crate::window::geometry::around;
use crate::window::picture::{FULLY_ROUND, Picture, Shape};
use crate::window::theme;

const BOARD: Rect = Rect::new(-145.0, 22.0, 290.0, 88.0);

pub fn draw(picture: &mut Picture, emblem: Emblem) {
    let mut seat = |x: f32, sitter: &dyn Fn(&mut Picture)| {
        picture.transformed(Affine2::from_translation(vec2(x, BOARD.y + 8.0)), sitter);
    };
    match emblem {
        Emblem::Learn => seat(0.0, &scholar),
        Emblem::OnePlayer => {
            seat(-68.0, &|picture| person(picture, theme::AMBER));
            seat(68.0, &robot);
        }
        Emblem::TwoPlayers => {
            seat(-68.0, &|picture| person(picture, theme::AMBER));
            seat(68.0, &|picture| person(picture, theme::SKY));
        }
    }
    little_board(picture);
}

pub fn person(picture: &mut Picture, color: Color) {
    picture.fill(Rect::new(-46.0, -52.0, 92.0, 52.0), 26.0, color);
    picture.fill(Rect::new(-46.0, -26.0, 92.0, 26.0), 4.0, color);
    picture.disc(vec2(0.0, -84.0), 27.0, color);
}

fn scholar(picture: &mut Picture) {
    person(picture, theme::AMBER);
    picture.fill(Rect::new(-27.0, -116.0, 54.0, 20.0), 5.0, theme::MUTED);
    let top = [
        vec2(0.0, -140.0),
        vec2(58.0, -121.0),
        vec2(0.0, -104.0),
        vec2(-58.0, -121.0),
    ];
    picture.add(Shape::Polygon {
        points: top.into(),
        color: theme::CREAM,
    });
    picture.line([vec2(50.0, -120.0), vec2(50.0, -94.0)], 3.0, theme::CREAM);
    picture.disc(vec2(50.0, -90.0), 6.0, theme::CREAM);
}

fn robot(picture: &mut Picture) {
    picture.fill(Rect::new(-42.0, -48.0, 84.0, 48.0), 10.0, theme::SKY);
    picture.fill(Rect::new(-34.0, -108.0, 68.0, 54.0), 14.0, theme::SKY);
    picture.line([vec2(0.0, -108.0), vec2(0.0, -122.0)], 4.0, theme::SKY);
    picture.disc(vec2(0.0, -126.0), 6.5, theme::SKY);
    for x in [-14.0, 14.0] {
        picture.disc(vec2(x, -87.0), 6.5, theme::PANEL);
    }
    picture.fill(around(vec2(0.0, -68.0), 28.0, 5.0), 2.5, theme::PANEL);
}

fn little_board(picture: &mut Picture) {
    const PEBBLES: [u8; 5] = [3, 4, 1, 2, 3];

    picture.shadow(BOARD, 20.0, 12.0);
    backdrop::wood(picture, BOARD, 20.0);
    for (place, count) in (-2..).zip(PEBBLES) {
        let middle = vec2(54.0 * place as f32, BOARD.y + BOARD.h / 2.0);
        picture.fill(around(middle, 44.0, 66.0), FULLY_ROUND, theme::HOLLOW_TOP);
        for index in 0..count {
            picture.add(Shape::Ball {
                centre: middle + in_pairs(index, count),
                radius: 9.0,
                height: 0.0,
                color: theme::IVORY[0],
            });
        }
    }
}

fn in_pairs(index: u8, count: u8) -> Vec2 {
    let x = match (index % 2, index + 1 == count) {
        (0, true) => 0.0,
        (0, false) => -9.5,
        _ => 9.5,
    };
    vec2(x, 12.0 - 19.0 * f32::from(index / 2))
}
