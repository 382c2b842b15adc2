//! The three buttons that a pad is taught, with the one that is asked for lit.

use ggez::glam::{Vec2, vec2};

use super::widgets;
use crate::controls::{Button, Direction};
use crate::window::geometry::around;
use crate::window::motion::Motion;
use crate::window::picture::Picture;
use crate::window::theme::{self, blend, with_alpha};

pub const HEIGHT: f32 = 124.0;
const RADIUS: f32 = 42.0;
const PITCH: f32 = 130.0;
/// In the order in which they are asked for.
const BUTTONS: [(Button, f32); 3] = [
    (Button::Left, -PITCH),
    (Button::Right, 0.0),
    (Button::Enter, PITCH),
];

pub fn draw(picture: &mut Picture, motion: &mut Motion, asked: Button, top_middle: Vec2) {
    let mut is_learnt = true;
    for (button, x) in BUTTONS {
        if button == asked {
            is_learnt = false;
        }
        let at = top_middle + vec2(x, RADIUS + 10.0);
        let lit = motion.ease_on_off(("asked button", button), button == asked);
        draw_button(picture, button, at, lit);
        let learnt = motion.ease_on_off(("learnt button", button), is_learnt);
        picture.faded(learnt, |picture| {
            widgets::tick(picture, at + vec2(30.0, 30.0), 15.0)
        });
    }
}

/// `lit` goes from 0 to 1.
fn draw_button(picture: &mut Picture, button: Button, at: Vec2, lit: f32) {
    picture.faded(lit, |picture| {
        let rect = around(at, 2.0 * RADIUS, 2.0 * RADIUS);
        picture.glow(rect, RADIUS, 14.0, with_alpha(theme::AMBER, 0.35));
    });
    picture.disc(at, RADIUS, blend(theme::CONTROL, theme::AMBER, lit));
    let ink = blend(theme::MUTED, theme::INK, lit);
    match button {
        Button::Left => picture.arrow(at, Direction::Left, 18.0, ink),
        Button::Right => picture.arrow(at, Direction::Right, 18.0, ink),
        Button::Enter => picture.disc(at, 15.0, ink),
    }
}
