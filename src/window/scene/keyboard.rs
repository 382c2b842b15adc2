//! A name so far, and a keyboard that three buttons can walk.

use ggez::glam::{Vec2, vec2};
use ggez::graphics::Rect;

use super::sheet::PORTRAIT_WIDTH;
use super::widgets::{self, PADDING, ROW_GAP, Widgets};
use crate::viewer::Section;
use crate::window::geometry::{around, centre};
use crate::window::layout::Stage;
use crate::window::picture::{Picture, Text};
use crate::window::theme;

const KEY_HEIGHT: f32 = 60.0;
const ROW_PITCH: f32 = KEY_HEIGHT + ROW_GAP;
const PROMPT_HEIGHT: f32 = 44.0;

/// About the origin.
pub fn draw(picture: &mut Picture, widgets: &mut Widgets, stage: Stage) {
    let (width, keys_a_row) = match stage {
        Stage::Landscape => (900.0, 11),
        Stage::Portrait => (PORTRAIT_WIDTH, 7),
    };
    let room = width - 2.0 * PADDING;
    let dialog = widgets.dialog;
    let letters = widgets.in_section(Section::Main);
    let keys_height = ROW_PITCH * letters.len().div_ceil(keys_a_row) as f32;
    let prompts_height = PROMPT_HEIGHT * dialog.paragraphs.len() as f32;
    let rect = around(Vec2::ZERO, width, 240.0 + prompts_height + keys_height);
    let left = rect.x + PADDING;
    widgets::sheet(picture, rect, theme::LINE);

    let mut top = rect.y + 30.0;
    for prompt in &dialog.paragraphs {
        let prompt = Text::new(prompt, vec2(0.0, top + 12.0), 28.0, theme::AMBER);
        picture.text(prompt.bold().shrink_to_fit(room));
        top += PROMPT_HEIGHT;
    }
    let name = Rect::new(left, top, room, 76.0);
    picture.fill(name, 14.0, theme::FELT_EDGE);
    let text = Text::new(&dialog.title, centre(name), 42.0, theme::CREAM);
    widgets::whole_text(picture, text.bold(), name.w - 40.0);

    top += 100.0;
    for keys in letters.chunks(keys_a_row) {
        let width = widgets::part_of_row(room, keys.len(), keys_a_row);
        widgets.row(picture, Rect::new(left, top, width, KEY_HEIGHT), keys);
        top += ROW_PITCH;
    }
    let last_row = Rect::new(left, rect.bottom() - 92.0, room, KEY_HEIGHT);
    widgets.row(picture, last_row, &widgets.actions());
}
