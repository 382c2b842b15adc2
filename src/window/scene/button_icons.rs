//! Small pictures of buttons, keys and the mouse, for the line at the foot.

use ggez::glam::{Vec2, vec2};

use crate::controls::{Button, Direction, PauseMethod};
use crate::viewer::Target;
use crate::window::geometry::around;
use crate::window::picture::{Picture, Text};
use crate::window::theme;

const ICON_WIDTH: f32 = 32.0;
const RING_SIZE: f32 = 27.0;
const ARROW_SIZE: f32 = 6.5;
const START_WIDTH: f32 = 72.0;
const KEY_GAP: f32 = ICON_WIDTH - RING_SIZE;
const KEY_CORNER: f32 = 5.0;
const STEP_WIDTH: f32 = 70.0;

#[derive(Clone, Copy)]
pub enum Icons {
    Sides,
    Enter,
    DPad,
    /// The four under a pad's right thumb. Their letters differ from make to make.
    FaceButtons,
    Pause(PauseMethod),
    ArrowKeys,
    Keys(&'static [&'static str]),
    MouseButton,
    /// Two arrows to click on, in a replay.
    Steps,
}

impl Icons {
    pub fn width(self) -> f32 {
        match self {
            Self::Enter | Self::FaceButtons | Self::MouseButton => ICON_WIDTH,
            Self::Keys(names) => names.iter().map(|name| key_width(name) + KEY_GAP).sum(),
            Self::Steps => 2.0 * STEP_WIDTH,
            Self::DPad => 1.5 * ICON_WIDTH,
            Self::Sides | Self::ArrowKeys | Self::Pause(PauseMethod::Together) => 2.0 * ICON_WIDTH,
            Self::Pause(PauseMethod::Start) => START_WIDTH + 5.0,
            Self::Pause(PauseMethod::Rocking) => 3.0 * ICON_WIDTH,
        }
    }

    /// `left` is the middle of their left edge.
    pub fn draw(self, picture: &mut Picture, left: Vec2) {
        let middle = left + vec2(self.width() / 2.0, 0.0);
        match self {
            Self::Sides => {
                button(picture, slot(left, 0), Button::Left);
                button(picture, slot(left, 1), Button::Right);
            }
            Self::Enter => button(picture, middle, Button::Enter),
            Self::DPad => dpad(picture, middle),
            Self::FaceButtons => face_buttons(picture, middle),
            Self::Pause(method) => pause(picture, method, left, middle),
            Self::ArrowKeys => {
                arrow_key(picture, slot(left, 0), 1.0);
                arrow_key(picture, slot(left, 1), -1.0);
            }
            Self::Keys(names) => keys(picture, left, names),
            Self::MouseButton => mouse(picture, middle),
            Self::Steps => steps(picture, middle),
        }
    }
}

/// The middle of one of several icons in a row.
fn slot(left: Vec2, index: u8) -> Vec2 {
    left + vec2(ICON_WIDTH * (f32::from(index) + 0.5), 0.0)
}

fn button(picture: &mut Picture, at: Vec2, button: Button) {
    ring(picture, at, RING_SIZE);
    symbol(picture, at, button);
}

fn key_text(name: &str, at: Vec2) -> Text {
    Text::new(name, at, 17.0, theme::CREAM).bold()
}

fn key_width(name: &str) -> f32 {
    RING_SIZE.max(key_text(name, Vec2::ZERO).width() + 14.0)
}

fn keys(picture: &mut Picture, mut left: Vec2, names: &[&str]) {
    for name in names {
        let width = key_width(name);
        let at = left + vec2((width + KEY_GAP) / 2.0, 0.0);
        picture.outline(around(at, width, RING_SIZE), KEY_CORNER, 1.5, theme::MUTED);
        picture.text(key_text(name, at));
        left.x += width + KEY_GAP;
    }
}

/// It points left, or right if it is `mirrored` by -1.
fn arrow_key(picture: &mut Picture, at: Vec2, mirrored: f32) {
    let point = |x: f32, y| at + vec2(mirrored * x, y);
    picture.outline(
        around(at, RING_SIZE, RING_SIZE),
        KEY_CORNER,
        1.5,
        theme::MUTED,
    );
    picture.line([point(7.0, 0.0), point(-6.0, 0.0)], 2.0, theme::CREAM);
    picture.line(
        [point(-1.5, -5.0), point(-6.5, 0.0), point(-1.5, 5.0)],
        2.0,
        theme::CREAM,
    );
}

fn mouse(picture: &mut Picture, at: Vec2) {
    picture.outline(around(at, 20.0, 28.0), 10.0, 1.5, theme::MUTED);
    picture.fill(around(at + vec2(-4.0, -6.0), 7.0, 10.0), 3.0, theme::CREAM);
}

fn steps(picture: &mut Picture, middle: Vec2) {
    for (direction, side) in [(Direction::Left, -0.5), (Direction::Right, 0.5)] {
        let at = middle + vec2(side * STEP_WIDTH, 0.0);
        let rect = around(at, STEP_WIDTH - 8.0, 36.0);
        picture.fill(rect, 10.0, theme::CONTROL);
        picture.arrow(at, direction, 9.0, theme::CREAM);
        picture.add_click_area(rect, Target::Step(direction));
    }
}

fn dpad(picture: &mut Picture, at: Vec2) {
    const REACH: f32 = 19.0;
    const HALF_ARM: f32 = 8.0;
    let mut cross = Vec::new();
    for outward in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
        let across = HALF_ARM * outward.perp();
        cross.push(at + HALF_ARM * outward - across);
        cross.push(at + REACH * outward - across);
        cross.push(at + REACH * outward + across);
    }
    cross.push(cross[0]);
    picture.line(cross, 1.5, theme::MUTED);
    for (direction, x) in [(Direction::Left, -10.0), (Direction::Right, 10.0)] {
        picture.arrow(at + vec2(x, 0.0), direction, 5.0, theme::CREAM);
    }
}

fn face_buttons(picture: &mut Picture, at: Vec2) {
    for direction in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
        picture.disc(at + 9.0 * direction, 4.5, theme::CREAM);
    }
}

fn pause(picture: &mut Picture, method: PauseMethod, left: Vec2, middle: Vec2) {
    match method {
        PauseMethod::Together => {
            ring(picture, middle, ICON_WIDTH + RING_SIZE);
            symbol(picture, slot(left, 0), Button::Left);
            picture.text(Text::new("+", middle, 18.0, theme::MUTED));
            symbol(picture, slot(left, 1), Button::Right);
        }
        PauseMethod::Start => {
            ring(picture, middle, START_WIDTH);
            picture.text(Text::new("START", middle, 16.0, theme::CREAM).bold());
        }
        PauseMethod::Rocking => {
            Icons::Sides.draw(picture, left);
            picture.text(Text::new("×3", slot(left, 2), 20.0, theme::CREAM).bold());
        }
    }
}

fn symbol(picture: &mut Picture, at: Vec2, button: Button) {
    match button {
        Button::Left => picture.arrow(at, Direction::Left, ARROW_SIZE, theme::CREAM),
        Button::Right => picture.arrow(at, Direction::Right, ARROW_SIZE, theme::CREAM),
        Button::Enter => picture.disc(at, 5.5, theme::CREAM),
    }
}

fn ring(picture: &mut Picture, at: Vec2, width: f32) {
    picture.outline(around(at, width, RING_SIZE), 14.0, 1.5, theme::MUTED);
}
