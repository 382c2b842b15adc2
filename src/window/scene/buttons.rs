//! The small buttons beside the board: Hint, Undo and Menu, and the die's two.

use std::f32::consts::PI;

use ggez::glam::{Vec2, vec2};
use ggez::graphics::{Color, Rect};

use super::Scene;
use crate::controls::{Direction, Instrument};
use crate::game::Aid;
use crate::viewer::Target;
use crate::window::geometry::{around, centre};
use crate::window::motion::Motion;
use crate::window::picture::{Picture, Text};
use crate::window::theme::{self, blend, with_alpha};

/// A finger can press it.
pub const HEIGHT: f32 = 44.0;
pub const GAP: f32 = 6.0;
const CORNER: f32 = 14.0;
const LABEL_SIZE: f32 = 19.0;
const ICON_ROOM: f32 = 27.0;

/// It takes on `color` as `chosen` goes from 0 to 1.
pub fn labelled(picture: &mut Picture, rect: Rect, label: &str, color: Color, chosen: f32) {
    let ink = ground(picture, rect, color, chosen);
    let label = Text::new(label, centre(rect), LABEL_SIZE, ink);
    picture.text(label.bold().shrink_to_fit(rect.w - 5.0));
}

/// Gives the colour to write on it in.
fn ground(picture: &mut Picture, rect: Rect, color: Color, chosen: f32) -> Color {
    picture.faded(chosen, |picture| {
        picture.glow(rect, CORNER, 10.0, with_alpha(color, 0.5))
    });
    picture.fill(rect, CORNER, blend(theme::CONTROL, color, chosen));
    picture.outline(rect, CORNER, 1.5, blend(theme::LINE, color, chosen));
    blend(theme::CREAM, theme::INK, chosen)
}

/// Side by side about the origin, in so much room.
pub(super) fn aids(picture: &mut Picture, motion: &mut Motion, scene: Scene, room: f32) {
    let aids = &scene.view.aids;
    let width = (room - GAP) / 2.0;
    let color = theme::player_color(scene.acting_player().unwrap_or(scene.layout.near));
    for (place, button) in aids.iter().enumerate() {
        let from_middle = place as f32 - (aids.len() - 1) as f32 / 2.0;
        let rect = around(vec2((width + GAP) * from_middle, 0.0), width, HEIGHT);
        let offered = motion.ease_on_off(("aid offered", button.aid), button.is_offered);
        let chosen = motion.ease(("aid", button.aid), button.is_highlighted.into(), 0.15);
        picture.faded(0.3 + 0.7 * offered, |picture| {
            let ink = ground(picture, rect, color, chosen);
            let label = Text::new(&button.label, Vec2::ZERO, LABEL_SIZE, ink).left();
            let mut label = label.shrink_to_fit(width - ICON_ROOM - 4.0);
            let gap = ((width - ICON_ROOM - label.width()) / 3.0).min(GAP);
            let left = centre(rect).x - (ICON_ROOM + gap + label.width()) / 2.0 - 1.5;
            label.at.x = left + ICON_ROOM + gap - 1.0;
            picture.text(label);
            let at = vec2(left + ICON_ROOM / 2.0 + 1.0, 0.0);
            icon(picture, button.aid, scene.view.legend.instrument, at, ink);
        });
        if button.is_offered {
            picture.add_click_area(rect, Target::Aid(button.aid));
        }
    }
}

/// Somebody at the keyboard is shown its key.
fn icon(picture: &mut Picture, aid: Aid, instrument: Instrument, at: Vec2, ink: Color) {
    let key = |picture: &mut Picture, letter| {
        picture.outline(around(at, 19.0, 22.0), 4.0, 1.2, ink);
        picture.text(Text::new(letter, at, 16.0, ink).bold());
    };
    match (aid, instrument) {
        (Aid::Hint, Instrument::Keys(_) | Instrument::Arrows) => key(picture, "H"),
        (Aid::Undo, Instrument::Keys(_) | Instrument::Arrows) => key(picture, "U"),
        (Aid::Hint, Instrument::Controller(_) | Instrument::Mouse) => bulb(picture, at, ink),
        (Aid::Undo, Instrument::Controller(_) | Instrument::Mouse) => turn_back(picture, at, ink),
    }
}

fn bulb(picture: &mut Picture, at: Vec2, ink: Color) {
    picture.disc(at - vec2(0.0, 4.0), 7.5, ink);
    picture.fill(around(at + vec2(0.0, 3.5), 7.0, 6.0), 1.0, ink);
    picture.fill(around(at + vec2(0.0, 10.0), 7.0, 4.0), 2.0, ink);
}

fn turn_back(picture: &mut Picture, at: Vec2, ink: Color) {
    let bend = (0..=8).map(|step| 6.0 * Vec2::from_angle(PI * (step as f32 / 8.0 - 0.5)));
    let points = [vec2(-5.0, -6.0)].into_iter().chain(bend);
    let points = points.chain([vec2(-6.0, 6.0)]);
    picture.line(points.map(|point| at + vec2(2.0, 2.0) + point), 2.5, ink);
    picture.arrow(at + vec2(-4.0, -4.0), Direction::Left, 5.5, ink);
}
