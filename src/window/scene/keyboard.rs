//! A name so far, and a keyboard that three buttons can walk.

use ggez::glam::vec2;
use ggez::graphics::Rect;

use super::widgets::{self, PADDING, ROW_GAP, Widgets};
use crate::screens::Section;
use crate::window::geometry::{around, centre};
use crate::window::layout::STAGE;
use crate::window::picture::{Picture, Text};
use crate::window::theme;

const WIDTH: f32 = 900.0;
const ROOM: f32 = WIDTH - 2.0 * PADDING;
const KEYS_A_ROW: usize = 11;
const KEY_HEIGHT: f32 = 60.0;
const ROW_PITCH: f32 = KEY_HEIGHT + ROW_GAP;

pub fn draw(picture: &mut Picture, widgets: &mut Widgets) {
    let letters = widgets.in_section(Section::Main);
    let rows = letters.len().div_ceil(KEYS_A_ROW);
    let rect = around(
        centre(STAGE) - vec2(0.0, 20.0),
        WIDTH,
        240.0 + ROW_PITCH * rows as f32,
    );
    let left = rect.x + PADDING;
    widgets::sheet(picture, rect, theme::LINE);

    let name = Rect::new(left, rect.y + 30.0, ROOM, 76.0);
    picture.fill(name, 14.0, theme::FELT_EDGE);
    let text = Text::new(&widgets.dialog.title, centre(name), 42.0, theme::CREAM);
    picture.text(text.bold().shrink_to_fit(name.w - 40.0));

    for (row, keys) in letters.chunks(KEYS_A_ROW).enumerate() {
        let top = rect.y + 130.0 + ROW_PITCH * row as f32;
        let width = widgets::part_of_row(ROOM, keys.len(), KEYS_A_ROW);
        widgets.row(picture, Rect::new(left, top, width, KEY_HEIGHT), keys);
    }
    let last_row = Rect::new(left, rect.bottom() - 92.0, ROOM, KEY_HEIGHT);
    widgets.row(picture, last_row, &widgets.actions());
}
