//! A column of fields, each with the line that explains its value.

use ggez::glam::{Vec2, vec2};
use ggez::graphics::Rect;

use crate::font;
use crate::viewer::Section;
use crate::window::geometry::{around, centre};
use crate::window::layout::Stage;
use crate::window::picture::{Picture, Text};
use crate::window::scene::widgets::{self, Widgets};
use crate::window::theme::{self, blend};

const FIELD: Vec2 = vec2(560.0, 52.0);
const DONE: Vec2 = vec2(290.0, 52.0);
const TITLE_HEIGHT: f32 = 64.0;
const LINE_SIZE: f32 = 20.0;
const LINE_HEIGHT: f32 = 24.0;

/// About the origin.
pub fn draw(picture: &mut Picture, widgets: &mut Widgets, stage: Stage) {
    // Where a line lies is from the top left corner of its field.
    let (width, pitch, line_area) = match stage {
        Stage::Landscape => (1180.0, 61.0, Rect::new(FIELD.x + 20.0, 0.0, 600.0, FIELD.y)),
        Stage::Portrait => (
            FIELD.x,
            114.0,
            Rect::new(18.0, FIELD.y, FIELD.x - 18.0, 56.0),
        ),
    };
    let dialog = widgets.dialog;
    let fields = widgets.in_section(Section::Main);
    let whole = around(
        Vec2::ZERO,
        width,
        TITLE_HEIGHT + pitch * fields.len() as f32 + DONE.y,
    );
    let title = Text::new(&dialog.title, vec2(0.0, whole.y + 26.0), 38.0, theme::CREAM);
    widgets::whole_text(picture, title.bold(), width);
    let mut corner = vec2(whole.x, whole.y + TITLE_HEIGHT);
    for index in fields {
        widgets.row(
            picture,
            Rect::new(corner.x, corner.y, FIELD.x, FIELD.y),
            &[index],
        );
        if let Some(note) = dialog.entries[index].note() {
            let ink = blend(theme::MUTED, theme::CREAM, widgets.chosen(index));
            let lines = font::wrap(note, LINE_SIZE, line_area.w);
            let mut at = corner + vec2(line_area.x, centre(line_area).y);
            at.y -= LINE_HEIGHT * (lines.len() as f32 - 1.0) / 2.0;
            for line in lines {
                picture.text(Text::new(line, at, LINE_SIZE, ink).left());
                at.y += LINE_HEIGHT;
            }
        }
        corner.y += pitch;
    }
    let done = Rect::new(-DONE.x / 2.0, corner.y + 4.0, DONE.x, DONE.y);
    widgets.row(picture, done, &widgets.in_section(Section::Actions));
}
