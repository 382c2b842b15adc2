//! Many cards with pictures, such as the games or the computer's levels.

use ggez::glam::{Vec2, vec2};
use ggez::graphics::Rect;

use super::tile::{self, PictureSide, TileStyle};
use super::widgets::{self, ROW_GAP, Widgets};
use crate::viewer::Section;
use crate::window::geometry::around;
use crate::window::layout::Stage;
use crate::window::picture::{Picture, Text};
use crate::window::theme;

const TITLE_HEIGHT: f32 = 56.0;
const LINE_HEIGHT: f32 = 32.0;
const BUTTON: Vec2 = vec2(290.0, 52.0);
/// With more, each has room for only a short note.
const MOST_WITH_LONG_NOTES: usize = 10;

/// About the origin.
pub fn draw(picture: &mut Picture, widgets: &mut Widgets, stage: Stage) {
    let dialog = widgets.dialog;
    let cards = widgets.in_section(Section::Main);
    let (in_a_row, mut style) = arrangement(cards.len(), stage);
    if cards
        .iter()
        .all(|&index| dialog.entries[index].note().is_none())
    {
        style.note_lines = 0;
    }
    let whole = match stage {
        Stage::Landscape => around(Vec2::ZERO, 1220.0, 640.0),
        Stage::Portrait => around(Vec2::ZERO, 630.0, 1060.0),
    };
    let title = Text::new(&dialog.title, vec2(0.0, whole.y + 24.0), 36.0, theme::CREAM);
    widgets::whole_text(picture, title.bold(), whole.w);
    let mut top = whole.y + TITLE_HEIGHT;
    for paragraph in &dialog.paragraphs {
        let line = Text::new(paragraph, vec2(0.0, top + 6.0), 22.0, theme::MUTED);
        picture.text(line.shrink_to_fit(whole.w));
        top += LINE_HEIGHT;
    }

    let actions = widgets.in_section(Section::Actions);
    let foot = whole.bottom() - BUTTON.y;
    let width = whole.w.min(BUTTON.x * actions.len() as f32);
    widgets.row(
        picture,
        Rect::new(-width / 2.0, foot, width, BUTTON.y),
        &actions,
    );

    let pitch = vec2(
        (whole.w + ROW_GAP) / in_a_row as f32,
        (foot - top) / cards.len().div_ceil(in_a_row) as f32,
    );
    for (place, index) in cards.into_iter().enumerate() {
        let corner =
            vec2(whole.x, top) + pitch * vec2((place % in_a_row) as f32, (place / in_a_row) as f32);
        let rect = Rect::new(corner.x, corner.y, pitch.x - ROW_GAP, pitch.y - ROW_GAP);
        tile::draw(picture, widgets, rect, index, style);
    }
}

/// How many stand in a row, and how each looks.
fn arrangement(count: usize, stage: Stage) -> (usize, TileStyle) {
    let style = |note_lines, picture| TileStyle {
        label_size: 24.0,
        note_size: 17.0,
        note_lines,
        picture,
    };
    match (stage, count <= MOST_WITH_LONG_NOTES) {
        (Stage::Landscape, true) => (5, style(3, PictureSide::Above)),
        (Stage::Landscape, false) => (5, style(1, PictureSide::Left(0.38))),
        (Stage::Portrait, true) => (2, style(2, PictureSide::Above)),
        (Stage::Portrait, false) => (4, style(1, PictureSide::Above)),
    }
}
