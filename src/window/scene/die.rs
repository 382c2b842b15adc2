//! A cube that tumbles and comes to rest.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use ggez::glam::{Affine2, Quat, Vec2, Vec3, vec2, vec3};
use ggez::graphics::Color;
use simple_easing::{cubic_out, sine_in_out};

use crate::game::DIE_FACES;
use crate::window::motion::progress;
use crate::window::picture::{Picture, Text, around};
use crate::window::theme::{self, blend};
use crate::words::signed;

/// The second of the show at which it lies still.
pub const RESTS_AT: f32 = 1.4;
const SIDE: f32 = 132.0;

/// Turns the front to where a face is. A number and its negative are opposite each other.
fn face_turn(value: i8) -> Quat {
    match value {
        3 => Quat::IDENTITY,
        -3 => Quat::from_rotation_y(PI),
        2 | -2 => Quat::from_rotation_x(-FRAC_PI_2 * f32::from(value / 2)),
        _ => Quat::from_rotation_y(FRAC_PI_2 * f32::from(value)),
    }
}

/// At second 0 it looks the same whatever the value.
pub fn draw(picture: &mut Picture, at: Vec2, value: i8, second: f32) {
    let time = progress(second, 0.0, RESTS_AT);
    let tilt = |down: f32, right: f32| Quat::from_rotation_x(down) * Quat::from_rotation_y(right);
    let settled = tilt(-0.5, 0.6).slerp(
        tilt(-0.2, 0.22) * face_turn(value).inverse(),
        sine_in_out(time),
    );
    let turn = Quat::from_axis_angle(
        vec3(1.0, 0.7, 0.35).normalize(),
        3.0 * TAU * cubic_out(time),
    ) * settled;
    let bounce = (3.0 * PI * time.powf(1.3)).sin().abs() * (1.0 - time).powi(2);
    let at = at + vec2(90.0 * (TAU * cubic_out(time)).sin() * (1.0 - time), 0.0);
    let shadow = Affine2::from_scale_angle_translation(
        vec2(1.0, 0.22) * (1.0 - 0.4 * bounce),
        0.0,
        at + vec2(0.0, 0.74 * SIDE),
    );
    picture.group(shadow, 0.8, |picture| {
        picture.glow(around(Vec2::ZERO, 90.0, 90.0), 45.0, 110.0, Color::BLACK);
        picture.disc(Vec2::ZERO, 45.5, Color::BLACK);
    });
    let at = at - vec2(0.0, 110.0 * bounce);
    // A smaller, darker cube shows through the rounded corners.
    for (side, is_core) in [(SIDE - 9.0, true), (SIDE, false)] {
        for face in DIE_FACES {
            let [right, down, out] =
                [Vec3::X, Vec3::Y, Vec3::Z].map(|axis| turn * face_turn(face) * axis);
            if out.z <= 0.02 {
                continue;
            }
            let light = 0.62 + 0.38 * out.dot(vec3(-0.2, -0.45, 0.87)).max(0.0);
            let ivory = |light| blend(theme::rgb(0x4a3a26), theme::CREAM, light);
            picture.group(
                Affine2::from_cols(
                    right.truncate(),
                    down.truncate(),
                    at + out.truncate() * side / 2.0,
                ),
                1.0,
                |picture| {
                    if is_core {
                        return picture.fill(around(Vec2::ZERO, side, side), 0.0, ivory(0.6));
                    }
                    picture.fill(around(Vec2::ZERO, side, side), 18.0, ivory(light));
                    let ink = theme::rgb(if face > 0 { 0x17663c } else { 0xa8291f });
                    picture.text(Text::new(signed(face.into()), Vec2::ZERO, 72.0, ink).bold());
                },
            );
        }
    }
}
