//! Confetti in the winner's colour.

use ggez::glam::{Affine2, Vec2, vec2};

use super::Scene;
use crate::rules::Player;
use crate::window::geometry::around;
use crate::window::layout::BOARD;
use crate::window::motion::{Motion, progress};
use crate::window::picture::Picture;
use crate::window::theme;

const SECONDS: f32 = 4.5;
const PIECES: u8 = 120;

pub(super) fn draw(picture: &mut Picture, motion: &mut Motion, scene: Scene, alpha: f32) {
    let winner = if motion.is_reduced() {
        None
    } else {
        scene.view.board.winner()
    };
    let length = if winner.is_some() { SECONDS } else { 0.0 };
    let second = motion.since_change("confetti", winner.is_some().into(), length);
    if let Some(winner) = winner
        && second < SECONDS
    {
        for number in 0..PIECES {
            piece(picture, number, winner, second, alpha);
        }
    }
}

fn piece(picture: &mut Picture, number: u8, winner: Player, second: f32, alpha: f32) {
    // Multiples of an irrational number lie evenly scattered from 0 to 1.
    let scattered = |irrational: f32| (f32::from(number) * irrational).fract();
    let starts = 1.6 * scattered(0.414_21);
    let lands = SECONDS - 1.2 * scattered(0.732_05);
    let fallen = progress(second, starts, lands);
    let angle = 9.0 * fallen + f32::from(number);
    let sway = 26.0 * angle.sin();
    let at = vec2(
        BOARD.x + BOARD.w * scattered(0.618_03) + sway,
        BOARD.y + BOARD.h * fallen,
    );
    let flutter = vec2(1.0, 0.55 + 0.45 * (2.3 * angle).cos());
    let color = if number.is_multiple_of(3) {
        theme::CREAM
    } else {
        theme::player_color(winner)
    };
    let fade_at_ends = 8.0 * fallen.min(1.0 - fallen);
    let transform = Affine2::from_scale_angle_translation(flutter, angle, at);
    picture.group(transform, alpha.min(fade_at_ends), |picture| {
        picture.fill(around(Vec2::ZERO, 16.0, 10.0), 2.0, color);
    });
}
