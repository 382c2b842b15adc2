//! A name so far, and a keyboard on which first a whole row is lit, and then one key of it.

use ggez::glam::{Vec2, vec2};
use ggez::graphics::Rect;

use super::sheet::PORTRAIT_WIDTH;
use super::widgets::{self, LINE_SPACING, PADDING, Widgets};
use crate::font;
use crate::viewer::{EntryPart, Section};
use crate::window::geometry::{around, centre, grown};
use crate::window::layout::Stage;
use crate::window::picture::{Picture, Text};
use crate::window::theme::{self, blend};

const PROMPT_HEIGHT: f32 = 66.0;
const NAME_HEIGHT: f32 = 68.0;
const FAULT_SIZE: f32 = 20.0;
const KEY_GAP: f32 = 8.0;
const ROW_GAP: f32 = 12.0;
const BOTTOM_MARGIN: f32 = 16.0;

/// About the origin. The first paragraph asks for the name, and a second says what is wrong with it.
pub fn draw(picture: &mut Picture, widgets: &mut Widgets, stage: Stage) {
    let (width, key_height, fault_height) = match stage {
        Stage::Landscape => (900.0, 48.0, 62.0),
        Stage::Portrait => (PORTRAIT_WIDTH, 68.0, 96.0),
    };
    let dialog = widgets.dialog;
    let rows = (0..).map(|row| widgets.in_section(Section::Keys(row)));
    let rows = Vec::from_iter(rows.take_while(|keys| !keys.is_empty()));
    let pitch = key_height + ROW_GAP;
    let above_keys = PROMPT_HEIGHT + NAME_HEIGHT + fault_height;
    let height = above_keys + pitch * rows.len() as f32 + BOTTOM_MARGIN;
    let sheet = around(Vec2::ZERO, width, height);
    widgets::sheet(picture, sheet, theme::LINE);

    let (left, room) = (sheet.x + PADDING, width - 2.0 * PADDING);
    let name = Rect::new(left, sheet.y + PROMPT_HEIGHT, room, NAME_HEIGHT);
    picture.fill(name, 14.0, theme::FELT_EDGE);
    let text = Text::new(&dialog.title, centre(name), 40.0, theme::CREAM);
    widgets::whole_text(picture, text.bold(), name.w - 40.0);
    if let Some(prompt) = dialog.paragraphs.first() {
        let prompt = Text::new(prompt, vec2(0.0, sheet.y + 36.0), 28.0, widgets.color);
        picture.text(prompt.bold().shrink_to_fit(room));
    }
    if let Some(fault) = dialog.paragraphs.get(1) {
        let under_name = Rect::new(left, name.bottom(), room, fault_height - 4.0);
        draw_fault(picture, fault, under_name);
    }
    for (row, keys) in rows.iter().enumerate() {
        let top = sheet.y + above_keys + pitch * row as f32;
        draw_row(
            picture,
            widgets,
            keys,
            Rect::new(left, top, room, key_height),
        );
    }
}

fn draw_fault(picture: &mut Picture, fault: &str, rect: Rect) {
    let lines = font::wrap(fault, FAULT_SIZE, rect.w);
    let first = (1.0 - lines.len() as f32) / 2.0;
    for (place, line) in lines.into_iter().enumerate() {
        let down = vec2(0.0, LINE_SPACING * FAULT_SIZE * (first + place as f32));
        picture.text(Text::new(
            line,
            centre(rect) + down,
            FAULT_SIZE,
            theme::ALARM,
        ));
    }
}

fn draw_row(picture: &mut Picture, widgets: &mut Widgets, keys: &[usize], row: Rect) {
    let dialog = widgets.dialog;
    let has_highlight = keys.contains(&dialog.selected);
    let frame = ("keys", dialog.entry_id(keys[0]));
    picture.faded(
        widgets.motion.ease_on_off(frame, has_highlight),
        |picture| picture.outline(grown(row, 6.0), 19.0, 2.0, widgets.color),
    );
    let pitch = (row.w + KEY_GAP) / keys.len() as f32;
    for (place, &index) in keys.iter().enumerate() {
        let key = Rect::new(row.x + pitch * place as f32, row.y, pitch - KEY_GAP, row.h);
        let is_lit = has_highlight && (!dialog.is_editing || dialog.selected == index);
        let name = ("key", dialog.entry_id(index));
        let lit = widgets.motion.ease(name, is_lit.into(), 0.12);
        picture.add_click_area(key, widgets.target(index, EntryPart::Whole));
        picture.fill(key, 14.0, blend(theme::CONTROL, widgets.color, lit));
        let label = &dialog.entries[index].label;
        let size = if label.chars().count() == 1 {
            28.0
        } else {
            23.0
        };
        let ink = blend(theme::CREAM, theme::INK, lit);
        let label = Text::new(label, centre(key), size, ink);
        widgets::whole_text(picture, label.bold(), key.w - 12.0);
    }
}
