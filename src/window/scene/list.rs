//! A field with its values and their notes one under another. With too many to fit, it scrolls.

use std::f32::consts::FRAC_PI_2;

use ggez::glam::{Affine2, Vec2, vec2};
use ggez::graphics::Rect;

use super::widgets::Widgets;
use crate::controls::Direction;
use crate::viewer::{EntryKind, EntryPart, FieldValue, Target};
use crate::window::geometry::{around, centre};
use crate::window::motion::Motion;
use crate::window::picture::{Picture, Text};
use crate::window::theme::{self, blend};

const ROW_HEIGHT: f32 = 56.0;
const MARGIN: f32 = 6.0;
const SCROLL_BAR_WIDTH: f32 = 30.0;
const ARROW_HEIGHT: f32 = 36.0;
/// A row has faded away when it sticks out of the frame by so much.
const FADE_DISTANCE: f32 = 20.0;

/// Which of the rows are in view.
#[derive(Clone, Copy)]
struct Scroll {
    count: usize,
    in_view: usize,
    /// Between two rows while it moves.
    first: f32,
}

impl Scroll {
    /// It moves as little as it can, and keeps the rows on either side of the current one in view.
    fn follow(motion: &mut Motion, count: usize, current: usize, room: f32) -> Self {
        let in_view = count.min(((room - 2.0 * MARGIN) / ROW_HEIGHT) as usize);
        let before = motion.remember("list goal", None) as usize;
        let first = before
            .min(current.saturating_sub(1))
            .max((current + 2).saturating_sub(in_view))
            .min(count - in_view) as f32;
        motion.remember("list goal", Some(first));
        Self {
            count,
            in_view,
            first: motion.ease("list scroll", first, 0.15),
        }
    }

    fn is_needed(self) -> bool {
        self.in_view < self.count
    }
}

/// It takes as much of `area` as it needs, from the top.
pub fn draw(picture: &mut Picture, widgets: &mut Widgets, index: usize, area: Rect) {
    let EntryKind::Field { values, current } = &widgets.dialog.entries[index].kind else {
        return;
    };
    let scroll = Scroll::follow(widgets.motion, values.len(), *current, area.h);
    let height = ROW_HEIGHT * scroll.in_view as f32 + 2.0 * MARGIN;
    let frame = Rect {
        h: widgets.motion.ease("list height", height, 0.2),
        ..area
    };
    widgets.field_frame(picture, frame, index);

    let bar_width = if scroll.is_needed() {
        SCROLL_BAR_WIDTH
    } else {
        0.0
    };
    let row_at = |place: f32| {
        let top = frame.y + MARGIN + ROW_HEIGHT * (place - scroll.first);
        Rect::new(
            frame.x + MARGIN,
            top,
            frame.w - 2.0 * MARGIN - bar_width,
            ROW_HEIGHT,
        )
    };
    let slider = widgets.motion.ease("list row", *current as f32, 0.15);
    let editing = widgets.editing(index);
    picture.faded(visibility(row_at(slider), frame), |picture| {
        picture.fill(
            row_at(slider),
            10.0,
            blend(theme::PANEL, widgets.color, editing),
        );
    });
    for (number, value) in values.iter().enumerate() {
        let row = row_at(number as f32);
        let under_slider = 1.0 - (slider - number as f32).abs().min(1.0);
        picture.faded(visibility(row, frame), |picture| {
            draw_row(picture, row, value, under_slider, editing);
            picture.add_click_area(row, widgets.target(index, EntryPart::Value(number)));
        });
    }
    if scroll.is_needed() {
        let left = frame.right() - MARGIN - SCROLL_BAR_WIDTH;
        let bar = Rect::new(
            left,
            frame.y + MARGIN,
            SCROLL_BAR_WIDTH,
            frame.h - 2.0 * MARGIN,
        );
        draw_scroll_bar(picture, bar, scroll);
        let target_of = |value| widgets.target(index, EntryPart::Value(value));
        add_scroll_bar_areas(picture, bar, scroll.count, *current, target_of);
    }
}

fn visibility(row: Rect, frame: Rect) -> f32 {
    let sticks_out = (frame.y - row.y).max(row.bottom() - frame.bottom());
    1.0 - sticks_out / FADE_DISTANCE
}

/// Both of the last two go from 0 to 1.
fn draw_row(picture: &mut Picture, row: Rect, value: &FieldValue, under_slider: f32, editing: f32) {
    let ink = |color| blend(color, theme::INK, under_slider * editing);
    let dot = vec2(row.x + 24.0, centre(row).y);
    picture.circle(dot, 10.0, 2.0, ink(theme::MUTED));
    picture.faded(under_slider, |picture| {
        picture.disc(dot, 6.0, ink(theme::AMBER))
    });

    let left = row.x + 48.0;
    let room = row.w - 58.0;
    let name = Text::new(
        &value.text,
        vec2(left, row.y + 17.0),
        22.0,
        ink(theme::CREAM),
    );
    picture.text(name.bold().left().shrink_to_fit(room));
    if let Some(note) = &value.note {
        let note = Text::new(note, vec2(left, row.y + 41.0), 19.0, ink(theme::MUTED));
        picture.text(note.left().shrink_to_fit(room));
    }
}

fn track_of(bar: Rect) -> Rect {
    around(centre(bar), 8.0, bar.h - 2.0 * ARROW_HEIGHT)
}

/// An arrow is lit while there is more to see that way.
fn draw_scroll_bar(picture: &mut Picture, bar: Rect, scroll: Scroll) {
    let track = track_of(bar);
    let height_a_row = track.h / scroll.count as f32;
    let thumb = Rect {
        y: track.y + height_a_row * scroll.first,
        h: (height_a_row * scroll.in_view as f32).max(track.w),
        ..track
    };
    picture.fill(track, 4.0, theme::PANEL);
    picture.fill(thumb, 4.0, theme::MUTED);

    let rows_above = scroll.first;
    let rows_below = (scroll.count - scroll.in_view) as f32 - scroll.first;
    let arrows = [
        (bar.y + ARROW_HEIGHT / 2.0, -FRAC_PI_2, rows_above),
        (bar.bottom() - ARROW_HEIGHT / 2.0, FRAC_PI_2, rows_below),
    ];
    for (y, angle, hidden_rows) in arrows {
        let place = Affine2::from_angle_translation(angle, vec2(centre(bar).x, y));
        let color = blend(theme::LINE, theme::CREAM, hidden_rows.min(1.0));
        picture.transformed(place, |picture| {
            picture.arrow(Vec2::ZERO, Direction::Right, 9.0, color)
        });
    }
}

/// A slice of the track for every value, and the arrows. `target_of` gives the click that sets a value.
fn add_scroll_bar_areas(
    picture: &mut Picture,
    bar: Rect,
    count: usize,
    current: usize,
    target_of: impl Fn(usize) -> Target,
) {
    let track = track_of(bar);
    let slice_height = track.h / count as f32;
    let mut add = |y, h, value| picture.add_click_area(Rect { y, h, ..bar }, target_of(value));
    for value in 0..count {
        let top = track.y + slice_height * value as f32;
        add(top, slice_height, value);
    }
    let previous = current.saturating_sub(1);
    let next = (current + 1).min(count - 1);
    add(bar.y, ARROW_HEIGHT, previous);
    add(track.bottom(), ARROW_HEIGHT, next);
}
