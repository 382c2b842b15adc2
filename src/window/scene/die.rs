//! A cube that tumbles and comes to rest. `chance` calls [`draw`].
//!
//! In space, x is to the right, y downwards and z towards the eye. There is no perspective.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use ggez::glam::{Affine2, Quat, Vec2, Vec3, vec2, vec3};
use ggez::graphics::Color;
use simple_easing::{cubic_out, sine_in_out};

use crate::animation::CHANCE_TIMES;
use crate::game::DIE_FACES;
use crate::window::geometry::around;
use crate::window::motion::progress;
use crate::window::picture::{Picture, Text};
use crate::window::theme;
use crate::words::signed;

const SIDE: f32 = 132.0;
const CORNER: f32 = 18.0;
/// A smaller, darker cube shows through the rounded corners.
const CORE_SIDE: f32 = SIDE - 9.0;
const NUMBER_SIZE: f32 = 72.0;

const TUMBLES: f32 = 3.0;
const BOUNCES: f32 = 3.0;
const BOUNCE_HEIGHT: f32 = 110.0;
const SWERVE_WIDTH: f32 = 90.0;

const TO_LAMP: Vec3 = vec3(-0.2, -0.45, 0.87);
const UNLIT_IVORY: Color = theme::rgb(0x4a3a26);

/// At second 0 it looks the same whatever the value.
pub fn draw(picture: &mut Picture, at: Vec2, value: i8, second: f32) {
    let done = progress(second, 0.0, CHANCE_TIMES.die_rests);
    let bounce = bounce(done);
    let on_table = at + vec2(swerve(done), 0.0);
    shadow(picture, on_table, bounce);

    let centre = on_table - vec2(0.0, BOUNCE_HEIGHT * bounce);
    let faces = visible_faces(orientation(value, done));
    for face in &faces {
        picture.transformed(face.transform(centre, CORE_SIDE), |picture| {
            picture.fill(around(Vec2::ZERO, CORE_SIDE, CORE_SIDE), 0.0, ivory(0.6));
        });
    }
    for face in &faces {
        picture.transformed(face.transform(centre, SIDE), |picture| face.draw(picture));
    }
}

/// From 0 on the table to at most 1. The bounces get lower and quicker.
fn bounce(done: f32) -> f32 {
    let hop = (BOUNCES * PI * done.powf(1.3)).sin().abs();
    hop * (1.0 - done).powi(2)
}

/// To the right, to the left, and back to the middle.
fn swerve(done: f32) -> f32 {
    SWERVE_WIDTH * (TAU * cubic_out(done)).sin() * (1.0 - done)
}

/// It makes whole tumbles, which hide a slow turn towards the face that was thrown.
fn orientation(value: i8, done: f32) -> Quat {
    let tilt = |down: f32, right: f32| Quat::from_rotation_x(down) * Quat::from_rotation_y(right);
    let in_hand = tilt(-0.5, 0.6);
    let at_rest = tilt(-0.2, 0.22) * front_to_face(value).inverse();
    let axis = vec3(1.0, 0.7, 0.35).normalize();
    let tumble = Quat::from_axis_angle(axis, TUMBLES * TAU * cubic_out(done));
    tumble * in_hand.slerp(at_rest, sine_in_out(done))
}

/// Turns the front to where a face is. A number and its negative are opposite each other.
fn front_to_face(value: i8) -> Quat {
    match value {
        1 => Quat::from_rotation_y(FRAC_PI_2),
        -1 => Quat::from_rotation_y(-FRAC_PI_2),
        2 => Quat::from_rotation_x(-FRAC_PI_2),
        -2 => Quat::from_rotation_x(FRAC_PI_2),
        -3 => Quat::from_rotation_y(PI),
        _ => Quat::IDENTITY,
    }
}

/// It shrinks as the die rises.
fn shadow(picture: &mut Picture, under: Vec2, bounce: f32) {
    const RADIUS: f32 = 45.0;
    const FLATTENED: Vec2 = vec2(1.0, 0.22);

    let scale = FLATTENED * (1.0 - 0.4 * bounce);
    let at = under + vec2(0.0, 0.74 * SIDE);
    let transform = Affine2::from_scale_angle_translation(scale, 0.0, at);
    picture.group(transform, 0.8, |picture| {
        let circle = around(Vec2::ZERO, 2.0 * RADIUS, 2.0 * RADIUS);
        picture.glow(circle, RADIUS, 110.0, Color::BLACK);
        // A little larger, so that no seam shows.
        picture.disc(Vec2::ZERO, RADIUS + 0.5, Color::BLACK);
    });
}

/// One face, with the directions in space of its own axes.
struct DieFace {
    value: i8,
    right: Vec3,
    down: Vec3,
    normal: Vec3,
}

fn visible_faces(orientation: Quat) -> Vec<DieFace> {
    /// A face that is turned to the eye by less than this would be a flickering sliver.
    const EDGE_ON: f32 = 0.02;

    let face = |value| {
        let turn = orientation * front_to_face(value);
        DieFace {
            value,
            right: turn * Vec3::X,
            down: turn * Vec3::Y,
            normal: turn * Vec3::Z,
        }
    };
    let faces = DIE_FACES.into_iter().map(face);
    faces.filter(|face| face.normal.z > EDGE_ON).collect()
}

impl DieFace {
    /// Puts a flat drawing on this face of a cube.
    fn transform(&self, centre: Vec2, side: f32) -> Affine2 {
        let middle = centre + self.normal.truncate() * side / 2.0;
        Affine2::from_cols(self.right.truncate(), self.down.truncate(), middle)
    }

    fn draw(&self, picture: &mut Picture) {
        let light = 0.62 + 0.38 * self.normal.dot(TO_LAMP).max(0.0);
        picture.fill(around(Vec2::ZERO, SIDE, SIDE), CORNER, ivory(light));
        let ink = if self.value > 0 {
            theme::GREEN_INK
        } else {
            theme::RED_INK
        };
        let number = signed(self.value.into());
        picture.text(Text::new(number, Vec2::ZERO, NUMBER_SIZE, ink).bold());
    }
}

fn ivory(light: f32) -> Color {
    theme::blend(UNLIT_IVORY, theme::CREAM, light)
}
