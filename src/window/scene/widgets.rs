//! The parts that dialogs are built of.

use ggez::glam::{Affine2, Vec2, vec2};
use ggez::graphics::{Color, Rect};

use crate::controls::Direction;
use crate::font::{self, FontWeight};
use crate::viewer::{Dialog, EntryKind, EntryPart, Section, Target};
use crate::window::geometry::{around, centre, zoom};
use crate::window::motion::Motion;
use crate::window::picture::{Picture, Text};
use crate::window::theme::{self, blend, with_alpha};

/// From a sheet's edge to what is on it.
pub const PADDING: f32 = 36.0;
pub const ROW_GAP: f32 = 12.0;
pub const COLUMN_GAP: f32 = 7.0;
/// From one line of text to the next, in ems.
pub const LINE_SPACING: f32 = 1.32;
const CORNER: f32 = 14.0;
const HIGHLIGHT_SECONDS: f32 = 0.15;
/// In a narrower field, the value speaks for itself.
const NARROWEST_LABELLED_FIELD: f32 = 420.0;

pub fn sheet(picture: &mut Picture, rect: Rect, edge: Color) {
    picture.shadow(rect, 26.0, 34.0);
    picture.gradient(rect, 26.0, theme::PANEL_LIGHT, theme::PANEL);
    picture.outline(rect, 26.0, 2.0, edge);
}

/// The same, lying flat beside the board.
pub fn panel(picture: &mut Picture, rect: Rect) {
    picture.gradient(rect, 22.0, theme::PANEL_LIGHT, theme::PANEL);
    picture.outline(rect, 22.0, 1.5, theme::LINE);
}

/// A sheet slides up as it fades in.
pub fn slide(motion: &Motion, alpha: f32) -> Affine2 {
    Affine2::from_translation(vec2(0.0, 28.0 * motion.amplitude() * (1.0 - alpha)))
}

/// What is written on a button.
pub struct ButtonFace {
    label: String,
    note: Option<String>,
    is_ticked: bool,
}

/// As `chosen` goes from 0 to 1, it fills and grows a little.
pub fn button(picture: &mut Picture, rect: Rect, face: &ButtonFace, color: Color, chosen: f32) {
    picture.transformed(zoom(centre(rect), 1.0 + 8.0 * chosen / rect.w), |picture| {
        picture.faded(chosen, |picture| {
            picture.glow(rect, CORNER, 12.0, with_alpha(color, 0.3))
        });
        picture.fill(rect, CORNER, blend(theme::CONTROL, color, chosen));
        if face.is_ticked {
            picture.outline(rect, CORNER, 2.0, theme::GOOD);
            tick(picture, vec2(rect.right() - 6.0, rect.y + 6.0), 11.0);
        }
    });
    let room = rect.w - 16.0;
    let mut label_at = centre(rect);
    if let Some(note) = &face.note {
        label_at.y -= 11.0;
        let ink = blend(theme::MUTED, theme::INK, chosen);
        picture.text(Text::new(note, label_at + vec2(0.0, 24.0), 18.0, ink).shrink_to_fit(room));
    }
    let ink = blend(theme::CREAM, theme::INK, chosen);
    whole_text(
        picture,
        Text::new(&face.label, label_at, 23.0, ink).bold(),
        room,
    );
}

pub fn tick(picture: &mut Picture, at: Vec2, radius: f32) {
    tick_on(picture, at, radius, theme::GOOD);
}

pub fn tick_on(picture: &mut Picture, at: Vec2, radius: f32, fill: Color) {
    const POINTS: [Vec2; 3] = [vec2(-0.47, 0.0), vec2(-0.13, 0.4), vec2(0.47, -0.33)];

    picture.disc(at, radius, fill);
    picture.line(
        POINTS.map(|point| at + radius * point),
        radius / 5.0,
        theme::INK,
    );
}

/// A name or a label is never cut. One that is too long for a line takes two smaller ones.
pub fn whole_text(picture: &mut Picture, whole: Text, room: f32) {
    const SMALLER: f32 = 0.73;

    let on_one_line = whole.clone().shrink_to_fit(room);
    if on_one_line.fit_scale >= SMALLER {
        return picture.text(on_one_line);
    }
    let lines = halves(&whole.text).map(|half| Text {
        text: half.trim().into(),
        size: SMALLER * whole.size,
        ..whole.clone()
    });
    // Both shrink alike.
    let widest = lines[0].width().max(lines[1].width());
    for (mut line, lines_down) in lines.into_iter().zip([-0.55, 0.55]) {
        let its_room = room * line.width().max(1.0) / widest.max(1.0);
        line.at.y += lines_down * line.size;
        picture.text(line.shrink_to_fit(its_room));
    }
}

/// Parted after the space or hyphen nearest to its middle, or else in the very middle.
pub fn halves(text: &str) -> [&str; 2] {
    let middle = text.len() / 2;
    let from_middle = |index: &usize| index.abs_diff(middle);
    let breaks = text.match_indices([' ', '-']).map(|(index, _)| index + 1);
    let anywhere = text.char_indices().map(|(index, _)| index);
    let best = breaks
        .min_by_key(from_middle)
        .or(anywhere.min_by_key(from_middle));
    text.split_at(best.unwrap_or(0)).into()
}

/// The width of `count` entries, where `in_full_row` of them are `full_width` wide.
pub fn part_of_row(full_width: f32, count: usize, in_full_row: usize) -> f32 {
    (full_width + ROW_GAP) * count as f32 / in_full_row as f32 - ROW_GAP
}

/// Draws a dialog's entries with their highlights, and makes them clickable. It takes them by index.
pub struct Widgets<'a> {
    pub motion: &'a mut Motion,
    pub dialog: &'a Dialog,
    pub color: Color,
}

impl<'a> Widgets<'a> {
    pub fn new(motion: &'a mut Motion, dialog: &'a Dialog) -> Self {
        Self {
            motion,
            dialog,
            color: dialog.about.map_or(theme::AMBER, theme::player_color),
        }
    }

    pub fn in_section(&self, section: Section) -> Vec<usize> {
        let entries = &self.dialog.entries;
        (0..entries.len())
            .filter(|&index| entries[index].section == section)
            .collect()
    }

    pub fn target(&self, index: usize, part: EntryPart) -> Target {
        Target::Entry(self.dialog.entry_id(index), part)
    }

    /// From 0 to 1, as the highlight comes to an entry.
    pub fn chosen(&mut self, index: usize) -> f32 {
        let is_chosen = self.dialog.selected == index;
        self.motion.ease(
            ("chosen", self.dialog.entry_id(index)),
            is_chosen.into(),
            HIGHLIGHT_SECONDS,
        )
    }

    /// From 0 to 1, as left and right come to change a field.
    pub fn editing(&mut self, index: usize) -> f32 {
        let is_edited = self.dialog.selected == index && self.dialog.is_editing;
        self.motion.ease(
            ("editing", self.dialog.entry_id(index)),
            is_edited.into(),
            HIGHLIGHT_SECONDS,
        )
    }

    pub fn field_frame(&mut self, picture: &mut Picture, rect: Rect, index: usize) {
        let chosen = self.chosen(index);
        picture.fill(
            rect,
            CORNER,
            blend(theme::PANEL_LIGHT, theme::CONTROL, 0.5 + 0.5 * chosen),
        );
        picture.faded(chosen, |picture| {
            picture.outline(rect, CORNER, 3.0, self.color)
        });
    }

    /// Side by side, filling a rectangle.
    pub fn row(&mut self, picture: &mut Picture, rect: Rect, entries: &[usize]) {
        let width = part_of_row(rect.w, 1, entries.len());
        for (place, &index) in entries.iter().enumerate() {
            let x = rect.x + (width + ROW_GAP) * place as f32;
            self.entry(
                picture,
                Rect {
                    x,
                    w: width,
                    ..rect
                },
                index,
            );
        }
    }

    /// The same, with each as wide as it needs. The main button, which is the dialog's first entry, is the widest.
    pub fn fitted_row(&mut self, picture: &mut Picture, mut rect: Rect, entries: &[usize]) {
        let need = |&index: &usize| {
            let entry = &self.dialog.entries[index];
            let width = |text: &str, size| 30.0 + font::width(text, size, FontWeight::Bold);
            match &entry.kind {
                EntryKind::Field { .. } => 220.0,
                EntryKind::Button { .. } if index == 0 => 230.0,
                EntryKind::Button { note, .. } => {
                    width(&entry.label, 23.0).max(width(note.as_deref().unwrap_or_default(), 17.0))
                }
            }
        };
        let needs = Vec::from_iter(entries.iter().map(need));
        let room = rect.w - ROW_GAP * (entries.len() as f32 - 1.0);
        let stretch = room / needs.iter().sum::<f32>();
        for (&index, need) in entries.iter().zip(needs) {
            rect.w = stretch * need;
            self.entry(picture, rect, index);
            if index == 0 {
                picture.outline(rect, CORNER, 2.0, self.color);
            }
            rect.x += rect.w + ROW_GAP;
        }
    }

    /// In rows of at most `in_a_row`, the shortest first, and that one in the rectangle.
    pub fn rows(&mut self, picture: &mut Picture, first: Rect, entries: &[usize], in_a_row: usize) {
        for (place, row) in entries.rchunks(in_a_row).rev().enumerate() {
            let y = first.y + (first.h + COLUMN_GAP) * place as f32;
            self.row(picture, Rect { y, ..first }, row);
        }
    }

    /// One under another, the first in the rectangle.
    pub fn column(&mut self, picture: &mut Picture, first: Rect, entries: &[usize]) {
        self.rows(picture, first, entries, 1);
    }

    fn entry(&mut self, picture: &mut Picture, rect: Rect, index: usize) {
        let entry = &self.dialog.entries[index];
        picture.add_click_area(rect, self.target(index, EntryPart::Whole));
        match &entry.kind {
            EntryKind::Field { values, current } => {
                self.field(picture, rect, index, &values[*current].text)
            }
            EntryKind::Button { note, is_ticked } => {
                let face = ButtonFace {
                    label: entry.label.clone(),
                    note: note.clone(),
                    is_ticked: *is_ticked,
                };
                button(picture, rect, &face, self.color, self.chosen(index));
            }
        }
    }

    /// The label, and the value between two arrows.
    fn field(&mut self, picture: &mut Picture, rect: Rect, index: usize, value: &str) {
        self.field_frame(picture, rect, index);
        let is_labelled = rect.w > NARROWEST_LABELLED_FIELD;
        let width = if is_labelled {
            0.54 * rect.w
        } else {
            rect.w - 12.0
        };
        let well = Rect::new(
            rect.right() - width - 6.0,
            rect.y + 5.0,
            width,
            rect.h - 10.0,
        );
        let y = centre(rect).y;
        if is_labelled {
            let label = &self.dialog.entries[index].label;
            let label = Text::new(label, vec2(rect.x + 18.0, y), 22.0, theme::CREAM);
            whole_text(picture, label.left(), well.x - rect.x - 24.0);
        }

        let editing = self.editing(index);
        picture.fill(well, 10.0, blend(theme::PANEL, self.color, editing));
        let ink = blend(theme::CREAM, theme::INK, editing);
        picture.text(
            Text::new(value, centre(well), 21.0, ink)
                .bold()
                .shrink_to_fit(well.w - 68.0),
        );

        let arrow_color = blend(theme::MUTED, self.color, self.chosen(index));
        let arrow_color = blend(arrow_color, theme::INK, editing);
        let arrows = [
            (Direction::Left, well.x + 19.0),
            (Direction::Right, well.right() - 19.0),
        ];
        for (direction, x) in arrows {
            picture.arrow(vec2(x, y), direction, 7.5, arrow_color);
            let area = around(vec2(x, y), 50.0, rect.h);
            picture.add_click_area(area, self.target(index, EntryPart::Arrow(direction)));
        }
    }
}
