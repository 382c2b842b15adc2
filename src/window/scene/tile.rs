//! A dialog's entry as a card: a picture, a label and a note.

use ggez::glam::{FloatExt, vec2};
use ggez::graphics::Rect;

use super::drawing;
use super::widgets::{self, Widgets};
use crate::font;
use crate::viewer::{EntryKind, EntryPart};
use crate::window::geometry::{centre, grown, zoom};
use crate::window::picture::{Picture, Text};
use crate::window::theme::{self, blend, with_alpha};

const CORNER: f32 = 22.0;
pub const MARGIN: f32 = 10.0;
const NOTE_SPACING: f32 = 1.2;

#[derive(Clone, Copy)]
pub struct TileStyle {
    pub label_size: f32,
    pub note_size: f32,
    /// So many are kept free for a note, so that the labels of a row are level.
    pub note_lines: u8,
    pub picture: PictureSide,
}

#[derive(Clone, Copy)]
pub enum PictureSide {
    Above,
    /// With this share of the width.
    Left(f32),
}

impl TileStyle {
    fn text_height(self, note_lines: usize) -> f32 {
        1.4 * self.label_size + NOTE_SPACING * self.note_size * note_lines as f32
    }
}

pub fn draw(
    picture: &mut Picture,
    widgets: &mut Widgets,
    rect: Rect,
    index: usize,
    style: TileStyle,
) {
    let entry = &widgets.dialog.entries[index];
    let EntryKind::Button { note, is_ticked } = &entry.kind else {
        return;
    };
    let chosen = widgets.chosen(index);
    picture.add_click_area(rect, widgets.target(index, EntryPart::Whole));
    picture.transformed(zoom(centre(rect), 1.0 + 8.0 * chosen / rect.w), |picture| {
        picture.faded(chosen, |picture| {
            picture.glow(rect, CORNER, 16.0, with_alpha(widgets.color, 0.4))
        });
        let top = blend(theme::PANEL_LIGHT, theme::LINE, chosen);
        picture.gradient(rect, CORNER, top, theme::PANEL);
        let resting = if *is_ticked { theme::GOOD } else { theme::LINE };
        picture.outline(
            rect,
            CORNER,
            2.0.lerp(5.0, chosen),
            blend(resting, widgets.color, chosen),
        );
    });

    let inner = grown(rect, -MARGIN);
    let (picture_room, text_room) = match style.picture {
        PictureSide::Above => {
            let h = style.text_height(style.note_lines.into());
            (
                Rect {
                    h: inner.h - h,
                    ..inner
                },
                Rect {
                    y: inner.bottom() - h,
                    h,
                    ..inner
                },
            )
        }
        PictureSide::Left(share) => {
            let w = share * inner.w;
            (
                Rect { w, ..inner },
                Rect {
                    x: inner.x + w,
                    w: inner.w - w,
                    ..inner
                },
            )
        }
    };
    if let Some(own) = &entry.picture {
        drawing::draw(picture, own, grown(picture_room, -0.04 * picture_room.h));
    }
    let lines = font::wrap(
        note.as_deref().unwrap_or_default(),
        style.note_size,
        text_room.w,
    );
    let top = match style.picture {
        PictureSide::Above => text_room.y,
        PictureSide::Left(_) => {
            centre(text_room).y - style.text_height(note.as_ref().map_or(0, |_| lines.len())) / 2.0
        }
    };
    let x = centre(text_room).x;
    let ink = blend(theme::CREAM, widgets.color, chosen);
    let label = Text::new(
        &entry.label,
        vec2(x, top + 0.7 * style.label_size),
        style.label_size,
        ink,
    );
    widgets::whole_text(picture, label.bold(), text_room.w);
    for (above, line) in lines.into_iter().enumerate() {
        let y = top + style.text_height(above) + 0.6 * style.note_size;
        picture.text(
            Text::new(line, vec2(x, y), style.note_size, theme::MUTED).shrink_to_fit(text_room.w),
        );
    }
    if *is_ticked {
        let radius = (0.06 * rect.h).clamp(11.0, 19.0);
        widgets::tick(picture, vec2(rect.right() - 8.0, rect.y + 8.0), radius);
    }
}
