//! Rows of buttons for the mouse.

use ggez::glam::vec2;
use ggez::graphics::{Color, Rect};

use super::take_bottom;
use crate::controls::Direction;
use crate::viewer::{Target, ToolButton, ToolFace};
use crate::window::geometry::{around, centre};
use crate::window::picture::{Picture, Text};
use crate::window::theme;

const GAP: f32 = 6.0;
const LABEL_SIZE: f32 = 17.0;
/// The width that a button would like, besides its label's.
const PADDING: f32 = 22.0;
const ARROW_WIDTH: f32 = 40.0;

/// At the foot of the room, which it takes them from.
pub fn draw(picture: &mut Picture, rows: &[Vec<ToolButton>], room: &mut Rect, height: f32) {
    for buttons in rows.iter().rev() {
        let row = take_bottom(room, height);
        take_bottom(room, GAP);
        let wished: Vec<f32> = buttons.iter().map(wished_width).collect();
        let stretch = (row.w + GAP) / wished.iter().sum::<f32>();
        let mut left = row.x;
        for (button, wished) in buttons.iter().zip(wished) {
            draw_button(
                picture,
                button,
                Rect::new(left, row.y, stretch * wished - GAP, row.h),
            );
            left += stretch * wished;
        }
    }
}

fn wished_width(button: &ToolButton) -> f32 {
    match &button.face {
        ToolFace::Label(label) => PADDING + label_of(label, Rect::zero(), theme::CREAM).width(),
        ToolFace::Step(_) | ToolFace::ToEnd(_) => PADDING + ARROW_WIDTH,
    }
}

fn label_of(label: &str, rect: Rect, ink: Color) -> Text {
    Text::new(label, centre(rect), LABEL_SIZE, ink).bold()
}

fn draw_button(picture: &mut Picture, button: &ToolButton, rect: Rect) {
    let (fill, ink) = if button.is_lit {
        (theme::AMBER, theme::INK)
    } else {
        (theme::CONTROL, theme::CREAM)
    };
    picture.fill(rect, 10.0, fill);
    picture.add_click_area(rect, Target::Tool(button.tool));
    match button.face {
        ToolFace::Label(ref label) => {
            picture.text(label_of(label, rect, ink).shrink_to_fit(rect.w - 6.0))
        }
        ToolFace::Step(direction) => picture.arrow(centre(rect), direction, 9.0, ink),
        ToolFace::ToEnd(direction) => {
            let towards = match direction {
                Direction::Left => vec2(-1.0, 0.0),
                Direction::Right => vec2(1.0, 0.0),
            };
            picture.arrow(centre(rect) - 3.0 * towards, direction, 9.0, ink);
            picture.fill(around(centre(rect) + 9.0 * towards, 3.0, 17.0), 1.0, ink);
        }
    }
}
