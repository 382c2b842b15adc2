//! The parts that dialogs are built of.

use ggez::glam::{Affine2, vec2};
use ggez::graphics::{Color, Rect};

use crate::controls::Button;
use crate::game::{Item, Target};
use crate::window::motion::Motion;
use crate::window::picture::{Picture, Text, around, centre, zoom};
use crate::window::theme::{self, alpha, blend};
use crate::words::{Dialog, Entry};

pub fn sheet(picture: &mut Picture, rect: Rect, edge: Color) {
    picture.shadow(rect, 26.0, 34.0);
    picture.gradient(rect, 26.0, theme::PANEL_LIGHT, theme::PANEL);
    picture.outline(rect, 26.0, 2.0, edge);
}

/// Fades a sheet in and slides it up.
pub fn arriving(picture: &mut Picture, alpha: f32, lively: f32, draw: impl FnOnce(&mut Picture)) {
    picture.group(
        Affine2::from_translation(vec2(0.0, 28.0 * lively * (1.0 - alpha))),
        alpha,
        draw,
    );
}

/// A chosen button is filled and a little larger. A label with tabs is a row of a table.
pub fn button(picture: &mut Picture, rect: Rect, label: &str, color: Color, chosen: f32) {
    picture.group(
        zoom(centre(rect), 1.0 + 8.0 * chosen / rect.w),
        1.0,
        |picture| {
            picture.faded(chosen, |picture| {
                picture.glow(rect, 14.0, 12.0, alpha(color, 0.3))
            });
            picture.fill(rect, 14.0, blend(theme::CONTROL, color, chosen));
        },
    );
    let ink = blend(theme::CREAM, theme::INK, chosen);
    if !label.contains('\t') {
        return picture.text(
            Text::new(label, centre(rect), 23.0, ink)
                .bold()
                .within(rect.w - 16.0),
        );
    }
    for (cell, (from, to)) in
        label
            .split('\t')
            .zip([(0.02, 0.2), (0.22, 0.6), (0.62, 0.82), (0.84, 0.99)])
    {
        picture.text(
            Text::new(
                cell,
                vec2(rect.x + from * rect.w, centre(rect).y),
                20.0,
                ink,
            )
            .left()
            .within((to - from) * rect.w),
        );
    }
}

/// Draws a dialog's entries with their highlights, and makes them clickable.
pub struct Controls<'a> {
    pub motion: &'a mut Motion,
    pub dialog: &'a Dialog,
    pub color: Color,
}

impl Controls<'_> {
    pub fn chosen(&mut self, entry: &Entry) -> f32 {
        self.motion.ease(
            ("item", self.dialog.page, entry.item),
            (self.dialog.selected == entry.item).into(),
            0.15,
        )
    }

    pub fn editing(&mut self, entry: &Entry) -> f32 {
        self.motion.ease(
            ("editing", entry.item),
            (self.dialog.selected == entry.item && self.dialog.editing).into(),
            0.15,
        )
    }

    pub fn entry(&mut self, picture: &mut Picture, rect: Rect, entry: &Entry) {
        let chosen = self.chosen(entry);
        picture.target(rect, Target::Item(entry.item));
        let Item::Set(field) = entry.item else {
            return button(picture, rect, &entry.label, self.color, chosen);
        };
        picture.fill(
            rect,
            14.0,
            blend(theme::PANEL_LIGHT, theme::CONTROL, 0.5 + 0.5 * chosen),
        );
        picture.faded(chosen, |picture| {
            picture.outline(rect, 14.0, 3.0, self.color)
        });
        let value = entry.value().unwrap_or_default();
        // Where there is no room for the label, the value speaks for itself.
        let labelled = rect.w > 300.0;
        let width = if labelled {
            0.54 * rect.w
        } else {
            rect.w - 12.0
        };
        let well = Rect::new(
            rect.right() - width - 6.0,
            rect.y + 6.0,
            width,
            rect.h - 12.0,
        );
        if labelled {
            picture.text(
                Text::new(
                    &entry.label,
                    vec2(rect.x + 18.0, centre(rect).y),
                    22.0,
                    theme::CREAM,
                )
                .left()
                .within(well.x - rect.x - 24.0),
            );
        }
        let editing = self.editing(entry);
        picture.fill(well, 10.0, blend(theme::PANEL, self.color, editing));
        picture.text(
            Text::new(
                value,
                centre(well),
                21.0,
                blend(theme::CREAM, theme::INK, editing),
            )
            .bold()
            .within(well.w - 68.0),
        );
        for (side, x, size) in [
            (Button::Left, well.x + 19.0, -7.5),
            (Button::Right, well.right() - 19.0, 7.5),
        ] {
            let at = vec2(x, centre(well).y);
            picture.arrow(
                at,
                size,
                blend(blend(theme::MUTED, self.color, chosen), theme::INK, editing),
            );
            picture.target(around(at, 50.0, rect.h), Target::Turn(field, side));
        }
    }

    /// Entries side by side, filling a rectangle.
    pub fn row<'e>(
        &mut self,
        picture: &mut Picture,
        rect: Rect,
        entries: impl ExactSizeIterator<Item = &'e Entry>,
    ) {
        let pitch = (rect.w + 12.0) / entries.len() as f32;
        for (index, entry) in entries.enumerate() {
            self.entry(
                picture,
                Rect {
                    x: rect.x + pitch * index as f32,
                    w: pitch - 12.0,
                    ..rect
                },
                entry,
            );
        }
    }

    /// Entries one under another, the first in the rectangle.
    pub fn column<'e>(
        &mut self,
        picture: &mut Picture,
        first: Rect,
        entries: impl Iterator<Item = &'e Entry>,
    ) {
        for (index, entry) in entries.enumerate() {
            self.entry(
                picture,
                Rect {
                    y: first.y + (first.h + 7.0) * index as f32,
                    ..first
                },
                entry,
            );
        }
    }
}
