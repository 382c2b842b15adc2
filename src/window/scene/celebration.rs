//! Confetti in the colour of a person who has won. It falls behind the dialog, and keeps clear of all text.

use ggez::glam::{Affine2, Vec2, vec2};
use ggez::graphics::Rect;

use super::Scene;
use crate::rules::Player;
use crate::window::geometry::{around, distance};
use crate::window::motion::{Motion, MotionStyle, progress};
use crate::window::picture::{Mark, Picture};
use crate::window::theme;

const SECONDS: f32 = 4.5;
const PIECES: u8 = 200;
/// Of the stage's height. The line at the foot is drawn later.
const FOOTERS_SHARE: f32 = 0.08;
const PIECE: Vec2 = vec2(16.0, 10.0);
/// A piece fades away over this distance as it comes to a text.
const FADE_DISTANCE: f32 = 18.0;

pub(super) fn draw(picture: &mut Picture, motion: &mut Motion, scene: Scene) {
    let winner = match motion.style() {
        MotionStyle::Full => scene.view.board.celebrated_winner(),
        MotionStyle::Reduced => None,
    };
    let length = if winner.is_some() { SECONDS } else { 0.0 };
    let second = motion.since_change("confetti", winner.is_some().into(), length);
    let Some(winner) = winner else {
        return;
    };
    if second >= SECONDS || scene.view.is_covered {
        return;
    }
    let stage = scene.layout.stage.rect();
    let shower = Shower {
        area: Rect {
            h: (1.0 - FOOTERS_SHARE) * stage.h,
            ..stage
        },
        texts: picture.marks.iter().filter_map(Mark::text_bounds).collect(),
        winner,
        second,
    };
    for number in 0..PIECES {
        shower.piece(picture, number);
    }
}

struct Shower {
    area: Rect,
    texts: Vec<Rect>,
    winner: Player,
    second: f32,
}

impl Shower {
    fn piece(&self, picture: &mut Picture, number: u8) {
        // Multiples of an irrational number lie evenly scattered from 0 to 1.
        let scattered = |irrational: f32| (f32::from(number) * irrational).fract();
        let starts = 1.6 * scattered(0.414_21);
        let lands = SECONDS - 1.2 * scattered(0.732_05);
        let fallen = progress(self.second, starts, lands);
        let angle = 9.0 * fallen + f32::from(number);
        let sway = 26.0 * angle.sin();
        let at = vec2(
            self.area.x + self.area.w * scattered(0.618_03) + sway,
            self.area.y + self.area.h * fallen,
        );
        let flutter = vec2(1.0, 0.55 + 0.45 * (2.3 * angle).cos());
        let color = if number.is_multiple_of(3) {
            theme::CREAM
        } else {
            theme::player_color(self.winner)
        };
        let fade_at_ends = 8.0 * fallen.min(1.0 - fallen);
        let transform = Affine2::from_scale_angle_translation(flutter, angle, at);
        picture.group(transform, fade_at_ends.min(self.clearance(at)), |picture| {
            picture.fill(around(Vec2::ZERO, PIECE.x, PIECE.y), 2.0, color);
        });
    }

    /// 0 or less where a piece would touch a text, and 1 or more where it is well away from all.
    fn clearance(&self, at: Vec2) -> f32 {
        let distances = self.texts.iter().map(|&text| distance(text, at));
        let nearest = distances.fold(f32::MAX, f32::min);
        (nearest - PIECE.x) / FADE_DISTANCE
    }
}
