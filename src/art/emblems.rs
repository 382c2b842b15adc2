//! The three pictures of the first screen: who sits behind a little board.

use glam::{Vec2, vec2};

use super::boards::heap;
use super::paints::{AMBER, CREAM, HOLLOW, MUTED, SKY};
use super::{Drawing, Paint, face};
use crate::computer::Level;

const SIZE: Vec2 = vec2(300.0, 224.0);
const LEFT_SEAT: Vec2 = vec2(-68.0, -26.0);
const RIGHT_SEAT: Vec2 = vec2(68.0, -26.0);
/// From the middle of a person.
const HEAD: Vec2 = vec2(0.0, -28.0);

pub fn learner() -> Drawing {
    const MORTARBOARD: [Vec2; 4] = [
        vec2(0.0, -110.0),
        vec2(58.0, -91.0),
        vec2(0.0, -74.0),
        vec2(-58.0, -91.0),
    ];
    behind_a_board(|drawing| {
        drawing.add(person(AMBER), vec2(0.0, LEFT_SEAT.y), 1.0);
        drawing.patch(vec2(0.0, -76.0), vec2(54.0, 20.0), 5.0, MUTED);
        drawing.polygon(MORTARBOARD, CREAM);
        drawing.line([vec2(50.0, -90.0), vec2(50.0, -64.0)], 3.0, CREAM);
        drawing.disc(vec2(50.0, -60.0), 6.0, CREAM);
    })
}

pub fn one_player(opponent: Level) -> Drawing {
    behind_a_board(|drawing| {
        drawing.add(person(AMBER), LEFT_SEAT, 1.0);
        drawing.add(shoulders(SKY), RIGHT_SEAT, 1.0);
        drawing.add(face(opponent), RIGHT_SEAT + HEAD, 1.0);
    })
}

pub fn two_players() -> Drawing {
    behind_a_board(|drawing| {
        drawing.add(person(AMBER), LEFT_SEAT, 1.0);
        drawing.add(person(SKY), RIGHT_SEAT, 1.0);
    })
}

pub fn person(paint: Paint) -> Drawing {
    let mut person = shoulders(paint);
    person.disc(HEAD, 27.0, paint);
    person
}

fn shoulders(paint: Paint) -> Drawing {
    let mut shoulders = Drawing::new(vec2(92.0, 112.0));
    shoulders.patch(vec2(0.0, 30.0), vec2(92.0, 52.0), 26.0, paint);
    shoulders.patch(vec2(0.0, 43.0), vec2(92.0, 26.0), 4.0, paint);
    shoulders
}

fn behind_a_board(sitters: impl FnOnce(&mut Drawing)) -> Drawing {
    const PEBBLES: [u8; 5] = [3, 4, 1, 2, 3];
    const PIT: Vec2 = vec2(44.0, 66.0);
    let mut drawing = Drawing::new(SIZE);
    sitters(&mut drawing);
    drawing.wood(vec2(0.0, 66.0), vec2(290.0, 88.0), 20.0);
    for (place, count) in (-2_i8..).zip(PEBBLES) {
        let at = vec2(54.0 * f32::from(place), 66.0);
        drawing.patch(at, PIT, PIT.x, HOLLOW);
        heap(&mut drawing, at, PIT, count, &[CREAM]);
    }
    drawing
}
